"""Carries out one pick in MuJoCo. Nothing here asks the product what is free, or what would hold.

The tool comes down along the pose's z with limited force, closes or switches on, and lifts.
Fingers hold by friction alone. A cup holds if the true mesh is flat under its whole lip, and a
magnet holds every mesh within its reach: no field is simulated. A hit is any touch of a wall, or a
neighbour that is pressed with an M8 screw's weight for more than a knock.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

import mujoco
import numpy as np
from scipy.spatial.transform import Rotation

from aero_perception.core.arrays import Floats
from aero_perception.picking.grasp.contact_tool import ContactTool
from aero_perception.picking.grasp.fingers import Gripper
from aero_perception.picking.grasp.magnet import Magnet
from aero_perception.picking.grasp.tool import Tool
from aero_perception.shapes.rasteriser import rasterise
from aero_perception.synth.objects.bins import Bin
from aero_perception.synth.objects.bodies import Body, pose_of, transform
from aero_perception.synth.objects.physics import TOP_SPEED

# The world is scaled up, as for settling, so a step is long and forces are counted in weights.
SCALE, TIME_STEP, SPEED, GRAVITY = 30.0, 0.01, 1.5, 9.81
UNIT_MASS = 2e-6 * SCALE**3 * 1000  # of 2 cm³, an M8x30 screw
PUSH, SQUEEZE, SPRING, PRESSING = 10.0, 8.0, 2.0, 1.0  # in weights of that screw
PRESSING_STEPS = 8  # a shorter knock pushes a neighbour aside
SPIN_KEPT = 0.97  # in each step
PART_FRICTION, FINGER_FRICTION = 0.45, 0.8
# In metres.
MOVABLE = 0.045  # parts further from the pick stay where they are
OVERTRAVEL = 0.0015  # of a cup or a magnet, which is sprung
SLOW_WAY, SLOW_STEP = 0.003, 0.0001  # of those two, before the pick
LIFT, LIFTED = 0.05, 0.025
BODY_LENGTH, WALL_THICKNESS = 0.1, 0.005
CELL = 0.0002
LIP_FOLLOWS, LIP_REACH = 0.0001, 0.001  # out of one plane; from the cup's face
VACUUM, STEEL = 60e3, 7850.0  # Pa, and kg/m³


@dataclass(frozen=True)
class Attempt:
    lifted: set[int]  # indices of the bodies
    hit_wall: bool
    pressed: set[int]  # on the way down
    bodies: list[Body]  # all of them, where they are afterwards


def attempt(bodies: list[Body], container: Bin, tool: Tool, pose: Floats, size: Floats) -> Attempt:
    """Simulates one pick.

    `pose` is in the world, and `size` is the bbox.size that sets the fingers.
    """
    world = _World(bodies, container, tool, pose, size)
    sunk = tool.depths(size) if isinstance(tool, Gripper) else OVERTRAVEL
    world.move_to(-float(sunk), watching=True, sprung=not isinstance(tool, Gripper))
    world.wait(15, watching=True)
    if isinstance(tool, Gripper):
        world.close_fingers()
    else:
        assert isinstance(tool, ContactTool)
        for index, body in world.movable_bodies().items():
            if _is_held(body, world.tip_pose(), tool):
                world.attach(index)
    world.move_to(LIFT)
    world.wait(25)
    moved = world.movable_bodies()
    after = [moved.get(index, body) for index, body in enumerate(bodies)]
    rises = [new.pose[2, 3] - old.pose[2, 3] for new, old in zip(after, bodies, strict=True)]
    pressed = {index for index, steps in world.presses.items() if steps >= PRESSING_STEPS}
    lifted = {index for index, rise in enumerate(rises) if rise > LIFTED}
    return Attempt(lifted, world.hit_wall, pressed, after)


def _is_held(body: Body, tip: Floats, tool: ContactTool) -> bool:
    """Whether a cup or magnet holds a part, by its true mesh, as collision hulls have no holes."""
    piece, radius = body.placed_pieces[0], tool.diameter / 2
    points = transform(np.linalg.inv(tip) @ piece.pose, piece.part.mesh.vertices)
    low = np.minimum(points[:, :2].min(axis=0), -radius) - CELL
    high = np.maximum(points[:, :2].max(axis=0), radius) + CELL
    gaps = np.full(np.ceil((high - low) / CELL).astype(int)[::-1] + 1, np.inf, np.float32)
    cells = np.column_stack([(points[:, :2] - low) / CELL, -points[:, 2]])
    rasterise(cells, np.ascontiguousarray(piece.part.mesh.faces, np.int64), gaps)
    y, x = np.indices(gaps.shape) * CELL + low[::-1, None, None]
    radii = np.hypot(x, y)
    if isinstance(tool, Magnet):
        return bool(np.hypot((radii - radius).clip(0), gaps.clip(0)).min() < tool.field_reach)

    under = radii <= radius
    if not (np.isfinite(gaps[under]).all() and abs(gaps[under].min()) < LIP_REACH):
        return False
    lip = under & (radii > radius - 1.5 * CELL)
    plane = np.column_stack([x[lip], y[lip], np.ones(lip.sum())])
    leaks = gaps[lip] - plane @ np.linalg.lstsq(plane, gaps[lip], rcond=None)[0]
    corners = points[piece.part.mesh.faces]
    weight = GRAVITY * STEEL * abs(np.linalg.det(corners).sum()) / 6
    lever = np.hypot(*points[:, :2].mean(axis=0))
    strong = VACUUM * np.pi * radius**2 > weight * (1 + lever / radius)
    return bool(np.abs(leaks).max() < LIP_FOLLOWS and strong)


class _World:
    def __init__(
        self, bodies: list[Body], container: Bin, tool: Tool, pose: Floats, size: Floats
    ) -> None:
        self._bodies = bodies
        self.hit_wall, self.presses = False, Counter[int]()
        self._load = 0.0
        apart = [np.linalg.norm(body.pose[:2, 3] - pose[:2, 3]) for body in bodies]
        self._movable = [index for index, distance in enumerate(apart) if distance < MOVABLE]
        top = max(container.height, *(body.pose[2, 3] + LIFTED for body in bodies))
        self._height = (top + 0.005 - pose[2, 3]) / pose[2, 2]

        spec = mujoco.MjSpec()
        spec.memory = 32 << 20
        option = spec.option
        option.timestep, option.integrator = TIME_STEP, mujoco.mjtIntegrator.mjINT_IMPLICITFAST
        option.cone, option.impratio, option.iterations = mujoco.mjtCone.mjCONE_ELLIPTIC, 10, 30
        spec.default.geom.friction = [PART_FRICTION, 0.02, 0.002]
        if isinstance(tool, Gripper):  # with soft contacts, fingers pass through a light washer
            spec.default.geom.solimp = [0.95, 0.99, 0.001, 0.5, 2]
        else:  # as in settling, so that a stack of washers stays at rest
            option.solver, option.ls_iterations = mujoco.mjtSolver.mjSOL_CG, 6
        _add_bin(spec, container)
        for index, body in enumerate(bodies):
            if apart[index] < 2 * MOVABLE:
                _add_part(spec, index, body, index in self._movable)
        _add_tool(spec, tool, pose, size)
        for index in self._movable:
            weld = spec.add_equality(name=str(index), type=mujoco.mjtEq.mjEQ_WELD, active=False)
            weld.objtype, weld.name1, weld.name2 = mujoco.mjtObj.mjOBJ_BODY, "tool", str(index)
        self._model = model = spec.compile()
        self._data = mujoco.MjData(model)
        self._data.joint("way").qpos = self._data.actuator("way").ctrl = SCALE * self._height
        self._is_tool = model.body_rootid[model.geom_bodyid] == model.body("tool").id

    def move_to(self, height: float, watching: bool = False, sprung: bool = False) -> None:
        """Moves the tool along the pose's z. While `watching`, what it presses on is counted.

        A tool that is `sprung` goes no further once it bears on something.
        """
        steps = int(abs(height - self._height) * SCALE / SPEED / TIME_STEP) + 1
        way = np.linspace(self._height, height, steps)
        if sprung:  # slowly at the end, as a robot does
            way = np.append(way[way > SLOW_WAY], np.arange(SLOW_WAY, height, -SLOW_STEP))
        for each in way.tolist():
            self._height = each
            self._data.actuator("way").ctrl = SCALE * self._height
            self.wait(1, watching)
            if sprung and self._load > SPRING * UNIT_MASS * GRAVITY:
                break

    def wait(self, steps: int, watching: bool = False) -> None:
        model, data, force = self._model, self._data, np.zeros(6)
        for _ in range(steps):
            mujoco.mj_step(model, data)
            # As in settling: a thin washer that has sunk into another would be shot out.
            velocities = data.qvel[: 6 * len(self._movable)].reshape(-1, 6)
            np.clip(velocities[:, :3], -TOP_SPEED, TOP_SPEED, out=velocities[:, :3])
            velocities[:, 3:] = SPIN_KEPT * velocities[:, 3:].clip(-4 * TOP_SPEED, 4 * TOP_SPEED)
            pairs, loads = data.contact.geom, Counter[str]()
            for contact in np.flatnonzero(self._is_tool[pairs].sum(axis=1) == 1):
                other = pairs[contact][~self._is_tool[pairs[contact]]][0]
                mujoco.mj_contactForce(model, data, contact, force)
                loads[model.body(model.geom_bodyid[other]).name] += force[0]
            self._load = sum(loads.values())
            self.hit_wall |= loads["walls"] > 0
            for name, load in loads.items():
                if watching and name.isdecimal() and load > PRESSING * UNIT_MASS * GRAVITY:
                    self.presses[int(name)] += 1

    def close_fingers(self) -> None:
        self._data.actuator("squeeze").ctrl = SQUEEZE * UNIT_MASS * GRAVITY
        self.wait(35)

    def attach(self, index: int) -> None:
        relative = np.linalg.inv(self.tip_pose()) @ self._pose_of(str(index))
        weld = self._model.equality(str(index))
        weld.data[:11] = [0, 0, 0, *SCALE * relative[:3, 3], *mujoco_quaternion(relative), 1]
        self._data.eq_active[weld.id] = 1

    def tip_pose(self) -> Floats:
        return self._pose_of("tool")

    def movable_bodies(self) -> dict[int, Body]:
        return {i: replace(self._bodies[i], pose=self._pose_of(str(i))) for i in self._movable}

    def _pose_of(self, name: str) -> Floats:
        link = self._data.body(name)
        return pose_of(link.xmat.reshape(3, 3), link.xpos / SCALE)


def mujoco_quaternion(pose: Floats) -> Floats:
    return np.roll(Rotation.from_matrix(pose[:3, :3]).as_quat(), 1)


def _add_hull(spec: mujoco.MjSpec, link: mujoco.MjsBody, points: Floats) -> None:
    name = f"hull{len(spec.meshes)}"
    spec.add_mesh(name=name, uservert=(points * SCALE).ravel())
    link.add_geom(type=mujoco.mjtGeom.mjGEOM_MESH, meshname=name)


def wall_hulls(container: Bin) -> Iterator[Floats]:
    """The (8, 3) corners of each of a bin's walls, about the middle of its floor."""
    half = container.half_size
    for axis, sign in product((0, 1), (-1, 1)):
        corners = [
            [*np.roll([sign * (half[axis] + container.flare * up + out), end], axis), up]
            for up, out, end in product(
                (0, 1), (0, WALL_THICKNESS), container.outer_half_size[1 - axis] * np.array([-1, 1])
            )
        ]
        yield np.multiply(corners, [1, 1, container.height])


