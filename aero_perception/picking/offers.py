"""The grasps that a motion planner gets: several for each pick, as poses of the tool itself."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.picking.grasp.candidates import Grasps
from aero_perception.picking.grasp.fingers import Gripper
from aero_perception.picking.plan import Plan
from aero_perception.picking.ranking import Place
from aero_perception.picking.scene.solids import APPROACH_LENGTH, PILE_HEIGHT

MOST_OFFERS, MOST_GRASPS_OF_A_PART = 128, 4
# Nearer than both, an arm that cannot reach one grasp cannot reach the other.
OTHER_PLACE, OTHER_ANGLE = 0.003, 0.35  # metres and radians


class Widths(NamedTuple):
    """The distances between the fingers, in metres."""

    coming_down: float
    on_part: float
    fully_open: float


class Offer(NamedTuple):
    """One free grasp, in the optical frame."""

    place: Place
    part_id: str
    grip: str | None  # its name, if the part has a mesh
    pose: Floats  # (4, 4) of the flange, which is the tip unless an offset is given
    approach: Floats  # (3,) the direction in which the tool comes in
    clearing_distance: float  # back along that, until the tip is above the rim and the pile
    widths: Widths | None  # None for a cup or a magnet


def best_offers(offers: Iterable[Offer]) -> list[Offer]:
    return sorted(offers, key=lambda offer: offer.place)[:MOST_OFFERS]


def offers_of(plan: Plan, places: Mapping[int, Place], flange_in_grasp: Floats) -> list[Offer]:
    """The offers, best first. A further grasp ranks below its pick's place by its extra cost."""
    if (tool := plan.tool) is None or not places:
        return []
    grasps = Grasps.joined(*(_distinct_grasps(plan, row) for row in places))
    least_costs = dict(zip(plan.grasps.rows.tolist(), plan.grasps.costs.tolist(), strict=True))
    if tool.body and tool.body.boxes:
        grasps = _free_rotations(plan.free_grasps, grasps)
    else:
        grasps = grasps.rotated(tool.TOOL_ANGLES)
    space, rotations = plan.poses.space, grasps.tool_rotations
    outward = rotations[..., 2]
    tips = grasps.positions + np.reshape(tool.solids(grasps.sizes)[0].bottom, (-1, 1)) * outward
    rim = space.bin.rim if space.bin else -np.inf
    rises = np.maximum(grasps.positions @ space.up + PILE_HEIGHT, rim) - tips @ space.up
    distances = (rises / (outward @ space.up)).clip(max=APPROACH_LENGTH)
    offers = []
    for index, row in enumerate(grasps.rows.tolist()):
        at_tip, size, widths = np.eye(4), grasps.sizes[index], None
        at_tip[:3, :3], at_tip[:3, 3] = rotations[index], tips[index]
        if isinstance(tool, Gripper):
            widths = Widths(2 * float(tool.gaps(size)), float(size[1]), tool.opening)
        cost = places[row].cost + float(grasps.costs[index]) - least_costs[row]
        offers.append(
            Offer(
                places[row]._replace(cost=cost),
                plan.poses.proposals.ids[row],
                grip.name if (grip := grasps.grips[index]) else None,
                at_tip @ flange_in_grasp,
                -outward[index],
                float(distances[index]),
                widths,
            )
        )
    return best_offers(offers)


def _distinct_grasps(plan: Plan, row: int) -> Grasps:
    """A part's best grasp, and the next ones that hold it elsewhere or from another side."""
    best = plan.grasps[plan.grasps.rows == row]
    if (fit := plan.poses.fits.get(row)) and len(fit.alternatives):
        return best  # only that one is known to hold in all of the part's poses
    chosen, left = [best], plan.free_grasps[plan.free_grasps.rows == row]
    while len(chosen) < MOST_GRASPS_OF_A_PART and len(left := left[_differ(left, chosen[-1])]):
        chosen.append(left[[int(left.costs.argmin())]])
    return Grasps.joined(*chosen)


def _free_rotations(free: Grasps, chosen: Grasps) -> Grasps:
    """The `free` grasps that equal one of the chosen ones but for the tool's rotation."""
    is_same = (free.positions[:, None] == chosen.positions).all(axis=2)
    is_same &= (free.rotations[:, None] == chosen.rotations).all(axis=(2, 3))
    return free[is_same.any(axis=1)]


def _differ(grasps: Grasps, one: Grasps) -> Flags:
    _, closing, approach = (grasps.rotations * one.rotations).sum(axis=1).T
    is_rotated = np.minimum(np.abs(closing), approach) < np.cos(OTHER_ANGLE)
    return is_rotated | (np.linalg.norm(grasps.positions - one.positions, axis=1) > OTHER_PLACE)
