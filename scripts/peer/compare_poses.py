"""Our first verified pick beside the pose peers' first right pose, in turns on simulated heaps."""

import argparse
import json
import time
from collections import defaultdict
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from typing import Any

from aero_perception.bench.poses.fit_experiment import read_cases
from aero_perception.bench.tables import markdown_table
from aero_perception.bench.timing import SETTLE_SECONDS, processor_name
from aero_perception.inference.engine import Engine
from pose_trials import HEADINGS, PosePeer, Trial, median_ms, our_trial, summary

OURS = "Our first verified pick"
# Chosen on 12 heaps of `aero experiment fits --seed 70`, among seven settings of OpenCV and six of
# Open3D. "Quick" is the fastest with a right pose in three heaps of four, and the others have the
# most right first choices. Open3D searches locally, because RANSAC on a whole heap seldom succeeds.
TUNED: dict[str, tuple[str, dict[str, Any]]] = {
    "OpenCV, quick": (
        "opencv",
        {"sampling": 0.14, "voxel": 3, "references": 25, "refined": 4, "icp_voxel": 1.5},
    ),
    "OpenCV, thorough": (
        "opencv",
        {"sampling": 0.14, "voxel": 1.5, "references": 150, "refined": 12, "icp_voxel": 0.8},
    ),
    "Open3D": (
        "open3d",
        {"voxel": 1.5, "feature_radius": 8, "iterations": 3000, "tries": 12, "local": True},
    ),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("heaps", type=Path, help="the folder heaps of `aero experiment fits`")
    parser.add_argument("--out", type=Path, required=True, help="for the peers' environments")
    parser.add_argument("--count", type=int, default=30)
    parser.add_argument(
        "--instead",
        nargs=2,
        action="append",
        metavar=("opencv|open3d", "JSON"),
        help="other settings than the tuned ones; repeat it to compare several",
    )
    options = parser.parse_args()
    given = {f"{name} {text}": (name, json.loads(text)) for name, text in options.instead or ()}
    contenders, out = given or TUNED, options.out.resolve()
    trials: dict[str, list[Trial]] = defaultdict(list)
    with ExitStack() as stack:
        engine = stack.enter_context(Engine("parts", "cpu"))
        libraries = {library for library, _ in contenders.values()}
        peers = {library: PosePeer(library, out, stack) for library in libraries}
        for case in islice(read_cases(options.heaps), options.count):
            time.sleep(SETTLE_SECONDS)
            trials[OURS].append(our_trial(case, engine))
            for name, (library, settings) in contenders.items():
                trials[name].append(peers[library].trial(case, settings))
    own = median_ms(trials[OURS])
    rows = [[name, *summary(each), f"{median_ms(each) / own:.1f}"] for name, each in trials.items()]
    print(processor_name(), engine.device_summary, sep="; ", end="\n\n")
    print(markdown_table(["", *HEADINGS, "Ratio of the medians"], rows))


if __name__ == "__main__":
    main()
