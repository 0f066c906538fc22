"""Chooses each part's grasp among those that the scene leaves free, alike for all tools."""

from __future__ import annotations

from copy import copy
from dataclasses import replace
from functools import cache

import numpy as np

from aero_perception.picking.grasp.ambiguity import without_ambiguous
from aero_perception.picking.grasp.candidates import Grasps
from aero_perception.picking.grasp.tool import Tool
from aero_perception.picking.pose.estimation import PoseEstimates
from aero_perception.picking.reasons import Blocker, Obstacle, RejectReason
from aero_perception.picking.scene.collision import collide
from aero_perception.picking.scene.scene import Scene
from aero_perception.picking.scene.solids import Solid
from aero_perception.picking.scene.sweep import AMPLE_CLEARANCE

TIP_LENGTH = 0.025  # metres above a grasp: what is further up is on the approach path
LEAN_SHARES = (0.5, 1.0)  # of the most that is allowed, in the order in which they are tried
TIGHT, TIGHT_COST = 0.0008, 0.25  # metres of clearance: such a pick waits until others make room
CLEARANCE_COST = 0.025  # of none against ample clearance; it decides among equal grasps
_APPROACH, _BODY = "approach path", "body"
_REASONS = {_BODY: (RejectReason.BODY_BLOCKED, RejectReason.APPROACH_UNSEEN)}


class GraspPlanner:
    """Plans for one capture. `grasps` has each part's best so far, or why it has none."""

    def __init__(self, poses: PoseEstimates, tool: Tool, max_tilt: float) -> None:
        self._poses, self._tool, self._max_tilt = poses, tool, max_tilt
        self._scene: Scene | None = None
        self._in_scene: set[int] = set()
        self._instances = poses.instances
        self.grasps = Grasps.none()
        self.free_grasps = Grasps.none()  # all that were found

    @property
    def scene(self) -> Scene:
        """The scene of the last plan. Without one, it is built now."""
        return self._scene or self._updated_scene()

    def plan(self, rows: list[int]) -> None:
        """Plans the grasps of these rows, replacing any earlier plan for them."""
        if rows:
            self._take(self._best(self._tool.candidates(self._poses, rows, self._max_tilt)))

    def plan_last_resorts(self) -> None:
        """Tries the slow, less sure candidates for the parts that have no free grasp."""
        blocked = self.grasps[~self.grasps.free]
        if len(blocked):
            candidates = self._tool.last_resorts(self._poses, blocked, self._max_tilt)
            found = self._best(candidates, explains=False)
            self._take(found[found.free])

    def for_tool(self, tool: Tool) -> GraspPlanner:
        """A new planner for another tool, on the same scene."""
        self._updated_scene()
        other = copy(self)
        other._tool, other.grasps, other.free_grasps = tool, Grasps.none(), Grasps.none()
        return other

    def _take(self, found: Grasps) -> None:
        self.grasps = Grasps.joined(self.grasps[~np.isin(self.grasps.rows, found.rows)], found)

    def _updated_scene(self) -> Scene:
        """The scene, with what has been verified since the last plan."""
        poses = self._poses
        # A mask decides what the holes under it mean.
        if self._scene is None or poses.instances is not self._instances:
            self._instances, self._in_scene = poses.instances, set()
            self._scene = poses.new_scene()
        for row in sorted(poses.fits.keys() - self._in_scene):
            fit, mesh = poses.fits[row], poses.fits[row].model.coarse_mesh
            self._scene.add_mesh(row, fit.placed(mesh.vertices), mesh.faces)
            self._in_scene.add(row)
        return self._scene

    def _best(self, candidates: Grasps, explains: bool = True) -> Grasps:
        """Each part's best. Unless it `explains`, one that is not free may get a vaguer reason."""
        if not len(candidates):
            return candidates
        self._updated_scene()
        suited, body, box = candidates[candidates.free], self._tool.body, self._poses.space.bin
        if body and body.boxes:  # it may fit one way round, and not another
            suited = suited.rotated(self._tool.TOOL_ANGLES)
        grasps = Grasps.joined(self._checked(suited, explains), candidates[~candidates.free])
        for share in LEAN_SHARES if body and body.max_lean and box else ():
            assert body is not None and box is not None
            stuck = suited[~np.isin(suited.rows, grasps.rows[grasps.free])]
            leaning = body.leaning(stuck, box, share * body.max_lean)
            is_level = leaning.rotations[..., 2] @ box.axes[:, 2] > np.cos(self._max_tilt)
            leaning = self._checked(leaning[is_level], explains=False)
            grasps = Grasps.joined(grasps, leaning[leaning.free])
        self.free_grasps = Grasps.joined(self.free_grasps, grasps[grasps.free])
        # A part without a free grasp gets the reason of the one that came closest.
        progress = np.array([each.solid != _BODY if each else 2 for each in grasps.blockers])
        progress[[each is RejectReason.AMBIGUOUS_POSE for each in grasps.reasons]] = -1
        order = np.lexsort((grasps.costs, progress * ~grasps.free, ~grasps.free, grasps.rows))
        return grasps[order[np.unique(grasps.rows[order], return_index=True)[1]]]

    def _checked(self, grasps: Grasps, explains: bool) -> Grasps:
        if not len(grasps):
            return grasps
        tool, solids = self._tool, self._solids(grasps)
        poses = grasps.positions, grasps.tool_rotations
        met = collide(self.scene, solids, grasps.rows, *poses, explains)
        reasons, blockers = grasps.reasons.copy(), grasps.blockers.copy()
        approach = tool.REASONS[solids[0].name][0], RejectReason.APPROACH_UNSEEN
        by_solid = tool.REASONS | _REASONS | {_APPROACH: approach}

        @cache  # thousands of grasps meet the same few things
        def explained(solid: int, obstacle: Obstacle, part: int) -> tuple[RejectReason, Blocker]:
            name = solids[solid].name
            reason = by_solid[name][not obstacle.is_occupied]
            if name == _BODY and obstacle is Obstacle.WALL:
                reason = RejectReason.BODY_AT_WALL
            part_id = self._poses.proposals.ids[part] if part >= 0 else None
            return reason, Blocker(name, obstacle, part_id)

        meetings = zip(met.solids.tolist(), met.obstacles, met.parts.tolist(), strict=True)
        for index, (solid, obstacle, part) in enumerate(meetings):
            if obstacle is not None:
                reasons[index], blockers[index] = explained(solid, obstacle, part)
        costs = grasps.costs + TIGHT_COST * (met.clearances < TIGHT)
        costs += CLEARANCE_COST * (1 - met.clearances / AMPLE_CLEARANCE)
        checked = replace(grasps, costs=costs, reasons=reasons, blockers=blockers)
        return without_ambiguous(checked, tool, self._poses.fits)

    def _solids(self, grasps: Grasps) -> list[Solid]:
        """The tool's solids in the order of checking: the tip, the body and the approach path."""
        whole, body = self._tool.solids(grasps.sizes), self._tool.body
        tips = [replace(solid, top=np.minimum(solid.top, TIP_LENGTH)) for solid in whole]
        approach_paths = [
            replace(s, name=_APPROACH, bottom=TIP_LENGTH, needs_clearance=False)
            for s in whole
            if np.max(s.top) > TIP_LENGTH
        ]
        return [*tips, *(body.solids(whole[0].bottom) if body else []), *approach_paths]
