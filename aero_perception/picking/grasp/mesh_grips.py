"""Which grips of a mesh suit a gripper: its fingers pass the part, and close on its flanks."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.picking.grasp.candidates import Grasps
from aero_perception.picking.grasp.grips import ORDER_COST, placed_grips
from aero_perception.picking.grasp.tool import CONTACT_PLAY, PLAY
from aero_perception.picking.reasons import RejectReason
from aero_perception.shapes.grips import Grip, GripTable
from aero_perception.shapes.part_cache import cached_on_part

if TYPE_CHECKING:
    from aero_perception.picking.grasp.fingers import Gripper
    from aero_perception.picking.pose.cad.fit import Fit
    from aero_perception.shapes.part_model import PartModel

MAX_FLANK_SLOPE = 0.45  # at a finger's edge: the friction cone, and the error of sampling
WIDTH_SHARE = 0.08  # by which a flank may lie inside a named grip's width: a thread's, or a flat's
LEVER_COST, TILT_COST = 0.15, 0.08  # of a part's radius beside the centre of mass, and of a radian


class SuitedGrips(NamedTuple):
    named: tuple[Grip, ...]
    antipodal: GripTable


def mesh_grasps(gripper: Gripper, row: int, fit: Fit, up: Floats, max_tilt: float) -> Grasps:
    """The part's named grips and then its antipodal ones, or one rejected with the reason."""
    model = fit.model
    named, table = suited_grips(gripper, model)
    grasps = placed_grips(row, fit, named or model.grips, up, max_tilt)
    if not named:
        grasps = grasps.rejecting(~gripper.spans(grasps.sizes), RejectReason.TOO_WIDE)
        grasps = grasps.rejecting(grasps.free, RejectReason.NO_GRIP)
    if not len(table.sizes):
        return grasps
    rotation = fit.pose[:, :3]
    tilts = np.arccos((table.rotations[..., 2] @ (up @ rotation)).clip(-1, 1))
    table, tilts = table.rows(kept := tilts <= max(max_tilt, tilts.min())), tilts[kept]
    found = Grasps.of(
        np.full(len(tilts), row),
        fit.placed(table.positions),
        rotation @ table.rotations,
        table.sizes,
    )
    found.grips[:] = table.grips("antipodal")
    levers = np.cross(table.positions - model.solid.centre_of_mass, up @ rotation)
    found.costs[:] = ORDER_COST * len({grip.name for grip in named}) + TILT_COST * tilts
    found.costs[:] += LEVER_COST * np.linalg.norm(levers, axis=1) / model.radius
    return Grasps.joined(grasps, found) if named else found


@cached_on_part
def suited_grips(gripper: Gripper, model: PartModel) -> SuitedGrips:
    """The grips that suit a gripper. The user's always do, and a fastener's if it spans them."""
    first = model.grips[0]
    # A knob or a funnel has a thinner end too, but no shank.
    is_fastener = first.name == "shank" if model.fastener_class == "bolt" else model.fastener_class
    if model.own_grips or ((model.is_catalogued or is_fastener) and gripper.spans(first.size)):
        return SuitedGrips(model.grips, GripTable.of([]))
    named = tuple(g for g in model.grips if _holds(gripper, model, g))
    holding = [_holds(gripper, model, g) for g in model.antipodal_grips.grips("")]
    return SuitedGrips(named, model.antipodal_grips.rows(np.array(holding, bool)))


def flanks(gripper: Gripper, model: PartModel, grip: Grip, margins: Floats) -> Floats:
    """(M, 2): how far from the grip's middle each finger meets the part, or 0 if it does not.

    The fingers are wider and longer by each of the `margins`. All that they pass on their way down
    counts, so a part that is in their way gives at least their gap.
    """
    points, rotation = model.surface.points, grip.rotation.astype("f4")
    origin, half_x = grip.position @ rotation, gripper.finger_width / 2
    along = np.abs(points @ rotation[:, 0] - np.float32(origin[0]))
    near = np.flatnonzero(along < half_x + margins.max())
    y, z = (points[near] @ rotation[:, 1:] - origin[1:]).T
    beyond_pad = np.maximum(along[near] - half_x, -gripper.depths(grip.size) - z)
    reach = gripper.gaps(grip.size) + gripper.finger_thickness + PLAY
    swept = (beyond_pad < margins[:, None]) & (np.abs(y) < reach)
    return np.column_stack([(sign * y * swept).max(axis=1, initial=0) for sign in (-1, 1)])


def _holds(gripper: Gripper, model: PartModel, grip: Grip) -> bool:
    """Whether a grip holds. A flank that still rises at a finger's edge may slip off it."""
    if not gripper.spans(grip.size):
        return False
    margin, width = max(CONTACT_PLAY, 2 * model.surface.spacing), grip.size[1]
    under_pads, around_pads = flanks(gripper, model, grip, np.array([0, margin]))
    return bool(
        under_pads.min() > (0.5 - WIDTH_SHARE) * width
        and under_pads.max() < min(width / 2 + CONTACT_PLAY, gripper.gaps(grip.size) - PLAY)
        and (around_pads - under_pads).max() < MAX_FLANK_SLOPE * margin
    )
