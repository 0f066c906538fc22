"""`aero experiment fits`: verified picks in simulated heaps, judged by the true poses."""

from __future__ import annotations

import json
import logging
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from aero_perception.bench.poses.judge import Judgement, TrueScene
from aero_perception.bench.poses.scene_sets import KIT, scene_sets
from aero_perception.bench.tables import count_and_share, markdown_table, share_of
from aero_perception.bench.timing import timed
from aero_perception.bench.truth.pose_errors import INSIDE_95_PERCENT
from aero_perception.core.parameters import FixedParameters, Setting
from aero_perception.inference.engine import Engine
from aero_perception.media.capture import Capture
from aero_perception.media.depth_cameras import DepthCamera
from aero_perception.media.stored_frames import read_stored_frames
from aero_perception.picking import parameters as settings
from aero_perception.picking.grasp.fingers import Gripper
from aero_perception.picking.picker import Picker
from aero_perception.picking.result import PickResult
from aero_perception.shapes.part_list import load_parts

GRIPPER = Gripper(0.03, 0.006, 0.002, finger_gap=0.003)
PARAMETERS = {
    "gripper_opening": GRIPPER.opening,
    "finger_width": GRIPPER.finger_width,
    "finger_thickness": GRIPPER.finger_thickness,
    "finger_gap": GRIPPER.finger_gap,
    "depth_noise": 0.0003,
}
ADDED_NOISE = 0.001
# Of each set, for every heap of the main one.
SHARES = {"heaps": 1.0, "kit": 0.3, "cap_nuts": 0.06, "plane": 0.04}
TIMED_HEAPS = 20

Figures = list[tuple[str, str]]

log = logging.getLogger("aero_perception")


class _Changing:
    """Parameters that change between captures, as a node's do."""

    def __init__(self, **values: Any) -> None:
        self._values = PARAMETERS | values
        self.change()

    def change(self, **values: Any) -> None:
        self._values |= values
        self._fixed = FixedParameters(settings.ALL, self._values)

    def __getitem__(self, setting: Setting[Any]) -> Any:
        return self._fixed[setting]


@dataclass(frozen=True)
class Case:
    truth: TrueScene
    capture: Capture  # with a camera's errors in depth
    floor_distance: float  # along the optical axis

    @property
    def parts(self) -> list[str]:
        return list(self.truth.models)

    def judged(self, result: PickResult) -> list[Judgement]:
        return [self.truth.judge(each.part) for each in result.verified if each.part]

    def best(self, result: PickResult) -> Judgement | None:
        part = result.picks[0].part if result.picks else None
        return self.truth.judge(part) if part else None


def run_experiment(
    out: Path, model: str, heap_count: int, seed: int, workers: int = 1, kits: int | None = None
) -> str:
    counts = {name: max(round(share * heap_count), 1) for name, share in SHARES.items()}
    counts["kit"] = kits or counts["kit"]
    for name, scenes in scene_sets(seed).items():
        log.info("Rendering into %s.", out / name)
        scenes.render(out / name, counts[name], workers)

    def cases(name: str, most: int = sys.maxsize) -> Iterator[Case]:
        log.info("Fitting %s.", out / name)
        return islice(read_cases(out / name), min(counts[name], most))

    with Engine(model) as engine:
        figures = [
            *heap_figures(cases("heaps"), engine),
            *kit_figures(cases("kit"), engine),
            *cap_nut_figures(cases("cap_nuts"), engine),
            *plane_figures(cases("plane"), engine),
            *time_figures(cases("heaps", TIMED_HEAPS), engine),
        ]
    return markdown_table(["", "Measured"], figures)


def read_cases(
    folder: Path, meshes: Path | None = None, camera: DepthCamera = DepthCamera.STRUCTURED_LIGHT
) -> Iterator[Case]:
    """The cases of a rendered set. Its parts are the catalogue's, or the STL files in `meshes`."""
    images = json.loads((folder / "annotations.json").read_bytes())["images"]
    frames = read_stored_frames(folder), read_stored_frames(folder, True, camera)
    for image, exact, sensed in zip(images, *frames, strict=True):
        up = Rotation.from_quat(image["camera_pose"]["orientation"]).as_matrix()[2]
        names = image.get("parts") or sorted({each["part_type"] for each in exact.annotations})
        entries = [str(meshes / f"{name}.stl") for name in names] if meshes else names
        models = {model.name: model for model in load_parts(entries)}
        capture = Capture.from_arrays(sensed.image, sensed.depth, sensed.intrinsics)
        distance = image["camera_pose"]["position"][2] / -up[2]
        yield Case(TrueScene(exact, models, up), capture, distance)


