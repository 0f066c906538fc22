"""What is true of each labelled piece in one view, as COCO annotations."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from pycocotools import mask as coco_masks
from scipy.spatial.transform import Rotation

from aero_perception.core.arrays import Floats, Image
from aero_perception.synth.objects.bodies import Piece, pose_of
from aero_perception.synth.render.camera import Camera
from aero_perception.synth.render.surfaces import Surfaces

# Below any of these, a person could not name the part either.
LEAST_VISIBILITY = 0.25
LEAST_PIXELS = 12
LEAST_SIDE = 6  # the box's longer one
LEAST_LEVEL = 12  # of 255, which a twentieth of the part, or a quarter of its box, must reach
END_ON_COSINE = np.cos(np.radians(20))


def rounded(values: Floats, digits: int) -> list[Any]:
    return (np.round(np.asarray(values, float), digits) + 0.0).tolist()


def pose_record(pose: Floats) -> dict[str, list[float]]:
    """A pose as geometry_msgs/Pose has it: metres, and a quaternion as x, y, z, w."""
    quaternion = Rotation.from_matrix(pose[:3, :3]).as_quat()
    return {"position": rounded(pose[:3, 3], 6), "orientation": rounded(quaternion, 6)}


def _image_axis(axis: Floats | None, position: Floats) -> Floats:
    """A part's direction in the image, from its axis and position in the optical frame."""
    if axis is None or abs(axis @ position) > END_ON_COSINE * np.linalg.norm(position):
        return np.zeros(2)
    direction = axis[:2] - position[:2] * axis[2] / position[2]  # the projection's derivative
    return direction / np.linalg.norm(direction)


def annotate(pieces: Sequence[Piece], camera: Camera, surfaces: Surfaces) -> list[dict[str, Any]]:
    """One record for each labelled piece that shows."""
    to_optical = np.linalg.inv(camera.pose)
    piece_at = np.asfortranarray(surfaces.pieces)  # the order that COCO's masks have
    records = []
    for index, piece in enumerate(pieces):
        if piece.part.category is None:
            continue
        mask = coco_masks.encode((piece_at == index).view(np.uint8))
        area = int(coco_masks.area(mask))
        if not area:
            continue
        pose = to_optical @ piece.pose
        axis = None if piece.part.axis is None else pose[:3, :3] @ piece.part.axis
        box = [int(value) for value in coco_masks.toBbox(mask)]
        visibility = area / int(surfaces.silhouette_areas[index])
        tiny = visibility < LEAST_VISIBILITY or area < LEAST_PIXELS or max(box[2:]) < LEAST_SIDE
        records.append(
            {
                "category": piece.part.category,
                "part_type": piece.part.part_type,
                "piece": index,
                "bbox": box,
                "area": area,
                "iscrowd": int(tiny),
                "segmentation": {"size": mask["size"], "counts": mask["counts"].decode()},
                "metal": piece.finish.metal,
                "visibility": round(visibility, 3),
                "axis": rounded(_image_axis(axis, pose[:3, 3]), 4),
                "axis_3d": rounded(np.zeros(3) if axis is None else axis, 4),
                "pose": pose_record(pose),
            }
        )
        if not piece.part.directed:
            records[-1]["directed"] = False
        if piece.part.file_origin is not None:
            records[-1]["part_pose"] = pose_record(
                pose @ pose_of(np.eye(3), piece.part.file_origin)
            )
    return records


def ignore_unlit(records: list[dict[str, Any]], image: Image, surfaces: Surfaces) -> None:
    """Marks the parts that are black on black, as in the deepest shadow of a wall."""
    for record in records:
        x, y, width, height = record["bbox"]
        box = np.s_[y : y + height, x : x + width]
        levels = image[box].max(axis=2)
        own = levels[surfaces.pieces[box] == record["piece"]]
        if max(np.quantile(own, 0.95), np.quantile(levels, 0.75)) < LEAST_LEVEL:
            record["iscrowd"] = 1
