"""Lays bodies out on the plane z = 0, and lets MuJoCo bring them to rest."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import mujoco
import numpy as np
from numpy.random import Generator
from scipy.spatial.transform import Rotation

from aero_perception.core.arrays import Floats
from aero_perception.synth.bodies import Body, pose_of

# The world is scaled until a typical body is one unit long, so these suit parts of any size.
TIME_STEP = 0.01
TOP_SPEED = 2.5  # a step then moves a body less than a washer's thickness
REST_SPEED = 0.05
STEPS_A_ROUND = 5
MOST_ROUNDS = 100


def _laid_down(rng: Generator, body: Body, tumble: float) -> Floats:
    part = body.pieces[0].part
    if rng.random() < part.upright_share:
        tilt = 180 * (part.axis is None and rng.random() < 0.4)
    else:
        tilt = 90
    angles = [60 * rng.integers(6) * (part.category is not None), tilt, rng.uniform(0, 360)]
    rotation = Rotation.from_euler("zxz", angles, degrees=True)
    return (Rotation.from_rotvec(rng.normal(0, tumble, 3)) * rotation).as_matrix() @ part.standing


def _footprint(points: Floats) -> tuple[Floats, float]:
    """The (K, 2) centres and the radius of a row of circles that covers the points from above."""
    flat = points[:, :2]
    along, across = np.linalg.svd(flat - flat.mean(axis=0), full_matrices=False)[2]
    lengthwise, sideways = flat @ along, flat @ across
    radius, length = np.ptp(sideways) / 2, np.ptp(lengthwise)
    inset = min(radius * 0.7, length / 2)
    stops = np.linspace(lengthwise.min() + inset, lengthwise.max() - inset, int(length / radius))
    return stops[:, None] * along + (sideways.min() + radius) * across, radius * 1.05


def arrange(
    rng: Generator, bodies: Sequence[Body], half_size: Floats, tries: int, gap: float = 0.0
) -> list[Body]:
    """Puts each body inside a rectangle, at the lowest of `tries` places, above those under it.

    Many tries spread the bodies out, `gap` apart where there is room. One try piles them up.
    """
    centres, radii, tops = np.empty((0, 2)), np.empty(0), np.empty(0)
    arranged = []
    for body in bodies:
        rotation = _laid_down(rng, body, tumble=0.15 if tries < 4 else 0.0)
        points = np.vstack(body.hulls) @ rotation.T
        circles, radius = _footprint(points)
        room = np.maximum(half_size - np.abs(points[:, :2]).max(axis=0), 0)
        places = rng.uniform(-room, room, (tries, 2))
        offsets = (places[:, None] + circles)[:, :, None] - centres  # (tries, K, placed, 2)
        overlaps = np.linalg.norm(offsets, axis=-1) < radii + radius + gap
        floors = (overlaps * tops).max(axis=(1, 2), initial=0)
        best = floors.argmin()
        z = floors[best] - points[:, 2].min()
        centres = np.vstack([centres, places[best] + circles])
        radii = np.append(radii, np.full(len(circles), radius))
        tops = np.append(tops, np.full(len(circles), z + points[:, 2].max()))
        arranged.append(replace(body, pose=pose_of(rotation, np.append(places[best], z))))
    return arranged


def _model(bodies: Sequence[Body], walls: Floats | None, scale: float) -> mujoco.MjModel:
    spec = mujoco.MjSpec()
    spec.memory = 64 << 20
    spec.option.timestep = TIME_STEP
    spec.option.solver = mujoco.mjtSolver.mjSOL_CG
    spec.option.iterations = 20
    spec.option.ls_iterations = 6
    spec.option.cone = mujoco.mjtCone.mjCONE_ELLIPTIC
    spec.option.impratio = 10  # against the slow creep of soft contacts
    spec.default.geom.friction = [0.45, 0.005, 0.0001]
    plane = {"type": mujoco.mjtGeom.mjGEOM_PLANE, "size": [0, 0, 1]}
    spec.worldbody.add_geom(**plane)
    if walls is not None:
        # Planes have no top, so nothing can spill.
        for outward in np.array([[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0]]):
            wall = spec.worldbody.add_geom(**plane, pos=outward * np.append(walls, 0) * scale)
            wall.alt.type, wall.alt.zaxis = mujoco.mjtOrientation.mjORIENTATION_ZAXIS, -outward
    for index, body in enumerate(bodies):
        quaternion = np.roll(Rotation.from_matrix(body.pose[:3, :3]).as_quat(), 1)
        link = spec.worldbody.add_body(pos=body.pose[:3, 3] * scale, quat=quaternion)
        link.add_freejoint()
        for number, hull in enumerate(body.hulls):
            name = f"{index}_{number}"
            spec.add_mesh(name=name, uservert=(hull * scale).ravel())
            link.add_geom(type=mujoco.mjtGeom.mjGEOM_MESH, meshname=name)
    return spec.compile()


def settle(bodies: Sequence[Body], walls: Floats | None = None) -> list[Body]:
    """The bodies at rest, from where they are now. `walls` is half a bin's inner (x, y) size."""
    if not bodies:
        return []
    scale = 1 / float(np.median([body.pieces[0].part.length for body in bodies]))
    model = _model(bodies, walls, scale)
    data = mujoco.MjData(model)
    velocities = data.qvel.reshape(-1, 6)
    for rounds in range(MOST_ROUNDS):
        mujoco.mj_step(model, data, nstep=STEPS_A_ROUND)
        np.clip(velocities[:, :3], -TOP_SPEED, TOP_SPEED, out=velocities[:, :3])
        velocities[:, 3:] *= 0.88  # or round parts roll for ever
        if rounds > 6 and np.abs(velocities[:, :3]).max() < REST_SPEED:
            break
    rotations = Rotation.from_quat(data.qpos.reshape(-1, 7)[:, [4, 5, 6, 3]]).as_matrix()
    positions = data.qpos.reshape(-1, 7)[:, :3] / scale
    return [
        replace(body, pose=pose_of(rotation, position))
        for body, rotation, position in zip(bodies, rotations, positions, strict=True)
    ]
