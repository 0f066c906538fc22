"""Records the views of a hand-eye calibration from a live camera and `flange_pose`."""

from __future__ import annotations

import logging
import math
import threading
import time
from collections.abc import Mapping

import cv2
from rclpy.node import Node

from aero_perception.calibration.boards import Board
from aero_perception.calibration.consensus import least_tilt
from aero_perception.calibration.recording import Recording
from aero_perception.core.errors import GeometryError, ImageError, InputError
from aero_perception.media.frame_ids import FrameIdHistory, frame_id_of
from aero_perception.media.spatial import calibrated_camera
from aero_perception.media.topics import is_rectified
from aero_perception.ros.inputs.calibrations import RecentCalibrations
from aero_perception.ros.inputs.flange_poses import FlangePoses
from aero_perception.ros.inputs.frame import CameraMessage, Frame
from aero_perception.ros.inputs.live_capture import PATIENCE, listening_node
from aero_perception.ros.inputs.subscriptions import FollowingSubscription

POSE_PATIENCE = 1.0  # seconds to wait for the pose that follows an image
SETTLING_NS = 500_000_000  # an arm sways for a moment after its joints have stopped
QUIET_SECONDS = 3.0  # between two messages on why no view is recorded

log = logging.getLogger("aero_perception")


class _NotConnectedError(Exception):
    """An input is missing or unusable, which moving the arm cannot mend."""


def record_views(
    recording: Recording,
    board: Board,
    wanted: int,
    topics: Mapping[str, str | None],
    rectified: bool = False,
    patience: float = PATIENCE,
) -> None:
    """Records until there are `wanted` views. It gives up if an input stays missing.

    `topics` has those for `image`, and any for `flange_pose` and `camera_info`.
    """
    with listening_node("aero_calibrate", topics) as (node, executor):
        rectified = rectified or is_rectified(node.resolve_topic_name("image"))
        recorder = _Recorder(node, recording, board, rectified)
        # On a thread of its own, so that no pose is lost while a picture is searched.
        stop = threading.Event()

        def spin() -> None:
            while not stop.is_set():
                executor.spin_once(timeout_sec=0.1)

        (spinner := threading.Thread(target=spin)).start()
        try:
            recorder.run(wanted, patience)
        finally:
            stop.set()
            spinner.join()


class _Recorder:
    def __init__(self, node: Node, recording: Recording, board: Board, rectified: bool) -> None:
        self._recording, self._board, self._rectified = recording, board, rectified
        self._clock, self._arrived = node.get_clock(), threading.Event()
        self._newest: tuple[Frame, int] | None = None  # with the newest pose's stamp at its arrival
        self._poses, self._calibrations = FlangePoses(SETTLING_NS), RecentCalibrations()
        self._frame_ids = FrameIdHistory()
        self._searched: Frame | None = None
        self._poses.subscribe(node)
        self._images = FollowingSubscription.to_images(node, self._receive)
        self._infos = FollowingSubscription.to_camera_info(node, self._calibrations.add)

    def run(self, wanted: int, patience: float) -> None:
        deadline, told, told_at = time.monotonic() + patience, "", time.monotonic()
        while len(self._recording.names) < wanted:
            self._arrived.wait(0.1)
            self._arrived.clear()
            try:
                reason, deadline = self._try_newest(), math.inf
            except (_NotConnectedError, GeometryError, ImageError) as error:
                if time.monotonic() > deadline:
                    raise InputError(f"No view in {patience:g} s: {error}") from None
                reason = str(error)
            if not reason:
                self._report(wanted)
            elif reason != told and time.monotonic() > told_at + QUIET_SECONDS:
                log.info("Waiting: %s.", reason)
            else:
                continue
            told, told_at = reason, time.monotonic()

    def _receive(self, message: CameraMessage) -> None:
        frame = Frame.arriving_now(message, self._clock)
        self._frame_ids.add(frame_id_of(message), frame.arrival)
        self._newest = frame, self._poses.newest_ns
        self._arrived.set()

    def _try_newest(self) -> str:
        """Records the newest image, or says why not."""
        if self._newest is None:
            raise _NotConnectedError(self._images.explain_silence())
        frame, arrival_ns = self._newest
        self._frame_ids.check_one_camera()
        if (info := self._calibrations.of(frame_id := frame_id_of(frame.message))) is None:
            raise _NotConnectedError(f"{self._infos.explain_silence()}. Name it with --camera-info")
        # Some drivers stamp an image early, but none takes it after it has arrived.
        pose = self._poses.at(frame.stamp_ns, POSE_PATIENCE, until_ns=arrival_ns)
        if isinstance(pose, str):
            raise _NotConnectedError(
                f"{pose}. Name its topic with --flange-pose" if arrival_ns < 0 else pose
            )
        if pose.moving:
            return "the arm is moving"
        if not self._recording.is_new(pose.matrix):
            return "this pose is recorded, so move the arm to the next"
        if frame is not self._searched:
            picture = frame.image.decode()
            size_wh = picture.shape[1], picture.shape[0]
            lens = calibrated_camera(info, frame_id, size_wh, self._rectified)
            self._searched = frame
            if self._board.find(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), lens):
                self._recording.add(picture, lens, pose.matrix, pose.base_frame, frame_id)
                return ""
        return "the board is not found in the picture"

    def _report(self, wanted: int) -> None:
        names, rotations = self._recording.names, self._recording.flanges[:, :3, :3]
        tilt = f"The tilt so far is {math.degrees(least_tilt(rotations)):.0f} degrees; aim for 15."
        log.info("Recorded %s, view %d of %d. %s", names[-1], len(names), wanted, tilt)
