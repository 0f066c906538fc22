"""The cell as a MuJoCo model, at its true size. Only contacts join a part to anything."""

from __future__ import annotations

from collections.abc import Sequence
from xml.etree import ElementTree

import mujoco
import numpy as np

from aero_perception.bench.robot import cell
from aero_perception.bench.robot.parts import Kind, kind_of
from aero_perception.bench.truth.physics_judge import (
    FINGER_FRICTION,
    PART_FRICTION,
    STEEL,
    mujoco_quaternion,
    wall_hulls,
)
from aero_perception.core.arrays import Floats
from aero_perception.shapes.meshes import lathe
from aero_perception.synth.objects.bins import Bin
from aero_perception.synth.objects.bodies import Body, transform

TIME_STEP = 0.001
GRIP_FORCE, FINGER_SPEED = 5.0, 0.04  # newtons of each finger, and metres a second
# A sprung compensator lets the gripper give way along its axis, where it meets something.
PRELOAD, TRAVEL = 5.0, 0.035  # newtons, and metres
GRIPPER_LENGTH, STEM_DIAMETER = 0.06, 0.028  # the stem fills the rest of the tool's body
JOINT_STIFFNESS, JOINT_DAMPING = 40_000, 600
NEST_SIDES, NEST_WALL = 12, 0.003
STORED = np.array([-3.0, 0, 0.5])  # where the nests wait that are not at the station
FINGERS = {"left finger": 1, "right finger": -1}
SHAPES, SLIDE = mujoco.mjtGeom, mujoco.mjtJoint.mjJNT_SLIDE


def build_model(container: Bin, bodies: Sequence[Body]) -> mujoco.MjModel:
    """Builds the cell. The arm's six joints and actuators come first, and parts go by index."""
    robot = ElementTree.fromstring(cell.arm_urdf())
    options = {"fusestatic": "false", "strippath": "false"}
    ElementTree.SubElement(ElementTree.SubElement(robot, "mujoco"), "compiler", options)
    spec = mujoco.MjSpec.from_string(ElementTree.tostring(robot, encoding="unicode"))
    spec.memory = 32 << 20
    option = spec.option
    option.timestep, option.integrator = TIME_STEP, mujoco.mjtIntegrator.mjINT_IMPLICITFAST
    option.cone, option.impratio, option.iterations = mujoco.mjtCone.mjCONE_ELLIPTIC, 30, 30
    # Parts at rest cost nothing until something touches them.
    option.enableflags |= mujoco.mjtEnableBit.mjENBL_SLEEP
    option.sleep_tolerance = 0.002
    geom = spec.default.geom
    geom.friction, geom.density = [PART_FRICTION, 0.001, 0.0001], STEEL
    geom.solref, geom.solimp = [2 * TIME_STEP, 1], [0.95, 0.99, 0.0001, 0.5, 2]

    _drive_arm(spec)
    _add_gripper(spec)
    _add_furniture(spec, container)
    for kind in {kind_of(body).name: kind_of(body) for body in bodies}.values():
        _add_nest(spec, kind)
    for index, body in enumerate(bodies):
        place = {"pos": body.pose[:3, 3], "quat": mujoco_quaternion(body.pose)}
        link = spec.worldbody.add_body(name=str(index), **place)
        link.add_freejoint(name=str(index))
        for hull in body.hulls:
            _add_hull(spec, link, hull)
    return spec.compile()


def _add_servo(spec: mujoco.MjSpec, joint: str, kp: float, kv: float) -> mujoco.MjsActuator:
    servo = spec.add_actuator(name=joint, target=joint, trntype=mujoco.mjtTrn.mjTRN_JOINT)
    servo.set_to_position(kp=kp, kv=kv)
    return servo


def _add_hull(spec: mujoco.MjSpec, link: mujoco.MjsBody, points: Floats) -> None:
    name = f"hull{len(spec.meshes)}"
    spec.add_mesh(name=name, uservert=points.ravel())
    link.add_geom(type=SHAPES.mjGEOM_MESH, meshname=name)


def _add_cylinder(
    link: mujoco.MjsBody, radius: float, start: Floats | Sequence[float], length: float
) -> mujoco.MjsGeom:
    middle = np.add(start, [0, 0, length / 2])
    return link.add_geom(type=SHAPES.mjGEOM_CYLINDER, size=[radius, length / 2, 0], pos=middle)


