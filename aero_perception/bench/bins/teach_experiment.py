"""`aero experiment teaching`: how well a bin is taught, and found again after a camera's move."""

from __future__ import annotations

import logging
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator
from scipy.spatial.transform import Rotation

from aero_perception.bench.tables import markdown_table
from aero_perception.bench.truth.bin_rig import FINGERS, BinRig, camera_at, poured
from aero_perception.bench.truth.sketches import Sketch, TrueDetector
from aero_perception.core.errors import InputError
from aero_perception.picking.bin.model import BinBox
from aero_perception.picking.picker import Picker
from aero_perception.picking.teaching.calibration import teach
from aero_perception.synth.objects.bins import random_bin
from aero_perception.synth.objects.bodies import Piece, pose_of, transform
from aero_perception.synth.objects.finishes import random_metal
from aero_perception.synth.render.camera import Camera, orbit_pose

PART_TYPES = ("hex_screw_M8x30", "socket_screw_M8x25", "hex_nut_M10", "plain_washer_M10")
PART_COUNTS = (0, 8, 15, 30)
MAX_TILT, MOVE, ROTATION = 30.0, 0.1, 15.0  # degrees, metres, degrees
FLOOR_LIMIT, WALL_LIMIT, ANGLE_LIMIT = 0.003, 0.006, 1.5
FOCAL = 700.0

log = logging.getLogger("aero_perception")


@dataclass(frozen=True)
class FilledRig(BinRig):
    """A bin with parts. Half have 1 mm of noise, and half a structured-light camera's errors."""

    pieces: list[Piece]  # the parts, and then the bin

    @classmethod
    def drawn(cls, seed: int, number: int) -> FilledRig:
        rng = np.random.default_rng([seed, number])
        half_size = rng.uniform(0.045, 0.11) * np.array([rng.uniform(1, 1.6), 1])
        container = random_bin(rng, half_size, lowest=0.02, deep=rng.random() < 0.5)
        finish = random_metal(rng)
        names = rng.choice(PART_TYPES, PART_COUNTS[number // 2 % len(PART_COUNTS)])
        parts = poured(rng, names.tolist(), finish, container, half_size, tries=3)
        radius = float(np.linalg.norm(container.outer_half_size))
        distance = max(0.4, container.height + radius * FOCAL / rng.uniform(150, 210))
        heading, tilt, roll = rng.uniform([0, 0, -20], [360, MAX_TILT, 20])
        pose = orbit_pose(np.array([0, 0, container.height / 2]), distance, heading, tilt, roll)
        return cls(container, camera_at(pose, FOCAL), number % 2 / 1e3, [*parts, container.piece()])

    def moved(self, rng: Generator) -> Camera:
        """A randomly moved and rotated camera that still has the bin's floor in view."""
        floor = np.array([[-1, -1, 0], [-1, 1, 0], [1, 1, 0], [1, -1, 0]]) * np.append(
            self.container.half_size, 0
        )
        while True:
            shift, axis = (each / np.linalg.norm(each) for each in rng.normal(size=(2, 3)))
            rotation = Rotation.from_rotvec(np.radians(ROTATION) * axis).as_matrix()
            pose = self.camera.pose @ pose_of(rotation, MOVE * shift)
            pixels = self.camera.project(transform(np.linalg.inv(pose), floor))
            if ((pixels > 0) & (pixels < self.camera.size_wh)).all():
                return camera_at(pose, FOCAL)

    def errors(self, box: BinBox, camera: Camera) -> tuple[float, float, float]:
        """A bin's errors: of its floor's middle and worst wall in metres, and of its axes in
        degrees.
        """
        axes = camera.pose[:3, :3] @ box.axes
        alike = Rotation.from_euler("z", [[0], [90], [180], [270]], degrees=True)
        angle = np.degrees((alike * Rotation.from_matrix(axes)).magnitude().min())
        centre = transform(camera.pose, np.array(box.floor_centre))
        half_size = np.abs(axes[:2, :2]).round() @ box.half_size
        wall = (np.abs(centre[:2]) + np.abs(half_size - self.container.half_size)).max()
        return float(np.linalg.norm(centre)), float(wall), float(angle)


def run_experiment(count: int, seed: int = 1800) -> str:
    rows = []
    for number in range(count):
        log.info("Bin %d of %d.", number + 1, count)
        rig, rng = FilledRig.drawn(seed, number), np.random.default_rng([seed, number, 1])
        moved = rig.moved(rng)
        views = (each.view(rng, rig.pieces) for each in (rig, replace(rig, camera=moved)))
        rows.append(trial(rig, moved, *views))
    return summary(rows)


def trial(rig: FilledRig, moved: Camera, before: Sketch, after: Sketch) -> dict[str, float]:
    """Teaches one bin, and finds it after the move. A failure's figure is infinite or false."""
    detector = TrueDetector()
    detector.shown = before
    try:
        calibration = teach(before.capture, engine=detector.as_engine)
    except InputError:
        return dict.fromkeys(("middle", "wall", "angle", "moved middle", "moved angle"), np.inf)
    assert calibration.space.bin is not None
    row = dict(
        zip(
            ("middle", "wall", "angle"),
            rig.errors(calibration.space.bin, rig.camera),
            strict=True,
        )
    )
    row["false warning"] = any("out of register" in remark.text for remark in calibration.remarks)

    picker = Picker(calibration.values | FINGERS | {"finger_gap": 0.003}, detector.as_engine)
    first = picker.pick(before.capture, 0.0)
    if first.picks:
        picker.report_failure(first.picks[0].id, 0.0)
    detector.shown = after
    second = picker.pick(after.capture, 5.0)
    box = second.workspace and second.workspace.bin
    row["moved middle"], _, row["moved angle"] = rig.errors(box, moved) if box else (np.inf,) * 3
    if len(first.picks) > 1:
        failed = before.pieces[first.ranked_rows[0]]
        ranked = after.pieces[second.ranked_rows].tolist()
        if box is None or (failed in ranked and len(ranked) > 1):
            row["still last"] = ranked[-1:] == [failed]
    old, new = (
        dict(zip(s.pieces, r.ids, strict=True)) for s, r in ((before, first), (after, second))
    )
    if both := old.keys() & new.keys():
        row["ids kept"] = float(np.mean([old[piece] == new[piece] for piece in both]))
    return row


def summary(rows: list[dict[str, float]]) -> str:
    def column(name: str) -> np.ndarray:
        return np.array([row[name] for row in rows if name in row], float)

    def count(flags: np.ndarray) -> str:
        return f"{flags.sum():.0f} of {len(flags)}"

    middle, angle = column("middle"), column("angle")
    found_again = (column("moved middle") < FLOOR_LIMIT) & (column("moved angle") < ANGLE_LIMIT)
    figures = {
        "Floor's middle within 3 mm, and axes within 1.5°": count(
            (middle < FLOOR_LIMIT) & (angle < ANGLE_LIMIT)
        ),
        "Median errors": f"{1000 * np.median(middle):.1f} mm, {np.median(angle):.2f}°",
        "Every wall's foot within 3 mm": count(column("wall") < FLOOR_LIMIT),
        "Every wall's foot within 6 mm": count(column("wall") < WALL_LIMIT),
        "False warnings of registration": count(column("false warning")),
        "After the move: found again": count(np.isfinite(column("moved middle"))),
        "After the move: within 3 mm and 1.5°": count(found_again),
        "After the move: the failed part is last, where it is one of several picks": count(
            column("still last")
        ),
        "After the move: parts that kept their id": f"{column('ids kept').mean():.1%}",
    }
    return markdown_table(["", "Result"], list(figures.items()))