def _add_bin(spec: mujoco.MjSpec, container: Bin) -> None:
    spec.worldbody.add_geom(type=mujoco.mjtGeom.mjGEOM_PLANE, size=[0, 0, 1])
    walls = spec.worldbody.add_body(name="walls")
    for hull in wall_hulls(container):
        _add_hull(spec, walls, hull)


def _add_part(spec: mujoco.MjSpec, index: int, body: Body, movable: bool) -> None:
    place = {"pos": SCALE * body.pose[:3, 3], "quat": mujoco_quaternion(body.pose)}
    link = spec.worldbody.add_body(name=str(index), **place)
    if movable:
        link.add_freejoint()
    for hull in body.hulls:
        _add_hull(spec, link, hull)


def _add_tool(spec: mujoco.MjSpec, tool: Tool, pose: Floats, size: Floats) -> None:
    """Adds the tool to the model, with its frame at its tip."""
    assert tool.body is not None
    slide, kinds, length = mujoco.mjtJoint.mjJNT_SLIDE, mujoco.mjtGeom, tool.body.length
    hand = spec.worldbody.add_body(
        name="tool", pos=SCALE * pose[:3, 3], quat=mujoco_quaternion(pose), gravcomp=1
    )
    hand.add_joint(name="way", type=slide, axis=[0, 0, 1])

    def cylinder(diameter: float, start: float, end: float) -> None:
        half = SCALE * np.array([diameter, end - start, 0]) / 2
        middle = [0, 0, SCALE * (start + end) / 2]
        hand.add_geom(type=kinds.mjGEOM_CYLINDER, size=half, pos=middle, mass=UNIT_MASS / 2)

    cylinder(tool.body.diameter, length, length + BODY_LENGTH)
    joint = mujoco.mjtTrn.mjTRN_JOINT
    way = spec.add_actuator(name="way", target="way", trntype=joint, forcelimited=True)
    way.set_to_position(kp=4000 * UNIT_MASS, kv=100 * UNIT_MASS)
    way.forcerange = UNIT_MASS * GRAVITY * np.array([-PUSH, 5 * PUSH])
    if not isinstance(tool, Gripper):
        assert isinstance(tool, ContactTool)
        cylinder(tool.diameter, 0, length)
        return
    gap = float(tool.gaps(size))
    half = SCALE * np.array([tool.finger_width, tool.finger_thickness, length]) / 2
    for name, side in (("left", 1), ("right", -1)):
        finger = hand.add_body(pos=[0, side * (SCALE * gap + half[1]), half[2]], gravcomp=1)
        drive = {"damping": 120 * UNIT_MASS, "armature": UNIT_MASS}
        finger.add_joint(name=name, type=slide, axis=[0, -side, 0], range=[0, SCALE * gap], **drive)
        pad = finger.add_geom(type=kinds.mjGEOM_BOX, size=half, mass=UNIT_MASS / 4, condim=4)
        pad.friction = [
            FINGER_FRICTION,
            FINGER_FRICTION * half[0] / 2,
            0,
        ]  # a soft pad resists a twist
    coupling = spec.add_equality(type=mujoco.mjtEq.mjEQ_JOINT, name1="left", name2="right")
    coupling.data[:5] = [0, 1, 0, 0, 0]
    spec.add_actuator(name="squeeze", target="left", trntype=joint, gear=[2, 0, 0, 0, 0, 0])
