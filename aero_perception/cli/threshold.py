"""`aero threshold`."""

from __future__ import annotations

import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.table import Table

from aero_perception.cli.figures_file import FiguresFile
from aero_perception.cli.printing import collected_warnings, console
from aero_perception.core.errors import InputError

if TYPE_CHECKING:
    from aero_perception.inference.engine import Engine
    from aero_perception.training.metrics import Scores
    from aero_perception.training.thresholds import ThresholdChoice

log = logging.getLogger("aero_perception")


def threshold(
    good: Annotated[
        list[Path], typer.Argument(help="Pictures of good parts: images, folders, videos or bags.")
    ],
    model: Annotated[str, typer.Option(help="A bundled model's name, or a folder.")],
    false_alarms: Annotated[
        str,
        typer.Option(metavar="SHARE", help="The share of good parts to flag, as 2% or 0.02."),
    ],
    defects: Annotated[
        list[Path] | None,
        typer.Option(metavar="SET", help="A labelled set, to show the recall that it costs."),
    ] = None,
    split: Annotated[str, typer.Option(help="The split of --defects: train, val or test.")] = "val",
    json_file: Annotated[
        Path | None, typer.Option("--json", help="Write the figures to this JSON file.")
    ] = None,
    tile_width: Annotated[
        int | None, typer.Option(min=64, help="Also search tiles of this many pixels across.")
    ] = None,
    device: Annotated[str, typer.Option(help="Where the model runs: auto, cpu or cuda.")] = "auto",
) -> None:
    """Choose the score threshold that gives an acceptable rate of false alarms."""
    import numpy as np

    from aero_perception.inference.engine import Engine
    from aero_perception.training.evaluation import evaluate
    from aero_perception.training.thresholds import choose_threshold

    rate, figures_file = _share(false_alarms), FiguresFile("threshold", json_file)
    with Engine(model, device) as engine, collected_warnings() as warnings:
        alarms, left_out = _alarm_scores(engine, good, tile_width)
        choice = choose_threshold(np.array([score for score, _ in alarms]), rate)
        if choice.good_pictures < choice.pictures_for_threshold:
            log.warning(
                "%d pictures cannot show false alarms as rare as %s: that takes %d. At this "
                "threshold, above all their scores, expect up to one good part in %d flagged.",
                *(choice.good_pictures, _percent(rate), choice.pictures_for_threshold),
                choice.good_pictures + 1,
            )
        scores = evaluate(engine, defects, split, 0, tile_width)[0] if defects else None
        if scores and not scores.object_count:
            raise InputError(f"--defects has no labelled defect in its '{split}' split.")

    low, high = choice.threshold_interval
    candidates = {
        "the model's": engine.description.score_threshold,
        "interval, low": low,
        "chosen": choice.threshold,
        "interval, high": high,
    }
    points = {
        name: _operating_point(value, [score for score, _ in alarms], scores)
        for name, value in candidates.items()
        if value is not None
    }
    flagged = [name for score, name in sorted(alarms, reverse=True) if score >= choice.threshold]
    _print(choice, rate, points, flagged)
    figures_file.write(
        {"model": model, "false_alarms": rate}
        | asdict(choice)
        | {"flagged_pictures": flagged, "not_inspected": left_out}
        | {"operating_points": points, "warnings": warnings}
    )


def _share(text: str) -> float:
    number = text.strip().removesuffix("%")
    try:
        share = float(number.replace(",", ".")) / (1 if number == text.strip() else 100)
    except ValueError:
        share = 0
    if not 0 < share < 0.5:
        raise InputError(
            f"--false-alarms is a share above 0 and under half, as 2% or 0.02, and not '{text}'."
        )
    return share


def _alarm_scores(
    engine: Engine, inputs: Sequence[Path], tile_width: int | None
) -> tuple[list[tuple[float, str]], dict[str, int]]:
    """The score and name of each picture that was inspected, and the rest counted by cause."""
    from aero_perception.findings.inspected import TOO_MANY, why_not_inspected
    from aero_perception.inference.postprocessing import SCORE_FLOOR
    from aero_perception.media.sources import Unreadable, find_sources, read_frames
    from aero_perception.training.metrics import alarm_score

    alarms, left_out = [], Counter[str]()
    for frame in read_frames(find_sources(inputs, set()), None, None):
        if isinstance(frame, Unreadable):
            left_out[frame.message] += 1
            continue
        found = engine.detect(frame.bgr, SCORE_FLOOR, tile_width=tile_width, masks=False)
        if (cause := why_not_inspected(frame.bgr, found)) and cause != TOO_MANY:
            left_out[cause] += 1
        else:
            alarms.append((alarm_score(found), frame.name))
    for cause, count in left_out.items():
        log.warning("%d not inspected, and left out: %s", count, cause)
    if not alarms:
        raise InputError("No picture of a good part could be inspected.")
    return alarms, dict(left_out)


def _operating_point(value: float, good: Sequence[float], scores: Scores | None) -> dict[str, Any]:
    from aero_perception.training.evaluation import by_picture

    point = {"threshold": value, "flagged": sum(score >= value for score in good)}
    if scores is None:
        return point
    pictures = by_picture(scores, value)
    caught = {key: pictures[key] for key in ("caught", "defective")}
    return point | caught | {"any_class_recall": scores.for_any_class(value).recall}


def _print(
    choice: ThresholdChoice,
    rate: float,
    points: Mapping[str, Mapping[str, Any]],
    flagged: Sequence[str],
) -> None:
    headings = ["", "Threshold", "Good flagged"]
    with_defects = "caught" in points["chosen"]
    table = Table(*headings, *["Defective caught", "Any-class recall"] * with_defects, box=None)
    for name, point in points.items():
        cells = [name, f"{point['threshold']:g}", f"{point['flagged']} of {choice.good_pictures}"]
        if with_defects:
            cells.append(f"{point['caught']} of {point['defective']}")
            cells.append(f"{point['any_class_recall']:.3f}")
        table.add_row(*cells, style="bold" if name == "chosen" else None)
    console.print(table)

    low, high = choice.threshold_interval
    open_ended = f"or more ({choice.pictures_for_interval} pictures would bound it)"
    least, most = map(_percent, choice.false_alarm_interval)
    lines = [
        f"For {_percent(rate)} false alarms, use --threshold {choice.threshold:g}, "
        "or the same score_threshold in a node.",
        f"With 95% confidence, the exact threshold is {low:g} "
        f"{open_ended if high is None else f'to {high:g}'}, "
        f"and this one flags {least} to {most} of good parts.",
    ]
    if flagged:
        lines.append(
            f"Check that these are good, the highest score first: {', '.join(flagged[:5])}"
        )
    console.print("\n".join(lines), soft_wrap=True)


def _percent(share: float) -> str:
    return f"{100 * share:.3g}%"
