"""Right and wrong fits in simulated scenes, labelled by the true poses, for training the verifier.

Each frame gets the errors of a depth camera and of a lens. Each proposal is fitted with the
scene's parts, with similar parts that are not there, and with its own part in other sizes.
"""

from __future__ import annotations

import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator
from pycocotools import mask as coco_masks
from scipy.spatial.transform import Rotation

from aero_perception.bench.truth.pose_errors import simulated_pose
from aero_perception.core.arrays import Flags, Floats
from aero_perception.core.camera_model import CameraModel
from aero_perception.core.detections import Detections
from aero_perception.core.masks import MASK_SIDE
from aero_perception.geometry.morphology import grown
from aero_perception.inference.engine import Engine
from aero_perception.media.depth_cameras import DepthCamera
from aero_perception.media.depth_errors import with_depth_errors
from aero_perception.media.stored_frames import StoredFrame, read_stored_frames
from aero_perception.picking.pose.cad import hypotheses
from aero_perception.picking.pose.cad.comparison import compare
from aero_perception.picking.pose.cad.detector_prior import DetectorPrior
from aero_perception.picking.pose.cad.hypotheses import FINE, Hypothesis, align_poses
from aero_perception.picking.pose.cad.likeness import fills_same_space
from aero_perception.picking.pose.cad.patch import Patch, cut_patch
from aero_perception.picking.pose.cad.pooling import SCALES
from aero_perception.picking.proposals.regions import OBJECT, RegionProposals
from aero_perception.picking.scene.workspace import WorkPlane, Workspace
from aero_perception.shapes.catalogue import ENTRIES, catalogue_shape
from aero_perception.shapes.part_model import PartModel, part_model
from aero_perception.synth.generated.shapes import generated_part
from aero_perception.synth.settings import GENERATED

LOWEST_SCORE, LEAST_VISIBILITY, MOST_PROPOSALS = 0.16, 0.5, 28
# How often a wrong part is listed, against the scene's own. Few lists hold a very similar one.
SIMILAR_WEIGHT, RESIZED_WEIGHT, UNVERIFIABLE_WEIGHT = 0.25, 0.1, 2.0
FINE_CAMERA = 3000  # pixels a metre
MIRROR_REACH = 0.004  # radians over which a flank gathers the floor's colour
NEAR_SCALES = (0.84, 0.965), (1.08, 1.035)  # of a fit that is still right: across, and along
PRINT_SHARE, PLANE_SHARE = 0.05, 0.5  # of the frames: with flat depth, and with none
RESIZED = 4  # copies of each right fit
LEAST_DIFFERENCE = 0.1  # in the logarithm of a size. Closer parts are left to the bin's sizes.
CLEARLY_WRONG = 1.5  # times the error of a right pose; what lies between teaches nothing


class Examples(NamedTuple):
    """The fits of one proposal."""

    stretches: Floats
    facets: Floats
    context: Floats
    weights: Floats  # 0 for a right fit, and for a wrong one how often it would be tried; or NaN
    is_misplaced: Flags  # the right part in a wrong pose, where the right pose is among the fits
    scales: Floats  # (K, 2) of the true part over the mesh, across and along; or NaN


class _Truth(NamedTuple):
    model: PartModel
    pose: Floats  # (3, 4) of the shape frame
    is_verifiable: bool = True


def examples_of(folder: Path, count: int, engine: Engine, seed: int) -> Iterator[Examples]:
    """Training examples from the first `count` frames of a set that `aero synth bin` wrote."""
    document, rng = (
        json.loads((folder / "annotations.json").read_bytes()),
        np.random.default_rng(seed),
    )
    regions = RegionProposals(threads=1)
    is_generated = document["info"]["recipe"]["parts"] == GENERATED
    some = np.random.default_rng(0).permutation(list(ENTRIES))[: 0 if is_generated else 40]
    known = [_model(str(name)) for name in some]
    for image, frame in zip(document["images"][:count], read_stored_frames(folder), strict=False):
        truths, space = _truths(frame), _as_sensed(frame, is_generated, rng)
        known = list(dict.fromkeys([*known, *(each.model for each in truths)]))
        up = Rotation.from_quat(image["camera_pose"]["orientation"]).as_matrix()[2]
        floor = replace(
            space, surface=WorkPlane(image["camera_pose"]["position"][2] / -up[2], tuple(up))
        )
        if rng.random() < PRINT_SHARE:
            noise = rng.normal(0, rng.uniform(0, 0.001), floor.depth.shape).astype(np.float32)
            space = replace(space, surface=floor.depth + noise)
            truths = [each._replace(is_verifiable=False) for each in truths]
        elif (
            not is_generated and "stacked" not in image["conditions"] and rng.random() < PLANE_SHARE
        ):
            space = floor
        scale = space.camera.size_wh[0] / frame.depth.shape[1]
        sources = [regions.find(space)[:25]] if is_generated or rng.random() < 0.15 else []
        if is_generated:
            sources.append(_true_masks(frame, scale))
        else:
            picture = cv2.resize(space.image, frame.depth.shape[::-1], interpolation=cv2.INTER_AREA)
            found = engine.detect(picture, LOWEST_SCORE)
            sources.append(replace(found, xyxy=found.xyxy * scale))
        for found in sources:
            for row in rng.permutation(len(found))[:MOST_PROPOSALS].tolist():
                patch = _patch(space, found, row, rng)
                if patch and (each := _fitted(patch, space, truths, known, rng)):
                    yield each


