"""`detect` and `snapshot`, and the example client that drives them."""

import json
import runpy
import threading
import time
from pathlib import Path

import numpy as np
import pytest
from rclpy.node import Node
from rclpy.qos import QoSProfile
from std_msgs.msg import String
from std_srvs.srv import Empty, Trigger
from vision_msgs.msg import Detection3DArray

from aero_perception.bench.local_ros import BIN, running
from aero_perception.core.model_folder import find_model, read_description
from detector_rig import Rig, header, new_picture, raw_frame
from rgbd_camera import GRIPPER, RgbdCamera, stored_frames, xyz

EXAMPLE = Path(__file__).parents[3] / "examples" / "pick_client.py"


def seconds_of(answer):
    return answer["stamp"]["sec"] + answer["stamp"]["nanosec"] / 1e9


def show_an_empty_tray(camera):
    camera.bgr, camera.depth = new_picture(640, 480), np.full((480, 640), 0.4)


def answer_in_time(rig, cause):
    """The status that comes with the cause. A short timeout may end before the cause can show."""

    def status():
        found, answer = rig.detect()
        assert found == "NO_IMAGE", answer
        return cause in answer["reason"] and found

    return rig.wait_until(status, f"an answer that says '{cause}'")


def test_no_fault_looks_like_an_empty_bin(rig):
    def answer_is(status, cause):
        found, answer = rig.detect()
        assert (found, cause in answer["reason"]) == (status, True), answer

    rig.spawn(autostart=False, detect_timeout=0.5)
    answer_is("INACTIVE", "unconfigured")
    assert rig.change_state("configure")
    answer_is("INACTIVE", "inactive")
    assert rig.change_state("activate")
    answer_is("NOT_SET_UP", "gripper_opening, finger_width, finger_thickness")
    for name, value in (GRIPPER | {"pick_classes": "bolts"}).items():
        assert rig.set_parameter(name, value).successful
    answer_is("NOT_SET_UP", "pick_classes has bolts")
    assert rig.set_parameter("pick_classes", "").successful
    answer_is("NO_IMAGE", "nothing publishes images")

    camera = RgbdCamera(rig)
    show_an_empty_tray(camera)
    answer_is("NO_IMAGE", "no frame came")
    for skew, cause in ((-30, "old on arrival"), (30, "ahead")):
        skewed = camera.stream(lambda skew=skew: header(time.time() + skew), rate=8)
        assert answer_in_time(rig, cause) == "NO_IMAGE"
        skewed.cancel()

    assert rig.set_parameter("detect_timeout", 30).successful
    stream = camera.stream(rate=8)
    answer_is("EMPTY", "no part")
    camera.depth = np.zeros_like(camera.depth)
    answer_is("NO_3D", "no valid reading")
    for level, cause in ((3, "black"), (255, "blown out")):
        show_an_empty_tray(camera)
        camera.bgr[:] = level
        answer_is("BAD_IMAGE", cause)
    stream.cancel()

    def truncated():
        frame = raw_frame()
        frame.height *= 2
        return frame

    corrupt = rig.stream(camera.images, truncated)
    answer_is("BAD_IMAGE", "cut short")
    corrupt.cancel()

    waiting = rig.ask(Trigger, "detect")
    assert rig.state() == "active" and not waiting.done()
    assert rig.change_state("deactivate")
    assert rig.answer_of(waiting)[0] == "INACTIVE"


def test_on_request_it_idles_and_answers_only_from_a_frame_taken_after_the_call(rig):
    rig.start(on_request=True, detect_timeout=30, **GRIPPER)
    camera = RgbdCamera(rig)
    camera.shoot()
    rig.wait_until(lambda: rig.figures()["frames_received"] == "1", "the frame")
    before = header()

    waiting = rig.ask(Trigger, "detect")
    assert rig.state() == "active"
    camera.shoot(before)  # taken before the call, and delivered after it
    rig.wait_until(lambda: rig.figures()["frames_received"] == "2", "the late frame")
    assert not waiting.done()
    assert not rig.results

    show_an_empty_tray(camera)
    stamp = camera.shoot(header(frame_id="eye")).stamp
    status, answer = rig.answer_of(waiting)
    assert (status, answer["frame_id"]) == ("EMPTY", "eye")
    assert answer["stamp"] == {"sec": stamp.sec, "nanosec": stamp.nanosec}


def test_30_calls_at_once_are_all_answered(rig):
    rig.start(on_request=True, **GRIPPER)
    camera = RgbdCamera(rig)
    stream = camera.stream()
    # It keeps every reply, or a busy machine could make this side lose some.
    client = rig.node.create_client(Trigger, "detect", qos_profile=QoSProfile(depth=30))
    rig.wait_until(client.service_is_ready, "the service")
    assert rig.detect()[0] == "FOUND"
    stream.cancel()

    with rig.node_paused():
        replies = [client.call_async(Trigger.Request()) for _ in range(30)]
    started = time.monotonic()
    camera.stream()
    assert [rig.answer_of(reply)[0] for reply in replies] == ["FOUND"] * 30
    assert time.monotonic() - started > 0.3, "in one burst, they would overrun a default client"