def heap_figures(cases: Iterable[Case], engine: Engine) -> Figures:
    """Scores heaps: with the camera's errors, with more noise, and with one kind unlisted."""
    best: dict[str, list[Judgement]] = defaultdict(list)
    offered: dict[str, list[bool]] = defaultdict(list)
    verified: dict[str, list[Judgement]] = defaultdict(list)
    unlisted = mistaken = 0
    for index, case in enumerate(cases):
        capture, has_pick = case.capture, bool(case.truth.pickable_names(GRIPPER))
        noise = np.random.default_rng(index).normal(0, ADDED_NOISE, case.truth.frame.depth.shape)
        noisy = (
            capture
            if capture.depth is None
            else replace(capture, depth=capture.depth + noise.astype("f4"))
        )
        for name, each, values in (
            ("Heaps", capture, {}),
            ("With 1 mm of noise added", noisy, {"depth_noise": ADDED_NOISE}),
        ):
            result = Picker(PARAMETERS | values | {"parts": case.parts}, engine).pick(each)
            best[name] += filter(None, [case.best(result)])
            offered[name] += [bool(result.picks)] * has_pick
            verified[name] += case.judged(result)
        if len(listed := case.parts) > 1:
            left_out = listed.pop(index // 6 % len(listed))
            result = Picker(PARAMETERS | {"parts": listed}, engine).pick(capture)
            found = [each.annotation for each in case.judged(result) if each.annotation]
            mistaken += sum(each["part_type"] == left_out for each in found)
            there = case.truth.frame.annotations
            unlisted += sum(e["part_type"] == left_out and e["visibility"] >= 0.5 for e in there)

    figures = []
    for name, picks in best.items():
        right = [each for each in picks if each.right]
        all_right = [each for each in verified[name] if each.right]
        inside = (each.mahalanobis < INSIDE_95_PERCENT for each in all_right)
        figures += [
            (
                f"**{name}**: the best pick is exact, 90% visible and the right way round",
                share_of(e.good for e in picks),
            ),
            ("It is exact and the right way round", share_of(each.right for each in picks)),
            ("A pick is offered where the truth has one", share_of(offered[name])),
            ("Median error of the best pick", _errors(right)),
            (
                "Verified parts that are exact and the right way round",
                share_of(e.right for e in verified[name]),
            ),
            ("The truth lies inside the stated 95% ellipsoid", share_of(inside)),
        ]
    taken = count_and_share(mistaken, max(unlisted, mistaken))
    return [*figures, ("**A part that is not listed** is verified as another", taken)]


def kit_figures(cases: Iterable[Case], engine: Engine) -> Figures:
    wrong, met = [], []
    for case in cases:
        parameters = _Changing(parts=case.parts)
        picker, possible = Picker(parameters, engine), case.truth.pickable_names(GRIPPER)
        for name in KIT:
            parameters.change(pick_parts=name)
            best = case.best(picker.pick(case.capture))
            wrong.append(best is not None and not best.exact)
            met += [best is not None and best.exact] * (name in possible)
    return [
        ("**Kit**: requests answered with a wrong part", share_of(wrong)),
        ("Requests that can be met, and are", share_of(met)),
    ]


def cap_nut_figures(cases: Iterable[Case], engine: Engine) -> Figures:
    confused: list[bool] = []
    for case in cases:
        result = Picker(PARAMETERS | {"parts": case.parts}, engine).pick(case.capture)
        confused += [not each.exact for each in case.judged(result)]
    return [("**The paper's two cap nuts**: verified as the other", share_of(confused))]


def plane_figures(cases: Iterable[Case], engine: Engine) -> Figures:
    found: list[Judgement] = []
    whole = 0
    for case in cases:
        plane = {"plane_distance": case.floor_distance, "plane_normal": case.truth.up.tolist()}
        picker = Picker(PARAMETERS | plane | {"parts": case.parts, "pose_source": "plane"}, engine)
        found += case.judged(picker.pick(replace(case.capture, depth=None)))
        whole += sum(each["visibility"] >= 0.9 for each in case.truth.frame.annotations)
    good = sum(each.good for each in found)
    return [
        (
            "**Loose kit parts on a work plane**, with no depth: verified",
            count_and_share(min(good, whole), whole),
        ),
        ("Verified parts that are exact and the right way round", share_of(e.right for e in found)),
        ("Their median error", _errors([each for each in found if each.right])),
    ]


def time_figures(cases: Iterable[Case], engine: Engine) -> Figures:
    """Times the picks from a decoded capture on, including the network."""
    times, counts = defaultdict(list), []

    def pick(name: str, picker: Picker, capture: Capture) -> PickResult:
        result, ms = timed(picker.pick, capture)
        times[name].append(ms)
        return result

    for case in cases:
        parameters = _Changing(parts=case.parts, enough_picks=1)
        picker = Picker(parameters, engine)
        picker.pick(case.capture)  # the first capture of a camera computes its rays
        picker.reset()
        pick("**Median time** to the first verified pick", picker, case.capture)
        parameters.change(enough_picks=0)
        picker.reset()
        counts.append(len(pick("For all parts", picker, case.capture).detections))
        pick("For all parts, when none has moved", picker, case.capture)
    figures = [(name, f"{np.median(each):.0f} ms") for name, each in times.items()]
    return [*figures, ("Detections in a timed heap, median", f"{np.median(counts):.0f}")]


def _errors(found: Sequence[Judgement]) -> str:
    if not found:
        return "-"
    errors = [(e.position_error, e.sideways_error, e.mssd, e.axis_error / 1000) for e in found]
    position, sideways, surface, axis = 1000 * np.median(errors, axis=0)
    return f"{position:.2f} mm ({sideways:.2f} sideways), {axis:.1f}°; MSSD {surface:.2f} mm"
