"""`aero export`."""

from pathlib import Path
from typing import Annotated

import typer

from aero_perception.cli.extras import require_extra
from aero_perception.cli.printing import console
from aero_perception.core.errors import InputError
from aero_perception.core.outputs import check_writable, write_whole
from aero_perception.core.pytorch import require_pytorch


def export(
    model: Annotated[str, typer.Option(help="A bundled model's name, or a folder.")] = "parts",
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The file to write. Default: MODEL.onnx.")
    ] = None,
    frame_size: Annotated[
        tuple[int, int] | None,
        typer.Option(
            metavar="WIDTH HEIGHT", help="The camera's image size. Default: the network's input."
        ),
    ] = None,
    threshold: Annotated[
        float | None,
        typer.Option(min=0.03, max=1, help="The lowest score to report. Default: the model's."),
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace --out.")] = False,
) -> None:
    """Write an ONNX file with resizing, decoding, NMW and masks inside."""
    if frame_size and not all(16 <= side <= 10_000 for side in frame_size):
        raise typer.BadParameter("Each side must be 16 to 10000 pixels.", param_hint="--frame-size")
    out = out or Path(f"{Path(model).resolve().name}.onnx")
    if out.suffix.lower() != ".onnx" or out.is_dir():
        raise InputError(f"--out needs a file name that ends in .onnx, not {out}.")
    _check_out(out, overwrite)
    require_pytorch("`aero export`")
    require_extra("export")
    from aero_perception.inference.onnx_export import export_onnx

    content, compared = export_onnx(model, frame_size, threshold)
    _check_out(out, overwrite)  # the export took long enough for another to end
    write_whole(out, content)
    check = f"In ONNX Runtime it matches the Engine on {compared} detections in the test pictures."
    if not compared:
        check = "The test pictures hold nothing that this model knows, so check it on your own."
    console.print(f"Wrote {out}. {check}", soft_wrap=True)


def _check_out(out: Path, overwrite: bool) -> None:
    if out.exists() and not overwrite:
        raise InputError(f"{out} exists. Choose another --out, or add --overwrite.")
    check_writable(out, "--out")
