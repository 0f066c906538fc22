"""The pose of each detected mount in one frame, by the best means that the user has given."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Flags, Floats, Image
from aero_perception.core.camera_model import CameraModel
from aero_perception.core.detections import Detections
from aero_perception.docking.face import with_face
from aero_perception.docking.mesh_fit import fit_mesh
from aero_perception.docking.mount_line import orientation_from_line
from aero_perception.docking.mount_mesh import MountMesh
from aero_perception.geometry.cart_orientation import surest
from aero_perception.geometry.cart_ranging import Measurement, measure_mount

MOST_POSES = 2  # of a class, the surest first, so that false boxes cannot stall the node
MESH_TOLERANCE = 0.06  # of the range: a fit that is further from depth has the wrong mesh


@dataclass(frozen=True)
class MountDescription:
    """What is known of the target's class, besides how it looks."""

    label: str
    width: float | None = None
    mesh: MountMesh | None = None
    other_label: str = ""
    other_position: Floats | None = None  # that mount's middle, in the target's frame


class Shot(NamedTuple):
    image: Image  # of the camera's whole view, at any resolution
    depth: Floats | None
    camera: CameraModel


def measure_mounts(
    shot: Shot,
    found: Detections,
    cuts: Flags,
    mount: MountDescription,
    known_size: Floats | None = None,
) -> list[Measurement | str]:
    """A measurement for each box, or why it has none. It has an orientation only if that is known.

    `known_size` is that of the target in earlier frames.
    """
    width = mount.width or (mount.mesh.width if mount.mesh else None)
    labels, outcomes = list(found.labels), []
    for row, (box, cut) in enumerate(zip(found.xyxy.astype(float), cuts, strict=True)):
        is_target = labels[row] == mount.label
        sizes = (width, known_size) if is_target else (None, None)
        outcome = measure_mount(box, cut, shot.camera, shot.depth, *sizes)
        if labels[:row].count(labels[row]) < MOST_POSES:
            if is_target and mount.mesh and (fit := _fitted(mount.mesh, shot, box, cut, outcome)):
                outcome = fit
            elif isinstance(outcome, Measurement) and shot.depth is not None:
                outcome = with_face(outcome, box, cut, shot.camera, shot.depth)
        outcomes.append(outcome)

    others = [
        r for r, label in enumerate(labels) if label == mount.other_label and not any(cuts[r])
    ]
    for row, outcome in enumerate(outcomes):
        if isinstance(outcome, Measurement):
            line = None
            if labels[row] == mount.label and others and mount.other_position is not None:
                box, other = found.xyxy[others[0]], outcomes[others[0]]
                by_depth = other if isinstance(other, Measurement) else None
                place = mount.other_position
                line = orientation_from_line(outcome, box, by_depth, place, shot.camera)
            outcomes[row] = replace(outcome, orientation=surest(outcome.orientation, line))
    return outcomes


def _fitted(
    mesh: MountMesh, shot: Shot, box: Floats, cut: Flags, unfitted: Measurement | str
) -> Measurement | None:
    if isinstance(unfitted, str):
        # The mesh makes up for a side that is cut off, but not for depth that contradicts it.
        return fit_mesh(mesh, *shot, box, cut) if cut.any() else None
    fit = fit_mesh(mesh, *shot, box, cut)
    if fit and unfitted.source == "depth":
        ranges = np.linalg.norm([fit.position, unfitted.position], axis=1)
        return fit if abs(math.log(ranges[0] / ranges[1])) < MESH_TOLERANCE else None
    return fit
