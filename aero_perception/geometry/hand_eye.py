"""Where the camera is on the robot or beside it, and the YAML file that says so."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import numpy as np
import yaml

from aero_perception.core.arrays import Floats
from aero_perception.core.errors import InputError
from aero_perception.geometry.quaternions import pose_matrix, to_quaternions

Mounting = Literal["flange", "fixed"]

PARENT_FRAMES: dict[Mounting, str] = {"flange": "tool0", "fixed": "base_link"}  # ROS-Industrial's
CHILD_FRAME = "camera_optical_frame"
MAX_METRES = {"flange": 2.0, "fixed": 20.0}  # from the parent frame; more is surely millimetres
QUATERNION_TOLERANCE = 0.01  # of its length: rounding to two decimals passes, and a slip does not


@dataclass(frozen=True)
class HandEye:
    """The optical frame's pose in the flange's frame, or in the base's for a fixed camera."""

    camera: Mounting
    translation: tuple[float, ...]  # metres
    rotation: tuple[float, ...]  # x, y, z, w
    parent_frame: str
    child_frame: str

    @classmethod
    def from_matrix(
        cls, camera: Mounting, matrix: Floats, parent_frame: str = "", child_frame: str = ""
    ) -> HandEye:
        """Builds a calibration from a 4x4 pose. A frame without a name gets the usual one."""
        quaternion = to_quaternions(matrix[None, :3, :3])[0]
        return cls(
            camera,
            tuple(matrix[:3, 3].tolist()),
            tuple((quaternion * math.copysign(1, quaternion[3])).tolist()),
            parent_frame or PARENT_FRAMES[camera],
            child_frame or CHILD_FRAME,
        )

    @property
    def matrix(self) -> Floats:
        """The 4x4 matrix that takes points from the optical frame to the parent frame."""
        return pose_matrix(self.translation, self.rotation)


def hand_eye_text(hand_eye: HandEye, notes: Mapping[str, Any] | None = None) -> str:
    """The YAML file's text. `notes` are further keys for people, which the reader ignores."""
    fields = {
        "camera": hand_eye.camera,
        "parent_frame": hand_eye.parent_frame,
        "child_frame": hand_eye.child_frame,
        "translation": np.round(hand_eye.translation, 6).tolist(),
        "rotation": np.round(hand_eye.rotation, 8).tolist(),
        **(notes or {}),
    }
    title = "# The pose of child_frame in parent_frame: metres, and a quaternion as x, y, z, w.\n"
    return title + yaml.safe_dump(
        fields, sort_keys=False, default_flow_style=None, allow_unicode=True, width=100
    )


def read_hand_eye(path: str | Path) -> HandEye:
    """Reads a hand-eye file, which needs `camera`, `translation` and `rotation`."""
    try:
        # Every value stays text: to YAML itself, 1e-3 is no number.
        return _parsed(yaml.load(Path(path).read_bytes(), yaml.BaseLoader))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except yaml.YAMLError as error:
        raise InputError(f"{path}: is not YAML: {' '.join(str(error).split())}") from error
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None


def _parsed(document: Any) -> HandEye:
    fields = _fields(document)
    if missing := [name for name in ("camera", "translation", "rotation") if name not in fields]:
        raise ValueError(
            f"has no {' and no '.join(missing)}. It needs the lines `camera: flange` or "
            "`camera: fixed`, `translation: [x, y, z]` and `rotation: [x, y, z, w]`"
        )
    named = str(fields["camera"]).strip().lower()
    if (camera := next((each for each in PARENT_FRAMES if each == named), None)) is None:
        raise ValueError(f"camera must be flange or fixed, not {fields['camera']!r:.40}")
    translation = _vector(fields, "translation", "xyz")
    if (distance := math.hypot(*translation)) > MAX_METRES[camera]:
        raise ValueError(f"translation is {distance:.4g} long: give it in metres, not millimetres")
    rotation = _vector(fields, "rotation", "xyzw")
    if abs((length := math.hypot(*rotation)) - 1) > QUATERNION_TOLERANCE:
        raise ValueError(f"rotation must be a quaternion of length 1, and is {length:.3g} long")
    frames = [fields.get(name, "") for name in ("parent_frame", "child_frame")]
    if not all(isinstance(frame, str) for frame in frames):
        raise ValueError("parent_frame and child_frame must be names, such as base_link")
    parent, child = (frame.strip().lstrip("/") for frame in frames)
    return HandEye.from_matrix(camera, pose_matrix(translation, rotation), parent, child)


def _vector(fields: Mapping[str, Any], name: str, axes: str) -> list[float]:
    """Parses a vector from a list, or from a mapping by axis as ROS prints a message."""
    value = fields[name]
    parts = [_fields(value).get(axis) for axis in axes] if isinstance(value, dict) else value
    try:
        numbers = [float(part) for part in parts] if isinstance(parts, list) else []
    except (TypeError, ValueError):
        numbers = []
    if len(numbers) != len(axes) or not all(map(math.isfinite, numbers)):
        raise ValueError(f"{name} must be [{', '.join(axes)}], in plain numbers such as -0.25")
    return numbers


def _fields(value: Any) -> dict[str, Any]:
    items = value.items() if isinstance(value, dict) else ()
    return {key.strip().lower(): each for key, each in items}
