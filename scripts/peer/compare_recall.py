"""BOP's average recall of our verified parts and of OpenCV's matcher, on generated shapes."""

import argparse
from contextlib import ExitStack
from pathlib import Path

from aero_perception.bench.poses.shape_experiment import (
    Recall,
    picker_for,
    poses_by_name,
    shape_cases,
)
from aero_perception.bench.tables import markdown_table
from aero_perception.inference.engine import Engine
from compare_poses import TUNED
from pose_trials import PosePeer

REFINED = 70  # poses of each part: as many as a heap can hold


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", type=Path, help="the --out of `aero experiment shapes`")
    parser.add_argument("--out", type=Path, required=True, help="for the peer's environment")
    parser.add_argument("--count", type=int, default=30)
    options = parser.parse_args()
    library, settings = TUNED["OpenCV, thorough"]
    ours, theirs = Recall(), Recall()
    with ExitStack() as stack:
        engine = stack.enter_context(Engine("parts"))
        peer = PosePeer(library, options.out.resolve(), stack)
        for case in shape_cases(options.scenes, options.count):
            verified = picker_for(case, options.scenes, engine).pick(case.capture).verified
            ours.add(case, poses_by_name(each.part for each in verified if each.part))
            theirs.add(case, poses_by_name(peer.parts(case, settings | {"refined": REFINED})))
    rows = [["Our verified parts", str(ours)], ["OpenCV, thorough", str(theirs)]]
    print(markdown_table(["", "Average recall; of the parts that are 90% visible"], rows))


if __name__ == "__main__":
    main()
