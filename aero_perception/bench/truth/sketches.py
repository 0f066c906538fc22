"""Quick captures of simulated scenes: true depth and masks, and a picture shaded from slopes.

They cost a small share of a path-traced frame. The networks never saw such pictures, so what uses
them takes its detections from the truth.
"""

from __future__ import annotations

from dataclasses import dataclass
from types import SimpleNamespace
from typing import cast

import cv2
import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Floats, Integers
from aero_perception.core.detections import Detections
from aero_perception.core.masks import MASK_SIDE
from aero_perception.inference.engine import Engine
from aero_perception.media.capture import Capture
from aero_perception.media.depth_errors import with_depth_errors
from aero_perception.shapes.catalogue import CATEGORIES
from aero_perception.shapes.rasteriser import rasterise
from aero_perception.synth.objects.bodies import Piece, transform
from aero_perception.synth.render.annotations import annotate
from aero_perception.synth.render.camera import Camera
from aero_perception.synth.render.surfaces import FLOOR, Surfaces

METAL, PLASTIC, BENCH = (200, 200, 195), (150, 75, 20), (110, 60, 25)  # BGR
PICTURE_NOISE = 1.5


@dataclass(frozen=True)
class Sketch:
    capture: Capture
    detections: Detections  # the true ones, of parts that are at least a quarter in view
    pieces: Integers  # which piece each is
    piece_map: Integers  # which piece each pixel shows


def sketch(rng: Generator, pieces: list[Piece], camera: Camera, noise: float = 0.0) -> Sketch:
    """Sketches a scene. Depth has a structured-light camera's errors, or only `noise` metres."""
    surfaces = rasterised_surfaces(pieces, camera)
    is_part = np.array([piece.part.category is not None for piece in pieces] + [False] * 2)
    metal = is_part[surfaces.pieces]
    if noise:
        depth = (surfaces.depth + rng.normal(0, noise, metal.shape)).round(3) * (surfaces.depth > 0)
    else:
        depth = with_depth_errors(rng, surfaces.depth, camera.matrix.astype("f4"), metal)
    colours = np.array([BENCH, PLASTIC, METAL], "f4")[(surfaces.pieces >= 0).astype(int) + metal]
    # Each part has a tone of its own, so that one shows against another.
    tones = 0.7 + 0.3 * (surfaces.pieces * 0.618 % 1) * metal + 0.3 * ~metal
    slopes = np.hypot(*np.gradient(surfaces.depth)) * camera.focal / surfaces.depth
    lit = tones * (0.35 + 0.65 / np.hypot(1, slopes))
    image = (colours + 10) * lit[..., None] + rng.normal(0, PICTURE_NOISE, metal.shape)[..., None]
    capture = Capture.from_arrays(image.clip(0, 255).astype(np.uint8), depth, camera.matrix)

    records = [each for each in annotate(pieces, camera, surfaces) if not each["iscrowd"]]
    xywh = np.reshape([each["bbox"] for each in records], (-1, 4))
    shown = np.array([each["piece"] for each in records], int)
    axes = np.reshape([each["axis"] for each in records], (-1, 2))
    masks = [
        _mask(surfaces.pieces[y : y + height, x : x + width] == piece)
        for piece, (x, y, width, height) in zip(shown, xywh, strict=True)
    ]
    detections = Detections(
        np.hstack([xywh[:, :2], xywh[:, :2] + xywh[:, 2:]]).astype(float),
        np.full(len(records), 0.9),
        np.array([CATEGORIES.index(each["category"]) for each in records], int),
        tuple(CATEGORIES),
        np.where(axes.any(axis=1, keepdims=True), axes, np.nan),
        np.array(axes.any(axis=1)),
        np.array([each["visibility"] for each in records], float),
        np.reshape(masks, (-1, MASK_SIDE, MASK_SIDE)).astype(np.float32),
    )
    return Sketch(capture, detections, shown, surfaces.pieces)


class TrueDetector:
    """Stands in for the Engine, and reports the true parts of the sketch it was last shown."""

    description = SimpleNamespace(
        class_names=CATEGORIES,
        score_threshold=0.5,
        input_wh=(640, 480),
        axis_classes=CATEGORIES[:1],
        visibility_classes=CATEGORIES,
        mask_classes=CATEGORIES,
    )
    shown: Sketch

    def detect(self, *_: object, **__: object) -> Detections:
        return self.shown.detections

    @property
    def as_engine(self) -> Engine:
        return cast(Engine, self)


def rasterised_surfaces(pieces: list[Piece], camera: Camera) -> Surfaces:
    """The surfaces in view by rasterising, without normals.

    All pieces must be before the camera.
    """
    rows, columns = np.indices(camera.size_wh[::-1], np.float32)
    x, y, z = (camera.pose[2, :3] @ np.linalg.inv(camera.matrix)).tolist()
    bench = float(camera.pose[2, 3]) / np.maximum(-(x * columns + y * rows + z), 0.01)
    depth, instance_map, areas = bench.copy(), np.full(bench.shape, FLOOR, np.int16), []
    for index, piece in enumerate(pieces):
        points = transform(np.linalg.inv(camera.pose) @ piece.pose, piece.part.mesh.vertices)
        pixels = camera.project(points)
        low, high = (
            np.floor(pixels.min(axis=0)).astype(int),
            np.ceil(pixels.max(axis=0)).astype(int),
        )
        layer = np.zeros((high - low + 1)[::-1], np.float32)
        # Across a face, 1/z is linear in the pixels.
        corners = np.column_stack([pixels - low, -1 / points[:, 2]])
        rasterise(corners, np.ascontiguousarray(piece.part.mesh.faces, np.int64), layer)
        areas.append(np.count_nonzero(layer))
        (x0, y0), (x1, y1) = np.clip([low, high + 1], 0, camera.size_wh)
        nearness = -layer[y0 - low[1] :, x0 - low[0] :][: y1 - y0, : x1 - x0]
        if nearness.size:
            nearer = nearness * depth[y0:y1, x0:x1] > 1
            depth[y0:y1, x0:x1][nearer], instance_map[y0:y1, x0:x1][nearer] = (
                1 / nearness[nearer],
                index,
            )
    return Surfaces(instance_map, depth, np.empty(0), np.empty(0), bench, np.array(areas))


def _mask(inside: Floats) -> Floats:
    shrinks = min(inside.shape) > MASK_SIDE
    how = cv2.INTER_AREA if shrinks else cv2.INTER_LINEAR
    return cv2.resize(inside.astype(np.float32), (MASK_SIDE, MASK_SIDE), interpolation=how)
