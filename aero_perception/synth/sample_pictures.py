"""Makes the pictures in `aero_perception/sample`: clearly lit parts, on benches and in bins.

python -m aero_perception.synth.sample_pictures NEW_FOLDER
"""

from __future__ import annotations

import sys
from pathlib import Path

import numpy as np
from numpy.random import Generator

from aero_perception.core.errors import InputError
from aero_perception.shapes.catalogue import CATEGORIES
from aero_perception.synth.dataset.coco_folder import CocoFolder
from aero_perception.synth.objects.bins import Bin
from aero_perception.synth.objects.bodies import Body, Piece
from aero_perception.synth.objects.catalogue_parts import catalogue_part
from aero_perception.synth.objects.finishes import plastic, random_metal
from aero_perception.synth.objects.physics import arrange, settle
from aero_perception.synth.random_draws import one_of
from aero_perception.synth.render import backgrounds
from aero_perception.synth.render.camera import Camera, orbit_pose
from aero_perception.synth.render.frames import Frame, photograph
from aero_perception.synth.render.tracing import Floor, Stage

SEED = 7002
# The bench of each frame, and for those with a bin, how many sets of parts lie in it.
SCENES = (
    (backgrounds.paper, 0),
    (backgrounds.wood, 0),
    (backgrounds.sheets, 0),
    (backgrounds.paper, 1),
    (backgrounds.wood, 2),
    (backgrounds.paper, 3),
)
BENCH_SIDE = 0.5
BIN_HALF_SIZE = np.array([0.105, 0.072])
BIN_COLOUR = (0.03, 0.11, 0.36)
BOLTS = ("hex_screw_M8x25", "hex_screw_M10x30", "hex_bolt_M8x50", "hex_screw_M10x40")
NUTS = ("hex_nut_M10", "hex_nut_M12")
WASHERS = ("plain_washer_M8", "plain_washer_M10", "plain_washer_M12")
METALS = ("zinc", "zinc", "zinc", "blue_zinc", "stainless", "stainless", "dull_steel")


def _set_of_parts(rng: Generator) -> list[Body]:
    names = [*BOLTS, *(one_of(rng, kinds) for kinds in (NUTS, WASHERS) for _ in range(4))]
    pieces = [Piece(catalogue_part(name), random_metal(rng, one_of(rng, METALS))) for name in names]
    return [Body((piece,)) for piece in pieces]


def sample_frame(index: int, quality: float) -> Frame:
    rng = np.random.default_rng([SEED, index])
    bench, sets_in_bin = SCENES[index]
    if sets_in_bin:
        bodies = [body for _ in range(sets_in_bin) for body in _set_of_parts(rng)]
        bodies = settle(arrange(rng, bodies, BIN_HALF_SIZE, tries=4, gap=0), BIN_HALF_SIZE)
        finish = plastic(rng, np.array(BIN_COLOUR))
        walls, tilts = [Bin(BIN_HALF_SIZE, 0.035, 0.006, finish).piece()], (5, 15)
    else:
        area = np.array([0.11, 0.08])
        bodies = settle(arrange(rng, _set_of_parts(rng), area, tries=40, gap=0.012))
        walls, tilts = [], (15, 38)
    stage = Stage([piece for body in bodies for piece in body.placed_pieces] + walls)
    pose = orbit_pose(np.zeros(3), 0.4, rng.normal(0, 5), tilt=rng.uniform(*tilts), roll=0)
    camera = Camera((640, 480), 950.0, (319.5, 239.5), pose)
    picture = bench(rng)
    if sets_in_bin:
        x0, y0 = np.floor((0.5 - BIN_HALF_SIZE / BENCH_SIDE) * backgrounds.SIZE - 1).astype(int)
        picture[y0:-y0, x0:-x0] = BIN_COLOUR
    return photograph(rng, stage, Floor(picture.clip(0.008, 0.9), BENCH_SIDE), camera, quality)


def write_sample(out: Path, count: int = len(SCENES), quality: float = 5.0) -> None:
    if out.exists():
        raise InputError(f"{out}: already exists; name a new folder")
    folder = CocoFolder(out, {"scene": "sample", "seed": SEED}, CATEGORIES[:3])
    with folder.opened():
        for index in range(count):
            folder.add(index, sample_frame(index, quality))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        write_sample(Path(sys.argv[1]))
    except InputError as error:
        sys.exit(str(error))
