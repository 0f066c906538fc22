"""All that one capture says of its parts: their poses, their grasps, and why some have none."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from aero_perception.core.arrays import Flags, Floats
from aero_perception.geometry.located import Located
from aero_perception.geometry.quaternions import to_quaternions
from aero_perception.picking.filters import Filters
from aero_perception.picking.grasp.candidates import Grasps
from aero_perception.picking.grasp.fingers import Gripper
from aero_perception.picking.grasp.grips import placed_grips
from aero_perception.picking.grasp.tool import Tool
from aero_perception.picking.pose.estimation import PoseEstimates
from aero_perception.picking.reasons import RejectReason
from aero_perception.picking.scene.remaining import Heap, find_heaps
from aero_perception.shapes.grips import ELONGATED
from aero_perception.shapes.symmetry import CONTINUOUS

if TYPE_CHECKING:
    from aero_perception.picking.grasp.planning import GraspPlanner
    from aero_perception.picking.scene.scene import Scene


@dataclass(frozen=True)
class Plan:
    """The poses, grasps and reasons of one capture. Rows are those of the proposals."""

    poses: PoseEstimates
    tool: Tool | None = None
    grasps: Grasps = field(default_factory=Grasps.none)  # one for each part that was tried
    reasons: dict[int, RejectReason] = field(default_factory=dict)  # of all that are no picks
    free_grasps: Grasps = field(default_factory=Grasps.none)  # several for a part
    stopped_at: int = 0  # the number of picks after which it may have left proposals untried
    planner: GraspPlanner | None = None

    @classmethod
    def of(
        cls,
        poses: PoseEstimates,
        tool: Tool | None,
        filters: Filters,
        enough: int = 0,
        failed: Collection[str] = (),
        pick_unknown: bool = False,
    ) -> Plan:
        """Plans until there are `enough` picks, or all with 0.

        Those with `failed` ids do not count.
        """
        if tool is None:
            poses.settle()
            return cls(poses)
        from aero_perception.picking.grasp.planning import GraspPlanner  # it needs Numba

        planner = GraspPlanner(poses, tool, filters.max_tilt)

        def new_picks() -> int:
            rows = planner.grasps.rows[planner.grasps.free].tolist()
            return sum(
                r not in poses.rejected and poses.proposals.ids[r] not in failed for r in rows
            )

        def plan(rows: list[int]) -> None:
            rejected = filters.rejections(poses) if rows else {}
            planner.plan([row for row in rows if row not in rejected])

        for rows in poses.early_batches() if enough else ():
            plan(rows)
            if enough <= new_picks():
                break
        else:  # it ends as if nothing had been tried, so stopping early never costs a pick
            rows, planner = poses.settle(), GraspPlanner(poses, tool, filters.max_tilt)
            plan(rows)
        if not new_picks():
            planner.plan_last_resorts()
        if pick_unknown and not 0 < enough <= new_picks():
            plan(poses.add_unknown_objects(filters.max_tilt))
        reasons = filters.rejections(poses)
        grasps = planner.grasps[~np.isin(planner.grasps.rows, list(reasons))]
        blocked = grasps[~grasps.free]
        return cls(
            poses,
            tool,
            grasps,
            reasons | dict(zip(blocked.rows.tolist(), blocked.reasons, strict=True)),
            planner.free_grasps,
            enough if enough <= new_picks() else 0,
            planner,
        )

    @property
    def scene(self) -> Scene | None:
        """What the grasps were checked against."""
        return self.planner.scene if self.planner else None

    @property
    def stuck(self) -> GraspPlanner | None:
        """The planner, if it has tried parts and found no pick."""
        return self.planner if len(self.grasps) and not self.grasps.free.any() else None

    def picks_with(self, tool: Tool, last_resorts: bool) -> int:
        """How many picks another tool would have, where this one has none.

        Without the slow `last_resorts`, the count is right too, unless it is 0.
        """
        assert self.stuck is not None
        planner, rows = self.stuck.for_tool(tool), self.grasps.rows.tolist()
        planner.plan([row for row in rows if row not in self.poses.objects])
        if not planner.grasps.free.any():
            if not (last_resorts or self.poses.objects):
                return 0
            planner.plan_last_resorts()
        planner.plan([row for row in rows if row in self.poses.objects])
        return int(planner.grasps.free.sum())

    @cached_property
    def shown_rows(self) -> list[int]:
        """The confident proposals, and the others that are verified or unknown objects."""
        poses = self.poses
        return sorted({*range(poses.proposals.confident), *poses.fits, *poses.objects})

    @cached_property
    def located(self) -> dict[int, Located]:
        """The located parts by row.

        Each has the pose of its grasp, its first grip, or else its own.
        """
        poses, found = self.poses, self.poses.proposals.detections
        parts, own = poses.parts, poses.parts.poses
        tried = self.grasps[self.grasps.free | np.isin(self.grasps.rows, list(poses.fits))]
        untried = [(row, fit) for row, fit in poses.fits.items() if row not in tried.rows]
        firsts = (
            placed_grips(r, f, f.model.grips, poses.space.up, np.pi / 4)[[0]] for r, f in untried
        )
        grasps = Grasps.joined(tried, *firsts)
        positions, rotations, sizes = own.positions.copy(), own.rotations.copy(), own.sizes.copy()
        positions[grasps.rows], rotations[grasps.rows] = grasps.positions, grasps.tool_rotations
        tool_angles = dict(zip(grasps.rows.tolist(), grasps.tool_angles.tolist(), strict=True))
        sizes[grasps.rows], grips = (
            grasps.sizes,
            dict(zip(grasps.rows.tolist(), grasps.grips, strict=True)),
        )
        centres = own.positions - own.rotations[..., 2] * own.sizes[:, 2:] / 2
        is_standing = parts.tilts == np.pi / 2  # its origin is on its upper end
        centres[is_standing] = (own.positions - poses.space.up * own.sizes[:, :1] / 2)[is_standing]
        depths = self.tool.depths(sizes).tolist() if isinstance(self.tool, Gripper) else None
        rows = [row for row in self.shown_rows if own.located[row] or row in poses.fits]
        labels, covariances, located = found.labels, own.covariances, {}
        for row, orientation in zip(rows, to_quaternions(rotations[rows]).tolist(), strict=True):
            each = Located(
                poses.proposals.ids[row],
                labels[row],
                float(found.scores[row]),
                positions[row].tolist(),
                orientation,
                sizes[row, [1, 0, 2] if tool_angles.get(row, 0) % np.pi else [0, 1, 2]].tolist(),
                covariances[row],
                bool(parts.direction_known[row]) if parts.elongated[row] else None,
                centre=centres[row].tolist(),
                grasp_depth=depths[row] if depths else None,
                tool_turn=tool_angles.get(row, 0.0),
            )
            if fit := poses.fits.get(row):
                grip, part = grips[row], fit.described(grips[row].name)
                is_long = grip.rotation[2, 0] > 0.9 and grip.size[0] > ELONGATED * grip.size[1]
                covariance = fit.covariance_at(
                    positions[row], grip.rolls or fit.model.symmetry.order == CONTINUOUS
                )
                is_reversible = (fit.alternatives[:, :, 2] @ fit.pose[:, 2] < 0).any()
                each = each._replace(
                    covariance=covariance,
                    direction_known=False if is_reversible else (True if is_long else None),
                    part=part,
                    centre=part.box_position,
                )
            located[row] = each
        return located

    def parts_left(self, smallest: float) -> str:
        """The reasons of the detections in the bin, counted."""
        is_part = self._may_be_parts(smallest)
        reasons = (self.reasons[row] for row in self.shown_rows if is_part[row])
        counts = Counter(each.value for each in reasons if each is not RejectReason.OUTSIDE_BIN)
        return ", ".join(f"{reason} ({count})" for reason, count in counts.most_common())

    def has_hints(self, smallest: float) -> bool:
        """Whether a low-confidence detection may be a part. A flat one is a mark on the floor."""
        proposals = self.poses.proposals
        hints = self._may_be_parts(smallest) & ~self.poses.parts.flat
        hints &= proposals.detections.scores >= proposals.hint_score
        return bool(hints[proposals.confident : proposals.detected].any())

    def _may_be_parts(self, smallest: float) -> Flags:
        """Which proposals are in the bin, and could be as wide as the smallest part."""
        too_thin = self.poses.parts.poses.sizes[:, 1] < smallest / 2
        return ~too_thin & ~self.poses.space.outside_bin(self._middles)

    def remaining(self, smallest: float) -> list[Heap]:
        poses, rows = self.poses.parts.poses, np.array(self.shown_rows, int)
        rows = rows[
            np.isfinite(self._middles[rows, 2]) & ~self.poses.space.outside_bin(self._middles[rows])
        ]
        halves = np.nan_to_num(poses.rotations[rows, :, 0] * poses.sizes[rows, :1] / 2)
        return find_heaps(
            self.poses.space, self._middles[rows], halves * poses.located[rows, None], smallest
        )

    @cached_property
    def _middles(self) -> Floats:
        """The middle of each proposal. One without depth is taken to lie on the bin's floor."""
        space, poses = self.poses.space, self.poses.parts.poses
        middles = np.where(poses.located[:, None], poses.positions, np.nan)
        if (box := space.bin) is not None:
            xyxy = self.poses.proposals.detections.xyxy[~poses.located]
            on_floor = box.on_floor(space.camera.rays(xyxy.reshape(-1, 2, 2).mean(axis=1)))
            middles[~poses.located] = box.floor_centre + on_floor @ box.axes[:, :2].T
        return middles
