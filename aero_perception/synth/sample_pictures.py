"""Makes the pictures in `aero_perception/sample`: clearly lit parts, well apart, on a bench.

python -m aero_perception.synth.sample_pictures NEW_FOLDER
"""

from __future__ import annotations

import json
import shutil
import sys
from pathlib import Path

import numpy as np
from numpy.random import Generator

from aero_perception.core.errors import InputError
from aero_perception.synth import backgrounds
from aero_perception.synth.bodies import Body, Piece
from aero_perception.synth.camera import Camera, orbit_pose
from aero_perception.synth.catalogue import CATEGORIES, catalogue_part
from aero_perception.synth.chance import one_of
from aero_perception.synth.coco_folder import LABELS, CocoFolder
from aero_perception.synth.finishes import random_metal
from aero_perception.synth.frames import Frame, photograph
from aero_perception.synth.physics import arrange, settle
from aero_perception.synth.tracing import Floor, Stage

SEED = 7002
BENCHES = (
    backgrounds.paper,
    backgrounds.wood,
    backgrounds.sheets,
    backgrounds.paper,
    backgrounds.wood,
    backgrounds.sheets,
)
BOLTS = ("hex_screw_M8x25", "hex_screw_M10x30", "hex_bolt_M8x50", "hex_screw_M10x40")
NUTS = ("hex_nut_M10", "hex_nut_M12")
WASHERS = ("plain_washer_M8", "plain_washer_M10", "plain_washer_M12")
METALS = ("zinc", "zinc", "zinc", "blue_zinc", "stainless", "stainless", "dull_steel")


def _bodies(rng: Generator) -> list[Body]:
    names = [*BOLTS, *(one_of(rng, kinds) for kinds in (NUTS, WASHERS) for _ in range(4))]
    pieces = [Piece(catalogue_part(name), random_metal(rng, one_of(rng, METALS))) for name in names]
    bodies = [Body((piece,)) for piece in pieces]
    return settle(arrange(rng, bodies, np.array([0.11, 0.08]), tries=40, gap=0.012))


def sample_frame(index: int, quality: float) -> Frame:
    rng = np.random.default_rng([SEED, index])
    stage = Stage([piece for body in _bodies(rng) for piece in body.placed_pieces])
    pose = orbit_pose(np.zeros(3), 0.4, rng.normal(0, 5), tilt=rng.uniform(15, 38), roll=0)
    camera = Camera((640, 480), 950.0, (319.5, 239.5), pose)
    floor = Floor(BENCHES[index](rng).clip(0.008, 0.9), side=0.5)
    return photograph(rng, stage, floor, camera, quality)


def write_sample(out: Path, count: int = len(BENCHES), quality: float = 5.0) -> None:
    if out.exists():
        raise InputError(f"{out}: already exists; name a new folder")
    folder = CocoFolder(out, {"scene": "sample", "seed": SEED}, CATEGORIES[:3])
    with folder.opened():
        for index in range(count):
            folder.add(index, sample_frame(index, quality))
    # Depth would treble the size of what every installation carries.
    shutil.rmtree(out / "depth")
    document = json.loads((out / LABELS).read_text())
    del document["info"]["depth_unit"]
    for image in document["images"]:
        del image["depth_file"]
    (out / LABELS).write_text(json.dumps(document, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        write_sample(Path(sys.argv[1]))
    except InputError as error:
        sys.exit(str(error))
