"""The one collision query: solids that come down along an axis, against all that is not free."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from aero_perception.core.arrays import Floats, Integers
from aero_perception.core.camera_model import CameraModel
from aero_perception.picking.reasons import Obstacle
from aero_perception.picking.scene.scene import Scene
from aero_perception.picking.scene.solids import PILE_HEIGHT, Solid
from aero_perception.picking.scene.sweep import sweep
from aero_perception.picking.scene.workspace import Workspace

_OBSTACLES = (*Obstacle, None)


class Collisions(NamedTuple):
    """The result of the collision query, with a row for each grasp."""

    solids: Integers  # the one that met something; -1 for a grasp that is free
    obstacles: list[Obstacle | None]
    parts: Integers  # the row of the part that it met, or -1
    clearances: Floats  # metres by which a free grasp could be off to the side


def collide(
    scene: Scene,
    solids: Sequence[Solid],
    rows: Integers,
    positions: Floats,
    rotations: Floats,
    explains: bool = True,
) -> Collisions:
    """Checks N grasps of the parts in `rows`.

    If it `explains`, occupied space is named before unknown space. Otherwise whichever is met first
    is named, which is faster.
    """
    space, camera = scene.space, scene.grid.camera
    extents = np.empty((len(rows), len(solids), 6))
    for index, solid in enumerate(solids):
        for column, value in enumerate(
            (solid.half_x, solid.half_y, solid.bottom, solid.top, solid.y, solid.x)
        ):
            extents[:, index, column] = value
    # On a work plane the part's own height is a guess, which must not block its grasp.
    flags = [
        (s.may_touch_part or space.on_plane, s.may_touch_bin, s.needs_clearance) for s in solids
    ]
    ceilings = np.maximum(
        positions @ space.up + PILE_HEIGHT, space.bin.rim if space.bin else -np.inf
    )
    met, clearances = sweep(
        scene.rays,
        np.array([*camera.focal_xy, *camera.centre_xy]),
        np.ascontiguousarray(positions, float),
        np.ascontiguousarray(rotations, float),
        np.ascontiguousarray(space.up, float),
        ceilings,
        rows + 1,
        extents,
        np.array(flags),
        explains,
    )
    obstacles = [_OBSTACLES[kind] for kind in met[:, 1].tolist()]
    return Collisions(met[:, 0], obstacles, met[:, 2] - 1, clearances)


@cache
def warm_up() -> None:
    """Runs the compiled loops once, so that the first capture does not wait for the compiler."""
    camera = CameraModel((32, 32), (100.0, 100.0), (16.0, 16.0))
    scene = Scene(Workspace(camera, np.ones((32, 32), np.float32), np.zeros((32, 32, 3), np.uint8)))
    collide(scene, [Solid("", 0.01, 0.0, 0.0)], np.zeros(1, int), np.eye(3)[2:], np.eye(3)[None])
