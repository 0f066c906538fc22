"""Reads and writes robot_poses.csv: the flange in the base's frame, for each picture."""

from __future__ import annotations

import csv
import io
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from aero_perception.calibration.chain import rigid
from aero_perception.core.arrays import Floats
from aero_perception.core.errors import InputError
from aero_perception.geometry.hand_eye import QUATERNION_TOLERANCE
from aero_perception.geometry.quaternions import pose_matrix, to_quaternions

POSITION, QUATERNION = ("x", "y", "z"), ("qx", "qy", "qz", "qw")
ROLL_PITCH_YAW, ROTATION_VECTOR = ("roll", "pitch", "yaw"), ("rx", "ry", "rz")
HEADER = ("image", *POSITION, *QUATERNION)
FRAMES = ("base_frame", "optical_frame")  # optional columns
METRES, RADIANS = (
    {"m": 1, "cm": 0.01, "mm": 0.001, "inch": 0.0254},
    {"rad": 1, "deg": math.pi / 180},
)

_IMAGE_NAMES = ("picture", "file", "filename", "imagename", "imagefile", "name")
_ALIASES = dict.fromkeys(_IMAGE_NAMES, "image") | {"tx": "x", "ty": "y", "tz": "z"}
_UNIT_ALIASES = {"in": "inch", "degrees": "deg", "°": "deg", "radians": "rad"}
_COLUMN = re.compile(
    rf"(.+?)(?:(?: in)?[\s_(\[/]+({'|'.join([*METRES, *RADIANS, *_UNIT_ALIASES])})\W*)?"
)


@dataclass(frozen=True, eq=False)
class RobotPoses:
    """The poses as the file has them, with the units and convention that its header states."""

    images: tuple[str, ...]
    positions: Floats  # (N, 3)
    rotations: Floats  # (N, 3 or 4)
    rotation_columns: tuple[str, ...] = QUATERNION
    length_unit: str = "m"
    angle_unit: str = "rad"
    inverted: bool = False  # whether the rows hold the base in the flange's frame
    base_frame: str = ""
    optical_frame: str = ""

    @property
    def matrices(self) -> Floats:
        """(N, 4, 4): the flange in the base's frame, in metres."""
        form = _rotation_form(self.rotation_columns)
        numbers = self.rotations[:, [self.rotation_columns.index(name) for name in form]]
        if form != QUATERNION:
            numbers = numbers * RADIANS[self.angle_unit]
        rows = zip(self.positions * METRES[self.length_unit], numbers, strict=True)
        matrices = np.array([_pose(position, rotation, form) for position, rotation in rows])
        return np.linalg.inv(matrices) if self.inverted else matrices

    def only(self, rows: Sequence[int]) -> RobotPoses:
        return replace(
            self,
            images=tuple(self.images[row] for row in rows),
            positions=self.positions[list(rows)],
            rotations=self.rotations[list(rows)],
        )


def robot_poses_text(
    images: Sequence[str], flanges: Floats, base_frame: str, optical_frame: str
) -> str:
    numbers = np.c_[flanges[:, :3, 3], to_quaternions(flanges[:, :3, :3])]
    rows = [
        [image, *(f"{number:.8f}" for number in row), base_frame, optical_frame]
        for image, row in zip(images, numbers, strict=True)
    ]
    csv.writer(text := io.StringIO(), lineterminator="\n").writerows([HEADER + FRAMES, *rows])
    return text.getvalue()


def read_robot_poses(path: Path) -> RobotPoses:
    try:
        return _parsed(path.read_text("utf-8-sig", errors="replace"))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except (ValueError, csv.Error) as error:
        raise InputError(f"{path}: {error}") from None


def _pose(position: Floats, rotation: Floats, form: tuple[str, ...]) -> Floats:
    if form == QUATERNION:
        return pose_matrix(position, rotation)
    if form == ROTATION_VECTOR:
        return rigid(rotation, position)
    roll, pitch, yaw = np.diag(rotation)  # about the fixed axes, as in ROS
    return rigid(yaw, position) @ rigid(pitch, np.zeros(3)) @ rigid(roll, np.zeros(3))


