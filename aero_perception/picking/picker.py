"""The one way from a capture to picks, for the node, the command line and the benchmarks."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from aero_perception.core.detections import Detections
from aero_perception.core.errors import GeometryError, InputError
from aero_perception.core.parameters import FixedParameters, Overridden, ParameterSource, Setting
from aero_perception.core.stage_timer import end_stage
from aero_perception.core.status import Status
from aero_perception.inference import parameters as search
from aero_perception.inference.engine import Engine
from aero_perception.media.capture import Capture
from aero_perception.picking import parameters as settings
from aero_perception.picking.advice import advise
from aero_perception.picking.bin.following import BinFollower, BinPose
from aero_perception.picking.bin.landmarks import View
from aero_perception.picking.filters import USUAL_SMALLEST_PART
from aero_perception.picking.grasp.flange import flange_in_grasp
from aero_perception.picking.grasp.tool import Tool
from aero_perception.picking.offers import offers_of
from aero_perception.picking.plan import Plan
from aero_perception.picking.pose.estimation import PoseEstimates
from aero_perception.picking.pose.listed_parts import ListedParts
from aero_perception.picking.pose.surface.footprints import footprints
from aero_perception.picking.proposals.detector import DetectorProposals, Proposals, roi_in_image
from aero_perception.picking.proposals.region_search import RegionSearch
from aero_perception.picking.ranking import PickOrder, merits
from aero_perception.picking.reasons import RejectReason
from aero_perception.picking.result import PickResult
from aero_perception.picking.scene.bin_check import check_bin_walls
from aero_perception.picking.scene.change import Thumbnail
from aero_perception.picking.scene.checks import CaptureChecks, CaptureFault, check_agreement
from aero_perception.picking.scene.emptiness import why_not_empty
from aero_perception.picking.scene.workspace import Workspace
from aero_perception.shapes.units import Unit
from aero_perception.shapes.wrong_scale import wrong_scale_reason

if TYPE_CHECKING:
    from aero_perception.shapes.part_model import PartModel

UNKNOWN_DIRECTION = "head and tip are not told apart, so x may point either way"
AMBIGUOUS_ORIENTATION = "the part looks the same in another orientation, which its covariance spans"


class Picker:
    """Chooses picks, and remembers ids, the leading pick and failed picks between captures.

    `parameters` are the parts node's, by name. Without an `engine`, it loads their `model`.
    """

    def __init__(
        self,
        parameters: Mapping[str, Any] | ParameterSource,
        engine: Engine | None = None,
        prepare: bool = True,
    ) -> None:
        if isinstance(parameters, Mapping):
            parameters = FixedParameters(settings.ALL, parameters)
            if parameters[settings.BINS]:
                raise InputError("A Picker has one bin. Give `bins` to a MultiBinPicker.")
        self.parameters: ParameterSource = parameters
        self.engine = engine or Engine(
            parameters[search.MODEL], parameters[search.DEVICE], parameters[search.THREADS]
        )
        self._listed = ListedParts()
        hardware = parameters[search.DEVICE], parameters[search.THREADS]
        self._regions = RegionSearch(*hardware, footprints)
        if prepare:
            self.prepare()
        self.reset()

    def prepare(self) -> None:
        """Loads all that the first capture would wait for. Raises InputError for a wrong mesh."""
        parameters = self.parameters
        self._regions.warm_up(self._own_parts(parameters), settings.picks_unknown(parameters))
        if self.tool is not None:
            from aero_perception.picking.scene.collision import warm_up

            warm_up()

    def pick(
        self,
        capture: Capture,
        now: float | None = None,
        proposals: Proposals | None = None,
        wanted: Mapping[Setting[Any], Any] | None = None,
        enough: int = 0,
    ) -> PickResult:
        """`now` is in seconds, on any clock that runs forwards.

        A caller that publishes detections before depth arrives gives what `propose` returned.
        `wanted` has other values of pick_parts and pick_classes, for this capture alone.
        `enough` is how many verified picks the caller needs, unless enough_picks is set.
        """
        asked = Overridden(self.parameters, wanted or {})
        enough = asked[settings.ENOUGH_PICKS] or (
            (enough or self._recalled_enough) * bool(asked[settings.PARTS])
        )
        now = time.monotonic() if now is None else now
        proposals = proposals or self.propose(capture, now)  # finds the bin, and searches it
        try:
            space, doubt = self._check(capture, proposals)
            end_stage("checks")
            conditions = self._conditions(asked, space, now)
            if (plan := self._standing_plan(space, conditions, enough)) is None:
                for attempt in self._add_regions(asked, proposals, space, now):
                    with closing(self._estimate_poses(asked, space, attempt, now)) as poses:
                        plan = self._plan_grasps(asked, poses, conditions, enough, now)
                    if self._verifies_own_part(asked, poses) or poses.size_mismatches():
                        break
                assert plan is not None
            end_stage("fits and grips")
            result = self._rank(plan, now)
            if doubt and result.status is not Status.EMPTY:
                raise CaptureFault(Status.BAD_IMAGE, doubt)
        except CaptureFault as fault:
            return _faulty(fault.status, str(fault), proposals)
        except GeometryError as error:
            return _faulty(Status.NO_3D, str(error), proposals)
        except InputError as error:  # a mesh has changed to what cannot be read
            return _faulty(Status.NOT_SET_UP, str(error), proposals)
        return result.noting(proposals.bin_pose.displacement)

    def propose(
        self,
        capture: Capture,
        now: float,
        size_wh: tuple[int, int] | None = None,
        masks: bool = True,
    ) -> Proposals:
        """Finds the bin and searches it. That needs depth only with `follow_bin`.

        `size_wh` is the camera's, for a shrunk image that comes without a calibration.
        """
        parameters, bin_pose = self.parameters, self._locate_bin(capture)
        how = parameters[search.SCORE_THRESHOLD], parameters[search.TILE_WIDTH]
        verifies = bool(parameters[settings.PARTS])
        proposals = self._proposer.detect(
            capture.image, size_wh or capture.size_wh, bin_pose, *how, verifies, masks
        )
        places = proposals.detections
        if bin_pose.followed:
            places = footprints(places, self._workspace(capture, bin_pose))
        return self._proposer.identified(proposals, places, now)

    @property
    def tool(self) -> Tool | None:
        return settings.tool(self.parameters)

    def part_names(self) -> list[str]:
        """The listed parts' names.

        It waits for their meshes, and raises InputError for a bad one.
        """
        fitter = self._listed.fitter(*self._parts)
        return [model.name for model in fitter.models] if fitter else []

    def reset(self) -> None:
        """Forgets earlier captures."""
        self.reset_proposals()
        self.reset_decisions()

    def reset_proposals(self) -> None:
        """Forgets what `propose` remembers: the ids, and where the bin was."""
        self._proposer = DetectorProposals(self.engine)
        self._follower: BinFollower | None = None

    def reset_decisions(self) -> None:
        """Forgets what `pick` remembers: fits, the leading pick and failed picks."""
        self._order, self._checks = PickOrder(), CaptureChecks()
        self._standing: tuple[object, Thumbnail, Plan] | None = None
        self._recalled_enough = 0
        self._listed.reset()
        self._regions.reset()

    def report_failure(self, part_id: str, now: float | None = None) -> None:
        """Puts a part that the robot did not get at the back."""
        now = time.monotonic() if now is None else now
        self._order.report_failure(part_id, now, self.parameters[settings.RETRY_AFTER])

    def recall(
        self,
        order: Mapping[str, Any],
        now: float,
        region_ids: Callable[[Detections], list[str]] | None = None,
    ) -> None:
        """Takes on a result's `order`, so that a decision at `now` ranks as that one did.

        `region_ids` gives regions the ids that they had then.
        """
        self._order.recall(order, now)
        self._recalled_enough = int(order.get("enough", 0))
        self._regions.recorded_ids = region_ids

    def missing_setup(self) -> str | None:
        """What the user must set before there can be picks. It does not wait for meshes to load."""
        parameters = self.parameters
        return (
            settings.missing_for_poses(parameters)
            or self._listed.fault(*self._parts, parameters[settings.PICK_PARTS])
            or settings.missing_for_picks(parameters, self.engine.description)
        )

    @property
    def _parts(self) -> tuple[tuple[str, ...], str]:
        return self.parameters[settings.PARTS], self.parameters[settings.PARTS_UNIT]

    def _locate_bin(self, capture: Capture) -> BinPose:
        """The bin and the roi as they are set, or with `follow_bin`, where they are now."""
        parameters = self.parameters
        given = BinPose(taught := settings.bin_box(parameters), parameters[search.ROI])
        if taught is None or not settings.follows_bin(parameters):
            return given
        setup = taught, settings.background(parameters), parameters[settings.BIN_NEIGHBOURS]
        if (follower := self._follower) is None or follower.setup != setup:
            follower = self._follower = BinFollower(*setup)
        try:
            space = self._workspace(capture, given)
            box = follower.find(View(space.camera, space.depth, space.image), space.depth_noise)
        except GeometryError as error:
            return given._replace(fault=str(error))
        roi = box.image_region(space.camera) if given.roi and box != taught else given.roi
        return BinPose(box, roi, followed=True, displacement=follower.displacement)

    def _workspace(self, capture: Capture, bin_pose: BinPose) -> Workspace:
        parameters = self.parameters
        surface = settings.work_plane(parameters) or capture.depth
        if surface is None:
            raise GeometryError(capture.missing or "there is no depth, and pose_source is depth")
        if capture.camera is None:
            raise GeometryError(capture.missing or "the camera is not calibrated")
        known = bin_pose.box, bin_pose.roi, settings.background(parameters)
        return Workspace(
            capture.camera, surface, capture.image, parameters[settings.DEPTH_NOISE], *known
        )

    def _check(self, capture: Capture, proposals: Proposals) -> tuple[Workspace, str | None]:
        """The workspace, and a fault of the picture that a bare floor would excuse."""
        if missing := settings.missing_for_poses(self.parameters):
            raise CaptureFault(Status.NOT_SET_UP, missing)
        bin_pose, has_depth = proposals.bin_pose, not settings.on_plane(self.parameters)
        roi = roi_in_image(bin_pose.roi, capture.image, capture.size_wh)
        doubt = self._checks.check_camera(capture, roi, proposals.confident > 0, has_depth)
        try:
            if bin_pose.fault:
                raise GeometryError(bin_pose.fault)
            space = self._workspace(capture, bin_pose)
            check_agreement(space, proposals.published, bin_pose.followed)
        except GeometryError as error:
            raise CaptureFault(Status.BAD_IMAGE, doubt) if doubt else error from None
        return space, doubt

    def _conditions(self, asked: ParameterSource, space: Workspace, now: float) -> object:
        """All that a plan depends on besides the picture and the depth."""
        values = [asked[setting] for setting in settings.ALL]
        fitter = self._listed.fitter(*self._parts)
        return values, fitter, self.tool, space.camera, space.bin, self._order.memory(now)["failed"]

    def _standing_plan(self, space: Workspace, conditions: object, enough: int) -> Plan | None:
        """The last plan, if nothing in view has changed, so that noise flips no pick."""
        if self._standing is None:
            return None
        earlier, thumbnail, plan = self._standing
        suffices = not plan.stopped_at or 0 < enough <= plan.stopped_at
        return (
            plan if suffices and earlier == conditions and thumbnail.is_unchanged(space) else None
        )

    def _own_parts(self, asked: ParameterSource) -> list[PartModel]:
        """The wanted parts that are the user's meshes, which the detector may not know."""
        fitter, wanted = self._listed.fitter(*self._parts), asked[settings.PICK_PARTS]
        own = [model for model in fitter.models if not model.is_catalogued] if fitter else []
        return [model for model in own if not wanted or model.name in wanted]

    def _add_regions(
        self, asked: ParameterSource, proposals: Proposals, space: Workspace, now: float
    ) -> Iterator[Proposals]:
        unknown = settings.picks_unknown(asked)
        return self._regions.attempts(proposals, space, self._own_parts(asked), unknown, now)

    def _verifies_own_part(self, asked: ParameterSource, poses: PoseEstimates) -> bool:
        return not {fit.model for fit in poses.fits.values()}.isdisjoint(self._own_parts(asked))

    def _estimate_poses(
        self, asked: ParameterSource, space: Workspace, proposals: Proposals, now: float
    ) -> PoseEstimates:
        if (fitter := self._listed.fitter(*self._parts)) is None:
            return PoseEstimates(proposals, space)
        from aero_perception.picking.pose.cad.estimation import FittedPoses

        parameters, tool = self.parameters, self.tool
        return FittedPoses(
            proposals,
            space,
            fitter,
            wanted=asked[settings.PICK_PARTS],
            last=self._order.memory(now)["failed"],
            for_fingers=tool is not None and tool.uses_grips,
            threads=parameters[search.THREADS],
        )

    def _plan_grasps(
        self,
        asked: ParameterSource,
        poses: PoseEstimates,
        conditions: object,
        enough: int,
        now: float,
    ) -> Plan:
        filters = replace(settings.filters(asked), smallest_part=self._smallest_part())
        failed = self._order.memory(now)["failed"]
        unknown = settings.picks_unknown(asked)
        tool = None if self.missing_setup() else self.tool
        plan = Plan.of(poses, tool, filters, enough, failed, unknown)
        has_picks = plan.grasps.free.any()
        self._standing = (conditions, Thumbnail.of_view(poses.space), plan) if has_picks else None
        return plan

    def _rank(self, plan: Plan, now: float) -> PickResult:
        poses, picks, order = plan.poses, plan.grasps[plan.grasps.free], self._order.memory(now)
        prefer_known = self.parameters[settings.PREFER_KNOWN_DIRECTION]
        judged = merits(poses, picks, prefer_known), poses.proposals.ids, now
        places = self._order.places(*judged)
        ranked = self._order.rank(*judged)
        if plan.tool is None:
            status, reason = Status.NOT_SET_UP, self.missing_setup() or ""
        elif ranked:
            best = plan.located[ranked[0]]
            remark = AMBIGUOUS_ORIENTATION if best.part else UNKNOWN_DIRECTION
            status, reason = Status.FOUND, remark * (best.direction_known is False)
        elif reason := self._why_not_empty(plan):
            status = Status.NOTHING_PICKABLE
        else:
            status, reason = (
                Status.EMPTY,
                "no part is in view" + ", by the picture alone" * poses.space.on_plane,
            )
        return replace(
            PickResult.of(plan, status, reason, {row: places[row] for row in ranked}),
            order=order | ({"enough": plan.stopped_at} if plan.stopped_at else {}),
            find_remaining=partial(plan.remaining, self._smallest_part()),
            find_offers=partial(offers_of, plan, places, flange_in_grasp(self.parameters)),
            find_advice=partial(advise, plan, self.parameters),
        )

    def _why_not_empty(self, plan: Plan) -> str:
        space, bin_pose, smallest = (
            plan.poses.space,
            plan.poses.proposals.bin_pose,
            self._smallest_part(),
        )
        left, mismatches = plan.parts_left(smallest), "; ".join(plan.poses.size_mismatches())
        if left or mismatches:
            return "; ".join(filter(None, (mismatches or self._wrong_scale(plan.poses), left)))
        if not bin_pose.followed:
            check_bin_walls(space, before_empty=True)
        reason = why_not_empty(space, smallest, bin_has_moved=bool(bin_pose.displacement))
        return reason or RejectReason.LOW_CONFIDENCE.value * plan.has_hints(smallest)

    def _wrong_scale(self, poses: PoseEstimates) -> str | None:
        if poses.fits or (fitter := self._listed.fitter(*self._parts)) is None:
            return None
        lengths = poses.parts.poses.sizes[: poses.proposals.confident, 0]
        listed = [max(model.size) for model in fitter.models]
        return wrong_scale_reason(lengths, listed, Unit(self._parts[1]))

    def _smallest_part(self) -> float:
        fitter = self._listed.fitter(*self._parts)
        widths = [each.width for each in fitter.models] if fitter else []
        return self.parameters[settings.SMALLEST_PART] or min(widths, default=USUAL_SMALLEST_PART)


def _faulty(status: Status, reason: str, proposals: Proposals) -> PickResult:
    return PickResult(status, reason, proposals.published, proposals.ids[: proposals.confident])
