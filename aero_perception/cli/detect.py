"""`aero detect`."""

from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer


def detect(
    inputs: Annotated[
        list[Path],
        typer.Argument(
            metavar="INPUT", help="Images, folders, videos or ROS 2 bags.", readable=False
        ),
    ],
    model: Annotated[
        str, typer.Option(help="A bundled model's name, or a model folder.")
    ] = "parts",
    threshold: Annotated[
        float | None,
        typer.Option(min=0, max=1, help="The lowest score to report.", show_default="the model's"),
    ] = None,
    tile_width: Annotated[
        int | None, typer.Option(min=64, help="Also search tiles of this many pixels across.")
    ] = None,
    device: Annotated[str, typer.Option(help="auto, cpu or cuda.")] = "auto",
    json_file: Annotated[
        Path | None,
        typer.Option("--json", metavar="FILE", help="Write a line of JSON for each image."),
    ] = None,
    draw: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Save each image with its boxes drawn.")
    ] = None,
    labelme: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Write Labelme files, to correct and to train on."),
    ] = None,
    report: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Write a page and a CSV file of the findings."),
    ] = None,
    topic: Annotated[
        str | None, typer.Option(help="The image topic, for a bag that has several.")
    ] = None,
) -> None:
    """Find objects in images, folders, videos and bags."""
    from aero_perception.findings.report import InspectionReport
    from aero_perception.inference.engine import Engine
    from aero_perception.media.labelme_files import LabelmeFiles
    from aero_perception.media.read_ahead import read_ahead
    from aero_perception.media.result_files import ResultFiles
    from aero_perception.media.sources import Unreadable, find_sources, read_frames

    sources = find_sources(inputs)
    findings = InspectionReport(report) if report else None
    if findings:
        sources = findings.without_own_pictures(sources)
    results = ResultFiles(sources, json_file, draw)
    labels = LabelmeFiles(sources, labelme, model) if labelme else None
    processed = unreadable = 0
    with Engine(model, device=device) as engine, results, ExitStack() as ending:
        threshold = engine.description.score_threshold if threshold is None else threshold
        if findings:
            ending.enter_context(findings.written_at_the_end(engine.folder.name, threshold))
        for frame in read_ahead(read_frames(sources, topic)):
            if isinstance(frame, Unreadable):
                unreadable += 1
                _say(f"error: {frame.message}", err=True)
                if findings:
                    findings.add_unreadable(frame.name, frame.message)
                continue
            detections = engine.detect(frame.bgr, threshold, tile_width=tile_width)
            results.write(frame, detections)
            if labels:
                labels.write(frame, detections)
            if findings:
                findings.add(frame, detections)
            processed += 1
            _say(f"{frame.name}: {_counted(detections.labels)}")

    if processed and json_file:
        _say(f"Results are in {json_file}")
    if processed and draw:
        _say(f"Drawings are in {draw}")
    if processed and labels:
        kept = f"; {labels.kept} that were there already stay as they are" * bool(labels.kept)
        _say(f"{labels.written} model-labelled Labelme files are in {labelme}{kept}")
    if findings:
        gaps = ", and lists what could not be inspected" * bool(findings.gaps)
        _say(f"{findings.page} has {len(findings.findings)} findings{gaps}")
    if unreadable:
        _say(f"{processed} processed, {unreadable} unreadable", err=True)
        raise typer.Exit(1)


def _counted(labels: list[str]) -> str:
    counts = sorted(Counter(labels).items())
    return ", ".join(f"{count} {label}" for label, count in counts) or "nothing found"


def _say(line: str, err: bool = False) -> None:
    # Not through rich, which would take brackets in a file name for markup.
    typer.echo(typer.format_filename(line), err=err)
