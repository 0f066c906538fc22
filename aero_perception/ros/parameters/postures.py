"""Turns the width between the fingers into the positions of a gripper's joints."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import numpy as np

from aero_perception.core.parameters import ParameterSource, Setting, names, number, numbers
from aero_perception.picking.offers import Widths

WIDTH_JOINT = "gripper_width"  # stands in while the user names no joints

GRIPPER_JOINTS = Setting(
    "gripper_joints",
    "",
    "The joints in a grasp's postures",
    f"a name, a list of them, or '' for {WIDTH_JOINT}, the metres between the fingers",
    names,
)
GRIPPER_JOINT_RANGE = numbers(
    "gripper_joint_range",
    2,
    "Their positions when closed and when fully open: one pair, or one for each joint",
    "pairs of numbers, or zeros for 0 and half of gripper_opening",
    lambda closed, opened: closed != opened and math.isfinite(closed + opened),
)
GRIPPER_SQUEEZE = number(
    "gripper_squeeze", 0.001, 0, 0.5, "How much narrower than the part the fingers close", "metres"
)
GRIPPER_EFFORT = number(
    "gripper_effort", 0.0, 0, 10_000, "The effort of each joint as it grips; 0 gives none"
)
POSTURE_SETTINGS: tuple[Setting[Any], ...] = (
    GRIPPER_JOINTS,
    GRIPPER_JOINT_RANGE,
    GRIPPER_SQUEEZE,
    GRIPPER_EFFORT,
)


class Posture(NamedTuple):
    joints: list[str]
    positions: list[float]
    efforts: list[float]


def missing_for_postures(parameters: ParameterSource) -> str | None:
    joints, pairs = len(parameters[GRIPPER_JOINTS]), len(parameters[GRIPPER_JOINT_RANGE]) // 2
    if pairs and not joints:
        return "gripper_joint_range is set, so set gripper_joints"
    if pairs not in (0, 1, joints):
        return f"gripper_joint_range has {pairs} pairs for {joints} gripper_joints"
    return None


def postures(parameters: ParameterSource, widths: Widths | None) -> tuple[Posture, Posture]:
    """The postures before and during a grasp. A cup's or a magnet's joints go from end to end."""
    joints, ends = list(parameters[GRIPPER_JOINTS]), parameters[GRIPPER_JOINT_RANGE]
    shares, full = np.array([1.0, 0.0]), 1.0
    if widths is not None:
        closed, full = max(widths.on_part - parameters[GRIPPER_SQUEEZE], 0), widths.fully_open
        shares, ends = np.array([widths.coming_down, closed]) / full, ends or (0, full / 2)
        if not joints:
            joints, ends = [WIDTH_JOINT], (0, full)
    shut, opened = np.resize(ends or (0, full), (len(joints), 2)).T
    before, during = (shut + shares[:, None] * (opened - shut)).tolist()
    efforts = [effort] * len(joints) if (effort := parameters[GRIPPER_EFFORT]) else []
    return Posture(joints, before, []), Posture(joints, during, efforts)
