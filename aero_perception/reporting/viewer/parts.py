"""What the viewer says and draws of each part: its verdict, its fit and its grasp."""

from __future__ import annotations

from collections import Counter
from typing import Any

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.geometry.located import Located
from aero_perception.picking.plan import Plan
from aero_perception.picking.reasons import Blocker, Obstacle
from aero_perception.picking.result import PickResult
from aero_perception.picking.scene.solids import Solid
from aero_perception.reporting.picture import marks, style
from aero_perception.reporting.viewer.encoding import css_colour, svg_path

CAN_BE_PICKED, NOT_JUDGED = "can be picked", "found, but not judged"
_SOLIDS = {
    "fingers": "The fingers",
    "tip": "The tool's tip",
    "field": "The magnet's field",
    "body": "The tool's body",
    "approach path": "On its way down, the tool",
}
_OBSTACLES = {
    Obstacle.FLOOR: "meet the floor",
    Obstacle.WALL: "meet the bin's wall",
    Obstacle.PART: "meet something that is no detected part",
    Obstacle.NO_DEPTH: "enter a place without depth",
    Obstacle.OUT_OF_VIEW: "leave the camera's view",
    Obstacle.HIDDEN: "enter space that is hidden from the camera",
}
_OBSTACLES_WITH_PART = {
    Obstacle.PART: "meet part #{}",
    Obstacle.NO_DEPTH: "enter a place without depth at part #{}",
    Obstacle.HIDDEN: "enter space that part #{} hides from the camera",
}
_CIRCLE = np.exp(2j * np.pi * np.arange(32) / 32).view(float).reshape(-1, 2)
_SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])


def part_entries(result: PickResult) -> list[dict[str, Any]]:
    """An entry for each part: the picks by rank, then the rest with the commonest reason first."""
    reasons = result.reject_reasons
    common = [reason for reason, _ in Counter(reasons.values()).most_common()]
    rows = [*result.ranked_rows, *sorted(reasons, key=lambda row: common.index(reasons[row]))]
    rows = list(dict.fromkeys([*rows, *range(len(result.detections))]))
    plans = [each.plan for each in result.bins.values() or [result] if each.plan]
    grasps = {part_id: paths for plan in plans for part_id, paths in _grasp_paths(plan).items()}
    return [_entry(result, row) | grasps.get(result.ids[row], {}) for row in rows]


def _entry(result: PickResult, row: int) -> dict[str, Any]:
    found, located = result.detections, result.located.get(row)
    label = found.class_names[found.class_ids[row]]
    entry: dict[str, Any] = {
        "id": result.ids[row],
        "name": located.part.name if located and located.part else label,
        "box": found.xyxy[row].astype(float).round(1).tolist(),
        "outline": svg_path(marks.part_outlines(found, row)),
        "facts": [f"Detected as {label}, with a score of {found.scores[row]:.2f}."],
    }
    if row in result.ranked_rows:
        rank = result.ranked_rows.index(row) + 1
        colour = style.BEST if rank == 1 else style.PICK
        entry |= {"verdict": CAN_BE_PICKED, "rank": rank}
    elif reason := result.reject_reasons.get(row):
        entry["verdict"], colour = reason.value, style.reason_colour(reason)
    else:
        entry["verdict"], colour = NOT_JUDGED, style.WHITE
    if located and result.workspace:
        entry["facts"] += _facts(located)
        if located.part:
            entry["fit"] = svg_path(marks.fitted_outlines(result, row), closed=False)
        if located.direction_known:
            entry["direction"] = _arrow(*marks.head_and_tip(located, result.workspace.camera))
    if blocker := result.blockers.get(row):
        entry["blocker"] = blocker.record() | {"text": _in_words(blocker, result.ids)}
    return entry | {"colour": css_colour(colour)}


def _facts(located: Located) -> list[str]:
    part = located.part
    size = " x ".join(f"{1000 * side:.1f}" for side in (part.box_size if part else located.size))
    position = ", ".join(f"{value:.3f}" for value in located.position)
    facts = [f"Verified as {part.name}, {size} mm." if part else f"It measures {size} mm."]
    subject = f"Its grip '{part.grip}'" if part else "It"
    facts.append(f"{subject} is at ({position}) m{f' in {located.bin}' * bool(located.bin)}.")
    if located.direction_known is False:
        facts.append("Its direction is not known.")
    return facts


def _in_words(blocker: Blocker, shown_ids: list[str]) -> str:
    event = _OBSTACLES[blocker.obstacle]
    if blocker.part_id in shown_ids:
        event = _OBSTACLES_WITH_PART.get(blocker.obstacle, event).format(blocker.part_id)
    return f"{_SOLIDS.get(blocker.solid, 'The tool')} would {event}."


def _grasp_paths(plan: Plan) -> dict[str, dict[str, str]]:
    """The tool's SVG paths by part id, at the best grasp or the one that came closest to free."""
    if (tool := plan.tool) is None or not len(grasps := plan.grasps):
        return {}
    grasps = grasps[grasps.free | np.array([each is not None for each in grasps.blockers])]
    camera, rotations, paths = plan.poses.space.camera, grasps.tool_rotations, {}
    for index, tips in enumerate(tool.tip_outlines(grasps.positions, rotations, grasps.sizes)):
        bottom = np.ravel(tool.solids(grasps.sizes[[index]])[0].bottom)[0]
        solids = tool.body.solids(bottom) if tool.body else []
        faces = (_lower_face(s) @ rotations[index].T + grasps.positions[index] for s in solids)
        paths[plan.poses.proposals.ids[grasps.rows[index]]] = {
            "tip": svg_path(camera.project(tips)),
            "body": svg_path(camera.project(face) for face in faces if (face[:, 2] > 0).all()),
        }
    return paths


def _lower_face(solid: Solid) -> Floats:
    edge = _SQUARE * (solid.half_x, solid.half_y) if solid.half_y else _CIRCLE * solid.half_x
    return np.column_stack([edge + np.array([solid.x, solid.y]), np.full(len(edge), solid.bottom)])


def _arrow(start: Floats, end: Floats) -> str:
    back = (start - end) / 5
    aside = back[::-1] * (-0.6, 0.6)
    lines = np.array([start, end]), np.array([end + back + aside, end, end + back - aside])
    return svg_path(lines, closed=False)
