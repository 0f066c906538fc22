"""`aero synth`: simulated, labelled scenes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from aero_perception.cli.extras import require_extra
from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.core.errors import InputError
from aero_perception.media.depth_cameras import DepthCamera
from aero_perception.shapes.mesh_paths import mesh_path
from aero_perception.shapes.units import Unit
from aero_perception.synth.settings import BinSettings, Condition, LabelBy, Light, Material

app = typer.Typer(no_args_is_help=True)


@app.callback()
def synth() -> None:
    """Simulate labelled scenes, in COCO format."""


@app.command("bin")
def bin_command(
    out: Annotated[Path, typer.Option(help="A new folder, or one to resume or extend.")],
    count: Annotated[int, typer.Option(min=1, help="How many frames the folder should hold.")],
    seed: Annotated[
        int, typer.Option(help="The random seed. Give each split its own.")
    ] = BinSettings.seed,
    parts: Annotated[
        str,
        typer.Option(
            help="catalogue (all built-in fasteners), paper (the Inception-SSD paper's five), "
            "generated (random shapes, in one class), or with commas: "
            "catalogue names, mesh files (STL, OBJ, PLY, STEP) and folders of them, also as "
            "package:// or file:// URIs. Each file is a class."
        ),
    ] = BinSettings.parts,
    bin_mesh: Annotated[
        str | None, typer.Option("--bin", metavar="FILE", help="The mesh of your own bin.")
    ] = None,
    unit: Annotated[
        Unit, typer.Option(help="The unit of STL, OBJ and PLY files.")
    ] = BinSettings.unit,
    label_by: Annotated[
        LabelBy, typer.Option(help="Name classes like bolt, or like hex_bolt_M8x40.")
    ] = BinSettings.label_by,
    condition: Annotated[
        Condition | None,
        typer.Option(
            help="Make every frame of this kind, instead of a mix. normal: loose parts. stacked: a "
            "heap. binned: a bin of one kind. cluttered: among tools and cables. small: from three "
            "times as far. small_piles: hundreds of screws. look_alikes: among bearings and "
            "pulleys. empty: clutter and no part."
        ),
    ] = None,
    size: Annotated[
        tuple[int, int], typer.Option(metavar="WIDTH HEIGHT", help="The image size in pixels.")
    ] = BinSettings.size_wh,
    intrinsics: Annotated[
        tuple[float, float, float, float] | None,
        typer.Option(metavar="FX FY CX CY", help="Your camera's intrinsics, in pixels at --size."),
    ] = None,
    distance: Annotated[
        float | None, typer.Option(help="Metres from your camera to the floor of the bin.")
    ] = None,
    max_tilt: Annotated[
        float, typer.Option(help="The camera's largest tilt from straight down, in degrees.")
    ] = BinSettings.max_tilt,
    fixed_camera: Annotated[
        bool,
        typer.Option(
            "--fixed-camera", help="Never move the camera. Needs --intrinsics and --distance."
        ),
    ] = False,
    camera_tilt: Annotated[
        float, typer.Option(help="A fixed camera's tilt from straight down, in degrees.")
    ] = BinSettings.camera_tilt,
    one_view: Annotated[
        bool, typer.Option("--one-view", help="A new pile for every frame, not for every fourth.")
    ] = False,
    finish: Annotated[
        Material | None, typer.Option(help="The finish of all labelled parts, instead of a mix.")
    ] = None,
    light: Annotated[
        Light | None,
        typer.Option(
            help="The light of every frame, instead of a mix. projector is a 3D camera's own light "
            "in a dark room, and backlight gives silhouettes."
        ),
    ] = None,
    quality: Annotated[
        float, typer.Option(help="Multiplies the samples per pixel: less noise, more time.")
    ] = BinSettings.quality,
    workers: Annotated[
        int, typer.Option(min=1, help="Processes that render, on one core each.")
    ] = 1,
) -> None:
    """Drop parts into bins and onto benches, and render them with their labels and depth."""
    settings = BinSettings(
        seed=seed,
        parts=",".join(map(_local, parts.split(","))),
        bin_mesh=bin_mesh and _local(bin_mesh),
        unit=unit,
        label_by=label_by,
        condition=condition,
        size_wh=size,
        intrinsics=intrinsics,
        distance=distance,
        max_tilt=max_tilt,
        quality=quality,
        finish=finish,
        light=light,
        fixed_camera=fixed_camera,
        camera_tilt=camera_tilt,
        one_view=one_view,
    )
    render_bins(out, count, settings, workers)


def render_bins(out: Path, count: int, settings: BinSettings, workers: int) -> None:
    require_extra("synth")
    from aero_perception.synth.bin.writing import write_bin_set

    _render(out, count, partial(write_bin_set, out, count, settings, workers))


def _local(entry: str) -> str:
    """The path of a URI. Anything else stays as it is, since a folder's recipe may record it."""
    return str(mesh_path(entry.strip())) if "://" in entry else entry


