"""The launch files, after a real `colcon build`, under the real `ros2` command."""

import shutil
import subprocess
import sys
from importlib.util import find_spec

import psutil
import pytest
import yaml
from geometry_msgs.msg import PoseStamped
from sensor_msgs.msg import Image

from aero_perception.bench.local_ros import running
from detector_rig import Rig

pytestmark = pytest.mark.skipif(
    not shutil.which("ros2"), reason="the `ros2` command is not installed"
)
LAUNCH = ("launch", "aero_perception", "parts.launch.py")


@pytest.fixture(scope="module")
def ros2(tmp_path_factory, copy_source):
    """The `ros2` command, in a shell that has sourced a workspace with this package."""
    assert find_spec("colcon"), "install python3-colcon-common-extensions"
    workspace = tmp_path_factory.mktemp("workspace")
    copy_source(workspace / "src" / "aero_perception")
    subprocess.run([sys.executable, "-m", "colcon", "build"], cwd=workspace, check=True)
    return ["bash", "-c", 'source "$0" && exec ros2 "$@"', workspace / "install" / "setup.bash"]


def output_of(*command):
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_launch_is_driven_by_ros2_lifecycle_and_read_by_ros2_topic(rig, ros2, tmp_path):
    parameters = {"autostart": False, "device": "cpu", "score_threshold": 0.25, "model": "absent"}
    params_file = tmp_path / "parameters.yaml"
    node = f"{rig.namespace}/detector"
    params_file.write_text(yaml.safe_dump({node: {"ros__parameters": parameters}}))
    arguments = [f"namespace:={rig.namespace}", f"params_file:={params_file}", "model:=parts"]
    arguments += ["image:=/camera/image_raw", "demo:=true"]
    direct = ["--no-daemon", "--spin-time", "7"]  # Fast DDS announces a node every 3 s.

    with running([*ros2, *LAUNCH, *arguments], rig.log_file) as launch:
        assert rig.state() == "unconfigured"
        assert "cpu" in output_of(*ros2, "param", "get", *direct, node, "device")
        for transition in ("configure", "activate"):
            assert "successful" in output_of(*ros2, "lifecycle", "set", *direct, node, transition)
        echo = [*ros2, "topic", "echo", "--no-daemon", "--once", "--filter", "m.detections"]
        detections = output_of(
            *echo, f"{rig.namespace}/detections", "vision_msgs/msg/Detection2DArray"
        )
        assert "class_id: " in detections
        assert "/camera/image_raw" in rig.figures()["source"]
    assert launch.returncode == 0
    assert "Traceback" not in rig.log
    assert "process has died" not in rig.log


def test_launch_refuses_a_missing_params_file(ros2):
    command = [*ros2, *LAUNCH, "params_file:=absent.yaml"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode != 0
    assert "params_file does not exist" in done.stdout + done.stderr


def test_ros2_run_finds_both_executables(rig, ros2):
    assert "replay" in output_of(*ros2, "run", "aero_perception", "aero", "--help")
    remap = ["--ros-args", "-r", f"__ns:={rig.namespace}"]
    with running([*ros2, "run", "aero_perception", "parts_detector", *remap], rig.log_file):
        assert rig.state() == "active"


def test_the_cart_demo_gives_a_target(rig, ros2):
    targets = rig.collect(PoseStamped, "target")
    launch = [*ros2, *LAUNCH[:2], "cart.launch.py", f"namespace:={rig.namespace}", "demo:=true"]
    with running(launch, rig.log_file):
        rig.wait_until(lambda: targets, "a target")


def test_the_cell_gives_each_node_its_arguments_and_is_respawned(rig, ros2, tmp_path):
    cart = rig.enter_context(Rig(rig.node.context, f"{rig.namespace}_cart", tmp_path))
    poses = rig.collect(PoseStamped, "pick_pose")
    arguments = [f"parts_namespace:={rig.namespace}", f"cart_namespace:={cart.namespace}"]
    arguments += ["parts_demo:=true", "parts_depth:=/cam/aligned", "cart_image:=/cart_cam/image"]
    with running(
        [*ros2, *LAUNCH[:2], "cell.launch.py", *arguments, "cart_model:=mounts"], rig.log_file
    ) as launch:
        rig.wait_until(lambda: poses, "a pick")
        assert "set target_class" in cart.wait_for_status("/cart_cam/image").message
        children = psutil.Process(launch.pid).children(recursive=True)
        (cell,) = (child for child in children if "--parts" in child.cmdline())
        cell.kill()
        rig.wait_until(lambda: rig.log.count("Model 'parts' runs on") == 2, "the new process")
        poses.clear()
        rig.wait_until(lambda: poses, "a pick from the new process")


def test_the_inspection_demo_gives_masks(rig, ros2):
    masks = rig.collect(Image, "masks")
    launch = [*ros2, *LAUNCH[:2], "inspection.launch.py", f"namespace:={rig.namespace}"]
    with running([*launch, "demo:=true"], rig.log_file):
        rig.wait_until(lambda: any(any(mask.data) for mask in masks), "a mask with a defect")
