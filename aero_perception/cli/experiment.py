"""`aero experiment`: benchmarks, printed as tables."""

from pathlib import Path
from typing import Annotated

import typer

from aero_perception.bench.docking.sensing import Mount, Sensing
from aero_perception.cli import comparisons
from aero_perception.cli.extras import require_extra, require_ros
from aero_perception.cli.options import Assignments

app = typer.Typer(no_args_is_help=True)
app.add_typer(comparisons.app)

Model = Annotated[str, typer.Option(help="A bundled model's name, or a folder.")]
Seed = Annotated[int, typer.Option(min=0, help="The random seed of the scenes.")]
Workers = Annotated[int, typer.Option(min=1, help="Processes that render.")]


@app.callback()
def experiment() -> None:
    """Repeat a paper's comparison, or a picking benchmark. The same command resumes it."""


@app.command()
def teaching(
    bins: Annotated[int, typer.Option(min=1, help="Simulated bins to teach.")] = 100,
) -> None:
    """Measure how well `aero teach` finds a bin, and finds it again after the camera moves."""
    require_extra("synth")
    from aero_perception.bench.bins.teach_experiment import run_experiment

    typer.echo(run_experiment(bins))


@app.command()
def hazards(
    bins: Annotated[int, typer.Option(min=1, help="Taught bins, of 20 frames each.")] = 100,
    seed: Seed = 2603,
) -> None:
    """Test whether cables, arms, twin bins or missing depth cause a false EMPTY or a collision."""
    require_extra("synth")
    from aero_perception.bench.bins.hazard_experiment import run_experiment

    typer.echo(run_experiment(bins, seed))


@app.command()
def tools(
    tool: Annotated[
        list[str] | None, typer.Option(help="fingers, magnet or suction.", show_default="all")
    ] = None,
    bins: Annotated[int, typer.Option(min=1, help="Bins of 30 parts for each tool.")] = 10,
    model: Annotated[
        str | None,
        typer.Option(
            help="Run this model on path-traced pictures.", show_default="true detections"
        ),
    ] = None,
) -> None:
    """Empty simulated bins with each tool, and let physics say what came out and what was hit."""
    require_extra("synth")
    from aero_perception.bench.picks.tool_experiment import CELLS, run_experiment

    if unknown := set(tool or ()) - CELLS.keys():
        raise typer.BadParameter(f"{unknown.pop()} is none of {', '.join(CELLS)}")
    typer.echo(run_experiment(tool or list(CELLS), bins, model))


@app.command()
def robot(
    out: Annotated[Path, typer.Option(help="A folder for figures.json and each bin's record.")],
    count: Annotated[int, typer.Option(min=1, help="Bins of 15 to 30 parts.")] = 30,
    seed: Seed = 0,
    animate: Annotated[
        bool, typer.Option("--animate", help="Also write each bin's animation.webp.")
    ] = False,
) -> None:
    """Empty bins with a simulated UR5 and the real node, and set each part upright."""
    require_extra("robot")
    require_ros("moveit_msgs")
    from aero_perception.bench.robot.experiment import run_experiment

    typer.echo(run_experiment(out, count, seed, animate))


@app.command()
def docking(
    out: Annotated[Path, typer.Option(help="A folder for figures.json and each run's record.")],
    count: Annotated[int, typer.Option(min=1, help="Dockings, each in a new bay.")] = 50,
    seed: Seed = 0,
    sensing: Annotated[
        Sensing, typer.Option(help="A depth camera, a 2D camera with the mount's mesh, or both.")
    ] = Sensing.DEPTH,
    mount: Annotated[Mount, typer.Option(help="The mount to dock to.")] = Mount.FRONT,
) -> None:
    """Dock a simulated cart, steered only by the real node's target."""
    require_extra("synth")
    require_ros()
    from aero_perception.bench.docking.experiment import run_experiment

    typer.echo(run_experiment(out, count, seed, sensing, mount))


