"""`aero detect`."""

from collections import Counter
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from aero_perception.cli.options import BagTopic
from aero_perception.cli.printing import say
from aero_perception.cli.stopping import orderly_stop
from aero_perception.core.errors import InputError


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
    topic: BagTopic = None,
    bit_depth: Annotated[
        int | None,
        typer.Option(min=8, max=16, help="Bits used in 16-bit images.", show_default="as seen"),
    ] = None,
    inspect_unfamiliar: Annotated[
        bool,
        typer.Option(
            "--inspect-unfamiliar", help="Also inspect images unlike those the model learned from."
        ),
    ] = False,
) -> None:
    """Find objects in images, folders, videos and bags."""
    from aero_perception.findings.inspected import trusted, why_not_inspected
    from aero_perception.inference.engine import Engine
    from aero_perception.media.folders import log_passed_over
    from aero_perception.media.read_ahead import read_ahead
    from aero_perception.media.result_files import ResultFiles
    from aero_perception.media.sources import Unreadable, find_sources, read_frames

    other_files: set[Path] = set()
    sources = find_sources(inputs, other_files)
    log_passed_over(other_files)
    findings = labels = None
    if report:  # Each option imports what it needs, so that one picture is answered at once.
        from aero_perception.findings.report import InspectionReport

        findings = InspectionReport(report, other_files)
        sources = findings.without_own_pictures(sources)
    _check_apart(json_file, draw, labelme, [findings.page, findings.table] if findings else [])
    results = ResultFiles(sources, json_file, draw)
    if labelme:
        from aero_perception.data.set_protection import check_labelme_folder
        from aero_perception.media.labelme_files import LabelmeFiles

        check_labelme_folder(labelme, inputs)
        labels = LabelmeFiles(sources, labelme, model)
    masks = bool(json_file or draw or labelme or report)
    processed = unreadable = not_inspected = 0
    with orderly_stop() as finish_undisturbed, ExitStack() as ending:
        if findings:
            ending.enter_context(findings.written_at_the_end())
        engine = ending.enter_context(Engine(model, device=device))
        ending.enter_context(results)
        ending.callback(finish_undisturbed)
        threshold = engine.description.score_threshold if threshold is None else threshold
        if findings:
            findings.start(engine.folder.name, threshold)
        for frame in read_ahead(read_frames(sources, topic, bit_depth)):
            if isinstance(frame, Unreadable):
                unreadable += 1
                if findings:
                    findings.add_unreadable(frame)
                say(f"error: {frame.message}", err=True)
                continue
            detections = engine.detect(frame.bgr, threshold, tile_width=tile_width, masks=masks)
            if inspect_unfamiliar:
                detections = replace(detections, novelty=None)
            cause = why_not_inspected(frame.bgr, detections)
            results.write(frame, detections, cause)
            if labels:
                labels.write(frame, detections)
            if findings:
                findings.add(frame, detections, cause)
            processed += 1
            not_inspected += cause is not None
            say(f"{frame.name}: {_verdict(trusted(detections, cause).labels, cause)}")

    if processed and json_file:
        say(f"Results are in {json_file}")
    if processed and draw:
        say(f"Drawings are in {draw}")
    if processed and labels:
        kept = f"; {labels.kept} that were there already stay as they are" * bool(labels.kept)
        say(f"{labels.written} model-labelled Labelme files are in {labelme}{kept}")
    if findings:
        gaps = ", and lists what could not be inspected" * bool(unreadable or not_inspected)
        say(f"{findings.page} has {findings.classes.total()} findings{gaps}")
    if not_inspected:
        say(f"{not_inspected} of {processed} not inspected", err=True)
    if unreadable:
        say(f"{processed} processed, {unreadable} unreadable", err=True)
        raise typer.Exit(1)


def _check_apart(
    json_file: Path | None, draw: Path | None, labelme: Path | None, report_files: list[Path]
) -> None:
    if draw and labelme and draw.resolve() == labelme.resolve():
        raise InputError(
            "--draw and --labelme name their pictures alike. Give each its own folder."
        )
    needed = [*report_files, *filter(None, (draw, labelme))]
    if json_file and any(path.resolve().is_relative_to(json_file.resolve()) for path in needed):
        raise InputError(f"Another option needs {json_file} too. Choose another --json.")


def _verdict(labels: list[str], cause: str | None) -> str:
    counts = ", ".join(f"{count} {label}" for label, count in sorted(Counter(labels).items()))
    if cause is None:
        return counts or "nothing found"
    return f"{counts}; the rest not inspected: {cause}" if counts else f"not inspected: {cause}"
