"""The one way from a capture to picks, for the node, the benchmarks and Python."""

from __future__ import annotations

import threading
import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.detections import Detections
from aero_perception.core.errors import GeometryError, InputError
from aero_perception.core.parameters import FixedParameters, ParameterSource
from aero_perception.core.stage_timer import end_stage
from aero_perception.core.status import Status
from aero_perception.geometry.located import FittedPart, Located
from aero_perception.geometry.quaternions import to_quaternions
from aero_perception.geometry.tracking import Tracker
from aero_perception.inference import parameters as search
from aero_perception.inference.engine import Engine
from aero_perception.media.capture import Capture
from aero_perception.media.picture_quality import picture_fault
from aero_perception.picking import parameters as settings
from aero_perception.picking.assessment import PickAssessment, RejectReason, assess_picks
from aero_perception.picking.bin_check import check_bin, check_bin_walls
from aero_perception.picking.bins.following import BinFollower
from aero_perception.picking.bins.footprints import footprints
from aero_perception.picking.bins.sighting import Sighting
from aero_perception.picking.emptiness.bare_surface import why_not_bare
from aero_perception.picking.frozen_depth import FROZEN_DEPTH, FrozenDepthWatch
from aero_perception.picking.pick_order import PickOrder
from aero_perception.picking.poses import Parts, locate_parts
from aero_perception.picking.registration import check_registration
from aero_perception.picking.result import PickResult
from aero_perception.picking.tools.tool import Tool
from aero_perception.picking.workspace import Workspace

if TYPE_CHECKING:
    from aero_perception.picking.fitting.listed_parts import ListedParts

# Of the threshold. What scores this much is no pick, but keeps a bin from being called empty.
FAINT_SHARE = 0.75
PROPOSAL_SHARE = 0.4  # with `parts` set, what scores this much is fitted
HIDDEN_SLACK = 0.03  # of the floor: a strip too narrow for a part
UNKNOWN_DIRECTION = "head and tip are not told apart, so x may point either way"
FROZEN = (
    "the image is frozen: the same picture arrives again and again. "
    "For a simulator, set noiseless_camera"
)


