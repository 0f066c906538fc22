"""One heap given to the Picker or to a pose peer, and what comes back judged by one rule."""

import os
import statistics
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np
from pycocotools import mask as coco_masks
from scipy.spatial.transform import Rotation

from aero_perception.bench.poses.fit_experiment import PARAMETERS, Case
from aero_perception.bench.tables import count_and_share
from aero_perception.bench.timing import timed
from aero_perception.core.arrays import Floats
from aero_perception.geometry.located import FittedPart
from aero_perception.inference.engine import Engine
from aero_perception.picking.picker import Picker
from aero_perception.shapes.part_model import PartModel
from aero_perception.shapes.symmetry import about_z
from peer_environment import Worker, install, peer_command

PACKAGES = {"opencv": "opencv-contrib-python-headless==5.1.0.95", "open3d": "open3d-cpu==0.20.0"}
MAX_POSITION_ERROR = 0.002
CLOUD_POINTS, UNITS_A_PART = 20_000, 25
HEADINGS = (
    "Its first choice is right",
    "Is wrong",
    "Median ms to that choice",
    "Any pose is right",
    "Median ms to the first right one",
)


class Trial(NamedTuple):
    first_is_right: bool
    has_choice: bool
    choice_ms: float
    right_ms: float  # until the first right pose, or NaN


def is_right(case: Case, part: FittedPart) -> bool:
    judgement = case.truth.judge(part)
    return judgement.right and judgement.position_error < MAX_POSITION_ERROR


def median_ms(trials: Sequence[Trial]) -> float:
    """The median time to a right pose. Heaps without one are left out, which favours failing."""
    return float(np.median([t.right_ms for t in trials if t.right_ms >= 0] or [np.nan]))


def summary(trials: Sequence[Trial]) -> list[str]:
    first_is_right, has_choice, choice_ms, right_ms = np.transpose(trials)
    return [
        count_and_share(int(first_is_right.sum()), len(trials)),
        f"{(has_choice - first_is_right).sum():.0f}",
        f"{np.median(choice_ms):.0f}",
        count_and_share(int(np.isfinite(right_ms).sum()), len(trials)),
        f"{median_ms(trials):.0f}",
    ]


def our_trial(case: Case, engine: Engine) -> Trial:
    picker = Picker(PARAMETERS | {"parts": case.parts, "enough_picks": 1}, engine)
    picker.pick(case.capture)  # the first capture of a camera computes its rays
    picker.reset()
    result, ms = timed(picker.pick, case.capture)
    picks = result.picks
    right = bool(picks and picks[0].part and is_right(case, picks[0].part))
    return Trial(right, bool(picks), ms, ms if right else np.nan)


def unit_of(case: Case) -> float:
    """The peers' unit of length in metres. It follows the parts' size, as a user would set it."""
    diameters = [2 * model.radius for model in case.truth.models.values()]
    return statistics.geometric_mean(diameters) / UNITS_A_PART


def outer_surface(model: PartModel, unit: float) -> Floats:
    """Our own smooth surface without threads, as (N, 6) points and normals in the shape frame."""
    rng, order = np.random.default_rng(0), model.views.order
    samples = rng.choice(model.views.surfaces.reshape(-1, 7), CLOUD_POINTS)
    turns = about_z(rng.integers(order, size=CLOUD_POINTS) * 2 * np.pi / order)
    turned = np.einsum("nij,nkj->nki", turns, samples[:, :6].reshape(-1, 2, 3))
    return np.column_stack([turned[:, 0] / unit, turned[:, 1]])


class PosePeer:
    def __init__(self, library: str, out: Path, stack: ExitStack) -> None:
        install(out / library, [PACKAGES[library]])
        command = peer_command(out / library, f"{library}_poses.py")
        self._worker = Worker(command, len(os.sched_getaffinity(0)), out / f"{library}.log", stack)
        self._folder = Path(stack.enter_context(TemporaryDirectory()))

    def trial(self, case: Case, settings: dict[str, Any]) -> Trial:
        answer = self._worker.ask(heap=self._heap(case), parts=self._parts(case), settings=settings)
        right = [each for each in answer["poses"] if is_right(case, self._fitted(case, each))]
        first = max(answer["poses"], key=lambda each: each["score"], default=None)
        right_ms = right[0]["ms"] if right else np.nan
        return Trial(first in right, first is not None, answer["ms"], right_ms)

    def parts(self, case: Case, settings: dict[str, Any]) -> list[FittedPart]:
        """The peer's fits, the best first, without those that repeat a better one's place."""
        answer = self._worker.ask(heap=self._heap(case), parts=self._parts(case), settings=settings)
        kept: list[dict[str, Any]] = []
        for each in sorted(answer["poses"], key=lambda each: -each["score"]):
            apart = (np.subtract(each["pose"], other["pose"])[:3, 3] for other in kept)
            if all(np.linalg.norm(offset) > UNITS_A_PART / 8 for offset in apart):
                kept.append(each)
        return [self._fitted(case, each) for each in kept]

    def _heap(self, case: Case) -> Path:
        """Writes a heap for the peer.

        The true masks remove the bin, as well as any set-up could.
        """
        frame, depth = case.truth.frame, case.capture.depth
        assert depth is not None
        masks = coco_masks.merge([each["segmentation"] for each in frame.annotations])
        on_parts = coco_masks.decode(masks).astype(bool) & np.isfinite(depth)
        path = self._folder / "heap.npz"
        np.savez(path, depth=depth / unit_of(case), intrinsics=frame.intrinsics, on_parts=on_parts)
        return path

    def _parts(self, case: Case) -> list[Path]:
        """Writes the parts' clouds for the peer, the largest first: it finds those soonest."""
        models = sorted(case.truth.models.values(), key=lambda model: -model.radius)
        (folder := self._folder / f"{unit_of(case):.9f}").mkdir(exist_ok=True)
        for model in models:
            np.save(folder / f"{model.name}.npy", outer_surface(model, unit_of(case)))
        return [folder / f"{model.name}.npy" for model in models]

    @staticmethod
    def _fitted(case: Case, found: dict[str, Any]) -> FittedPart:
        pose = np.array(found["pose"])
        pose[:3, 3] *= unit_of(case)
        pose = pose @ case.truth.models[found["name"]].to_shape_frame
        placed = pose[:3, 3].tolist(), Rotation.from_matrix(pose[:3, :3]).as_quat().tolist()
        nothing = np.empty(0)
        return FittedPart(found["name"], "", *placed, np.eye(6), (), (), (), nothing, nothing)
