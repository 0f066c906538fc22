"""Create or update .venv. Uses only the standard library, and returns at once when up to date."""

from __future__ import annotations

import argparse
import enum
import hashlib
import os
import platform
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"
ROS_SOURCE_RECORD = VENV / "ros-source"
SCOPE_RECORD = VENV / "scope"
CONSTRAINTS = ROOT / "constraints.txt"
RUNTIME_REQUIREMENTS = ROOT / "requirements-runtime.txt"
ROS_WHEELS = ROOT / "scripts" / "ros_wheels.txt"
INTERFACE_BUILDER = ROOT / "scripts" / "build_interfaces.py"
INTERFACE_DEFINITIONS = ROOT / "scripts" / "interface_definitions.py"
OLDEST_PYTHON = (3, 10)
NEWEST_PYTHON_WITH_WHEELS = (3, 13)
# Ubuntu 22.04's pip lets the system's setuptools into a build, which then installs no programs.
SOUND_PIP = "pip>=23.2"


class Ros(enum.Enum):
    SOURCED = "the sourced ROS 2"
    WHEELS = "the ROS 2 wheels"
    NONE = "no ROS 2"


class Scope(enum.Enum):
    FULL = "full"
    RUNTIME = "runtime"  # what the nodes need on a CPU


def choose_scope(asked: str) -> Scope:
    """An environment never shrinks, and grows only on request."""
    if not ROS_SOURCE_RECORD.exists():
        return Scope.RUNTIME if asked == "runtime" else Scope.FULL
    present = Scope(SCOPE_RECORD.read_text()) if SCOPE_RECORD.exists() else Scope.FULL
    if asked == "runtime" and present is Scope.FULL:
        sys.exit(".venv has the full set-up, which does all that. Remove it to get the small one.")
    return Scope.FULL if asked == "full" else present


def choose_ros() -> Ros:
    if os.environ.get("ROS_DISTRO"):
        return Ros.SOURCED
    return Ros.WHEELS if (sys.platform, platform.machine()) == ("linux", "x86_64") else Ros.NONE


def check_machine(ros: Ros) -> None:
    another_python = "Name another one, as in `make setup PYTHON=/usr/bin/python3`."
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit(f"Python 3.10 or newer is needed. {another_python}")
    if ros is Ros.WHEELS and sys.version_info[:2] > NEWEST_PYTHON_WITH_WHEELS:
        sys.exit(f"The ROS 2 wheels exist for Python 3.10 to 3.13. {another_python}")
    if ros is Ros.SOURCED and find_spec("rclpy") is None:
        sys.exit("ROS_DISTRO is set, but rclpy is not found. Source the setup.bash of your ROS 2.")
    if ros is Ros.SOURCED and run_quietly(sys.executable, "-c", "import rclpy").returncode:
        sys.exit(f"{sys.executable} is not the Python of the sourced ROS 2. {another_python}")
    if ros is Ros.SOURCED and find_spec("vision_msgs") is None:
        sys.exit("vision_msgs is missing. Run `rosdep install --from-paths . --ignore-src` first.")


def check_existing_environment(ros: Ros) -> None:
    """The wheels and a system ROS 2 break each other, so one environment never holds both."""
    built_for = Ros[ROS_SOURCE_RECORD.read_text()] if ROS_SOURCE_RECORD.exists() else ros
    if built_for is not ros and Ros.WHEELS in (built_for, ros):
        sys.exit(
            f".venv was set up with {built_for.value}, but this shell would use {ros.value}.\n"
            "Use a shell like the first one, or remove .venv to set up again."
        )


def create_environment(ros: Ros, scope: Scope) -> None:
    # The system's packages hold what ROS 2 depends on, and on a Jetson the vendor's torch.
    options = [] if ros is Ros.WHEELS else ["--system-site-packages"]
    if not ROS_SOURCE_RECORD.exists():
        run(sys.executable, "-m", "venv", *options, VENV)
    SCOPE_RECORD.write_text(scope.value)
    ROS_SOURCE_RECORD.write_text(ros.name)


def installed_version(package: str) -> str:
    """The version that .venv sees, or an empty string."""
    query = f"from importlib.metadata import version; print(version({package!r}))"
    return run_quietly(PYTHON, "-c", query).stdout.strip()


