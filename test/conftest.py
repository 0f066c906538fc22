"""Decides whether the tests under ros/ run, and keeps them off the network."""

import gc
import logging
import os
import platform
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from aero_perception.bench.local_ros import use_private_domain

ROS_TESTS = Path(__file__).parent / "ros"
# Set-up always provides ROS 2 on this platform, so there its absence is a failure and not a skip.
ROS_IS_REQUIRED = (sys.platform, platform.machine()) == ("linux", "x86_64")
# The slowest go first, so that no worker waits for the other at the end. Training needs no Numba,
# so a fresh checkout's kernels are compiled by only one of them.
FIRST = ("training/test_training.py", "picking/", "ros/", "training/", "test_", "transplant/")


class ModuleWithoutRos(pytest.Module):
    def collect(self):
        if ROS_IS_REQUIRED:
            pytest.fail("rclpy is missing: source your ROS 2, or run `make setup`", pytrace=False)
        pytest.skip(f"no ROS 2 is sourced, and {platform.machine()} has no wheels of it")


def pytest_configure(config):
    config.option.loadscopereorder = False  # xdist would start with the files of the most tests
    gc.set_threshold(20_000)  # as `aero` does
    use_private_domain()
    # Humble always checks the types of message fields. Later distributions do so on request.
    os.environ["ROS_PYTHON_CHECK_FIELDS"] = "1"
    # Or each of two hundred programs would compile this package again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_modifyitems(items):
    def place(item):
        name = item.nodeid.removeprefix("test/")
        return next((i for i, start in enumerate(FIRST) if name.startswith(start)), len(FIRST))

    items.sort(key=place)
    gc.freeze()  # or every full collection would walk through all that the tests have imported


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Keeps prepared meshes and compiled graphs out of the user's cache. The workers share it."""
    root = tmp_path_factory.getbasetemp()
    folder = (root.parent if "PYTEST_XDIST_WORKER" in os.environ else root) / "cache"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(folder))
        yield folder


def pytest_pycollect_makemodule(module_path, parent):
    if ROS_TESTS in module_path.parents and find_spec("rclpy") is None:
        return ModuleWithoutRos.from_parent(parent, path=module_path)
    return None


@pytest.fixture(autouse=True)
def library_log_reaches_caplog(monkeypatch, caplog):
    """An earlier test may have run the command line or the converter, which change the log."""
    monkeypatch.setattr(logging.getLogger("aero_perception"), "propagate", True)
    caplog.set_level(logging.WARNING, logger="aero_perception")


@pytest.fixture(scope="session")
def copy_source():
    """Copies what a clone would hold, so that builds leave nothing in the checkout."""

    def copy(destination):
        root = Path(__file__).parents[1]
        generated = shutil.ignore_patterns("__pycache__")
        for folder in ("aero_perception", "config", "launch", "resource"):
            shutil.copytree(root / folder, destination / folder, ignore=generated)
        for file in filter(Path.is_file, root.iterdir()):
            if file.name != ".git":  # a worktree's is a file, and would let the copy commit to it
                shutil.copy(file, destination)
        return destination

    return copy
