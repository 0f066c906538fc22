"""`aero bench`."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from aero_perception.cli.figures_file import FiguresFile
from aero_perception.cli.printing import console, messages

ENGINE_LINES = (
    "Pixels to boxes: {frame_ms_median:.1f} ms median, {frame_ms_p99:.1f} ms 99th percentile",
    "The network:     {network_gop:.2f} GOP, at {share_of_ceiling:.0%} of the measured "
    "{ceiling_gop_per_s:.0f} GOP/s",
    "Eager PyTorch:   {eager_ms_median:.1f} ms, {eager_speedup:.1f} times as long ({eager_device})",
    "torchvision:     {reference_ms_median:.1f} ms, {speedup:.1f} times as long "
    "({reference}; CPU, float32)",
)
NODE_LINES = (
    "The node at {rate_hz} Hz answered {frames_answered} of {frames_sent} frames",
    "Camera to result:  {camera_to_result_ms[median]:.1f} ms median, "
    "{camera_to_result_ms[p99]:.1f} ms 99th percentile",
    "Arrival to result: {arrival_to_result_ms_median:.1f} ms median",
    "The Engine alone:  {engine_ms[median]:.1f} ms median, {engine_ms[p99]:.1f} ms 99th percentile",
    "Start to first result: {start_to_first_result_s:.1f} s; peak memory {peak_memory_mb:.0f} MB",
)


def bench(
    model: Annotated[str, typer.Option(help="A bundled model's name, or a folder.")] = "parts",
    device: Annotated[str, typer.Option(help="Where the model runs: auto, cpu or cuda.")] = "auto",
    threads: Annotated[
        int | None, typer.Option(min=1, help="CPU threads. Default: one for each core.")
    ] = None,
    rounds: Annotated[
        int, typer.Option(min=1, help="How often each network is timed, in turns.")
    ] = 8,
    node: Annotated[bool, typer.Option(help="Also time the real node, over DDS.")] = True,
    json_file: Annotated[
        Path | None, typer.Option("--json", help="Write the figures to this JSON file.")
    ] = None,
) -> None:
    """Time a frame by stage and through the node, in turns with torchvision's network."""
    figures_file = FiguresFile("bench", json_file)
    from aero_perception.bench.speed.engine import measure_speed

    figures = measure_speed(model, device, threads, rounds)
    lines = [
        "{processor}; {device}".format(**figures),
        "{frames} simulated frames with {detections_per_frame:.0f} detections".format(**figures),
        f"{'Stage':<10}{'median':>8}{'99th':>8}",
        *(
            f"{n:<10}{ms['median']:8.2f}{ms['p99']:8.2f} ms"
            for n, ms in figures["stages_ms"].items()
        ),
        *(line.format(**figures) for line in ENGINE_LINES),
    ]
    console.print("\n".join(lines), soft_wrap=True)
    if node and not find_spec("vision_msgs"):
        messages.print("There is no ROS 2 here, so messages and the node were not timed.")
    elif node:
        from aero_perception.bench.speed.node import measure_node

        figures["node"] = measure_node(model, device, threads, rounds)
        console.print("\n".join(NODE_LINES).format(**figures["node"]), soft_wrap=True)
    figures_file.write(figures)
