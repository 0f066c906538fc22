"""Each launch line of docs/cameras.md, against an imitation of that camera's driver.

For a longer trial: AERO_DETECT_CALLS=20 pytest -s test/ros/inputs/test_drivers.py
"""

import json
import os
import re
import shlex
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
import yaml

from aero_perception.ros.inputs.live_capture import capture_from_topics
from camera_drivers import PILE, Ensenso, MechEye, Orbbec, Photoneo, RcVisard, Zivid
from detector_rig import PATIENT, stamp_ns
from rgbd_camera import GRIPPER

MANUAL = Path(__file__).parents[3] / "docs" / "cameras.md"
LONG_TRIAL = "AERO_DETECT_CALLS" in os.environ
CALLS = int(os.environ.get("AERO_DETECT_CALLS", 1))


def start_as_documented(rig, camera, **parameters):
    """With the line's absolute names moved into the rig's namespace."""
    (line,) = re.findall(rf"### {camera}\n\n```sh\n(.*?)```", MANUAL.read_text(), re.DOTALL)
    arguments = []
    for word in shlex.split(line.replace("\\\n", ""))[4:]:
        name, value = re.sub(r"(?<!\w)/", "", word).split(":=")
        if name in ("image", "depth", "camera_info"):
            arguments += ["-r", f"{name}:={value}"]
        elif camera == "Ensenso":
            parameters[name] = json.dumps(re.sub(r"\{.*\}", Ensenso.GOAL, value))
        else:
            parameters[name] = yaml.safe_load(value)
    timeout = {"detect_timeout": 5.0} if LONG_TRIAL else PATIENT
    rig.start(*arguments, **timeout, **GRIPPER, **parameters)


def picks(rig, camera):
    """The answers of some calls, each checked to be a part of the pile."""
    centres = np.array([part["pose"]["position"] for part in PILE.annotations])
    answers, seconds = [], []
    for _ in range(CALLS):
        called = time.time()
        status, answer = rig.detect()
        seconds.append(time.time() - called)
        assert status == "FOUND", answer
        assert answer["stamp"]["sec"] + answer["stamp"]["nanosec"] / 1e9 > called
        position = [*answer["pose"]["position"].values()]
        assert np.linalg.norm(centres - position, axis=1).min() < 0.012
        answers.append(answer)
    print(f"{camera}: {CALLS} FOUND, median {np.median(seconds):.2f} s, most {max(seconds):.2f} s")
    return answers


@pytest.mark.parametrize(
    ("camera", "driver_type", "failure"),
    [
        ("Zivid", Zivid, "service capture failed: no light"),
        ("Photoneo", Photoneo, "trigger_frame failed: no light"),
        ("Ensenso", Ensenso, "action request_data failed: the goal was aborted"),
    ],
)
def test_a_triggered_camera_gives_picks_and_its_failure_is_the_reason(
    rig, camera, driver_type, failure
):
    driver = driver_type(rig)
    start_as_documented(rig, camera)
    driver.wait_for_node()
    picks(rig, camera)
    driver.failure = "no light"
    status, answer = rig.detect()
    assert (status, failure in answer["reason"]) == ("NO_IMAGE", True), answer


def test_mech_eye_takes_two_triggers_in_either_order(rig):
    driver = MechEye(rig)
    start_as_documented(rig, "Mech-Eye")
    driver.wait_for_node()
    picks(rig, "Mech-Eye")
    # This way round, each image is nearer in time to the depth before it than to its own.
    colour_first = ["capture_color_image", "capture_depth_map"]
    assert rig.set_parameter("trigger_service", colour_first).successful
    picks(rig, "Mech-Eye, colour first")

    assert not rig.set_parameter("trigger_service", "capture_depth_map {a: ").successful
    assert rig.set_parameter("trigger_service", "capture_depth_map {fast: true}").successful
    status, answer = rig.detect()
    assert (status, "has no field fast" in answer["reason"]) == ("NOT_SET_UP", True), answer


def test_rc_visard_pairs_rare_late_depth_with_its_own_image_and_holds_back_no_boxes(rig):
    driver = RcVisard(rig)
    start_as_documented(rig, "rc_visard")
    assert all(answer["stamp"] in driver.depth_stamps for answer in picks(rig, "rc_visard"))
    stamps = [stamp_ns(result) for result in rig.results]
    assert stamps == sorted(set(stamps))
    with_depth = {each["sec"] * 10**9 + each["nanosec"] for each in driver.depth_stamps}
    assert set(stamps) - with_depth


def test_orbbec_streams(rig):
    Orbbec(rig)
    start_as_documented(rig, "Orbbec")
    picks(rig, "Orbbec")


@pytest.mark.parametrize("driver_type", [Photoneo, RcVisard])
def test_teaching_takes_a_named_calibration_and_late_depth(rig, driver_type):
    driver, root = driver_type(rig), rig.namespace
    if driver_type is Photoneo:
        rig.node.create_timer(0.2, driver.capture)
        image, depth, info = "intensity", "depth", f"{root}/frame_info/current_camera"
    else:
        image, depth, info = "stereo/left/image_rect_color", "stereo/depth", None
    parameters = {"depth_scale": 0.001} if info else {}
    with ThreadPoolExecutor(1) as pool:
        arguments = f"{root}/{image}", f"{root}/{depth}", parameters
        job = pool.submit(capture_from_topics, *arguments, info_topic=info)
        rig.wait_until(job.done, "a capture")
    capture = job.result().capture
    assert np.nanmedian(capture.depth) == pytest.approx(np.median(PILE.depth), abs=0.005)
    assert capture.camera.focal_xy[0] == pytest.approx(PILE.intrinsics[0, 0])
