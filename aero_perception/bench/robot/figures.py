"""The judge's records of several bins, added up."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

import numpy as np

from aero_perception.bench.robot.judge import PLACED, Record
from aero_perception.bench.tables import count_and_share, markdown_table

SPREADS = {
    "placing_error_mm": "Placing error in mm",
    "placing_tilt_deg": "Tilt at the nest in degrees",
    "pose_error_mm": "Error of `part_pose` in mm",
}


def figures_of(calibration: Record, bins: Sequence[Record]) -> Record:
    parts = [part for each in bins for part in each["parts"]]
    moves = [move for each in (calibration, *bins) for move in each["moves"]]
    picks = [move for move in moves if move["move"] == "pick"]
    return {
        "bins": len(bins),
        "parts": len(parts),
        "placed": sum(part["outcome"] == PLACED for part in parts),
        "wrong": sum(pick["wrong"] for pick in picks),
        "collisions": sum(bool(move["collisions"]) for move in moves),
        "finger_touches": sum(bool(move["finger_touches"]) for move in moves),
        "ended_empty": sum(each["ended"].startswith("EMPTY") for each in bins),
        "false_empty": sum(each["false_empty"] for each in bins),
        "attempts": len(picks),
        "parts_by_attempts": dict(sorted(Counter(str(p["attempts"]) for p in parts).items())),
        "stirs": sum(move["move"] == "stir" for move in moves),
        "regrasps": sum(move["move"] == "regrasp" for move in moves),
        "calibration_error_mm": calibration["error_mm"],
        **{name: _spread([e[name] for e in parts + picks if name in e]) for name in SPREADS},
        "failed_attempts": _causes(picks),
        "parts_not_placed": _causes(parts),
    }


def summary(figures: Record) -> str:
    """The figures as Markdown tables."""
    attempts = figures["attempts"]
    rows = [
        ["Parts placed", count_and_share(figures["placed"], figures["parts"])],
        ["Wrong parts", figures["wrong"]],
        ["Collisions of the arm or the tool's body", figures["collisions"]],
        ["Moves in which a finger touched the bin or the fixture", figures["finger_touches"]],
        ["Bins that ended with `EMPTY`", f"{figures['ended_empty']} of {figures['bins']}"],
        ["False `EMPTY`", figures["false_empty"]],
        ["Attempts for each placed part", f"{attempts / max(figures['placed'], 1):.2f}"],
        ["Stirs; regrasps", f"{figures['stirs']}; {figures['regrasps']}"],
        ["Calibration error at the bin in mm", figures["calibration_error_mm"]],
        *(
            [f"{title}: median, 95%, worst", ", ".join(map(str, figures[name].values()))]
            for name, title in SPREADS.items()
        ),
    ]
    tables = {
        ("Figure", "Measured"): rows,
        ("Failed attempts", "Count"): figures["failed_attempts"].items(),
        ("Parts not placed", "Count"): figures["parts_not_placed"].items(),
    }
    return "\n".join(
        markdown_table(headings, [[name, str(value)] for name, value in table])
        for headings, table in tables.items()
        if table
    )


def _spread(values: list[float]) -> dict[str, float]:
    shares = {"median": 0.5, "p95": 0.95, "worst": 1.0} if values else {}
    return {name: round(float(np.quantile(values, share)), 2) for name, share in shares.items()}


def _causes(records: Sequence[Record]) -> dict[str, int]:
    return dict(Counter(e["outcome"] for e in records if e["outcome"] != PLACED).most_common())