@app.command("shapes")
def shapes_command(
    out: Annotated[Path, typer.Option(help="A new or empty folder.")],
    folder: Annotated[
        Path | None, typer.Argument(help="A set of `--parts generated`, to save the shapes in it.")
    ] = None,
    count: Annotated[
        int | None, typer.Option(min=1, help="How many shapes to save, without a set.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(min=0, help="The shapes' random seed, without a set. Default: 0.")
    ] = None,
) -> None:
    """Save generated shapes as STL files, in millimetres."""
    if (folder is None) == (count is None) or (folder is not None and seed is not None):
        raise InputError("give either a simulated set, or --count and perhaps --seed")
    require_extra("synth")
    from aero_perception.synth.generated.saving import save_shapes, shapes_in_set

    seed, numbers = shapes_in_set(folder) if folder else (seed or 0, list(range(count or 0)))
    save_shapes(out, seed, numbers)
    typer.echo(f"Wrote {len(numbers)} meshes to {out}")


@app.command("bay")
def bay_command(
    out: Annotated[Path, typer.Option(help="A new folder, or one to resume or extend.")],
    count: Annotated[int, typer.Option(min=1, help="How many frames the folder should hold.")],
    seed: Annotated[int, typer.Option(min=0, help="The random seed. Give each split its own.")] = 0,
    approach: Annotated[
        Path | None,
        typer.Option(metavar="BAG", help="Make the frames one drive, and write it to this bag."),
    ] = None,
    workers: Annotated[
        int, typer.Option(min=1, help="Processes that render, on one core each.")
    ] = 1,
) -> None:
    """Build engine bays, and render their front and rear mounts as the cart sees them."""
    if approach and (approach.exists() or approach.resolve().is_relative_to(out.resolve())):
        raise InputError(f"{approach}: --approach needs a new path outside --out")
    require_extra("synth")
    from aero_perception.synth.bay.views import write_bay_set

    _render(out, count, partial(write_bay_set, out, count, seed, approach is not None, workers))
    if approach:
        bag_command(approach, out)


def _render(out: Path, count: int, write: Callable[[Callable[[int], None]], int]) -> None:
    from aero_perception.synth.dataset.coco_folder import CONTACT_SHEET

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Rendering", total=count)
        rendered = write(lambda done: bar.update(task, completed=done))
    typer.echo(
        f"Rendered {rendered} of {count} frames"
        + ("." if rendered == count else "; the rest were there.")
    )
    typer.echo(f"Look at {out / CONTACT_SHEET}")


@app.command("bag")
def bag_command(
    out: Annotated[Path, typer.Option(help="The new bag's folder.")],
    folder: Annotated[
        Path | None, typer.Argument(help="What `aero synth` wrote. Default: the sample.")
    ] = None,
    depth_errors: Annotated[
        bool, typer.Option("--depth-errors", help="Give the depth a real camera's errors.")
    ] = False,
    depth_camera: Annotated[
        DepthCamera | None,
        typer.Option(
            help="The camera to imitate. Implies --depth-errors. Default: structured_light."
        ),
    ] = None,
) -> None:
    """Write simulated frames as an RGB-D bag: colour, registered depth and camera info."""
    from aero_perception.synth.dataset.bag import write_bag

    camera = depth_camera or DepthCamera.STRUCTURED_LIGHT
    count = write_bag(folder or SAMPLE_FOLDER, out, depth_errors or bool(depth_camera), camera)
    typer.echo(f"Wrote {count} frames to {out}")
