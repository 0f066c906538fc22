"""The peer's own virtual environment, which keeps AGPL code out of ours."""

import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
PACKAGES = ("ultralytics-opencv-headless==8.4.190", "openvino", "nncf")
# The ROS 2 wheels set these for our interpreter, and they would break another.
OURS_ALONE = ("LD_LIBRARY_PATH", "_ROS_WHEELS_BOOTSTRAP_COMPLETE", "PYTHONPATH")


def peer_variables() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name not in OURS_ALONE}


def install_peer(out: Path) -> None:
    """With our versions of torch and OpenVINO, so that only the detectors differ."""
    pip = [str(out / "env/bin/pip"), "install", "-c", str(HERE.parents[1] / "constraints.txt")]
    for command in ([sys.executable, "-m", "venv", str(out / "env")], [*pip, *PACKAGES]):
        subprocess.run(command, env=peer_variables(), check=True)


def worker_command(out: Path, action: str, *arguments: object) -> list[str]:
    parts = (out / "env/bin/python", HERE / "yolo_worker.py", action, out, *arguments)
    return [str(part) for part in parts]