def _parsed(text: str) -> RobotPoses:
    header, rows = _table(text)
    names = [name for name, _ in header]
    form = _rotation_form(names)
    if twice := [name for name in ("image", *POSITION, *form) if names.count(name) > 1]:
        raise ValueError(f"has two columns for {twice[0]}")
    rotation_columns = tuple(name for name in names if name in form)
    records: dict[str, list[float]] = {}
    frames = ["", ""]
    for line, cells in rows:
        if any(cells[len(names) :]):
            raise ValueError(f"line {line} has more cells than the header; use decimal points")
        row = dict(zip(names, cells, strict=False))
        numbers = [_number(row.get(name, ""), name, line) for name in POSITION + rotation_columns]
        if form == QUATERNION and abs(math.hypot(*numbers[3:]) - 1) > QUATERNION_TOLERANCE:
            raise ValueError(f"line {line}: qx, qy, qz and qw are no quaternion of length 1")
        if not (image := row.get("image")):
            raise ValueError(f"line {line} names no image")
        if records.setdefault(image, numbers) != numbers:
            raise ValueError(f"line {line} gives {image} a second pose")
        frames = [row.get(name) or old for name, old in zip(FRAMES, frames, strict=True)]
    if not records:
        raise ValueError("has no poses")
    table = np.array(list(records.values()))
    units = _unit(header, POSITION, list(METRES)), _unit(header, form, list(RADIANS))
    return RobotPoses(
        tuple(records), table[:, :3], table[:, 3:], rotation_columns, *units, False, *frames
    )


def _table(text: str) -> tuple[list[tuple[str, str]], list[tuple[int, list[str]]]]:
    """The name and the unit of each column, and the rows under them with their line numbers."""
    for delimiter in ",;\t| ":
        rows = list(_rows(text, delimiter))
        for index, (_, cells) in enumerate(rows):
            header = [_column(cell) for cell in cells]
            if {"image", *POSITION} <= {name for name, _ in header}:
                return header, [
                    row for row in rows[index + 1 :] if row[1] != cells and _is_data(row[1])
                ]
    raise ValueError(f"must be UTF-8 text with the header {','.join(HEADER)}")


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    for cells in reader:
        yield reader.line_num, [cell.strip() for cell in cells]


def _is_data(cells: Sequence[str]) -> bool:
    return any(cells) and not cells[0].startswith("#")


def _column(cell: str) -> tuple[str, str]:
    """Splits a column's title into name and unit: "X [mm]" gives ("x", "mm")."""
    name, unit = match.groups("") if (match := _COLUMN.fullmatch(cell.lower())) else ("", "")
    name = name if name in FRAMES else re.sub(r"[\s_#]", "", name)
    return _ALIASES.get(name, name), _UNIT_ALIASES.get(unit, unit)


def _rotation_form(names: Sequence[str]) -> tuple[str, ...]:
    for form in (QUATERNION, ROLL_PITCH_YAW, ROTATION_VECTOR):
        if set(form) <= set(names):
            return form
    raise ValueError("needs the columns qx,qy,qz,qw, or roll,pitch,yaw, or rx,ry,rz")


def _unit(header: Sequence[tuple[str, str]], columns: Sequence[str], known: Sequence[str]) -> str:
    """The unit that these columns share. The first of the `known` units is the default."""
    units = {unit or known[0] for name, unit in header if name in columns}
    if len(units) > 1 or not units <= set(known):
        raise ValueError(f"{', '.join(columns)} must all have one unit: {' or '.join(known)}")
    return units.pop()


def _number(cell: str, name: str, line: int) -> float:
    try:
        if math.isfinite(number := float(cell.replace(",", ".").replace("\N{MINUS SIGN}", "-"))):
            return number
    except ValueError:
        pass
    raise ValueError(f"line {line}: {name} must be a plain number such as -0.25, not {cell!r:.40}")
