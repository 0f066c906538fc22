"""An object with its pose, as every task reports one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from aero_perception.core.arrays import Floats
from aero_perception.geometry.quaternions import to_quaternions


class FittedPart(NamedTuple):
    """Which of the listed parts an object is, and the pose of that mesh's own frame."""

    name: str
    grip: str  # the name of the grip that the object's own pose is
    position: Sequence[float]
    orientation: Sequence[float]
    covariance: Floats  # (6, 6)
    # The tight box along the part's axis, whatever the mesh's origin and axes are.
    box_position: Sequence[float]
    box_orientation: Sequence[float]
    box_size: Sequence[float]
    triangles: Floats  # (F, 3, 3) of a coarse mesh, in the mesh's own frame
    outline: Floats  # (N, 6): points on the outline that the camera sees, and their normals


class Located(NamedTuple):
    """One object in the optical frame, in metres."""

    id: str
    label: str
    score: float
    position: Sequence[float]
    orientation: Sequence[float]  # x, y, z, w
    size: Sequence[float]
    covariance: Floats  # (6, 6)
    direction_known: bool | None = None  # whether x runs from head to tip; None for a round part
    part: FittedPart | None = None  # if it is verified against CAD
    centre: Sequence[float] | None = None  # of the box that `size` gives, if not at `position`
    grasp_depth: float | None = None  # how far fingertips go below `position`
    tool_turn: float = 0.0  # radians about z by which the pose is turned, so that the tool fits
    bin: str | None = None  # its name, where there are several

    def fill(self, pose: Any) -> Any:
        """Fills a geometry_msgs/Pose in place, which costs less than making a new message."""
        point, quaternion = pose.position, pose.orientation
        point.x, point.y, point.z = self.position
        quaternion.x, quaternion.y, quaternion.z, quaternion.w = self.orientation
        return pose

    @property
    def box(self) -> Located:
        """The same object, with its position at the centre of its box."""
        return self if self.centre is None else self._replace(position=self.centre)

    def record(self) -> dict[str, Any]:
        record: dict[str, Any] = {
            "id": self.id,
            "class": self.label,
            "score": round(self.score, 4),
            "pose": pose_record(self.position, self.orientation),
            "size": _by_axis(self.size),
        }
        if self.direction_known is not None:
            record["direction_known"] = self.direction_known
        if self.grasp_depth is not None:
            record["grasp_depth"] = round(self.grasp_depth, 6)
        if (part := self.part) is not None:
            pose = pose_record(part.position, part.orientation)
            record |= {"part": part.name, "part_pose": pose, "grip": part.grip}
        if self.tool_turn:
            record["tool_turn"] = round(self.tool_turn, 6)
        if self.bin is not None:
            record["bin"] = self.bin
        return record


def pose_record(position: Sequence[float], orientation: Sequence[float]) -> dict[str, Any]:
    """A pose ready for JSON, with the fields of a geometry_msgs/Pose."""
    return {"position": _by_axis(position), "orientation": _by_axis(orientation)}


def matrix_record(pose: Floats) -> dict[str, Any]:
    """The `pose_record` of a 4x4 matrix."""
    return pose_record(pose[:3, 3].tolist(), to_quaternions(pose[None, :3, :3])[0].tolist())


def _by_axis(values: Sequence[float]) -> dict[str, float]:
    return {axis: round(value, 6) for axis, value in zip("xyzw", values, strict=False)}
