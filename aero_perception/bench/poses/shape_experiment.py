"""`aero experiment shapes`: picks from meshes alone, on generated shapes, judged by true poses."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import islice
from pathlib import Path

import numpy as np
from scipy.spatial import cKDTree

from aero_perception.bench.poses.fit_experiment import Case, read_cases
from aero_perception.bench.poses.scoring import (
    BOP_VISIBILITY,
    CLEAR_VISIBILITY,
    Tally,
    TruePart,
    match_poses,
)
from aero_perception.bench.tables import markdown_table, share_of
from aero_perception.bench.timing import timed
from aero_perception.bench.truth.pose_errors import diameter, simulated_pose
from aero_perception.core.arrays import Floats
from aero_perception.geometry.located import FittedPart
from aero_perception.geometry.quaternions import pose_matrix
from aero_perception.inference.engine import Engine
from aero_perception.picking.grasp.fingers import Gripper
from aero_perception.picking.picker import Picker
from aero_perception.synth.bin.views import BinViews
from aero_perception.synth.bin.writing import GENERATOR_VERSION
from aero_perception.synth.dataset.coco_folder import CocoFolder
from aero_perception.synth.dataset.filling import fill
from aero_perception.synth.generated.saving import save_shapes
from aero_perception.synth.generated.shapes import CATEGORY, generated_part, shape_length
from aero_perception.synth.render.frames import Frame
from aero_perception.synth.settings import GENERATED, BinSettings, Condition

SHAPES = 30
MIXED_EVERY = 3  # so many heaps, one also holds the shape that is nearest in length
EXACT = 0.1  # of the diameter: no point of a right pose is further from the true part's surface


@dataclass(frozen=True)
class _Heaps:
    settings: BinSettings

    def __call__(self, indices: Sequence[int]) -> list[Frame]:
        seed, frames = self.settings.seed, []
        lengths = np.log([shape_length(seed, number) for number in range(SHAPES)])
        for index in indices:
            count = 1 + ((index + index // SHAPES) % MIXED_EVERY == 0)
            numbers = np.abs(lengths - lengths[index % SHAPES]).argsort()[:count]
            parts = [generated_part(seed, int(number)) for number in numbers]
            frame = BinViews(self.settings, parts)([index])[0]
            names = {"parts": [part.part_type for part in parts]}
            frames.append(replace(frame, details=frame.details | names))
        return frames


@dataclass
class Recall:
    """BOP's average recall by MSSD, over all shapes."""

    _by_visibility: dict[float, list[float]] = field(default_factory=lambda: defaultdict(list))

    def add(self, case: Case, poses: Mapping[str, list[Floats]]) -> None:
        """Adds one heap. `poses` are (4, 4) poses of each mesh's own frame, the best first."""
        for name, model in case.truth.models.items():
            there = (each for each in case.truth.frame.annotations if each["part_type"] == name)
            truths = [TruePart(name, simulated_pose(e, model), e["visibility"]) for e in there]
            match_poses(model, poses.get(name, [])[: len(truths)], truths, tally := Tally())
            for least in (BOP_VISIBILITY, CLEAR_VISIBILITY):
                self._by_visibility[least] += tally.recalls(model, least).tolist()

    def __str__(self) -> str:
        return "; ".join(f"{np.mean(each or [0]):.3f}" for each in self._by_visibility.values())


def render(out: Path, heap_count: int, seed: int, workers: int = 1) -> None:
    settings = BinSettings(seed, GENERATED, condition=Condition.STACKED, quality=0.5, one_view=True)
    recipe = {"scene": "shapes", "generator_version": GENERATOR_VERSION, **asdict(settings)}
    fill(CocoFolder(out / "heaps", recipe, [CATEGORY]), _Heaps(settings), 1, heap_count, workers)
    if not (out / "meshes").exists():
        save_shapes(out / "meshes", seed, range(SHAPES))


def shape_cases(out: Path, heap_count: int) -> Iterator[Case]:
    return islice(read_cases(out / "heaps", out / "meshes"), heap_count)


def run_experiment(out: Path, heap_count: int, seed: int, workers: int = 1) -> str:
    render(out, heap_count, seed, workers)
    with Engine("parts") as engine:
        return markdown_table(["", "Measured"], figures(shape_cases(out, heap_count), out, engine))


def gripper_for(case: Case) -> Gripper:
    """A gripper that a user would choose for parts of this size."""
    _, width, length = np.sort([model.size for model in case.truth.models.values()]).max(axis=0)
    finger = float(np.clip(0.2 * length, 0.003, 0.02))
    return Gripper(float(1.3 * width + 0.008), finger, finger / 3, finger_gap=finger / 2)


def parameters_for(case: Case, out: Path) -> dict[str, object]:
    gripper = gripper_for(case)
    return {
        "parts": [str(out / "meshes" / f"{name}.stl") for name in case.parts],
        "gripper_opening": gripper.opening,
        "finger_width": gripper.finger_width,
        "finger_thickness": gripper.finger_thickness,
        "finger_gap": gripper.finger_gap,
    }


def picker_for(case: Case, out: Path, engine: Engine) -> Picker:
    return Picker(parameters_for(case, out), engine)


def figures(cases: Iterable[Case], out: Path, engine: Engine) -> list[tuple[str, str]]:
    offered, best, verified, times, recall = [], [], [], [], Recall()
    for case in cases:
        result, ms = timed(picker_for(case, out, engine).pick, case.capture)
        times.append(ms)
        offered += [bool(result.picks)] * bool(case.truth.pickable_names(gripper_for(case)))
        best += [is_exact(case, each.part) for each in result.picks[:1] if each.part]
        parts = [each.part for each in result.verified if each.part]
        verified += [is_exact(case, part) for part in parts]
        recall.add(case, poses_by_name(parts))
    return [
        ("A pick is offered where the truth has one", share_of(offered)),
        ("The best pick is exact", share_of(best)),
        ("Verified parts that are exact", share_of(verified)),
        ("Average recall; of the parts that are 90% visible", str(recall)),
        ("Median time for all parts", f"{np.median(times):.0f} ms"),
    ]


def poses_by_name(parts: Iterable[FittedPart]) -> dict[str, list[Floats]]:
    poses = defaultdict(list)
    for part in parts:
        poses[part.name].append(pose_matrix(part.position, part.orientation))
    return poses


def is_exact(case: Case, part: FittedPart) -> bool:
    """Whether it is the part that lies there, in a pose that fills the same space."""
    model, judged = case.truth.models[part.name], case.truth.judge(part)
    if not judged.exact or judged.annotation is None:
        return False
    truth = simulated_pose(judged.annotation, model) @ model.frame
    moved = np.linalg.inv(truth) @ pose_matrix(part.position, part.orientation) @ model.frame
    distances, _ = cKDTree(model.points).query(model.points[:1000] @ moved[:3, :3].T + moved[:3, 3])
    return bool(distances.max() < EXACT * diameter(model))
