"""Nothing calls home: every address that a program hands to the kernel is recorded with strace."""

import os
import re
import shutil
import subprocess

import pytest

from aero_perception.bench.local_ros import BIN, discovery_port, running
from aero_perception.core.bundled import SAMPLE_IMAGES
from rgbd_camera import GRIPPER, RgbdCamera

TRACED = "socket,connect,sendto,sendmsg,sendmmsg"


@pytest.fixture
def strace(tmp_path, monkeypatch):
    if not shutil.which("strace"):
        assert not os.environ.get("CI"), "CI must install strace"
        pytest.skip("strace is not installed")
    # The programs must switch telemetry off by themselves, and OpenVINO's stays silent in CI.
    for name in ("OPENVINO_TELEMETRY_OPTOUT", "HF_HUB_DISABLE_TELEMETRY", "NNCF_CI", "CI"):
        monkeypatch.delenv(name, raising=False)
    return [
        "strace",
        "-f",
        "--seccomp-bpf",
        "-s0",
        "-e",
        f"trace={TRACED}",
        "-o",
        tmp_path / "calls",
    ]


def test_aero_detect_opens_no_network_socket(strace, tmp_path):
    detect = [BIN / "aero", "detect", SAMPLE_IMAGES, "--json", tmp_path / "found.jsonl"]
    subprocess.run([*strace, *detect], check=True, capture_output=True)
    calls = (tmp_path / "calls").read_text()
    assert "exited with 0" in calls
    assert "AF_INET" not in calls


def test_the_node_sends_only_to_the_ports_of_its_dds_domain_on_this_host(rig, strace, tmp_path):
    node = [BIN / "parts_detector", "--ros-args", "-r", f"__ns:={rig.namespace}"]
    for name, value in (GRIPPER | {"detect_timeout": 30}).items():
        node += ["-p", f"{name}:={value}"]
    with running([*strace, *node], rig.log_file):
        assert rig.state() == "active"
        RgbdCamera(rig).stream()
        assert rig.detect()[0] == "FOUND"
    calls = (tmp_path / "calls").read_text()
    assert not re.search(r"socket\(AF_INET6?, SOCK_STREAM", calls)
    targets = set(re.findall(r'sin6?_port=htons\((\d+)\).*?"([^"]+)"', calls))
    first = discovery_port(int(os.environ["ROS_DOMAIN_ID"]))
    assert targets
    assert {(int(port) - first) // 250 for port, _ in targets} == {0}, targets
    assert {address for _, address in targets} == {"127.0.0.1"}
