"""`aero bench`."""

from pathlib import Path
from typing import Annotated

import typer

from aero_perception.cli.printing import console, write_json


def bench(
    model: Annotated[str, typer.Option(help="A bundled model's name, or a folder.")] = "parts",
    device: Annotated[str, typer.Option(help="auto, cpu or cuda.")] = "auto",
    threads: Annotated[int | None, typer.Option(min=1, help="Default: one a core.")] = None,
    rounds: Annotated[int, typer.Option(min=1, help="Turns that each contender takes.")] = 15,
    json_file: Annotated[Path | None, typer.Option("--json", help="Write the figures.")] = None,
) -> None:
    """Time a whole frame (640x480, or 640x360 for rd-ssd) beside torchvision's SSD300 network."""
    from aero_perception.bench.speed import measure_speed

    figures = measure_speed(model, device, threads, rounds)
    lines = (
        "{processor}; {frames} simulated frames with {detections_per_frame:.0f} detections each",
        "Pixels to boxes: {frame_ms_median:.1f} ms median, {frame_ms_p99:.1f} ms 99th percentile "
        "({device})",
        "SSD300 network:  {ssd300_ms_median:.1f} ms median "
        "(CPU, PyTorch float32, threads: {ssd300_threads})",
        "Speed-up:        {speedup:.1f} times",
    )
    console.print("\n".join(lines).format(**figures), soft_wrap=True)
    if json_file:
        write_json(json_file, figures)