class Picker:
    """Remembers ids, the leading pick and failed picks from one capture to the next.

    `parameters` are the parts node's, by name. Without an `engine`, it loads their `model`.
    """

    def __init__(
        self, parameters: Mapping[str, Any] | ParameterSource, engine: Engine | None = None
    ) -> None:
        if isinstance(parameters, Mapping):
            parameters = FixedParameters(settings.ALL, parameters)
        self._parameters: ParameterSource = parameters
        self.engine = engine or Engine(
            parameters[search.MODEL], parameters[search.DEVICE], parameters[search.THREADS]
        )
        self._loading = threading.Lock()
        self._listed: ListedParts | None = None
        self._listed_from: object = None
        self._listed_parts()
        self.reset()

    @property
    def tool(self) -> Tool | None:
        return settings.tool(self._parameters)

    @property
    def _threshold(self) -> float:
        threshold = self._parameters[search.SCORE_THRESHOLD]
        return self.engine.description.score_threshold if threshold is None else threshold

    def reset(self) -> None:
        """Forgets earlier captures."""
        self._tracker, self._order = Tracker(), PickOrder()
        if self._listed is not None:
            self._listed.reset()
        self._bin_tracker = Tracker()
        self._follower: BinFollower | None = None
        self._depth_watch = FrozenDepthWatch()

    def report_failure(self, part_id: str, now: float | None = None) -> None:
        """Puts a part that the robot did not get at the back."""
        now = time.monotonic() if now is None else now
        self._order.report_failure(part_id, now, self._parameters[settings.RETRY_AFTER])

    def recall(self, order: Mapping[str, Any], now: float) -> None:
        """Takes on a result's `order`, so that a decision at `now` ranks as that one did."""
        self._order.recall(order, now)

    def missing_setup(self) -> str | None:
        """What the user must set before there can be picks."""
        parameters, model = self._parameters, self.engine.description
        if missing := settings.missing_for_poses(parameters):
            return missing
        try:
            listed = self._listed_parts()
        except InputError as error:
            return str(error)
        if listed and (missing := listed.not_listed(parameters[settings.PICK_PARTS])):
            return missing
        if settings.on_plane(parameters) and not (
            listed or model.axis_classes or model.visibility_classes
        ):
            return (
                "the model learned from boxes alone, so without depth it cannot tell how a part "
                "lies: use depth, or train on polygons or simulated scenes"
            )
        return settings.missing_for_picks(parameters, model.class_names)

    def lowest_score(self, threshold: float) -> float:
        """The threshold of the one search that gives the faint detections too."""
        share = PROPOSAL_SHARE if self._parameters[settings.PARTS] else FAINT_SHARE
        return share * min(threshold, self.engine.description.score_threshold)

    def pick(self, capture: Capture, now: float | None = None) -> PickResult:
        """Detects, and decides. `now` is in seconds, on any clock that runs forwards."""
        now = time.monotonic() if now is None else now
        sighting = self.sight(capture)
        found, faint = self.search(capture, sighting)
        return self.decide(
            capture, found, faint, self.identify(sighting, found, now), now, sighting
        )

    def sight(self, capture: Capture) -> Sighting:
        """The bin and the roi as they are set, or with `follow_bin`, where they are now."""
        parameters = self._parameters
        given = Sighting(capture, taught := settings.bin_box(parameters), parameters[search.ROI])
        if taught is None or not settings.follows_bin(parameters):
            return given
        follower, neighbours = self._follower, parameters[settings.BIN_NEIGHBOURS]
        if follower is None or (follower.taught, follower.neighbours) != (taught, neighbours):
            follower = self._follower = BinFollower(taught, neighbours)
        try:
            box = follower.find(space := self._workspace(given))
        except GeometryError as error:
            return given._replace(fault=str(error))
        roi = box.image_region(space.camera) if given.roi and box != taught else given.roi
        return Sighting(capture, box, roi, followed=True)

    def identify(self, sighting: Sighting, detections: Detections, now: float) -> list[str]:
        """By the parts' places in a bin that is followed, and otherwise in the image."""
        if sighting.followed:
            places = footprints(detections, self._workspace(sighting))
            return self._bin_tracker.identify(places, now)
        return self._tracker.identify(detections, now)

    def search(
        self, capture: Capture, sighting: Sighting | None = None
    ) -> tuple[Detections, Detections]:
        """The detections, and the faint ones."""
        parameters, sighting = self._parameters, sighting or self.sight(capture)
        threshold = self._threshold
        found = self.engine.detect(
            capture.image,
            self.lowest_score(threshold),
            _roi_in_image(sighting.roi, capture),
            parameters[search.TILE_WIDTH],
        )
        found = replace(found, xyxy=found.xyxy / _image_scale(capture))
        sure = found.scores >= threshold
        return found[sure], found[~sure]

    def decide(
        self,
        capture: Capture,
        detections: Detections,
        faint: Detections,
        ids: list[str],
        now: float,
        sighting: Sighting | None = None,
    ) -> PickResult:
        """For a caller that has searched already. Boxes are in the camera's pixels."""
        if missing := settings.missing_for_poses(self._parameters):
            return PickResult(Status.NOT_SET_UP, missing, detections, ids)
        sighting = sighting or self.sight(capture)
        roi = _roi_in_image(sighting.roi, capture)
        if not (fault := picture_fault(capture.image, roi, may_be_plain=True)):
            return self._decide_by_geometry(sighting, detections, faint, ids, now)
        # Soft grain may be blur, so it passes only for a floor that depth shows to be bare.
        may_be_bare = not (len(detections) or settings.on_plane(self._parameters))
        if may_be_bare and not picture_fault(
            capture.image, roi, may_be_plain=True, may_be_grained=True
        ):
            result = self._decide_by_geometry(sighting, detections, faint, ids, now)
            if result.status is Status.EMPTY:
                return result
        return PickResult(Status.BAD_IMAGE, fault, detections, ids)

    def _decide_by_geometry(
        self,
        sighting: Sighting,
        detections: Detections,
        faint: Detections,
        ids: list[str],
        now: float,
    ) -> PickResult:
        # After the faults of the picture: a covered lens repeats its picture too.
        if sighting.capture.frozen:
            return PickResult(Status.NO_IMAGE, FROZEN, detections, ids)
        if self._depth_watch.is_outdated(sighting.capture, shows_parts=len(detections) > 0):
            return PickResult(Status.NO_3D, FROZEN_DEPTH, detections, ids)
        if sighting.fault:
            return PickResult(Status.NO_3D, sighting.fault, detections, ids)
        try:
            space = self._workspace(sighting)
            check_registration(space, detections)
            check_bin(space, detections)
            check_bin_walls(space)
            end_stage("checks")
            if listed := self._listed_parts():
                return self._decide_by_fits(listed, space, detections, faint, ids, now)
            parts = locate_parts(detections, space)
            if (missing := self.missing_setup()) or (tool := self.tool) is None:
                located = _located(detections, ids, parts)
                return PickResult(
                    Status.NOT_SET_UP, missing or "", detections, ids, located, workspace=space
                )
            rules = settings.rules(self._parameters)
            assessment = assess_picks(detections, space, tool, rules, parts)
            return self._choose(assessment, space, tool, detections, faint, ids, now)
        except GeometryError as error:
            return PickResult(Status.NO_3D, str(error), detections, ids)
        except InputError as error:  # `parts` has changed to what cannot be read
            return PickResult(Status.NOT_SET_UP, str(error), detections, ids)

    def _listed_parts(self) -> ListedParts | None:
        """Loads them anew when the parameters have changed."""
        wanted = self._parameters[settings.PARTS], self._parameters[settings.PARTS_UNIT]
        if not wanted[0]:
            return None
        # Numba, SciPy and trimesh take a second and 150 MB, which only these users pay.
        from aero_perception.picking.fitting.listed_parts import ListedParts

        with self._loading:
            if wanted != self._listed_from:
                self._listed, self._listed_from = ListedParts(*wanted), wanted
            return self._listed

    def _decide_by_fits(
        self,
        listed: ListedParts,
        space: Workspace,
        detections: Detections,
        faint: Detections,
        ids: list[str],
        now: float,
    ) -> PickResult:
        missing, failed = self.missing_setup(), self._order.memory(now)["failed"]
        request = settings.request(self._parameters, wants_picks=not missing)
        found = listed.verify(space, detections, faint, ids, request, failed, now)
        end_stage("fits and grips")
        detections, ids, assessment, fitted = found
        if request.tool is None:
            located = _located(detections, ids, assessment.parts, fitted)
            return PickResult(
                Status.NOT_SET_UP, missing or "", detections, ids, located, workspace=space
            )
        hint = self.lowest_score(self._threshold) * FAINT_SHARE / PROPOSAL_SHARE
        faint = faint[faint.scores >= hint]
        return self._choose(assessment, space, request.tool, detections, faint, ids, now, fitted)

    def _workspace(self, sighting: Sighting) -> Workspace:
        parameters, capture = self._parameters, sighting.capture
        surface = settings.work_plane(parameters) or capture.depth
        if surface is None:
            raise GeometryError(capture.missing or "there is no depth, and pose_source is depth")
        if capture.camera is None:
            raise GeometryError(capture.missing or "the camera is not calibrated")
        noise = parameters[settings.DEPTH_NOISE]
        return Workspace(capture.camera, surface, capture.image, noise, sighting.bin, sighting.roi)

    def _newly_hidden(self, space: Workspace) -> str:
        """The user has accepted what the walls hide where the bin was taught, and no more."""
        taught = settings.bin_box(self._parameters)
        if space.bin and taught and space.bin.hidden_share > taught.hidden_share + HIDDEN_SLACK:
            return "from here, the bin's walls hide more of its floor than where it was taught"
        return ""

    def _choose(
        self,
        assessment: PickAssessment,
        space: Workspace,
        tool: Tool,
        detections: Detections,
        faint: Detections,
        ids: list[str],
        now: float,
        fitted: Mapping[int, FittedPart] | None = None,
    ) -> PickResult:
        located = _located(detections, ids, assessment.parts, fitted)
        order = self._order.memory(now)
        rows, fingertips = self._order.rank(assessment, ids, now), None
        if rows:
            status = Status.FOUND
            reason = UNKNOWN_DIRECTION if located[rows[0]].direction_known is False else ""
            poses, best = assessment.poses, rows[:1]
            place = poses.positions[best], poses.rotations[best], poses.sizes[best]
            fingertips = tool.tip_outlines(*place)[0]
        elif reason := _what_is_left(assessment, faint, space) or self._newly_hidden(space):
            status = Status.NOTHING_PICKABLE
        else:
            status, reason = Status.EMPTY, _what_was_seen(space)
        return PickResult(
            status, reason, detections, ids, located, rows, space, assessment, fingertips, order
        )


