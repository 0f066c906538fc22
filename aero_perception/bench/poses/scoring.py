"""`aero experiment poses`: verified parts against a BOP scene's or a simulated set's poses."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from aero_perception.bench.tables import markdown_table
from aero_perception.bench.truth.pose_errors import MSSD_THRESHOLDS, diameter, mssd, simulated_pose
from aero_perception.core.arrays import Floats
from aero_perception.core.errors import InputError
from aero_perception.core.status import Status
from aero_perception.data.formats.bop import INFO_FILE, POSES_FILE
from aero_perception.data.formats.bop_objects import SceneObjects
from aero_perception.geometry.quaternions import pose_matrix
from aero_perception.media.captures.sources import find_capture_sources
from aero_perception.media.captures.stored import CaptureSource
from aero_perception.media.sources import Unreadable
from aero_perception.picking import parameters as settings
from aero_perception.reporting.offline.decisions import (
    OfflinePicker,
    needs_depth,
    picker_parameters,
)
from aero_perception.shapes.part_list import load_parts
from aero_perception.shapes.part_model import PartModel
from aero_perception.shapes.units import Unit

BOP_VISIBILITY = 0.1  # from which the BOP challenge counts a part
CLEAR_VISIBILITY = 0.9


class TruePart(NamedTuple):
    name: str
    pose: Floats  # (4, 4) of the mesh's own frame, in metres
    visibility: float


@dataclass
class Tally:
    """The matches of one kind of part."""

    truths: list[tuple[float, float]] = field(default_factory=list)  # visibility, and MSSD or inf
    wrong: int = 0  # verified, with no true part within half a diameter

    def recalls(self, model: PartModel, least_visibility: float = BOP_VISIBILITY) -> Floats:
        """For each true part that is so visible: the share of BOP's thresholds that it meets."""
        visibility, errors = np.reshape(self.truths, (-1, 2)).T
        recalled = (errors[:, None] < MSSD_THRESHOLDS * diameter(model)).mean(axis=1)
        return recalled[visibility >= least_visibility]


def score_poses(inputs: Sequence[Path], values: Mapping[str, Any]) -> str:
    """Runs the Picker with the node's parameter `values`, and tabulates its poses' errors."""
    parameters = picker_parameters(values)
    if not parameters[settings.PARTS]:
        raise InputError("Say which meshes to fit, as in -p parts:=models or -p parts:=hex_nut_M6.")
    loaded = load_parts(parameters[settings.PARTS], Unit(parameters[settings.PARTS_UNIT]))
    models = {model.name: model for model in loaded}
    tallies: dict[str, Tally] = defaultdict(Tally)
    for source in find_capture_sources(inputs, needs_depth(values)):
        truths = _read_truths(source, models)
        for decision in OfflinePicker(values).decisions([source]):
            if isinstance(decision, Unreadable):
                raise InputError(decision.message)
            result = decision.result
            if result.status is Status.NOT_SET_UP and result.workspace is None:
                raise InputError(result.reason)
            parts = [each.part for each in result.verified if each.part]
            for name, model in models.items():
                poses = [pose_matrix(p.position, p.orientation) for p in parts if p.name == name]
                there = [each for each in truths[decision.stored.index] if each.name == name]
                match_poses(model, poses, there, tallies[name])
    headings = ["Part", "True", "Verified", "Wrong", "Median MSSD", "AR", "AR, 90% visible"]
    rows = [_row(models[name], tally) for name, tally in tallies.items()]
    return markdown_table(headings, rows)


def match_poses(
    model: PartModel, poses: list[Floats], truths: list[TruePart], tally: Tally
) -> None:
    """Matches each pose to the nearest true part that is still free, and adds it to `tally`."""
    errors, reach = np.full(len(truths), np.inf), MSSD_THRESHOLDS[-1] * diameter(model)
    for pose in poses:
        middle = (pose @ model.frame)[:3, 3]
        near = [
            (mssd(model, pose, truth.pose), index)
            for index, truth in enumerate(truths)
            if np.isinf(errors[index])
            and np.linalg.norm((truth.pose @ model.frame)[:3, 3] - middle) < reach
        ]
        error, index = min(near, default=(np.inf, 0))
        if error < reach:
            errors[index] = error
        else:
            tally.wrong += 1
    tally.truths += zip([truth.visibility for truth in truths], errors.tolist(), strict=True)


def _row(model: PartModel, tally: Tally) -> list[str]:
    visibility, errors = np.reshape(tally.truths, (-1, 2)).T
    found = errors[np.isfinite(errors)]
    groups = (tally.recalls(model, least) for least in (BOP_VISIBILITY, CLEAR_VISIBILITY))
    return [
        model.name,
        str(np.count_nonzero(visibility >= BOP_VISIBILITY)),
        str(len(found) + tally.wrong),
        str(tally.wrong),
        f"{1000 * np.median(found):.2f} mm" if len(found) else "-",
        *(f"{group.mean():.3f}" if len(group) else "-" for group in groups),
    ]


def _read_truths(source: CaptureSource, models: Mapping[str, PartModel]) -> list[list[TruePart]]:
    """The true parts in each of a source's pictures."""
    if source.kind not in ("scene", "simulated"):
        raise InputError(f"{source.path}: has no true poses; give a BOP scene or a simulated set")
    read = _scene_truths if source.kind == "scene" else _simulated_truths
    try:
        truths = list(read(source, models))
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}; it holds the true poses") from error
    except (ValueError, KeyError, TypeError, IndexError) as error:
        raise InputError(f"{source.path}: its true poses cannot be read ({error!r})") from error
    names = {each.name for frame in truths for each in frame}
    if not names & models.keys():
        held = f"it holds {', '.join(sorted(names)[:5])}" if names else "it holds none of them"
        raise InputError(f"{source.path}: parts has {', '.join(models)}, but {held}")
    return truths


def _simulated_truths(
    source: CaptureSource, models: Mapping[str, PartModel]
) -> Iterator[list[TruePart]]:
    document = json.loads((source.path / "annotations.json").read_bytes())
    parts = defaultdict(list)
    for each in document["annotations"]:
        if model := models.get(each["part_type"]):
            truth = TruePart(model.name, simulated_pose(each, model), each["visibility"])
            parts[each["image_id"]].append(truth)
    return (parts[image["id"]] for image in document["images"])


def _scene_truths(source: CaptureSource, _: object) -> Iterator[list[TruePart]]:
    def by_frame(name: str) -> dict[int, Any]:
        return {
            int(key): each for key, each in json.loads((source.path / name).read_bytes()).items()
        }

    poses = by_frame(POSES_FILE)
    infos = by_frame(INFO_FILE) if (source.path / INFO_FILE).is_file() else {}
    objects = SceneObjects(source.path, {e["obj_id"] for frame in poses.values() for e in frame})
    for frame in (int(picture.stem) for picture in source.pictures):
        parts = []
        for index, each in enumerate(poses.get(frame, ())):
            pose = np.eye(4)
            pose[:3, :3] = np.reshape(each["cam_R_m2c"], (3, 3))
            pose[:3, 3] = np.ravel(each["cam_t_m2c"]) / 1000
            visibility = infos[frame][index].get("visib_fract", 1.0) if frame in infos else 1.0
            parts.append(TruePart(objects.name(each["obj_id"]), pose, visibility))
        yield parts
