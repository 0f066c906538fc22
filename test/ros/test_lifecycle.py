"""The node survives whatever a lifecycle manager asks of it, and ends cleanly."""

import shutil
import signal
import time
from pathlib import Path

import pytest
from diagnostic_msgs.msg import DiagnosticStatus
from lifecycle_msgs.msg import Transition

from aero_perception.bench.local_ros import BIN, memory_mb, running
from aero_perception.core.model_folder import find_model
from detector_rig import DROPPED_REPLY, new_picture, raw_frame, stamp_ns

# The process gives up on a teardown that hangs and exits with 0, which would hide the hang.
NO_DEADLINES = """
from aero_perception.ros.process import hosting, stop_signal
stop_signal.GRACE_SECONDS = hosting.TEARDOWN_SECONDS = 3600
"""
HANGING_TEARDOWN = """
import time
from aero_perception.ros import pipeline
from aero_perception.ros.process import hosting
pipeline.Pipeline.close = lambda _: time.sleep(3600)
hosting.TEARDOWN_SECONDS = 3600
"""
# What Fast DDS does at times to a client that it has not yet discovered.
DROPPING_FIRST_REPLIES = """
import warnings
from rclpy.service import Service

def send_response(service, *reply, send=Service.send_response, known=set()):
    if service in known:
        return send(service, *reply)
    known.add(service)
    warnings.warn("failed to send response (timeout)", RuntimeWarning)

Service.send_response = send_response
"""


def test_with_no_arguments_it_takes_its_name_and_activates(rig):
    rig.namespace = "/parts"
    rig.enter_context(running([BIN / "parts_detector"], rig.log_file))
    assert "/parts/image" in rig.wait_for_status("nothing publishes").message
    assert "Model 'parts' runs on" in rig.log


def test_invalid_transitions_are_refused_and_the_node_lives(rig):
    rig.spawn(autostart=False, patch=DROPPING_FIRST_REPLIES)
    assert rig.state() == "unconfigured"
    assert not rig.change_state("activate")
    assert not rig.change_state(transition_id=Transition.TRANSITION_ACTIVATE)
    assert not rig.change_state(transition_id=200)
    assert rig.change_state(transition_id=Transition.TRANSITION_CONFIGURE)
    assert not rig.change_state(transition_id=Transition.TRANSITION_CONFIGURE)
    assert rig.change_state("activate")
    rig.answer_to(rig.camera(), raw_frame())

    assert rig.change_state("shutdown")
    assert not rig.change_state(transition_id=Transition.TRANSITION_CONFIGURE)
    assert rig.state() == "finalized"
    assert rig.detect()[0] == "INACTIVE"
    assert rig.log.count(DROPPED_REPLY) >= 3


def test_configure_says_why_a_model_fails_and_a_retry_works(rig, tmp_path):
    corrupt = Path(shutil.copytree(find_model("parts"), tmp_path / "corrupt"))
    for file in corrupt.iterdir():
        if file.suffix != ".json":
            file.write_bytes(file.read_bytes()[:100])
    rig.spawn(autostart=False)
    for model in (tmp_path / "missing", corrupt):
        assert rig.set_parameter("model", str(model)).successful
        assert not rig.change_state("configure")
        assert rig.state() == "unconfigured"
        assert str(model) in rig.log
        assert rig.wait_for_status(str(model)).level == DiagnosticStatus.ERROR

    assert rig.set_parameter("model", "parts").successful
    assert rig.change_state("configure")
    assert rig.change_state("activate")
    rig.answer_to(rig.camera(), raw_frame())
    assert "Traceback" not in rig.log


def test_under_autostart_a_missing_model_ends_the_process(rig):
    assert rig.spawn(model="no_such_model").wait(timeout=60) == 1
    assert "no_such_model" in rig.log
    assert "Traceback" not in rig.log


def test_nothing_is_published_while_inactive_over_100_cycles(rig):
    rig.start()
    camera = rig.camera()
    rig.stream(camera, rate=100)
    rig.wait_for_results(5)
    for _ in range(100):
        assert rig.change_state("deactivate")
        assert rig.change_state("activate")
        rig.listen_for(0.01)

    assert rig.change_state("deactivate")
    deactivated_ns = time.time_ns()
    rig.wait_for_status("inactive")
    rig.listen_for(1)
    activated_ns = time.time_ns()
    # By stamp, because results from before the transition may still be on their way.
    assert not [each for each in rig.results if stamp_ns(each) > deactivated_ns]
    assert rig.change_state("activate")
    rig.wait_until(lambda: stamp_ns(rig.results[-1]) > activated_ns, "a new result")
    assert "Traceback" not in rig.log
    assert "Skipped" not in rig.log


def test_memory_levels_off_over_20_reloads(rig):
    rig.start()
    rig.stream(rig.camera())
    memory = []
    for _ in range(20):
        for transition in ("deactivate", "cleanup", "configure", "activate"):
            assert rig.change_state(transition)
        rig.wait_for_results(2)
        memory.append(memory_mb(rig.process.pid))
    assert min(memory[-5:]) < 1.05 * max(memory[5:10]), memory
    assert max(memory) < 500, memory

    assert rig.change_state("deactivate")
    assert rig.change_state("cleanup")
    rig.wait_until(lambda: not rig.node.count_subscribers("image"), "the end of the subscription")
    rig.wait_until(lambda: not rig.node.count_publishers("detections"), "the end of the publisher")


@pytest.mark.parametrize("moment", ["starting", "idle", "busy"])
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=lambda stop: stop.name)
def test_a_signal_ends_the_process_cleanly(rig, stop, moment):
    process = rig.spawn(patch=None if moment == "starting" else NO_DEADLINES)
    if moment == "starting":
        maps = Path(f"/proc/{process.pid}/maps")
        rig.wait_until(lambda: "_rclpy" in maps.read_text(), "the node's imports")
    else:
        assert rig.state() == "active"
    if moment == "busy":
        picture = new_picture(640, 480)
        rig.stream(rig.camera(), lambda: raw_frame(picture), rate=200)
        rig.wait_for_results(5)
    process.send_signal(stop)
    process.send_signal(stop)  # On Ctrl-C, the terminal and `ros2 launch` each send one.
    assert process.wait(timeout=60) == 0
    assert "Traceback" not in rig.log


def test_a_signal_ends_the_process_even_if_its_teardown_hangs(rig):
    rig.start(patch=HANGING_TEARDOWN)
    rig.process.send_signal(signal.SIGTERM)
    assert rig.process.wait(timeout=60) == 0