def _drive_arm(spec: mujoco.MjSpec) -> None:
    for link in spec.bodies:
        link.gravcomp = 1
    for joint in spec.joints:
        joint.armature, joint.actfrclimited = 0.5, mujoco.mjtLimited.mjLIMITED_FALSE
        _add_servo(spec, joint.name, JOINT_STIFFNESS, JOINT_DAMPING)
    for pair in ElementTree.fromstring(cell.arm_srdf()).iter("disable_collisions"):
        spec.add_exclude(bodyname1=pair.get("link1"), bodyname2=pair.get("link2"))


def _add_gripper(spec: mujoco.MjSpec) -> None:
    flange, root = spec.body(cell.FLANGE), -cell.FINGER_LENGTH
    _add_cylinder(flange, STEM_DIAMETER / 2, [0, 0, 0], cell.BODY_LENGTH - GRIPPER_LENGTH)
    hand = flange.add_body(name="gripper", pos=cell.TIP[:3, 3], gravcomp=1)
    spring = {"stiffness": PRELOAD / TRAVEL, "springref": -TRAVEL, "damping": 10}
    stop = {"range": [0, TRAVEL], "solref_limit": [2 * TIME_STEP, 1]}
    hand.add_joint(name="compensator", type=SLIDE, axis=[0, 0, -1], **spring, **stop)
    back = [0, 0, root - GRIPPER_LENGTH]
    _add_cylinder(hand, cell.BODY_DIAMETER / 2, back, GRIPPER_LENGTH).mass = 0.15

    half = np.array([cell.FINGER_WIDTH, cell.FINGER_THICKNESS, cell.FINGER_LENGTH]) / 2
    for name, side in FINGERS.items():
        finger = hand.add_body(name=name, pos=[0, side * half[1], -half[2]], gravcomp=1)
        drive = {"damping": GRIP_FORCE / FINGER_SPEED, "armature": 0.3}
        finger.add_joint(name=name, type=SLIDE, axis=[0, side, 0], **drive)
        pad = finger.add_geom(type=SHAPES.mjGEOM_BOX, size=half, condim=4)
        pad.friction = [FINGER_FRICTION, FINGER_FRICTION * half[0] / 2, 0]  # it resists a twist
        pad.priority, pad.solimp = 1, [0.99, 0.999, 0.0001, 0.5, 2]  # or a held part creeps
        servo = _add_servo(spec, name, kp=20_000, kv=0)
        servo.forcelimited, servo.forcerange = True, [-GRIP_FORCE, GRIP_FORCE]
    left, right = FINGERS
    spec.add_exclude(bodyname1=left, bodyname2=right)
    rack = spec.add_equality(type=mujoco.mjtEq.mjEQ_JOINT, name1=left, name2=right)
    rack.data[:5], rack.solref = [0, 1, 0, 0, 0], [2 * TIME_STEP, 1]


def _add_furniture(spec: mujoco.MjSpec, container: Bin) -> None:
    table, walls, dial, camera = (
        spec.worldbody.add_body(name=name) for name in ("table", "bin", "fixture", "camera")
    )
    table.add_geom(type=SHAPES.mjGEOM_PLANE, size=[0, 0, 1])
    for hull in wall_hulls(container):
        _add_hull(spec, walls, transform(cell.BIN_POSE, hull))
    x, y, top = cell.DIAL_CENTRE
    _add_cylinder(dial, cell.COLUMN_RADIUS, [x, y, 0], top - cell.DIAL_THICKNESS)
    _add_cylinder(dial, cell.DIAL_RADIUS, [x, y, top - cell.DIAL_THICKNESS], cell.DIAL_THICKNESS)
    camera.add_geom(
        type=SHAPES.mjGEOM_BOX, size=cell.HOUSING_SIZE / 2, pos=cell.HOUSING_POSE[:3, 3]
    )


def _add_nest(spec: mujoco.MjSpec, kind: Kind) -> None:
    """Adds a nest: a ring with a chamfered mouth, in convex pieces."""
    nest = spec.worldbody.add_body(name=f"nest for {kind.name}", pos=STORED, mocap=True)
    inner = kind.nest_radius / np.cos(np.pi / NEST_SIDES)
    outer, depth, chamfer = inner + NEST_WALL, cell.NEST_DEPTH, cell.NEST_CHAMFER
    # It goes on below its floor, or a part could be pushed under it.
    profile = [(inner, -depth), (inner, depth - chamfer), (inner + chamfer, depth)]
    for side in range(NEST_SIDES):
        angles = 2 * np.pi / NEST_SIDES * np.array([side, side + 1])
        _add_hull(spec, nest, lathe([*profile, (outer, depth), (outer, -depth)], angles).vertices)
