"""Picks an image's calibration from a topic that may carry those of several sensors."""

from __future__ import annotations

from sensor_msgs.msg import CameraInfo

from aero_perception.media.frame_ids import frame_id_of

KEPT = 4  # Mech-Eye sends one with each of its images and clouds, all on one topic


class RecentCalibrations:
    """The newest camera_info of each frame id. One thread adds to it, and any may read it."""

    def __init__(self) -> None:
        self._newest_first: tuple[CameraInfo, ...] = ()

    def add(self, info: CameraInfo) -> None:
        self._newest_first = (info, *self._newest_first[: KEPT - 1])

    def of(self, frame_id: str) -> CameraInfo | None:
        """The newest calibration in that frame, or else the newest of all."""
        infos = self._newest_first
        own = [info for info in infos if frame_id_of(info) == frame_id]
        return next(iter(own or infos), None)