@app.command()
def picks(
    out: Annotated[Path, typer.Option(help="A folder for the heaps.")],
    model: Model = "parts",
    heaps: Annotated[int, typer.Option(min=1, help="Heaps to judge the best pick on.")] = 200,
    bins: Annotated[int, typer.Option(min=0, help="Bins to empty pick by pick.")] = 5,
    rendered: Annotated[
        bool, typer.Option("--rendered", help="Judge the set that aero synth wrote into --out.")
    ] = False,
) -> None:
    """Score and time poses and picks on simulated heaps with noisy depth."""
    require_extra("synth")
    from aero_perception.bench.picks.pick_experiment import run_experiment

    typer.echo(run_experiment(out, model, heaps, bins, rendered))


@app.command()
def empty(
    out: Annotated[Path, typer.Option(help="A folder for the rendered scenes.")],
    model: Model = "parts",
    spoiled: Annotated[int, typer.Option(min=0, help="Spoiled frames with parts.")] = 500,
    bare: Annotated[int, typer.Option(min=0, help="Frames of bare bins and benches.")] = 168,
    seed: Seed = 700,
) -> None:
    """Test in simulation whether EMPTY ever hides a part, and whether a bare bin gets it."""
    require_extra("synth")
    from aero_perception.bench.bins.empty_experiment import run_experiment

    typer.echo(run_experiment(out, model, seed, spoiled, bare))


@app.command()
def fits(
    out: Annotated[Path, typer.Option(help="A folder for the scenes.")],
    model: Model = "parts",
    heaps: Annotated[
        int, typer.Option(min=1, help="Mixed heaps. The other sets scale with it.")
    ] = 200,
    workers: Workers = 1,
    seed: Seed = 72,
    kits: Annotated[
        int | None, typer.Option(min=1, help="Heaps of the kit, with five requests each.")
    ] = None,
) -> None:
    """Score and time picks verified against CAD: in heaps, a kit, look-alikes and on a plane."""
    require_extra("synth")
    from aero_perception.bench.poses.fit_experiment import run_experiment

    typer.echo(run_experiment(out, model, heaps, seed, workers, kits))


@app.command()
def shapes(
    out: Annotated[Path, typer.Option(help="A folder for the scenes and their meshes.")],
    heaps: Annotated[int, typer.Option(min=1, help="Heaps to score, of 30 shapes in turn.")] = 300,
    workers: Workers = 1,
    seed: Annotated[int, typer.Option(min=0, help="The random seed of the shapes.")] = 2802,
) -> None:
    """Score picks from meshes alone, in heaps of generated shapes that no training saw."""
    require_extra("synth")
    from aero_perception.bench.poses.shape_experiment import run_experiment

    typer.echo(run_experiment(out, heaps, seed, workers))


@app.command()
def poses(
    inputs: Annotated[
        list[Path], typer.Argument(metavar="INPUT", help="BOP scenes or simulated sets.")
    ],
    params: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="The parts node's YAML file.")
    ] = None,
    assignments: Assignments = None,
) -> None:
    """Score verified poses against true ones, by BOP's symmetry-aware surface distance."""
    from aero_perception.bench.poses.scoring import score_poses
    from aero_perception.picking.parameter_file import read_parameters

    typer.echo(score_poses(inputs, read_parameters(params or (), assignments or ())))


@app.command()
def sound(
    data: Annotated[Path, typer.Argument(help="A labelled set with a val split.")],
    model: Model,
    foreign: Annotated[
        list[Path] | None, typer.Option(help="A set of other things, to be refused; repeat it.")
    ] = None,
) -> None:
    """Score an inspection model on defect-free crops and foreign pictures, and list its misses."""
    from aero_perception.bench.detectors.sound_experiment import run_experiment

    typer.echo(run_experiment(data, model, foreign or ()))


@app.command()
def regions(
    data: Annotated[Path, typer.Argument(help="From `aero synth bin --parts generated`.")],
    model: Annotated[
        Path | None, typer.Option(help="A segmenter's folder. Default: the bundled one.")
    ] = None,
    device: Annotated[str, typer.Option(help="Where it runs: auto, cpu, cuda or float.")] = "cpu",
) -> None:
    """Measure the recall of the class-agnostic proposals with each kind of depth camera."""
    from aero_perception.bench.detectors.region_experiment import run_experiment
    from aero_perception.core.segmenter_folder import BUNDLED_SEGMENTER
    from aero_perception.picking.proposals.regions import RegionProposals

    typer.echo(run_experiment(data, RegionProposals(device, 1, model or BUNDLED_SEGMENTER)))
