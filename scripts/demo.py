"""Run the real nodes on a replay, and show what a subscriber receives.

Without an input, both nodes run in one process on simulated bags. With one, the parts node does.
"""

import argparse
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import yaml

from aero_perception.bench.local_ros import BIN, running, use_private_domain
from aero_perception.core.bundled import APPROACH_FOLDER, SAMPLE_FOLDER
from aero_perception.core.errors import AeroError
from aero_perception.core.outputs import check_folder, write_whole
from aero_perception.media.sources import find_sources
from aero_perception.media.stored_frames import read_stored_frames
from aero_perception.synth.dataset.bag import write_bag

if find_spec("rclpy") is None:
    sys.exit("The demo needs ROS 2. Without it, try `.venv/bin/aero detect PHOTO --model parts`.")

import rclpy
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions

from demo_viewer import FILE_PREFIXES, Viewer

ROOT = Path(__file__).resolve().parent.parent
DEFAULT_OUTPUT = ROOT / "runs" / "demo"
LAST_FRAME_SECONDS, LAST_FIT_SECONDS = 2.0, 20.0

Command = list[str | Path]


def held_back_parameters(kind: str, output: Path, parts: Sequence[str] = ()) -> Path:
    """Discovery can take longer than a short replay, so a node waits until the viewer hears it."""
    parameters = yaml.safe_load((ROOT / "config" / f"{kind}_demo.yaml").read_text())
    parameters["/**"]["ros__parameters"]["autostart"] = False
    if parts:
        parameters["/**"]["ros__parameters"]["parts"] = list(parts)
    path = output / f"{kind}_params.yaml"
    write_whole(path, yaml.safe_dump(parameters).encode())
    return path


def sample_parts() -> list[str]:
    frames = read_stored_frames(SAMPLE_FOLDER)
    return sorted({each["part_type"] for frame in frames for each in frame.annotations})


def commands_for(sources: dict[str, Path], output: Path) -> dict[str, Command]:
    """The programs to start, by the name of their log. The first runs the nodes."""
    both = len(sources) > 1
    # What a user's own input holds is not known, so its picks are not verified.
    listed = {"parts": sample_parts()} if both else {}
    files = {kind: held_back_parameters(kind, output, listed.get(kind, ())) for kind in sources}
    if shutil.which("ros2"):
        # Set-up has linked this prefix, so the demo needs no colcon workspace.
        prefixes = [f"{sys.prefix}/ament", *filter(None, [os.environ.get("AMENT_PREFIX_PATH")])]
        os.environ["AMENT_PREFIX_PATH"] = os.pathsep.join(prefixes)
        launch_file = ROOT / "launch" / f"{'cell' if both else 'parts'}.launch.py"
        launch: Command = ["ros2", "launch", launch_file, "demo:=true"]
        for kind, source in sources.items():
            prefix = f"{kind}_" * both
            launch += [f"{prefix}demo_input:={source}", f"{prefix}params_file:={files[kind]}"]
        return {"launch": launch}
    commands: dict[str, Command] = {"node": [BIN / ("cell" if both else "parts_detector")]}
    for kind, source in sources.items():
        commands["node"] += [f"--{kind}" if both else "--ros-args", "--params-file", files[kind]]
        options = ["--topic", f"/{kind}/image", "--wait-for-subscriber", "--restamp"]
        commands[f"{kind}_replay"] = [BIN / "aero", "replay", source, *options]
    return commands


def watch(
    node: Node, viewers: list[Viewer], starters: list[Callable[[], subprocess.Popen[bytes]]]
) -> list[subprocess.Popen[bytes]]:
    """Start the nodes and then the replays. Listen until the nodes or all replays end."""
    start_nodes, *start_replays = starters
    nodes = start_nodes()
    while nodes.poll() is None and not all(viewer.node_active for viewer in viewers):
        for viewer in viewers:
            viewer.start_node_once_heard()
        if any(viewer.node_failed for viewer in viewers):
            return [nodes]
        rclpy.spin_once(node, timeout_sec=0.1)
    # Only now, because a node that is not yet active would miss frames of a short replay.
    replays = [start() for start in start_replays if nodes.poll() is None]

    def going_on() -> bool:
        statuses = [replay.poll() for replay in replays]
        return nodes.poll() is None and (None in statuses or not replays) and not any(statuses)

    while going_on():
        rclpy.spin_once(node, timeout_sec=0.1)
    ended = time.monotonic()
    while time.monotonic() - ended < (
        LAST_FIT_SECONDS if any(each.awaits_fits for each in viewers) else LAST_FRAME_SECONDS
    ):
        rclpy.spin_once(node, timeout_sec=0.1)
    return [nodes, *replays]


def sources_for(own_input: Path | None, output: Path) -> dict[str, Path]:
    if own_input:
        source = own_input.expanduser().resolve()
        find_sources([source])  # Refuses a bad path before anything starts.
        if source.is_relative_to(output):
            sys.exit(f"Each demo replaces the frames in {output}. Move the input somewhere else.")
        return {"parts": source}
    mark_output_folder(output)
    bags = {"parts": output / "sample_bag", "cart": output / "approach_bag"}
    for bag, folder in zip(bags.values(), (SAMPLE_FOLDER, APPROACH_FOLDER), strict=True):
        shutil.rmtree(bag, ignore_errors=True)
        write_bag(folder, bag)
    return bags


def check_output_folder(output: Path) -> None:
    """Each demo replaces the frames, bags and logs of the one before, so it needs its own."""
    check_folder(output, "--out")
    is_ours = (output / "parts_params.yaml").is_file() and (output / "ros_log").is_dir()
    if not is_ours and output.is_dir() and any(output.iterdir()):
        sys.exit(f"{output} holds files that no demo wrote. Give --out a new or empty folder.")


def mark_output_folder(output: Path) -> None:
    """Before anything else is written, so that a demo that was cut short can be run again."""
    (output / "ros_log").mkdir(parents=True, exist_ok=True)
    held_back_parameters("parts", output)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("input", nargs="?", type=Path, help="photographs, a video or a bag")
    parser.add_argument("--out", type=Path, default=DEFAULT_OUTPUT, help="for frames and logs")
    arguments = parser.parse_args()
    output = arguments.out.resolve()
    check_output_folder(output)
    sources = sources_for(arguments.input, output)
    mark_output_folder(output)
    for prefix in FILE_PREFIXES.values():
        for earlier_frame in output.glob(f"{prefix}_[0-9]*.jpg"):
            earlier_frame.unlink()

    use_private_domain()
    os.environ["ROS_LOG_DIR"] = str(output / "ros_log")
    rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
    node = Node("demo_viewer")
    viewers = [Viewer(node, kind, output, verifies=arguments.input is None) for kind in sources]
    commands = {
        output / f"{name}.log": line for name, line in commands_for(sources, output).items()
    }
    with ExitStack() as stack:
        stack.callback(rclpy.shutdown)

        def start(log: Path) -> subprocess.Popen[bytes]:
            print("$", *commands[log], flush=True)
            return stack.enter_context(running(commands[log], log))

        processes = watch(node, viewers, [partial(start, log) for log in commands])
    if not all(each.arrivals for each in viewers) or any(each.returncode for each in processes):
        print(*(log.read_text() for log in commands if log.exists()), sep="", file=sys.stderr)
        frames = sum(len(viewer.arrivals) for viewer in viewers)
        sys.exit(f"The demo failed after {frames} frames. The logs above say why.")
    for viewer in viewers:
        viewer.print_summary()
    print(f"\nAnnotated frames and the logs are in {output}")


if __name__ == "__main__":
    try:
        main()
    except AeroError as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
