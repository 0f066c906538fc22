"""Inverse kinematics, straight moves and free moves for the UR5, by roboplan.

Every search has a seed and a count as its limit, so that a plan does not depend on the clock.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, product
from typing import Any

import numpy as np
from roboplan import core
from roboplan.rrt import RRT, RRTOptions
from roboplan.simple_ik import SimpleIk, SimpleIkOptions

from aero_perception.bench.robot import cell
from aero_perception.bench.robot.cell import shifted
from aero_perception.core.arrays import Floats

GROUP, WORLD, BASE, LAST_LINK = "arm", "world", "base_link", "wrist_3_link"
WAYPOINT_SPACING, CHECK_SPACING = 0.01, 0.02  # metres along a line, and radians along a free move
BODY_MARGIN, CAMERA_MARGIN = 0.002, 0.03
ARM_MARGIN = 0.015  # to the bin: a shortened path grazes obstacles, and the arm lags behind it
UPPER_ARM_RADIUS, UPPER_ARM_LENGTH = 0.075, 0.425
WRIST_STARTS = (0.0, 2.0, -2.0)  # radians of the last joint, from which a solution is sought
FROM_TIP = np.linalg.inv(cell.TIP)

Boxes = Sequence[tuple[Floats, Floats]]  # the size and the pose of each
# The box that must stay free around the fingers: its x, its y, and how far past the tip it reaches.
Envelope = tuple[float, float, float]


class MotionPlanner:
    """Plans paths for poses of the gripper's tip. A path is (N, 6) waypoints, or None."""

    def __init__(self, bin_boxes: Boxes, envelope: Envelope | None) -> None:
        """Without an `envelope` the fingers are unchecked, as on the approach path."""
        self._scene = _scene(bin_boxes, envelope)
        self._names = self._scene.getJointNames()
        options = SimpleIkOptions(
            GROUP,
            max_time=60,
            max_restarts=0,
            step_size=0.5,
            max_linear_error_norm=1e-5,
            max_angular_error_norm=1e-4,
            check_collisions=False,
        )
        self._ik = SimpleIk(self._scene, options)

    def tip_pose(self, joints: Floats) -> Floats:
        return self._scene.forwardKinematics(joints, cell.FLANGE) @ cell.TIP

    def reach(self, pose: Floats) -> Floats | None:
        """Collision-free joints for a pose, with the shoulder and the elbow as when parked."""
        for wrist in WRIST_STARTS:
            if (joints := self._solve(pose, np.append(cell.PARKED[:-1], wrist))) is not None:
                return joints
        return None

    def straight(self, start: Floats, offset: Floats) -> Floats | None:
        """The path that moves the tip by `offset` along a line, from the joints `start`."""
        pose, path = self.tip_pose(start), [start]
        count = int(np.linalg.norm(offset) / WAYPOINT_SPACING) + 1
        for step in range(1, count + 1):
            if (joints := self._solve(shifted(offset * step / count) @ pose, path[-1])) is None:
                return None
            path.append(joints)
        return np.array(path)

    def between(self, start: Floats, goal: Floats) -> Floats | None:
        """A collision-free path between two joint positions, by RRT-Connect and shortcutting."""
        options = RRTOptions(GROUP, collision_check_step_size=CHECK_SPACING, rrt_connect=True)
        planner = RRT(self._scene, options)
        planner.setRngSeed(0)
        first, last = (core.JointConfiguration(self._names, joints) for joints in (start, goal))
        try:
            path = planner.plan(first, last)
        except RuntimeError:  # its way to say that there is none
            return None
        shortening = core.PathShortcuttingOptions(GROUP, CHECK_SPACING)
        return np.array(core.PathShortcutter(self._scene, shortening).shortcut(path).positions)

    def _solve(self, pose: Floats, start: Floats) -> Floats | None:
        goal = core.CartesianConfiguration(BASE, cell.FLANGE, np.asfortranarray(pose @ FROM_TIP))
        found = core.JointConfiguration()
        if not self._ik.solveIk(goal, core.JointConfiguration(self._names, start), found):
            return None
        joints = np.array(found.positions)
        return None if self._scene.hasCollisions(joints) else joints


def _scene(bin_boxes: Boxes, envelope: Envelope | None) -> core.Scene:
    """Builds the planning scene. Removing a shape from one would break roboplan 0.7."""
    scene = core.Scene("cell", core.loadUrdfSceneDescriptionFromXml(cell.arm_urdf()))
    scene.importSrdf(cell.arm_srdf())

    def add(link: str, shapes: list[tuple[Any, Floats]], overlapped: list[str]) -> list[str]:
        names = [f"{link} {index}" for index in range(len(shapes))]
        for name, (shape, pose) in zip(names, shapes, strict=True):
            adder = (
                scene.addBoxGeometry if isinstance(shape, core.Box) else scene.addCylinderGeometry
            )
            adder(name, link, shape, np.asfortranarray(pose), np.ones(4))
        scene.setCollisions([*combinations(names, 2), *product(names, overlapped)], False)
        return names

    # roboplan places a shape in the frame of its link's joint, which the flange's is not.
    flange = scene.forwardKinematics(cell.PARKED, cell.FLANGE, LAST_LINK)
    body = core.Cylinder(cell.BODY_DIAMETER / 2 + BODY_MARGIN, cell.BODY_LENGTH)
    tool: list[tuple[Any, Floats]] = [(body, flange @ shifted((0, 0, cell.BODY_LENGTH / 2)))]
    if envelope is not None:
        length = cell.FINGER_LENGTH + envelope[2]
        middle = flange @ shifted((0, 0, cell.BODY_LENGTH + length / 2))
        tool.append((core.Box(*envelope[:2], length), middle))
    tool_names = add(LAST_LINK, tool, [])

    # The physics gives each link its convex hull, and the upper arm's is far from its mesh.
    sleeve = (
        core.Cylinder(UPPER_ARM_RADIUS, UPPER_ARM_LENGTH),
        shifted((0, 0, UPPER_ARM_LENGTH / 2)),
    )
    add("shoulder_lift_joint", [sleeve], [BASE, "shoulder_link", "upper_arm_link", "forearm_link"])

    x, y, top = cell.DIAL_CENTRE
    thickness = cell.DIAL_THICKNESS + cell.NEST_DEPTH
    dial = shifted((x, y, top + cell.NEST_DEPTH - thickness / 2))
    obstacles = [
        (core.Cylinder(cell.DIAL_RADIUS, thickness), dial),
        (core.Cylinder(cell.COLUMN_RADIUS, top), shifted((x, y, top / 2))),
        (core.Box(3, 3, 0.1), shifted((0, 0, -0.05))),  # the table
        (core.Box(*cell.HOUSING_SIZE + 2 * CAMERA_MARGIN), cell.HOUSING_POSE),
    ]
    obstacles += [(core.Box(*size), pose) for size, pose in bin_boxes]
    margins = [(core.Box(*size + 2 * ARM_MARGIN), pose) for size, pose in bin_boxes]
    margin_names = add(WORLD, obstacles + margins, [BASE])[len(obstacles) :]
    scene.setCollisions(list(product(margin_names, tool_names)), False)  # the tool must go in
    return scene
