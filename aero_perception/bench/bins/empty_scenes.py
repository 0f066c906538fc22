"""The base frames of `aero experiment empty`: bins and benches, bare or not, rendered once."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.random import Generator
from pycocotools import mask as coco_masks
from scipy.spatial.transform import Rotation

from aero_perception.core.arrays import Flags, Floats, Image
from aero_perception.core.outputs import writing_whole
from aero_perception.shapes.meshes import block
from aero_perception.synth.objects.bins import Bin, random_bin
from aero_perception.synth.objects.bodies import Body, Part, Piece, pose_of
from aero_perception.synth.objects.catalogue_parts import catalogue_part
from aero_perception.synth.objects.clutter import random_clutter
from aero_perception.synth.objects.finishes import random_metal
from aero_perception.synth.objects.look_alikes import random_look_alike
from aero_perception.synth.objects.physics import arrange, settle
from aero_perception.synth.random_draws import one_of
from aero_perception.synth.render import backgrounds
from aero_perception.synth.render.camera import Camera, orbit_pose
from aero_perception.synth.render.frames import photograph
from aero_perception.synth.render.tracing import Floor, Stage

CONTENTS = ("bare", "few", "many", "unknown")
FLOORS = ("plain bin", "textured bin", "ribbed bin", "bench")
SMALL_PARTS = ("hex_nut_M5", "hex_nut_M6", "plain_washer_M6", "socket_screw_M4x12")
LARGER_PARTS = ("hex_screw_M6x25", "socket_screw_M8x25", "hex_nut_M8", "plain_washer_M10")
MAX_TILT = 25.0  # degrees
RENDER_QUALITY = 0.5  # of the usual samples a pixel


@dataclass(frozen=True)
class BaseFrame:
    image: Image
    depth: Floats  # exact
    intrinsics: Floats
    contents: Flags  # the pixels that show a part, or an unknown thing
    bin_floor: Floats  # these three as the parameters have them; zeros on a bench
    bin_size: Floats
    bin_rotation: Floats


def base_frame(folder: Path, seed: int, contents: str, number: int) -> BaseFrame:
    path = folder / f"{contents}_{seed}_{number:03d}.npz"
    if not path.exists():
        rng = np.random.default_rng([seed, CONTENTS.index(contents), number])
        frame = _render(rng, contents, FLOORS[number % len(FLOORS)])
        with writing_whole(path) as file:
            np.savez_compressed(file, **vars(frame))
    with np.load(path) as arrays:
        return BaseFrame(**arrays)


def _render(rng: Generator, contents: str, floor_kind: str) -> BaseFrame:
    half_size = rng.uniform(0.07, 0.12) * np.array([1, rng.uniform(0.6, 0.8)])
    container = random_bin(rng, half_size, lowest=0.025, deep=rng.random() < 0.25)
    if floor_kind != "plain bin":
        container = replace(container, dimples=0)  # so that the floor's picture shows
    finish = container.finish
    in_bin = floor_kind != "bench"
    scenery = [container.piece()] if in_bin else []
    rib_height = rng.uniform(0.001, 0.002) if floor_kind == "ribbed bin" else 0.0
    if rib_height:
        scenery += _ribs(rng, container, rib_height)
    if floor_kind in ("plain bin", "ribbed bin"):
        picture = backgrounds.bin_floor(rng, finish.colours.mean(axis=(0, 1)))
    else:
        picture = backgrounds.random_surface(rng)
    floor = Floor(picture.clip(0.008, 0.9), side=0.8)

    distance, tilt = rng.uniform(0.4, 0.6), MAX_TILT * rng.random() * (rng.random() < 0.7)
    pose = orbit_pose(np.zeros(3), distance, rng.normal(0, 8), tilt, rng.normal(0, 3))
    focal = 640 * distance / (2 * half_size[0] * rng.uniform(1.4, 1.7))
    camera = Camera((640, 480), focal, (319.5, 239.5), pose)
    to_optical = np.linalg.inv(pose)
    rotation = Rotation.from_matrix(to_optical[:3, :3] @ np.diag([1, -1, -1])).as_euler("xyz")
    bin_values = np.array([to_optical[:3, 3], container.inner_size, rotation]) * in_bin

    while True:  # until something shows: a wall can hide a lone part
        bodies = _bodies(rng, contents)
        poured = half_size * (0.6 if contents == "many" else 1)
        bodies = settle(arrange(rng, bodies, poured, tries=2), half_size) if bodies else []
        lift = pose_of(np.eye(3), (0, 0, rib_height))
        pieces = [
            Piece(Part(piece.part.mesh, category="thing"), piece.finish, lift @ piece.pose)
            for body in bodies
            for piece in body.placed_pieces
        ]
        # A stage needs one piece, so the bare bench has one under it.
        hidden = Piece(Part(block([0.01] * 3)), finish, pose_of(np.eye(3), (0, 0, -0.1)))
        frame = photograph(rng, Stage([*pieces, *scenery, hidden]), floor, camera, RENDER_QUALITY)
        if not bodies or any(each["visibility"] >= 0.9 for each in frame.annotations):
            break
    shown = np.zeros(frame.depth.shape, bool)
    for each in frame.annotations:
        shown |= coco_masks.decode(each["segmentation"]).astype(bool)
    return BaseFrame(frame.image, frame.depth.astype("f4"), camera.matrix, shown, *bin_values)


def _bodies(rng: Generator, contents: str) -> list[Body]:
    if contents == "unknown":
        make = one_of(rng, (random_clutter, random_look_alike))
        return [make(rng, 0.02, 0.08) for _ in range(one_of(rng, (1, 1, 2, 6)))]
    count = {"bare": 0, "few": int(rng.integers(1, 3)), "many": int(rng.integers(8, 30))}[contents]
    names = SMALL_PARTS if contents == "few" else SMALL_PARTS + LARGER_PARTS
    return [
        Body((Piece(catalogue_part(one_of(rng, names)), random_metal(rng)),)) for _ in range(count)
    ]


def _ribs(rng: Generator, container: Bin, height: float) -> list[Piece]:
    """Ribs on a bin's floor, which run along one of its sides or along both."""
    pitch, width, ribs = rng.uniform(0.012, 0.03), rng.uniform(0.002, 0.004), []
    for across in one_of(rng, ((0,), (1,), (0, 1))):
        size = np.append(2 * container.half_size, 2 * height)
        size[across], reach = width, container.half_size[across]
        for offset in np.arange(pitch - reach, reach - pitch / 2, pitch):
            place = pose_of(np.eye(3), offset * np.eye(3)[across])
            ribs.append(Piece(Part(block(size)), container.finish, place))
    return ribs
