"""Lays bodies out on the plane z = 0, and lets MuJoCo bring them to rest."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import mujoco
import numpy as np
from numpy.random import Generator
from scipy.spatial.transform import Rotation

from aero_perception.core.arrays import Floats, Integers
from aero_perception.synth.objects.bodies import Body, pose_of

# The world is scaled until a typical body is one unit long, so these suit parts of any size.
TIME_STEP = 0.01
TOP_SPEED = 2.5  # a step then moves a body less than a washer's thickness
REST_SPEED = 0.05
STEPS_A_ROUND = 5
MOST_ROUNDS = 100
LEANING_ROUNDS = 22
ON_EDGE_COSINE = np.cos(np.radians(65))
TOPPLING_SPEED = 3.0  # radians a second


class UnstablePileError(Exception):
    """The physics broke down. Another draw of the scene will most likely work."""


def _laid_down(rng: Generator, body: Body, tumble: float) -> Floats:
    part = body.pieces[0].part
    if rng.random() < part.upright_share:
        tilt = 180 * ((part.axis is None or part.upright_share == 1) and rng.random() < 0.4)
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


def _beside(rng: Generator, body: Body, previous: Body) -> tuple[Floats, Floats]:
    """The rotation and the (x, y) of a long body that has rolled against the previous one."""
    long_axis = previous.pose[:3, :3] @ previous.pieces[0].part.standing[2]
    heading = np.arctan2(long_axis[1], long_axis[0]) + rng.normal(0, 0.06)
    along = np.array([np.cos(heading), np.sin(heading)])
    turns = [rng.uniform(0, 2 * np.pi), np.pi / 2 * rng.choice([-1, 1]), heading]
    part = body.pieces[0].part
    rotation = Rotation.from_euler("zyz", turns).as_matrix() @ part.standing
    across = np.array([-along[1], along[0]]) * (1 if along[0] > 0 else -1)
    width = sum(
        np.ptp((np.vstack(each.hulls) @ turn.T)[:, :2] @ across)
        for each, turn in ((body, rotation), (previous, previous.pose[:3, :3]))
    )
    shift = across * width * 0.43 + along * part.length * rng.normal(0, 0.14)
    return rotation, previous.pose[:2, 3] + shift


def _is_long(body: Body) -> bool:
    part = body.pieces[0].part
    extents = np.ptp(np.vstack(body.hulls) @ part.standing.T, axis=0)
    return bool(extents[2] > 1.8 * extents[:2].max())


def arrange(
    rng: Generator,
    bodies: Sequence[Body],
    half_size: Floats,
    tries: int,
    gap: float = 0.0,
    rolled: float = 0.0,
) -> list[Body]:
    """Puts each body inside a rectangle, at the lowest of `tries` places, above those under it.

    Many tries spread the bodies out, `gap` apart where there is room. One try piles them up.
    The share `rolled` of the long bodies goes side by side with the one before.
    """
    centres, radii, tops = np.empty((0, 2)), np.empty(0), np.empty(0)
    arranged: list[Body] = []
    before_row = 0  # the circles that were there before the present row began
    for body in bodies:
        hull, places = np.vstack(body.hulls), None
        if rolled and arranged and rng.random() < rolled and _is_long(body):
            previous = arranged[-1]
            lying = abs(previous.pose[2, :3] @ previous.pieces[0].part.standing[2]) < 0.5
            rotation, place = _beside(rng, body, previous)
            inside = (np.abs((hull @ rotation.T)[:, :2] + place) < half_size).all()
            places = place[None] if lying and inside and _is_long(previous) else None
        if places is None:
            before_row = len(radii)
            rotation = _laid_down(rng, body, tumble=0.15 if tries < 4 else 0.0)
            room = np.maximum(half_size - np.abs((hull @ rotation.T)[:, :2]).max(axis=0), 0)
            places = rng.uniform(-room, room, (tries, 2))
        points = hull @ rotation.T
        circles, radius = _footprint(points)
        offsets = (places[:, None] + circles)[:, :, None] - centres[:before_row]  # tries, K, placed
        overlaps = np.linalg.norm(offsets, axis=-1) < radii[:before_row] + radius + gap
        floors = (overlaps * tops[:before_row]).max(axis=(1, 2), initial=0)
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


def _topple(data: mujoco.MjData, flat: Integers, normals: Floats) -> bool:
    """Tips over the flat bodies that stand on edge, as a bench's shaking would. False if none do.

    `normals` are those of their faces, in their own frames.
    """
    rotations = data.xmat[1:].reshape(-1, 3, 3)[flat]
    ups = rotations[:, 2]  # the world's z in each body's frame, which angular speeds are in too
    cosines = np.einsum("ij,ij->i", ups, normals)
    on_edge = np.abs(cosines) < ON_EDGE_COSINE
    spins = np.cross(normals, ups) * np.where(cosines < 0, -1, 1)[:, None] * TOPPLING_SPEED
    data.qvel.reshape(-1, 6)[flat[on_edge], 3:] = spins[on_edge]
    return bool(on_edge.any())


def settle(
    bodies: Sequence[Body], walls: Floats | None = None, lean: Floats | None = None
) -> list[Body]:
    """The bodies at rest, from where they are now. `walls` is half a bin's inner (x, y) size.

    `lean` is the (x, y) slope that the floor has for the first moments.
    """
    if not bodies:
        return []
    parts = [body.pieces[0].part for body in bodies]
    scale = 1 / float(np.median([part.length for part in parts]))
    flat = np.flatnonzero([part.upright_share == 1 for part in parts])
    normals = np.array([part.standing[2] for part in parts])[flat]
    try:
        model = _model(bodies, walls, scale)
        data = mujoco.MjData(model)
        velocities, gravity = data.qvel.reshape(-1, 6), model.opt.gravity
        for rounds in range(MOST_ROUNDS):
            leaning = lean is not None and rounds < LEANING_ROUNDS
            gravity[:2] = -gravity[2] * lean if leaning else 0
            mujoco.mj_step(model, data, nstep=STEPS_A_ROUND)
            np.clip(velocities[:, :3], -TOP_SPEED, TOP_SPEED, out=velocities[:, :3])
            velocities[:, 3:] *= 0.88  # or round parts roll for ever
            toppling = 3 < rounds < MOST_ROUNDS - 30 and _topple(data, flat, normals)
            moving = np.abs(velocities[:, :3]).max() >= REST_SPEED
            if rounds > 6 and not (leaning or toppling or moving):
                break
    except (mujoco.FatalError, ValueError) as error:
        raise UnstablePileError(str(error)) from error
    if data.warning.number.any():  # MuJoCo has then dropped contacts, or started again
        raise UnstablePileError("MuJoCo's solver failed")
    rotations = Rotation.from_quat(data.qpos.reshape(-1, 7)[:, [4, 5, 6, 3]]).as_matrix()
    positions = data.qpos.reshape(-1, 7)[:, :3] / scale
    return [
        replace(body, pose=pose_of(rotation, position))
        for body, rotation, position in zip(bodies, rotations, positions, strict=True)
    ]
