"""Parameters are checked, described, and take effect while the node runs."""

from pathlib import Path

import numpy as np
import pytest
import yaml
from rcl_interfaces.srv import DescribeParameters, GetParameters, ListParameters
from rclpy.parameter import Parameter
from std_srvs.srv import Trigger
from vision_msgs.msg import LabelInfo

from aero_perception.core.model_folder import find_model, read_description
from aero_perception.data.pixels import load_pixels
from aero_perception.ros.outputs.messages import detections_from_message
from aero_perception.ros.outputs.topics import LATCHED
from detector_rig import labelled_samples, raw_frame
from rgbd_camera import GRIPPER, RgbdCamera

CONFIG = Path(__file__).parents[3] / "config"
REFUSED = [
    ("score_threshold", 1.5, "Max: 1.0"),
    ("score_threshold", float("nan"), "Max: 1.0"),
    ("score_threshold", -1, "from 0 to 1"),
    ("score_threshold", True, "from 0 to 1"),
    ("score_threshold", "high", "from 0 to 1"),
    ("score_threshold", None, "from 0 to 1"),
    ("roi", [1, 2, 3], "[x0, y0, x1, y1]"),
    ("roi", [50, 0, 10, 10], "x0 < x1"),
    ("roi", [-5, 0, 10, 10], "0 <= x0"),
    ("roi", [0.1, 0.1, 0.9, 0.9], "whole pixels"),
    ("roi", 7, "[x0, y0, x1, y1]"),
    ("device", "tpu", "auto, cpu or cuda"),
    ("model", "", "model folder"),
    ("threads", -1, "from 0 to 1024"),
    ("bit_depth", 7, "from 8 to 16"),
    ("stale_after", 0, "from 0.01 to 3600"),
    ("gripper_opening", 25, "metres from 0.002 to 0.5"),
    ("gripper_opening", 0.001, "metres from 0.002 to 0.5"),
    ("pose_source", "guess", "depth or plane"),
    ("plane_normal", [1.0, 0.0, 0.0], "within 80 degrees"),
    ("bin_size", [300.0, 200.0, 100.0], "in metres"),
    ("bin_floor", [0.0, 0.5], "three numbers"),
    ("pick_classes", [1, 2], "a class name"),
    ("autostart", True, "read-only"),
]


def values_of(rig, names):
    values = rig.call(GetParameters, "get_parameters", names=names).values
    return dict(zip(names, values, strict=True))


def test_a_bad_value_is_refused_with_its_range_and_changes_nothing(rig):
    rig.spawn(autostart=False)
    names = [name for name, _, _ in REFUSED]
    before = values_of(rig, names)
    for name, value, reason in REFUSED:
        outcome = rig.set_parameter(name, value)
        assert not outcome.successful, (name, value)
        assert reason in outcome.reason
    assert values_of(rig, names) == before


@pytest.mark.parametrize(
    ("program", "file"),
    [
        ("parts_detector", "parts.yaml"),
        ("mount_detector", "cart.yaml"),
        ("defect_detector", "inspection.yaml"),
    ],
)
def test_the_shipped_yaml_holds_every_parameter_with_its_default(rig, program, file):
    rig.spawn(program=program, autostart=False, device="auto", threads=0, diagnostics_period=1.0)
    shipped = yaml.safe_load((CONFIG / file).read_text())["/**"]["ros__parameters"] | {
        "autostart": False
    }
    declared = set(rig.call(ListParameters, "list_parameters").result.names)
    assert declared - {"use_sim_time", "start_type_description_service"} == set(shipped)
    for name, value in values_of(rig, list(shipped)).items():
        assert value == Parameter(name, value=shipped[name]).get_parameter_value(), name
    for described in rig.call(
        DescribeParameters, "describe_parameters", names=list(shipped)
    ).descriptors:
        assert described.description
        assert described.additional_constraints