def _what_is_left(assessment: PickAssessment, faint: Detections, space: Workspace) -> str | None:
    """Why the bin may not be called empty, if it may not."""
    counts = Counter(r.value for r in assessment.reasons if r and r is not RejectReason.OUTSIDE_BIN)
    if counts:
        return ", ".join(f"{reason} ({count})" for reason, count in counts.most_common())
    check_bin_walls(space, before_empty=True)
    if reason := why_not_bare(space):
        return reason
    hints = locate_parts(faint, space)
    # One that depth shows to be flat is a mark on the floor.
    if (~hints.flat & ~space.outside_bin(hints.poses.positions)).any():
        return "something is seen, but too faintly"
    return None


def _what_was_seen(space: Workspace) -> str:
    said = "no part is in view" + ", by the picture alone" * space.on_plane
    if space.bin and (share := space.bin.hidden_share) > HIDDEN_SLACK:
        said += f"; the bin's walls hide {share:.0%} of its floor"
    return said


def _image_scale(capture: Capture) -> Floats:
    """The image's pixels in one of the camera's, for each edge of a box."""
    size_wh = capture.image.shape[1::-1]
    return np.tile(np.divide(size_wh, capture.camera.size_wh if capture.camera else size_wh), 2)


def _roi_in_image(roi: tuple[int, ...] | None, capture: Capture) -> list[int] | None:
    return None if roi is None else (_image_scale(capture) * roi).round().astype(int).tolist()


def _located(
    detections: Detections,
    ids: list[str],
    parts: Parts,
    fitted: Mapping[int, FittedPart] | None = None,
) -> dict[int, Located]:
    poses = parts.poses
    rows = np.flatnonzero(poses.located)
    labels = detections.labels
    columns = (
        [ids[row] for row in rows],
        [labels[row] for row in rows],
        detections.scores[rows].tolist(),
        poses.positions[rows].tolist(),
        to_quaternions(poses.rotations[rows]).tolist(),
        poses.sizes[rows].tolist(),
        poses.covariances[rows],
        [bool(parts.direction_known[row]) if parts.elongated[row] else None for row in rows],
        [(fitted or {}).get(row) for row in rows.tolist()],
    )
    return {row: Located(*values) for row, *values in zip(rows.tolist(), *columns, strict=True)}