def test_it_fires_a_triggered_camera_and_reports_its_refusal(rig):
    rig.start(trigger_service="absent", detect_timeout=0.3, **GRIPPER)
    camera = RgbdCamera(rig)
    assert "absent is not available" in rig.detect()[1]["reason"]

    def fire(_, response):
        camera.shoot()
        return response

    rig.node.create_service(Empty, "fire", fire)
    rig.node.create_service(Trigger, "jam", lambda *_: Trigger.Response(message="not grabbing"))
    assert rig.set_parameter("detect_timeout", 30).successful
    assert rig.set_parameter("trigger_service", "fire").successful
    called_at = time.time()
    status, answer = rig.detect()
    assert (status, seconds_of(answer) > called_at) == ("FOUND", True)
    assert answer["class"] in ("bolt", "nut", "washer")
    assert 0.3 < answer["pose"]["position"]["z"] < 0.5

    assert rig.set_parameter("trigger_service", "jam").successful
    assert rig.set_parameter("detect_timeout", 2).successful  # DDS may drop the first refusal
    assert answer_in_time(rig, "not grabbing") == "NO_IMAGE"
    assert rig.set_parameter("trigger_service", "not a name").successful
    assert rig.detect()[0] == "NOT_SET_UP"


def test_a_snapshot_explains_the_answer_and_its_replay_gives_the_same_pick(rig, tmp_path):
    rig.start(snapshot_folder=tmp_path, detect_timeout=30, **GRIPPER)
    assert "no frame" in rig.call(Trigger, "snapshot").message
    camera = RgbdCamera(rig, stored_frames()[4])
    stream = camera.stream()
    status, answer = rig.detect()
    show_an_empty_tray(camera)
    rig.wait_until(lambda: rig.results and not rig.results[-1].detections, "later frames")
    stream.cancel()
    saved = rig.call(Trigger, "snapshot")
    assert saved.success, saved.message

    bag = Path(saved.message)
    (record,) = json.loads((bag / "results.json").read_text())
    assert (record["status"], record["stamp"], record["pose"]) == (
        status,
        answer["stamp"],
        answer["pose"],
    )
    assert record["model_sha256"] == read_description(find_model("parts")).sha256
    assert record["parameters"]["gripper_opening"] == GRIPPER["gripper_opening"]
    assert all(("rank" in part) != ("passed_over" in part) for part in record["detections"])
    assert any("passed_over" in part for part in record["detections"])

    with Rig(rig.node.context, f"{rig.namespace}_again", bag.parent) as again:
        picks = again.collect(Detection3DArray, "picks")
        again.start("--params-file", bag / "parameters.yaml", "-p", "noiseless_camera:=true")
        replay = [BIN / "aero", "replay", bag, "--topic", f"{again.namespace}/image", "--loop"]
        with running([*replay, "--wait-for-subscriber"], tmp_path / "replay.log"):
            again.wait_until(lambda: picks, "picks from the replay")
    assert picks[0].header.stamp.nanosec == answer["stamp"]["nanosec"]
    position = xyz(picks[0].detections[0].results[0].pose.pose.position)
    assert position == pytest.approx(list(answer["pose"]["position"].values()), abs=1e-5)


def test_failed_picks_are_saved_under_a_quota_that_spares_other_snapshots(rig, tmp_path):
    failures = rig.node.create_publisher(String, "pick_failed", 10)
    options = {"snapshot_on_failure": True, "snapshot_quota": 4, "detect_timeout": 30}
    rig.start(snapshot_folder=tmp_path, **options, **GRIPPER)
    RgbdCamera(rig).stream()
    rig.wait_until(failures.get_subscription_count, "the node's subscription")
    part_id = rig.detect()[1]["id"]
    asked_for = Path(rig.call(Trigger, "snapshot").message)
    for count in range(1, 5):
        failures.publish(String(data=part_id))
        rig.wait_until(lambda count=count: rig.log.count("is saved in") == count, "the snapshot")
    newest = rig.log.rpartition("is saved in ")[2].strip()
    kept = sorted(asked_for.parent.iterdir())
    assert kept[1:] == [Path(newest), asked_for]

    assert rig.set_parameter("snapshot_folder", str(rig.log_file)).successful
    refused = rig.call(Trigger, "snapshot")
    assert (refused.success, "cannot write" in refused.message) == (False, True)

    assert rig.set_parameter("snapshot_folder", "~snapshots").successful
    refused = rig.call(Trigger, "snapshot")
    assert (refused.success, "such as ~/snapshots" in refused.message) == (False, True)
    failures.publish(String(data=part_id))
    rig.wait_until(lambda: "is not saved: cannot write" in rig.log, "the warning")
    assert rig.state() == "active"


def test_the_example_client_reports_a_failure_and_stops_at_an_empty_bin(rig):
    rig.start(**GRIPPER)
    camera, tried, outcome = RgbdCamera(rig), [], []
    camera.stream()

    def robot(part):
        tried.append(part["id"])
        if len(tried) == 1:
            (failures,) = (each for each in node.publishers if each.msg_type is String)
            while not failures.get_subscription_count():
                time.sleep(0.01)
            return False
        show_an_empty_tray(camera)
        return True

    node = Node("planner", namespace=rig.namespace, context=rig.node.context)
    rig.callback(node.destroy_node)
    loop = runpy.run_path(str(EXAMPLE))["empty_the_bin"]
    threading.Thread(target=lambda: outcome.append(loop(node, robot)), daemon=True).start()
    rig.wait_until(lambda: outcome, "the end of the loop")
    assert outcome[0].startswith("EMPTY")
    assert tried[0] != tried[1]


COUNTING_RESULTS = """
import gc
from aero_perception.ros.result import Result

def counted(self, answer=Result.answer):
    print("results:", sum(isinstance(each, Result) for each in gc.get_objects()), flush=True)
    return answer(self)

Result.answer = counted
gc.disable()
"""


@pytest.mark.usefixtures("compiled_kernels")
def test_an_answered_call_frees_its_frame_without_the_garbage_collector(rig):
    rig.start(patch=COUNTING_RESULTS, on_request=True, parts="hex_screw_M8x25", **GRIPPER)
    RgbdCamera(rig).stream()
    assert [rig.detect()[0] for _ in range(12)] == ["FOUND"] * 12
    assert int(rig.log.split("results:")[-1].split()[0]) < 8
