"""Starts /parts/detector, and with demo:=true a replay in place of a camera."""

from importlib.resources import files
from pathlib import Path, PurePosixPath

from ament_index_python.packages import get_package_share_path
from launch import Action, LaunchContext, LaunchDescription
from launch.actions import (
    DeclareLaunchArgument,
    ExecuteProcess,
    OpaqueFunction,
    Shutdown,
    TimerAction,
)
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue
from launch_ros.substitutions import ExecutableInPackage

PACKAGE = "aero_perception"
# Empty by default, so that the parameter file holds unless the argument is given.
OVERRIDES = {"model": str, "device": str, "use_sim_time": bool}


def detector(context: LaunchContext) -> list[Action]:
    given = context.launch_configurations
    params_file = Path(given["params_file"]).expanduser()
    if not params_file.is_file():
        raise FileNotFoundError(f"params_file does not exist: {params_file}")
    overrides = {
        name: ParameterValue(LaunchConfiguration(name), value_type=value_type)
        for name, value_type in OVERRIDES.items()
        if given[name]
    }
    node = Node(
        package=PACKAGE,
        executable="parts_detector",
        name="detector",
        namespace=given["namespace"],
        parameters=[params_file, overrides],
        remappings=[("image", given["image"])],
        output="screen",
        # A demo's replay would wait for ever for a node that has failed.
        on_exit=Shutdown() if given["demo"] == "true" else None,
    )
    return [node]


def replay(context: LaunchContext) -> list[Action]:
    given = context.launch_configurations
    if given["demo"] != "true":
        return []
    own_input = given["demo_input"]
    source = [own_input] if own_input else [str(files(PACKAGE) / "sample" / "images"), "--loop"]
    topic = str(PurePosixPath("/", given["namespace"], given["image"]))
    options = ["--topic", topic, "--wait-for-subscriber", "--restamp"]
    process = ExecuteProcess(
        cmd=[ExecutableInPackage("aero", PACKAGE), "replay", *source, *options],
        output="screen",
        # The delay lets the last frame be answered.
        on_exit=[TimerAction(period=2.0, actions=[Shutdown()])],
    )
    return [process]


def generate_launch_description() -> LaunchDescription:
    default_params = str(get_package_share_path(PACKAGE) / "config" / "parts.yaml")
    arguments = [
        ("image", "image", "The camera's image topic"),
        ("namespace", "parts", "The namespace of the node and of its topics"),
        ("params_file", default_params, "A YAML file of parameters"),
        ("model", "", "A bundled model or a model folder; overrides params_file"),
        ("device", "", "auto, cpu or cuda; overrides params_file"),
        ("use_sim_time", "", "true or false; overrides params_file"),
        ("demo_input", "", "With demo:=true, photographs, a video or a bag to play once"),
    ]
    return LaunchDescription(
        [
            *(DeclareLaunchArgument(n, default_value=d, description=t) for n, d, t in arguments),
            DeclareLaunchArgument(
                "demo",
                default_value="false",
                choices=["true", "false"],
                description="Replay generated pictures in place of a camera",
            ),
            OpaqueFunction(function=detector),
            OpaqueFunction(function=replay),
        ]
    )
