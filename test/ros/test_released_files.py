"""Parameter files and a snapshot of release 0.1.0, with today's nodes."""

import json

import numpy as np
import pytest
import yaml
from rcl_interfaces.srv import GetParameters, ListParameters
from rclpy.parameter import Parameter
from vision_msgs.msg import Detection3DArray

from aero_perception.bench.local_ros import BIN, running
from released_files import RELEASED, unpack_models
from rgbd_camera import xyz

# Only snapshots used these, so an inspection node need not declare them.
DEPTH_PARAMETERS = {"rectified", "depth_tolerance", "depth_scale", "depth_registered"}


def assert_configured_by(rig, file, *, but):
    stored = yaml.safe_load(file.read_text())["/**"]["ros__parameters"]
    declared = set(rig.call(ListParameters, "list_parameters").result.names)
    names = sorted(set(stored) - but)
    assert declared >= set(names)
    values = rig.call(GetParameters, "get_parameters", names=names).values
    for name, value in zip(names, values, strict=True):
        assert value == Parameter(name, value=stored[name]).get_parameter_value(), name


@pytest.mark.parametrize(
    ("program", "name", "unused"),
    [
        ("parts_detector", "parts.yaml", set()),
        ("mount_detector", "cart.yaml", set()),
        ("defect_detector", "inspection.yaml", DEPTH_PARAMETERS),
    ],
)
def test_a_parameter_file_and_a_model_configure_the_node(rig, tmp_path, program, name, unused):
    file, model = RELEASED / "parameters" / name, unpack_models(tmp_path) / "trained"
    rig.spawn("--params-file", file, "-p", f"model:={model}", program=program)
    assert rig.state() == "active" and str(model) in rig.log
    assert_configured_by(rig, file, but={"model", "device", *unused})


def test_a_snapshot_replays_to_the_positions_that_it_recorded(rig, tmp_path):
    snapshot = RELEASED / "snapshot"
    (record,) = json.loads((snapshot / "results.json").read_text())
    results = rig.collect(Detection3DArray, "detections_3d")
    rig.start("--params-file", snapshot / "parameters.yaml", noiseless_camera=True)
    assert_configured_by(rig, snapshot / "parameters.yaml", but=set())
    replay = [BIN / "aero", "replay", snapshot, "--topic", f"{rig.namespace}/image", "--loop"]
    with running([*replay, "--wait-for-subscriber"], tmp_path / "replay.log"):
        found = rig.wait_until(lambda: [each for each in results if each.detections], "parts")[0]
    assert found.header.stamp.nanosec == record["stamp"]["nanosec"]
    # The bundled model may have changed since, so only the best pick must be found again.
    positions = np.array([xyz(each.results[0].pose.pose.position) for each in found.detections])
    best = list(record["pose"]["position"].values())
    assert np.linalg.norm(positions - best, axis=1).min() < 0.003
