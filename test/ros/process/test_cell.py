"""Both nodes in one process."""

import signal

from aero_perception.bench.local_ros import BIN, running
from detector_rig import Rig, patched

# The real executable, on a device that fails for good at the cart's third frame.
FAILING_DEVICE = """
import itertools
from aero_perception.core.errors import DeviceError
from aero_perception.inference.openvino_backend import OpenVinoBackend

def run(backend, masks, run=OpenVinoBackend.run, frames=itertools.count()):
    if backend.canvas.shape[0] == 360 and next(frames) > 3:
        raise DeviceError("the device fell off the bus")
    return run(backend, masks)

OpenVinoBackend.run = run
"""


def start_cell(rig, tmp_path, program=(BIN / "cell",), parts=(), cart=()):
    """Returns the process and the cart's rig. `rig` is that of the parts node."""
    other = rig.enter_context(Rig(rig.node.context, f"{rig.namespace}_cart", tmp_path))
    command = [*program, "--parts", "-r", f"__ns:={rig.namespace}", *parts]
    command += [
        "--cart",
        "-r",
        f"__ns:={other.namespace}",
        *cart,
        "--ros-args",
        "-p",
        "device:=cpu",
    ]
    return rig.enter_context(running(command, rig.log_file)), other


def test_one_node_fails_reloads_and_rests_while_the_other_detects(rig, tmp_path):
    process, cart = start_cell(rig, tmp_path, cart=("-p", "model:=absent"))
    rig.stream(rig.camera())
    rig.wait_for_results()
    cart.wait_for_status("configure failed")
    assert cart.state() == "unconfigured"

    assert cart.set_parameter("model", "mounts").successful
    for transition in ("configure", "activate", "deactivate", "cleanup", "configure", "activate"):
        assert cart.change_state(transition)
        rig.wait_for_results()
    assert rig.change_state("deactivate") and rig.change_state("cleanup")
    cart.stream(cart.camera())
    cart.wait_for_results(3)
    assert cart.figures()["model"].endswith("mounts")

    process.send_signal(signal.SIGTERM)
    assert process.wait(10) == 0
    assert "Traceback" not in rig.log


def test_a_remapping_for_one_node_leaves_the_other_alone(rig, tmp_path):
    _, cart = start_cell(rig, tmp_path, parts=("-r", "image:=elsewhere"))
    cart.stream(cart.camera())
    cart.wait_for_results()
    assert "deprecated" not in rig.log


def test_the_process_ends_if_no_node_can_start(rig, tmp_path):
    absent = ("-p", "model:=absent")
    process, _ = start_cell(rig, tmp_path, parts=absent, cart=absent)
    assert process.wait(60) == 1
    assert rig.log.count("Cannot configure") == 2


def test_a_fatal_device_error_ends_the_process_with_a_failure(rig, tmp_path):
    process, cart = start_cell(rig, tmp_path, patched("cell", FAILING_DEVICE))
    cart.stream(cart.camera())
    cart.wait_until(lambda: process.poll() is not None, "the end of the process")
    assert process.returncode == 1
    assert "fell off the bus" in rig.log
