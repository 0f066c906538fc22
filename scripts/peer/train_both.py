"""Trains our detector and YOLO26n-seg from nothing, on the same labels, for the same CPU time."""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path

from peer_environment import HERE, ULTRALYTICS_PACKAGES, install, peer_command, peer_variables
from yolo_data import write_yolo_set

WRITTEN = ("ours", "ours.log", "yolo", "peer.log", "data", "training.json")


def start(command: list[str], core: int, variables: dict[str, str], log: Path) -> int:
    pinned = ["taskset", "--cpu-list", str(core), *command]
    with log.open("w") as file:
        return subprocess.Popen(pinned, env=variables, stdout=file, stderr=file).pid


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="+", type=Path, help="labelled sets with masks")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--minutes", type=float, default=12, help="of CPU time, for each")
    options = parser.parse_args()
    out, cores = options.out.resolve(), sorted(os.sched_getaffinity(0))
    if taken := [name for name in WRITTEN if (out / name).exists()]:
        sys.exit(f"{out} already holds {taken[0]}. Choose another --out.")
    install(out / "env", ULTRALYTICS_PACKAGES)
    write_yolo_set(options.data, out / "data")

    ours = [sys.executable, HERE / "train_ours.py", "train", *options.data, "--device", "cpu"]
    ours += ["--no-pretrained", "--out", out / "ours", "--minutes", options.minutes]
    own_variables = dict(os.environ, OMP_NUM_THREADS="1")
    peer = peer_command(out / "env", "yolo_training.py", out, options.minutes)
    running = {
        "ours": start(list(map(str, ours)), cores[0], own_variables, out / "ours.log"),
        "peer": start(peer, cores[-1], peer_variables(1), out / "peer.log"),
    }
    record = {"minutes": options.minutes}
    ended = {name: os.wait4(pid, 0) for name, pid in running.items()}
    for name, (_, status, usage) in ended.items():
        if status:
            sys.exit(f"Training failed. See {out / name}.log.")
        record[f"{name}_cpu_minutes"] = round((usage.ru_utime + usage.ru_stime) / 60, 1)
    (out / "training.json").write_text(json.dumps(record, indent=2) + "\n")


if __name__ == "__main__":
    main()
