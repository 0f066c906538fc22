"""A bay that is rasterised, not traced: fast enough for each frame of a closed loop."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from aero_perception.core.arrays import Floats, Image, Integers
from aero_perception.media.depth_cameras import DepthCamera
from aero_perception.media.depth_errors import with_depth_errors
from aero_perception.shapes.meshes import block, shaded_corners
from aero_perception.synth.bay.raster_kernels import NOTHING, Lights, Triangles, draw_faces, shade
from aero_perception.synth.bay.scene import Bay
from aero_perception.synth.bay.views import draw_lamps, grime
from aero_perception.synth.objects.bodies import Part, Piece, pose_of, transform
from aero_perception.synth.objects.finishes import Finish
from aero_perception.synth.random_draws import log_uniform
from aero_perception.synth.render.camera import Camera
from aero_perception.synth.render.exposure import develop

SAMPLES = 3  # along a pixel's side. An odd number has one in the middle, which gives the depth.
SHADOW_CELLS, SHADOW_REACH = 600, 0.4  # across a shadow map, and metres to each side of the mount
SHOT_NOISE = 0.025  # as a share of the light; `develop` adds a pattern that a drive keeps
HANGAR_SIDE = 60.0


class RasterisedBay:
    """One bay with its light, lens and exposure. Shadows fall only around `mount`."""

    def __init__(self, rng: Generator, bay: Bay, mount: Piece, camera: Camera) -> None:
        """The cart's lamp keeps the place that it gets beside `camera`."""
        concrete = Finish(np.full((2, 2, 3), rng.uniform(0.15, 0.5)), 0.9, False)
        floor = Piece(Part(block((HANGAR_SIDE, HANGAR_SIDE, 0.001))), concrete)
        self._triangles = _joined(map(_triangles_of, [*bay.pieces, floor]))
        self._focus = mount.pose[:3, 3]
        self._hanging, self._riding = draw_lamps(rng, bay, camera)
        self._riding_place = transform(np.linalg.inv(camera.pose), self._riding.position)
        self._hanging_shadows = self._shadows(self._triangles, self._hanging.position)
        self._daylight = log_uniform(rng, 0.4, 2) * np.exp(rng.normal(0, 0.05, 3))
        self._look_seed = int(rng.integers(2**32))

    def true_depth(self, camera: Camera) -> Floats:
        """The exact depth, which is 0 for the sky."""
        return _depth(_drawn(self._triangles, camera)[0])

    def photograph(
        self,
        rng: Generator,
        camera: Camera,
        depth_camera: DepthCamera | None,
        visitors: Sequence[Piece] = (),
    ) -> tuple[Image, Floats | None]:
        """The picture, and depth in metres with that camera's errors. `rng` draws the noise."""
        triangles = self._triangles
        if visitors:
            triangles = _joined([triangles, *map(_triangles_of, visitors)])
        (width, height), centre = camera.size_wh, (np.add(camera.centre, 0.5) * SAMPLES - 0.5)
        fine = replace(
            camera,
            size_wh=(width * SAMPLES, height * SAMPLES),
            focal=camera.focal * SAMPLES,
            centre=(centre[0], centre[1]),
        )
        nearness, faces = _drawn(triangles, fine)
        riding = transform(camera.pose, self._riding_place)
        shadows = zip(self._hanging_shadows, self._shadows(triangles, riding), strict=True)
        projections, shadow_maps = map(np.array, shadows)
        lights = Lights(
            np.array([self._hanging.position, riding]),
            np.array([self._hanging.intensity, self._riding.intensity]),
            projections,
            shadow_maps,
            self._daylight,
        )
        unprojection = np.c_[fine.pose[:3, :3] @ np.linalg.inv(fine.matrix), fine.pose[:3, 3]]
        radiance = np.empty((height, width, 3), np.float32)
        shade(triangles, lights, unprojection, nearness, faces, radiance)

        middles = np.s_[SAMPLES // 2 :: SAMPLES, SAMPLES // 2 :: SAMPLES]
        depth, look = _depth(nearness[middles]), np.random.default_rng(self._look_seed)
        noise = 1 + SHOT_NOISE * rng.standard_normal((height, width, 1), np.float32)
        image = develop(look, radiance * (noise * grime(look, camera, depth)), badly_exposed=False)
        if depth_camera is None:
            return image, None
        metal = triangles.finishes[:, 4][faces[middles]] > 0
        return image, with_depth_errors(rng, depth, camera.matrix, metal, depth_camera)

    def _shadows(self, triangles: Triangles, lamp: Floats) -> tuple[Floats, Floats]:
        """The projection of a lamp that looks at the mount, and the inverse depth that it sees."""
        distance = float(np.linalg.norm(self._focus - lamp))
        forward = (self._focus - lamp) / distance
        right = np.cross(forward, [0, 0, 1])
        right /= np.linalg.norm(right)
        pose = pose_of(np.column_stack([right, np.cross(forward, right), forward]), lamp)
        half = SHADOW_CELLS / 2
        view = Camera((SHADOW_CELLS,) * 2, half * distance / SHADOW_REACH, (half, half), pose)
        return _projection(view), _drawn(triangles, view)[0]


def _triangles_of(piece: Piece) -> Triangles:
    layers = []
    for mesh, finish in [(piece.part.mesh, piece.finish), *piece.inlays]:
        corners, normals = shaded_corners(mesh)
        row = [*finish.colours.mean(axis=(0, 1)), finish.roughness, finish.metal]
        layers.append(
            Triangles(
                transform(piece.pose, corners).reshape(-1, 3, 3),
                (normals @ piece.pose[:3, :3].T).reshape(-1, 3, 3),
                np.tile(row, (len(corners) // 3, 1)),
            )
        )
    return _joined(layers)


def _joined(layers: Iterable[Triangles]) -> Triangles:
    return Triangles(*map(np.concatenate, zip(*layers, strict=True)))


def _projection(camera: Camera) -> Floats:
    return camera.matrix @ np.linalg.inv(camera.pose)[:3]


def _drawn(triangles: Triangles, camera: Camera) -> tuple[Floats, Integers]:
    shape = camera.size_wh[::-1]
    nearness, faces = np.zeros(shape, np.float32), np.full(shape, NOTHING, np.int32)
    draw_faces(triangles.corners, _projection(camera), nearness, faces)
    return nearness, faces


def _depth(nearness: Floats) -> Floats:
    return np.divide(1, nearness, out=np.zeros(nearness.shape, np.float32), where=nearness > 0)
