"""`aero teach`."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from aero_perception.cli.options import Assignments, BagTopic
from aero_perception.core.errors import InputError

if TYPE_CHECKING:
    from aero_perception.media.captures.stored import StoredCapture


def teach(
    source: Annotated[
        str,
        typer.Argument(
            metavar="INPUT",
            help="A capture folder or one of its images, a cloud file, a bag, a simulated set, "
            "or a live image topic.",
        ),
    ],
    out: Annotated[
        Path,
        typer.Option(metavar="FILE", help="The parameter file to write. A PNG goes beside it."),
    ],
    at: Annotated[
        tuple[float, float] | None,
        typer.Option(metavar="X Y", help="A pixel in the wanted bin, if several are in view."),
    ] = None,
    empty: Annotated[
        bool, typer.Option("--empty", help="The bin is empty, whatever the picture suggests.")
    ] = False,
    params: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Parameters to teach with, and to carry over."),
    ] = None,
    assignments: Assignments = None,
    depth: Annotated[
        str | None,
        typer.Option(
            metavar="TOPIC",
            help="A live camera's aligned depth.",
            show_default="depth, beside INPUT",
        ),
    ] = None,
    camera_info: Annotated[
        str | None,
        typer.Option(
            metavar="TOPIC",
            help="A live camera's calibration.",
            show_default="camera_info, beside INPUT",
        ),
    ] = None,
    topic: BagTopic = None,
) -> None:
    """Find the bin and measure the camera, and write the parts node's parameters for them."""
    import cv2

    from aero_perception.core.outputs import Outputs
    from aero_perception.picking.parameter_file import read_parameters
    from aero_perception.picking.teaching import calibration as teaching
    from aero_perception.picking.teaching.parameter_text import parameter_text, unset_sizes
    from aero_perception.reporting.picture.calibration import draw_calibration

    outputs = Outputs("teach", "--out")
    outputs.check(out)
    if (picture := out.with_suffix(".png")) == out:
        raise InputError("--out names the parameter file, such as cell.yaml, and not the picture.")
    outputs.check(picture)
    given = read_parameters(params or (), assignments or ())
    stored = _first_capture(source, given, topic, depth, camera_info)
    calibration = teaching.teach(stored.capture, at, given, empty)
    outputs.write(picture, cv2.imencode(".png", draw_calibration(calibration))[1].tobytes())
    outputs.write(out, parameter_text(calibration, given).encode())

    typer.echo(typer.format_filename(f"Taught from {stored.name}"))
    for text, is_warning in [
        *calibration.remarks,
        *[(stored.warning, True)] * bool(stored.warning),
    ]:
        typer.echo("Warning: " * is_warning + text)
    headings = "For picks, set in the file", "These describe the tool further"
    for heading, sizes in zip(headings, unset_sizes(given), strict=True):
        if sizes:
            typer.echo(f"{heading}: {', '.join(setting.name for setting in sizes)}")
    typer.echo(
        typer.format_filename(f"The parameters are in {out}. Check the bin's outline in {picture}")
    )


def _first_capture(
    source: str,
    parameters: Mapping[str, Any],
    topic: str | None,
    depth_topic: str | None,
    info_topic: str | None,
) -> StoredCapture:
    """The first capture that has depth, since a recording may begin with an image alone."""
    from aero_perception.media.captures.sources import find_capture_sources, read_captures
    from aero_perception.media.sources import Unreadable

    path = Path(source)
    in_a_folder = len(path.parts) > 2 and path.parent.is_dir()
    if source.startswith("/") and not (path.exists() or in_a_folder):
        try:
            from aero_perception.ros.inputs.live_capture import capture_from_topics
        except ImportError as error:
            raise InputError(
                f"{source}: no such file or folder. To read it as a topic, aero teach needs ROS 2 "
                f"({error}); source its setup.bash, or run `make setup`"
            ) from error
        return capture_from_topics(source, depth_topic, parameters, info_topic=info_topic)
    first_fault = ""
    for stored in read_captures(find_capture_sources([path])[0], parameters, topic):
        if not isinstance(stored, Unreadable) and stored.capture.depth is not None:
            return stored
        fault = stored.message if isinstance(stored, Unreadable) else stored.capture.missing
        first_fault = first_fault or fault
    raise InputError(f"{source} has no frame with depth: {first_fault or 'it is empty'}")