@pytest.mark.parametrize(
    ("name", "value", "reason"),
    [("score_threshold", 2.5, "from 0 to 1"), ("roi", "[1, 2.5]", "Cannot start ROS")],
)
def test_a_bad_value_at_start_ends_the_process_with_the_reason(rig, name, value, reason):
    assert rig.spawn(**{name: value}).wait(timeout=60) == 1
    assert reason in rig.log
    assert "Traceback" not in rig.log


def test_an_integer_in_yaml_is_accepted_for_a_float(rig, tmp_path):
    file = tmp_path / "parameters.yaml"
    file.write_text("/**: {ros__parameters: {score_threshold: 1, stale_after: 2}}")
    rig.start("--params-file", file)
    labels = rig.collect(LabelInfo, "label_info", LATCHED)
    assert rig.wait_until(lambda: labels, "label_info")[-1].threshold == 1


def test_threshold_and_roi_change_while_running(rig):
    model = read_description(find_model("parts"))
    picture = load_pixels(labelled_samples()[0])
    height, width = picture.shape[:2]
    rig.start()
    camera = rig.camera()
    labels = rig.collect(LabelInfo, "label_info", LATCHED)

    def detect(bgr=picture):
        return detections_from_message(rig.answer_to(camera, raw_frame(bgr)), model.class_names)

    usual = detect()
    assert usual.scores.min() >= model.score_threshold
    threshold = float(usual.scores.mean())
    assert rig.set_parameter("score_threshold", threshold).successful
    strict = detect()
    assert 0 < len(strict) < len(usual)
    assert strict.scores.min() >= threshold
    rig.wait_until(
        lambda: labels and labels[-1].threshold == pytest.approx(threshold), "a new label_info"
    )
    assert rig.set_parameter("score_threshold", "model").successful

    # The same picture inside a larger frame gives the same boxes, moved by the region's corner.
    framed = np.pad(picture, ((100, 30), (200, 50), (0, 0)))
    assert rig.set_parameter("roi", [200, 100, 200 + width, 100 + height]).successful
    np.testing.assert_allclose(detect(framed).xyxy - [200, 100, 200, 100], usual.xyxy, atol=0.01)

    assert rig.set_parameter("roi", [5000, 5000, 6000, 6000]).successful
    camera.publish(raw_frame(picture))
    rig.wait_for_status("roi")
    assert rig.set_parameter("roi", [0, 0, 0, 0]).successful
    np.testing.assert_allclose(detect().xyxy, usual.xyxy, atol=0.01)


def test_a_waiting_call_and_an_active_node_take_new_values(rig, tmp_path):
    gate = tmp_path / "gate"
    held_until_the_gate_opens = f"""
import pathlib, time
from aero_perception.ros.services.detect import DetectService
offer = DetectService.offer
def held(self, result):
    print("decided", flush=True)
    while not pathlib.Path({str(gate)!r}).exists():
        time.sleep(0.01)
    offer(self, result)
DetectService.offer = held
"""
    rig.start(patch=held_until_the_gate_opens, on_request=True, **GRIPPER)
    camera = RgbdCamera(rig)
    camera.stream()
    waiting = rig.ask(Trigger, "detect")
    rig.wait_until(lambda: "decided" in rig.log, "a decision under the old value")
    assert rig.set_parameter("min_length", 0.3).successful
    gate.touch()
    assert rig.answer_of(waiting)[0] == "NOTHING_PICKABLE"

    refused = rig.set_parameter("model", "absent")
    assert (refused.successful, "absent" in refused.reason) == (False, True)
    assert values_of(rig, ["model"])["model"].string_value == "parts"
    assert rig.set_parameter("threads", 2).successful
    assert rig.log.count("Model 'parts' runs on") == 2
    assert rig.set_parameter("min_length", 0.0).successful
    assert rig.detect()[0] == "FOUND"

    labels = rig.collect(LabelInfo, "label_info", LATCHED)
    assert rig.set_parameter("model", "mounts").successful
    rig.wait_until(lambda: labels and "mount" in labels[-1].class_map[0].class_name, "new labels")
    assert rig.figures()["model"].endswith("mounts")
    assert rig.detect()[0] != "FOUND"
    assert "Traceback" not in rig.log
