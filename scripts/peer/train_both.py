"""Trains YOLO26n and Inception-SSD at the same time, each on half of the cores, for compare.py."""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path

from peer_environment import install_peer, peer_variables, worker_command
from yolo_data import write_yolo_set

WRITTEN = ("ours", "ours.log", "yolo", "peer.log", "data", "training.json")


def start(command: list[str], cores: list[int], variables: dict[str, str], log: Path) -> int:
    pinned = ["taskset", "--cpu-list", ",".join(map(str, cores)), *command]
    threads = {"OMP_NUM_THREADS": str(len(cores))}
    with log.open("w") as file:
        return subprocess.Popen(pinned, env=variables | threads, stdout=file, stderr=file).pid


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="+", type=Path, help="labelled sets with a val split")
    parser.add_argument("--out", type=Path, required=True, help="put yolo26n.pt here to use it")
    parser.add_argument("--minutes", type=float, default=45)
    options = parser.parse_args()
    out, cores = options.out.resolve(), sorted(os.sched_getaffinity(0))
    if (half := len(cores) // 2) == 0:
        sys.exit("Two cores are needed, one for each detector.")
    if taken := [name for name in WRITTEN if (out / name).exists()]:
        sys.exit(f"{out} already holds {taken[0]}. Choose another --out.")
    install_peer(out)
    write_yolo_set(options.data, out / "data")

    ours = [Path(sys.executable).with_name("aero"), "train", *options.data, "--device", "cpu"]
    ours += ["--out", out / "ours", "--minutes", options.minutes]
    peer = worker_command(out, "train", options.minutes)
    running = {
        "ours": start(list(map(str, ours)), cores[:half], dict(os.environ), out / "ours.log"),
        "peer": start(peer, cores[-half:], peer_variables(), out / "peer.log"),
    }
    record = {"minutes": options.minutes, "cores_each": half}
    record["peer_pretrained"] = (out / "yolo26n.pt").exists()
    ended = {name: os.wait4(pid, 0) for name, pid in running.items()}
    for name, (_, status, usage) in ended.items():
        if status:
            sys.exit(f"Training failed. See {out / name}.log.")
        record[f"{name}_cpu_minutes"] = round((usage.ru_utime + usage.ru_stime) / 60, 1)
    (out / "training.json").write_text(json.dumps(record, indent=2) + "\n")


if __name__ == "__main__":
    main()