def choose_constraints() -> Path:
    """The tested versions, unless another torch is there: then pip must fit the rest around it."""
    torch = installed_version("torch")
    if not torch or f"torch=={torch.partition('+')[0]}" in CONSTRAINTS.read_text().split():
        return CONSTRAINTS
    print(f"Keeping torch {torch}. The other versions may differ from the tested ones.")
    kept = {name: installed_version(name) for name in ("torch", "torchvision", "numpy")}
    # A torch needs the major version of NumPy that it was built for. The system's own NumPy may
    # be older than we accept, as Ubuntu 22.04's is.
    kept["numpy"] = kept["numpy"] and f"{kept['numpy'].partition('.')[0]}.*"
    pins = [f"{name}=={version}" for name, version in kept.items() if version]
    constraints = VENV / "constraints.txt"
    constraints.write_text("\n".join([*pins, "setuptools<80", ""]))
    return constraints


def install_packages(ros: Ros, scope: Scope) -> None:
    print(f"Installing into .venv, with {ros.value}. The first time takes some minutes.")
    wheels = ["--requirement", str(ROS_WHEELS)] if ros is Ros.WHEELS else []
    pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "install"]
    run(*pip, "--quiet", SOUND_PIP)
    pip += ["--constraint", str(constraints := choose_constraints())]
    if scope is Scope.FULL:
        # roboplan needs NumPy 2, which a vendor's torch may not be built for.
        robot = ",robot" if constraints == CONSTRAINTS else ""
        run(*pip, "--editable", f".[export,synth,test,lint{robot}]", *wheels)
        return
    # Python compiles the few modules that it loads. pip would compile all, and warn of torch.
    small = ["--no-compile", "--no-warn-conflicts"]
    run(*pip, *small, "setuptools", "--requirement", RUNTIME_REQUIREMENTS, *wheels)
    run(*pip, "--no-deps", "--editable", ".")
    drop_dead_weight()


def drop_dead_weight() -> None:
    """About 90 MB: OpenVINO for Intel's GPUs and NPUs, and copies where Fast DDS has links."""
    for name in ("libopenvino_intel_[gn]pu_*", "cache.json"):
        for file in VENV.glob(f"lib/python*/site-packages/openvino/libs/{name}"):
            file.unlink()
    copies = sorted(VENV.glob("lib/libfastrtps.so*"))  # the fullest version comes last
    for copy in copies[:-1]:
        copy.unlink()
        copy.symlink_to(copies[-1].name)


def link_ament_prefix() -> None:
    """Lay the checkout out as colcon would, so that the demo can use `ros2 launch` without it."""
    links = {
        "lib/aero_perception": PYTHON.parent,
        "share/aero_perception/config": ROOT / "config",
        "share/ament_index/resource_index/packages/aero_perception": ROOT
        / "resource/aero_perception",
    }
    for name, target in links.items():
        link = VENV / "ament" / name
        link.parent.mkdir(parents=True, exist_ok=True)
        link.unlink(missing_ok=True)
        link.symlink_to(target)


def build_interfaces() -> None:
    if not (shutil.which("cmake") and shutil.which("c++")):
        sys.exit("Building messages needs CMake and a C++ compiler: `apt install cmake g++`.")
    print("Building vision_msgs and moveit_msgs, which have no wheels. This takes about a minute.")
    run(PYTHON, INTERFACE_BUILDER)


class Stamp:
    """Remembers that a step was finished with the given files as they are now."""

    def __init__(self, step: str, inputs: list[Path]) -> None:
        self._file = VENV / f"{step}.stamp"
        self._digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()

    def is_current(self) -> bool:
        return self._file.exists() and self._file.read_text() == self._digest

    def write(self) -> None:
        self._file.write_text(self._digest)


def run(*command: str | Path) -> None:
    sys.stdout.flush()
    if subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(f"Set-up failed at: {' '.join(map(str, command))}")


def run_quietly(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, text=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "scope",
        nargs="?",
        default="full",
        choices=("full", "runtime", "unchanged"),
        help="runtime leaves out PyTorch; unchanged is what .venv has, or else full",
    )
    ros, scope = choose_ros(), choose_scope(parser.parse_args().scope)
    check_existing_environment(ros)
    definitions = [ROOT / "setup.py", ROOT / "package.xml", RUNTIME_REQUIREMENTS, CONSTRAINTS]
    packages = Stamp(f"packages-{scope.value}-{ros.name.lower()}", [*definitions, ROS_WHEELS])
    if not packages.is_current():
        check_machine(ros)
        create_environment(ros, scope)
        install_packages(ros, scope)
        link_ament_prefix()
        packages.write()
    interfaces = Stamp("interfaces", [INTERFACE_BUILDER, INTERFACE_DEFINITIONS, ROS_WHEELS])
    if ros is Ros.WHEELS and not interfaces.is_current():
        build_interfaces()
        interfaces.write()
    if ros is Ros.NONE:
        print(
            f"No ROS 2 is sourced, and its wheels do not exist for {platform.machine()} "
            f"{platform.system()}. `aero` works; the nodes do not, and their tests are skipped."
        )


if __name__ == "__main__":
    main()
