"""Lays a mount's mesh onto the picture's edges, and onto depth if there is any."""

from __future__ import annotations

import math
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from aero_perception.core.arrays import Flags, Floats, Image
from aero_perception.core.camera_model import CameraModel
from aero_perception.docking.edge_search import best_placements
from aero_perception.docking.mount_mesh import MountMesh
from aero_perception.fitting import alignment
from aero_perception.fitting.pixels import (
    PatchMap,
    Pixels,
    line_of_sight,
    strongest_gradients,
)
from aero_perception.geometry.cart_orientation import Orientation, level_rotation
from aero_perception.geometry.cart_ranging import Measurement
from aero_perception.geometry.sampling import unit
from aero_perception.shapes.views import Views

PATCH_WIDTH, MOST_ZOOM = 200, 3.0  # pixels across the box, and how much it may be enlarged for that
MARGIN = 0.14  # of the box's width
# A mount has its bay's paint, so a faint edge counts like a strong one: the usual gradient is that
# of so many pixels around, plus this share of the whole patch's.
NEIGHBOURHOOD, PATCH_SHARE = 11, 0.4
DEPTH_DEVIATION = 0.004  # of the range; a stereo camera's waves do not average out
# The sides from which a mount is first taken to be seen, in degrees from below and from the left.
SIDES = np.radians([*product((14, 28), (-20, -8, 0, 8, 20)), (0, 0), (-14, 0)])
FINALISTS = 2
# Rows for alignment.align: the stride, the slack, and the step of the search along each normal.
ROUGH = np.array([[2, 2.5, 1.2]] * 7 + [[2, 1.5, 0.8]] * 10, float)
FINE = np.array([[1, 1.5, 0.8]] * 3 + [[1, 1, 0.6]] * 5 + [[1, 0.7, 0.4]] * 5, float)
STEP_ANGLE, STEP_SHARES = 0.1, np.array([0.05, 0.05, 0.2])  # the largest, in radians and in widths
LEAST_WIDTH, LEAST_POINTS = 12, 30  # pixels across the box, and points on edges that are seen
# By the box's width in pixels: how much stronger the gradient must be on the mesh's edges than
# beside them. The other mount's mesh stayed below this in simulated bays.
SUPPORT_WIDTHS, LEAST_SUPPORT = (30, 130), (1.13, 1.22)
# Neighbouring points err together, and more so where near edges merge or many are faint.
DEVIATION_FACTOR, RESOLVED_WIDTH, CLEAR_SUPPORT = 1.5, 130, 1.5
RANGE_FLOOR = 0.005  # a lens's focal length is known no better


class _Fit(NamedTuple):
    pose: Floats  # (3, 4)
    information: Floats  # (6, 6) of a turn and a shift
    support: float  # the gradient on its edges, over that beside them
    points: int  # on those edges


def fit_mesh(
    mesh: MountMesh,
    image: Image,
    depth: Floats | None,
    camera: CameraModel,
    xyxy: Floats,
    cut: Flags,
) -> Measurement | None:
    """Fits the mesh to one box. None unless the picture shows the mesh's edges."""
    if xyxy[2] - xyxy[0] < LEAST_WIDTH or cut.sum() > 1:
        return None
    rays = camera.rays(xyxy.reshape(2, 2))
    sight = unit(rays.sum(axis=0))
    rotations = [_seen_from(side, sight) for side in SIDES]
    poses = np.array([_in_box(mesh, rotation, rays, cut) for rotation in rotations])
    if not _are_ahead(mesh, poses):
        return None
    pixels = _pixels(image, depth, camera, xyxy, float(poses[0, 2, 3]))

    starts = best_placements(_standard_views(mesh), pixels, poses, mesh.width)[:FINALISTS]
    fits = [fit for pose in starts if (fit := _refined(mesh, pixels, pose, ROUGH))]
    if not fits:
        return None
    best = max(fits, key=lambda each: (each.support - 1) * each.points)
    if not (fine := _refined(mesh, pixels, best.pose, FINE)):
        return None
    width = mesh.width * camera.focal_xy[0] / fine.pose[2, 3] * image.shape[1] / camera.size_wh[0]
    if not fine.support > np.interp(width, SUPPORT_WIDTHS, LEAST_SUPPORT):
        return None
    factor = DEVIATION_FACTOR * max(1.0, RESOLVED_WIDTH / width) ** 1.5
    factor *= max(1.0, (CLEAR_SUPPORT - 1) / (fine.support - 1)) ** 2
    covariance = np.linalg.inv(fine.information + np.eye(6)) * factor**2
    return _measurement(mesh, fine.pose, covariance, not cut.any())


def _measurement(mesh: MountMesh, pose: Floats, covariance: Floats, whole: bool) -> Measurement:
    position, sight = pose[:, 3], line_of_sight(pose[:, 3])
    shares = np.sqrt((sight.T @ covariance[3:, 3:] @ sight).diagonal()) / np.linalg.norm(position)
    deviations = math.hypot(shares[2], RANGE_FLOOR), float(shares[:2].max())
    orientation = Orientation(pose[:, :3], covariance[:3, :3])
    return Measurement(position, mesh.size[:2], *deviations, "mesh", whole, orientation)


