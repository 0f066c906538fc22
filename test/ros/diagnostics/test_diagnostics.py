"""Odd clocks, headers and frames never stop the detections, and diagnostics name them."""

import time

from diagnostic_msgs.msg import DiagnosticStatus
from rclpy.time import Time
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import CompressedImage

from detector_rig import compressed_frame, new_picture, raw_frame
from rgbd_camera import GRIPPER, RgbdCamera, depth_message

FAULTY_GEOMETRY = """
from aero_perception.media.parameters import DEPTH_SCALE
from aero_perception.ros.inputs.spatial_inputs import SpatialInputs

def depth_of(inputs, seen, depth_of=SpatialInputs.depth_of):
    return depth_of(inputs, seen) if inputs._parameters[DEPTH_SCALE] else 1 / 0

SpatialInputs.depth_of = depth_of
"""


def test_silence_is_explained(rig):
    rig.camera("elsewhere/image_raw")
    rig.start()
    status = rig.wait_for_status(f"{rig.namespace}/elsewhere/image_raw")
    assert status.level == DiagnosticStatus.ERROR
    assert f"nothing publishes images on {rig.namespace}/image " in status.message
    assert "annotated" not in status.message

    camera = rig.camera()
    assert rig.wait_for_status("no frame has arrived").level == DiagnosticStatus.WARN
    rig.answer_to(camera, raw_frame())
    assert rig.wait_for_status("no frame for").level == DiagnosticStatus.WARN


def test_odd_streams_are_detected_and_named_until_they_mend(rig):
    picture, now = new_picture(), time.time()
    streams = {
        "stale stamps": lambda: raw_frame(seconds=time.time() - 100),
        "s ahead": lambda: raw_frame(seconds=time.time() + 100),
        "do not advance": lambda: raw_frame(seconds=now),
        "frozen": lambda: raw_frame(picture),
        "the stamp is 0; the frame id is blank": lambda: raw_frame(seconds=0, frame_id=""),
    }
    rig.start()
    camera = rig.camera()

    def status_under(make_frame, text):
        """Each frame waits for the answer to the one before, so none is lost at any speed."""

        def send():
            rig.results.clear()
            rig.answer_to(camera, make_frame())
            rig.listen_for(0.05)

        return rig.wait_for_status(text, meanwhile=send)

    for warning, make_frame in streams.items():
        assert status_under(make_frame, warning).level == DiagnosticStatus.WARN

    status = status_under(raw_frame, "detecting")
    assert status.level == DiagnosticStatus.OK
    figures = {pair.key: pair.value for pair in status.values}
    assert float(figures["rate_hz"]) > 0
    assert float(figures["latency_ms"]) > 0


def test_output_continues_when_simulated_time_loops(rig):
    rig.start(use_sim_time=True)
    camera = rig.camera(reliable=False)
    rig.answer_to(camera, raw_frame(seconds=49))
    rig.wait_for_status("no time has come on /clock")

    clock = rig.node.create_publisher(Clock, "/clock", 1)
    rig.wait_until(clock.get_subscription_count, "the node's clock")
    for second in (50, 51, 52) * 2:
        rig.results.clear()
        clock.publish(Clock(clock=Time(seconds=second).to_msg()))
        rig.answer_to(camera, raw_frame(seconds=second))
    rig.stream(camera, lambda: raw_frame(seconds=52))
    rig.wait_until(lambda: rig.figures()["stamp_age_ms"] == "0.0", "the last time on /clock")
    assert "stale" not in rig.wait_for_status("do not advance").message


def damaged(frame, **fields):
    for name, value in fields.items():
        setattr(frame, name, value)
    return frame


def test_bad_frames_are_logged_at_a_limited_rate_and_the_next_good_one_is_answered(rig):
    rig.start()
    camera = rig.camera()
    rig.wait_until(camera.get_subscription_count, "the node's subscription")
    started = time.monotonic()
    for count, fields in enumerate(({"height": 999}, {"width": 0}, {"encoding": "plaid"}), 1):
        camera.publish(damaged(raw_frame(), **fields))
        rig.wait_until(lambda n=count: rig.log.count("Skipped a frame") == n, f"a log of {fields}")

    flood = rig.stream(camera, lambda: damaged(raw_frame(), encoding="plaid"), rate=100)
    rig.wait_until(lambda: int(rig.figures()["frames_bad"]) > 100, "a flood of bad frames")
    flood.cancel()
    assert rig.wait_for_status("plaid").level == DiagnosticStatus.WARN
    assert rig.log.count("Skipped a frame") <= 4 + (time.monotonic() - started) / 5
    assert not rig.results
    rig.answer_to(camera, raw_frame())

    rig.node.destroy_publisher(camera)
    camera = rig.camera("image/compressed", CompressedImage)
    rig.answer_to(camera, compressed_frame())
    logged = rig.log.count("Skipped a frame")
    camera.publish(damaged(compressed_frame(), data=b"\xff\xd8 is no JPEG"))
    rig.wait_until(lambda: rig.log.count("Skipped a frame") > logged, "a log of the corrupt JPEG")
    rig.answer_to(camera, compressed_frame())
    assert len(rig.results) == 3
    assert "Traceback" not in rig.log


def test_a_fault_of_ours_is_named_as_such_and_its_traceback_logged_once(rig):
    rig.start(patch=FAULTY_GEOMETRY, **GRIPPER)
    RgbdCamera(rig).stream(rate=10)
    status, answer = rig.detect()
    assert (status, "ZeroDivisionError" in answer["reason"]) == ("INTERNAL_ERROR", True), answer
    assert rig.wait_for_status("internal error").level == DiagnosticStatus.ERROR
    assert rig.log.count("Traceback") == 1 and "in depth_of" in rig.log

    assert rig.set_parameter("depth_scale", 0.001).successful
    assert rig.detect()[0] == "FOUND"


def test_late_depth_shows_in_the_rate_of_3d_results_alone(rig):
    rig.start(depth_tolerance=20.0, **GRIPPER)
    camera, stamps = RgbdCamera(rig), []
    depth, camera.depth = camera.depth, None

    def shoot():
        stamps.append(camera.shoot())
        if len(stamps) > 5:
            camera.depths.publish(depth_message(depth, stamps.pop(0)))

    def rates_differ():
        figures = rig.figures()
        return 0 < float(figures["rate_3d_hz"]) < float(figures["rate_hz"]) / 2

    rig.node.create_timer(0.1, shoot)
    rig.wait_until(rates_differ, "picks at under half the rate of boxes")