def _truths(frame: StoredFrame) -> list[_Truth]:
    models = [_model(each["part_type"]) for each in frame.annotations]
    truths = [
        _Truth(model, (simulated_pose(each, model) @ model.frame)[:3])
        for each, model in zip(frame.annotations, models, strict=True)
    ]
    return [each._replace(is_verifiable=not _is_screwed_on(each, truths)) for each in truths]


def _is_screwed_on(part: _Truth, others: Sequence[_Truth]) -> bool:
    offsets = (
        (part.pose[:, 3] - e.pose[:, 3]) @ e.pose[:, :3] / e.model.size
        for e in others
        if e.model.elongated
    )
    return part.model.bore_radius > 0 and any(
        0 < abs(z) < 0.5 and math.hypot(x, y) < 0.02 for x, y, z in offsets
    )


@cache
def _model(name: str) -> PartModel:
    if name in ENTRIES:
        return part_model(name, catalogue_shape(name).mesh)
    _, seed, number = name.split("_")
    return part_model(name, generated_part(int(seed), int(number)).mesh)


def _as_sensed(frame: StoredFrame, is_generated: bool, rng: Generator) -> Workspace:
    masks = [each["segmentation"] for each in frame.annotations if each.get("metal", True)]
    metal = np.zeros(frame.depth.shape, bool)
    if masks and rng.random() < 0.85:
        metal = coco_masks.decode(coco_masks.merge(masks)).astype(bool)
    shares = [0.45, 0.2, 0.35] if is_generated else [0.92, 0.04, 0.04]
    camera, depth = list(DepthCamera)[rng.choice(3, p=shares)], frame.depth.astype(np.float32)
    distance = np.median(depth)
    if rng.random() < 0.9:
        depth = with_depth_errors(rng, depth, frame.intrinsics, metal, camera).astype(np.float32)
    if rng.random() < 0.4:  # polished metal returns still less, and least at its flanks
        flanks = cv2.morphologyEx(frame.depth, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
        pixel = distance / frame.intrinsics[0, 0]
        depth[metal & (cv2.blur(flanks, (3, 3)) > rng.uniform(2, 6) * pixel)] = 0
        holes = cv2.dilate(
            (depth == 0).view(np.uint8), np.ones((3, 3), np.uint8), iterations=int(rng.integers(2))
        )
        depth[(holes > 0) & metal] = 0
    is_fine = frame.intrinsics[0, 0] / distance > FINE_CAMERA
    if rng.random() < 0.4:  # cameras filter their depth, which fills narrow gaps
        known, reach = (depth > 0).astype(np.float32), rng.uniform(0.5, 3.0 if is_fine else 1.0)
        smooth = cv2.GaussianBlur(depth, (0, 0), reach) / (
            cv2.GaussianBlur(known, (0, 0), reach) + 1e-9
        )
        depth = np.where(np.abs(smooth - depth) < 0.01 * distance, smooth, depth)
    is_exact = camera is DepthCamera.STRUCTURED_LIGHT and not is_fine
    misplaced = rng.normal(0, 0.4 if is_exact else 1.2, 2)
    depth = np.roll(depth, tuple(misplaced.round().astype(int)), (0, 1))
    depth[depth == 0] = np.nan
    depth += rng.normal(0, distance * rng.choice([0, 0, 0.001, 0.002]), depth.shape).astype("f4")
    image = _as_photographed(frame, metal, is_generated, rng)
    # A camera with more pixels shows the same edges more softly.
    scale = 1 if is_fine else rng.choice([1, 1, 1.5, 2])
    size_wh = round(scale * depth.shape[1]), round(scale * depth.shape[0])
    intrinsics = np.array([[scale, 0, (scale - 1) / 2], [0, scale, (scale - 1) / 2], [0, 0, 1]])
    image = cv2.resize(image, size_wh) + rng.normal(0, rng.uniform(0, 3), (*size_wh[::-1], 1))
    camera_model = CameraModel.from_matrix(intrinsics @ frame.intrinsics, size_wh)
    return Workspace(camera_model, depth, image.clip(0, 255).astype(np.uint8))


def _as_photographed(frame: StoredFrame, metal: Flags, printed: bool, rng: Generator) -> Floats:
    picture: Floats = frame.image.astype(np.float32)
    pixels_a_metre = frame.intrinsics[0, 0] / np.median(frame.depth)
    if rng.random() < 0.5:  # a polished flank that is steeper than 45 degrees mirrors the floor
        # With the pixels that its edge passes through, or they would be left as a dark line.
        flanked = grown(metal, 3)
        beside = (~flanked).astype(np.float32)[..., None]
        reach = MIRROR_REACH * frame.intrinsics[0, 0]
        mirrored = cv2.GaussianBlur(picture * beside, (0, 0), reach)
        mirrored = mirrored / (cv2.GaussianBlur(beside, (0, 0), reach)[..., None] + 1e-3)
        unthreaded = cv2.GaussianBlur(frame.depth, (0, 0), 0.0003 * min(pixels_a_metre, 5000))
        slopes = np.hypot(*np.gradient(unthreaded)) * pixels_a_metre
        blend = (3 * slopes - 1.6).clip(0, rng.uniform(0.7, 1)) * flanked
        # It mirrors less as it faces up, and the floor that it mirrors lies in its own shade.
        darkening = rng.uniform(0.1, 0.9) / np.maximum(slopes, 1) ** rng.uniform(0.3, 2)
        darkening = cv2.GaussianBlur(darkening * metal, (0, 0), 0.6)
        picture += blend[..., None] * ((1 - darkening[..., None]) * mirrored - picture)
    if printed and rng.random() < 0.4:  # labels, stains and shadows
        coarse = rng.normal(size=(np.array(metal.shape) // rng.integers(10, 50)))
        marks = cv2.resize(coarse, metal.shape[::-1], interpolation=cv2.INTER_CUBIC) > 0.7
        picture[marks] *= rng.uniform(0.3, 1.8, 3).astype(np.float32)
    if rng.random() < 0.2:
        picture[:] = picture.mean(axis=2, keepdims=True)
    if rng.random() < 0.5:
        blur = rng.uniform(0.5, 1.8 if pixels_a_metre > FINE_CAMERA else 1.1)
        picture = cv2.GaussianBlur(picture, (0, 0), blur)
    return picture


def _true_masks(frame: StoredFrame, scale: float) -> Detections:
    shown = [e for e in frame.annotations if e["visibility"] >= 0.35 and min(e["bbox"][2:]) > 5]
    boxes, masks = np.zeros((len(shown), 4)), np.zeros((len(shown), MASK_SIDE, MASK_SIDE), "f4")
    for row, each in enumerate(shown):
        x, y, width, height = each["bbox"]
        inside = coco_masks.decode(each["segmentation"])[y : y + height, x : x + width]
        masks[row] = cv2.resize(inside.astype("f4"), masks.shape[1:], interpolation=cv2.INTER_AREA)
        boxes[row] = x, y, x + width, y + height
    ones = np.ones(len(shown), int)
    return Detections(boxes * scale, ones * 1.0, ones * 0, (OBJECT,), masks=masks)


def _patch(space: Workspace, found: Detections, row: int, rng: Generator) -> Patch | None:
    """A proposal's patch, now and then without its class or mask, as a user's model may give it."""
    assert found.masks is not None
    prior, mask = DetectorPrior.of(found, row), found.masks[row]
    if prior.visibility < LEAST_VISIBILITY:
        return None
    if not prior.is_region and rng.random() < 0.2:
        prior = DetectorPrior(score=prior.score)
        mask = None if rng.random() < 0.4 else mask
    return cut_patch(space, found.xyxy[row], mask, prior)


def _fitted(
    patch: Patch,
    space: Workspace,
    truths: Sequence[_Truth],
    known: Sequence[PartModel],
    rng: Generator,
) -> Examples | None:
    plane = space.plane
    spot = patch.distance * patch.sight[:, 2]
    own = min(truths, key=lambda each: math.dist(each.pose[:, 3], spot), default=None)
    there = list(dict.fromkeys(each.model for each in truths))
    listed = [there[index] for index in rng.permutation(len(there))[:3]]
    extent = np.ptp(patch.reaches[:, 1:], axis=1)
    sizes = np.log(np.sort([each.size for each in known])[:, :0:-1])
    by_size = np.abs(sizes - np.log([extent.max(), extent.min()])).sum(axis=1).argsort()
    similar = [known[index] for index in rng.permutation(by_size[:8])[:3]]
    weights = dict.fromkeys(similar, SIMILAR_WEIGHT) | dict.fromkeys(listed, 1.0)
    if own:
        weights = {own.model: 1.0 if own.is_verifiable else UNVERIFIABLE_WEIGHT} | {
            model: weight for model, weight in weights.items() if _differ(model, own.model)
        }

    parts, leader, rounds = [], None, hypotheses.rough_rounds(patch)
    for model, weight in weights.items():
        tried = hypotheses.starts(patch, [model], plane)[: 40 if plane else 3 if leader else 8]
        tried += hypotheses.rivals(leader, model) if leader and not plane else []
        if not tried:
            continue
        poses = _aligned(patch, model, tried, plane, rounds)
        errors = [_error(patch, model, pose, truths) for pose in poses]
        is_own = own is not None and model is own.model and min(errors) < 1
        if is_own:
            leader = Hypothesis(model, poses[np.argmin(errors)])
            parts.append(_resized(patch, leader, plane, rng))
            if not plane and (turned := hypotheses.rivals(leader, model)):
                poses = np.vstack([poses, _aligned(patch, model, turned, None, rounds[-4:])])
                errors = [_error(patch, model, pose, truths) for pose in poses]
        labels = np.array([0 if e < 1 else weight if e > CLEARLY_WRONG else np.nan for e in errors])
        poses, labels = poses[np.isfinite(labels)], labels[np.isfinite(labels)]
        cues, unscaled = compare(patch, model, poses)[2:], np.full((len(poses), 2), np.nan)
        parts.append(Examples(*cues, labels, is_own & (labels > 0), unscaled))
    if not parts:
        return None
    return Examples(*(np.concatenate(each, dtype=np.float16) for each in zip(*parts, strict=True)))


def _differ(one: PartModel, other: PartModel) -> bool:
    sizes = np.log([[*each.size, each.girth] for each in (one, other)])
    return bool(np.ptp(sizes, axis=0).max() > LEAST_DIFFERENCE)


def _aligned(
    patch: Patch,
    model: PartModel,
    tried: Sequence[Hypothesis],
    plane: WorkPlane | None,
    rounds: Floats,
) -> Floats:
    poses = np.array([each.pose for each in tried])
    align_poses(patch, model, poses, plane, np.vstack([rounds, FINE]))
    return np.array([e.pose for e in hypotheses.distinct([Hypothesis(model, p) for p in poses])])


def _resized(patch: Patch, right: Hypothesis, plane: WorkPlane | None, rng: Generator) -> Examples:
    """The right fit with its mesh in other sizes. Only a gross difference makes it wrong."""
    model, pose = right[:2]
    scales = rng.uniform(SCALES[0], SCALES[-1], (RESIZED, 2))
    scales[1, 1], scales[2, 0] = 1 + rng.normal(0, 0.015, 2)
    scales[3] = 1 + rng.uniform(-1, 1, 2) * (0.06, 0.02)  # as a drawing differs from the part
    poses = np.repeat(pose[None], RESIZED, axis=0)
    for each, (across, along) in zip(poses, 1 / scales, strict=True):
        each[:, 3] += rng.uniform(-1, 1) * (along - 1) * model.size[2] / 2 * pose[:, 2]
        each[:, :3] *= across, across, along
    align_poses(patch, model, poses, plane, np.vstack([hypotheses.rough_rounds(patch), FINE]))
    pixels = np.abs(scales - 1) * (model.girth, model.size[2]) / patch.pixel_size
    is_gross = ((np.abs(scales - 1) > (0.2, 0.12)) & (pixels > 5)).any(axis=1)
    # A drawing often lacks the thread, and the size is for the whole bin to judge.
    is_near = ((scales > NEAR_SCALES[0]) & (scales < NEAR_SCALES[1])).all(axis=1)
    labels = np.where(is_gross, RESIZED_WEIGHT, np.where(is_near, 0, np.nan))
    # Seen from its end, a part shows no length, and uneven lengths would be learned as a bias.
    scales[[1, 3], 1] = np.nan
    return Examples(*compare(patch, model, poses)[2:], labels, np.zeros(RESIZED, bool), scales)


def _error(patch: Patch, model: PartModel, pose: Floats, truths: Sequence[_Truth]) -> float:
    """A pose's error against the nearest true part of its kind. Under 1 counts as right."""
    alike = [each.pose for each in truths if each.model is model and each.is_verifiable]
    if not alike:
        return math.inf
    truth = min(alike, key=lambda each: math.dist(each[:, 3], pose[:, 3]))
    (x, y, z), play = (pose[:, 3] - truth[:, 3]) @ patch.sight, 0.06 * sorted(model.size)[1]
    shift = max(
        math.hypot(x, y) / (play + 0.03 * model.radius + 1.5 * patch.pixel_size),
        abs(z) / (2 * play + 4 * patch.pixels.depth_deviation),
    )
    if shift > 4:
        return shift
    chord = hypotheses.separation(model, pose, np.column_stack([truth[:, :3], pose[:, 3]]))
    error = max(shift, chord / (0.2 if model.elongated else 0.3))
    if error > CLEARLY_WRONG and fills_same_space(model, pose, truth):
        return CLEARLY_WRONG
    return error