def _are_ahead(mesh: MountMesh, poses: Floats) -> bool:
    """Whether all of the mesh is in front of the camera, at any rotation."""
    return bool(np.isfinite(poses).all() and (poses[:, 2, 3] > mesh.radius).all())


def _in_box(mesh: MountMesh, rotation: Floats, rays: Floats, cut: Flags) -> Floats:
    """The pose with this rotation that touches the box's sides, but for one that is cut."""
    rotated, slopes = mesh.hull @ rotation.T, rays[:, :2].ravel()
    x, y = (rotated[:, :2] - rotated[:, 2:] * rays[:, :2].mean(axis=0)).T
    outermost = rotated[[x.argmin(), y.argmin(), x.argmax(), y.argmax()]][~cut]
    planes = np.column_stack([np.tile(np.eye(2), (2, 1)), -slopes])[~cut]
    position = np.linalg.lstsq(planes, -np.sum(planes * outermost, axis=1), rcond=None)[0]
    return np.column_stack([rotation, position])


def _seen_from(side: Floats, sight: Floats) -> Floats:
    """The rotation of a mount that a level camera sees from one of SIDES, along `sight`."""
    below, left = side
    yaw, pitch = math.asin(sight[0]) - left, math.atan2(sight[1], sight[2]) + below
    into_bay = np.array([math.tan(yaw), math.sin(pitch), math.cos(pitch)]) * math.cos(yaw)
    return level_rotation(-into_bay)


@lru_cache(maxsize=2)
def _standard_views(mesh: MountMesh) -> list[Views]:
    """The mesh's views from each of SIDES. Which edges show depends little on the range."""
    ahead = np.array([0, 0, 1.0])
    poses = [np.column_stack([_seen_from(side, ahead), 8 * mesh.radius * ahead]) for side in SIDES]
    return [mesh.view(pose) for pose in poses]


def _refined(mesh: MountMesh, pixels: Pixels, pose: Floats, rounds: Floats) -> _Fit | None:
    view, poses, information = mesh.view(pose), pose[None].copy(), np.empty((1, 6, 6))
    if (points := view.outlines.shape[1]) < LEAST_POINTS:
        return None
    damping = np.diag(np.append([STEP_ANGLE] * 3, STEP_SHARES * mesh.width) ** -2)
    alignment.align(view, pixels, poses, rounds, damping, information)
    if not _are_ahead(mesh, poses):
        return None
    outlines = np.empty((1, points, alignment.OUTLINE_COLUMNS))
    surfaces = np.empty((1, view.surfaces.shape[1], alignment.SURFACE_COLUMNS))
    alignment.measure(view, pixels, poses, outlines, surfaces)
    return _Fit(poses[0], information[0], float(outlines[..., alignment.EDGE].mean()), points)


def _pixels(
    image: Image, depth: Floats | None, camera: CameraModel, xyxy: Floats, distance: float
) -> Pixels:
    width = xyxy[2] - xyxy[0]
    step, margin = max(1 / MOST_ZOOM, width / PATCH_WIDTH), MARGIN * width
    corners = camera.rays(xyxy.reshape(2, 2) + np.array([[-margin], [margin]]))[:, :2]
    focal = (width + 2 * margin) / (corners[1, 0] - corners[0, 0]) / step
    centre = -corners[0] * focal
    shape = np.ceil(corners[1] * focal + centre).astype(int).clip(8, 4 * PATCH_WIDTH)
    source = PatchMap(camera, focal, centre, shape.tolist())

    picture = source.resampled(image, cv2.INTER_CUBIC, step).astype(np.float32)
    zeros = np.zeros(picture.shape[:2], np.float32)
    gradients = np.zeros((*zeros.shape, 2), np.float32)
    overall = strongest_gradients(cv2.GaussianBlur(picture, (3, 3), 0.6), zeros, gradients)
    nearby = cv2.blur(cv2.transform(np.abs(gradients), np.full((1, 2), 0.5)), (NEIGHBOURHOOD,) * 2)
    usual = (nearby + PATCH_SHARE * max(overall, 1.0)) / (1 + PATCH_SHARE)
    readings = zeros if depth is None else source.resampled(depth, cv2.INTER_NEAREST)
    return Pixels(
        depth=np.where(readings > 0, readings, zeros).astype(np.float32),
        gradients=gradients / cv2.merge([usual, usual]),
        brightness=zeros,
        colour_odds=zeros,
        mask_distance=zeros,
        focal=float(focal),
        centre_x=float(centre[0]),
        centre_y=float(centre[1]),
        depth_deviation=DEPTH_DEVIATION * distance,
        max_ramp=1e-9,
        mask_deviation=1.0,
        has_mask=False,
    )
