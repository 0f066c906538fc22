"""Writes a calibration folder, one view at a time."""

from __future__ import annotations

import math
from itertools import count
from pathlib import Path

import cv2
import numpy as np
import yaml

from aero_perception.calibration.chain import angles_between
from aero_perception.calibration.robot_poses import read_robot_poses, robot_poses_text
from aero_perception.calibration.views import CAMERA_FILE, POSES_FILE
from aero_perception.core.arrays import Floats, Image
from aero_perception.core.camera_model import CameraModel
from aero_perception.core.errors import InputError
from aero_perception.core.outputs import Outputs

# A pose nearer than both of these to a recorded one adds next to nothing.
NEW_METRES, NEW_RADIANS = 0.05, math.radians(5)


class Recording:
    """The folder is complete after every view. An earlier recording in it is continued."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._outputs = folder, Outputs("calibrate", "FOLDER")
        for name in (POSES_FILE, CAMERA_FILE):
            self._outputs.check(folder / name)
        self.names: list[str] = []
        self.flanges = np.empty((0, 4, 4))
        self._frames: tuple[str, str] | None = None
        if self._outputs.owns(folder / POSES_FILE):
            poses = read_robot_poses(folder / POSES_FILE)
            self.names, self.flanges = list(poses.images), poses.matrices
            self._frames = poses.base_frame, poses.optical_frame

    def is_new(self, flange: Floats) -> bool:
        shifts = np.linalg.norm(self.flanges[:, :3, 3] - flange[:3, 3], axis=1)
        angles = angles_between(self.flanges, flange)
        return bool(((shifts > NEW_METRES) | (angles > NEW_RADIANS)).all())

    def add(
        self,
        picture: Image,
        lens: CameraModel,
        flange: Floats,
        base_frame: str = "",
        optical_frame: str = "",
    ) -> str:
        """Stores a picture with the flange's 4x4 pose in the base's frame, and returns its name."""
        lens_file, lens_text = self._folder / CAMERA_FILE, _lens_text(lens).encode()
        frames = base_frame, optical_frame
        if self._frames is None:
            self._outputs.write(lens_file, lens_text)
        elif frames != self._frames or lens_file.read_bytes() != lens_text:
            raise InputError(
                f"The views in {self._folder} were taken with another camera_info, or in other "
                "frames. Record into a new folder."
            )
        free = (f"{number:02d}.png" for number in count(len(self.names)))
        name = next(n for n in free if n not in self.names and not (self._folder / n).exists())
        self._outputs.write(self._folder / name, cv2.imencode(".png", picture)[1].tobytes())
        names, flanges = [*self.names, name], np.concatenate([self.flanges, [flange]])
        text = robot_poses_text(names, flanges, *frames)
        self._outputs.write(self._folder / POSES_FILE, text.encode())
        self.names, self.flanges, self._frames = names, flanges, frames
        return name


def _lens_text(lens: CameraModel) -> str:
    """The lens calibration of the stored pictures, in the YAML of ROS's camera calibrator."""

    def matrix(values: Floats) -> dict[str, object]:
        return {"rows": len(values), "cols": values.shape[1], "data": values.ravel().tolist()}

    distortion = list(lens.distortion or [0.0] * 5)
    model = "equidistant" if lens.fisheye else "rational_polynomial"
    if not (lens.fisheye or any(distortion[5:])):
        model, distortion = "plumb_bob", distortion[:5]
    fields = {
        "image_width": lens.size_wh[0],
        "image_height": lens.size_wh[1],
        "camera_name": "camera",
        "camera_matrix": matrix(lens.matrix),
        "distortion_model": model,
        "distortion_coefficients": matrix(np.array([distortion])),
        "rectification_matrix": matrix(np.eye(3)),
        "projection_matrix": matrix(lens.matrix @ np.eye(3, 4)),
    }
    return yaml.safe_dump(fields, sort_keys=False, default_flow_style=None)
