"""Which detections to fit first: a guess, from them alone, at which will turn out picks."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from aero_perception.core.arrays import Floats
from aero_perception.core.detections import Detections
from aero_perception.picking.pose.surface.poses import Parts
from aero_perception.picking.scene.workspace import Workspace
from aero_perception.shapes.part_model import PartModel

UNLIKE_WANTED = 5.0  # for another shape, or a length that is a third off
# A pair of fingers is tried at these shares of a long part's length, or at so many turns.
STATIONS = np.linspace(-0.3, 0.3, 6)
YAWS = np.linspace(0, np.pi, len(STATIONS), endpoint=False)
# Metres at which depth is read for a finger: along it, and out from the part.
ALONG, OUT = (each.ravel() for each in np.meshgrid((-0.003, 0, 0.003), (0.0025, 0.004, 0.0055)))
AMPLE_DROP = 0.004


def priority(found: Detections, rough: Parts, space: Workspace, uses_fingers: bool) -> Floats:
    """The log odds that each is a pick, by a logistic regression in simulated heaps."""
    learned = rough.visibility if found.visibility is None else found.visibility
    sizes = rough.poses.sizes
    terms = [
        4.4 * found.scores,
        2.7 * (learned + rough.visibility),
        -1.4 * (rough.overshadowed + np.sqrt(rough.overshadowed)),
        -1.6 * np.minimum(rough.tilts, 1) - rough.depth_residual,
        0.3 * rough.elongated + 1.6 * np.minimum(sizes[:, 2] / sizes[:, 1].clip(1e-6), 2),
    ]
    if uses_fingers and not space.on_plane:
        terms.append(2.7 * finger_clearance(rough, space) ** 3)
    return np.nansum(terms, axis=0)


def unlikeness(rough: Parts, wanted: Sequence[PartModel]) -> Floats:
    """What a detection's priority loses if only some parts are asked for."""
    is_like = np.isin(rough.elongated, [model.elongated for model in wanted])
    lengths = np.log(rough.poses.sizes[:, :1].clip(1e-6) / [max(model.size) for model in wanted])
    return UNLIKE_WANTED * (~is_like + np.nan_to_num(np.abs(lengths).min(axis=1)) * 3)


def finger_clearance(rough: Parts, space: Workspace) -> Floats:
    """From 0 to 1: how far the ground drops on both sides, at the best of a few places."""
    poses, is_long = rough.poses, rough.elongated[:, None, None, None]
    length, width, height = poses.sizes.T[:, :, None, None, None]
    yaws = np.where(is_long, 0, YAWS[:, None, None])
    along = np.where(is_long, STATIONS[:, None, None] * length, 0) + ALONG
    across = np.array([[-1], [1]]) * (width / 2 + OUT)
    x = along * np.cos(yaws) - across * np.sin(yaws)
    y = along * np.sin(yaws) + across * np.cos(yaws)
    offsets = np.stack([x, y], axis=-1).reshape(len(x), np.prod(x.shape[1:]), 2)
    points = poses.positions[:, None] + offsets @ poses.rotations[:, :, :2].swapaxes(1, 2)
    points = np.where(poses.located[:, None, None], points, 1)
    depths = space.depth_at(*np.moveaxis(space.camera.project(points), -1, 0))
    drops = (depths - points[..., 2]).reshape(x.shape)
    shares = (drops / np.clip(0.6 * height, space.depth_noise, AMPLE_DROP)).clip(0, 1)
    return np.nan_to_num(shares, nan=0.5).mean(axis=3).min(axis=2).max(axis=1)
