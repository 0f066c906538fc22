"""Starts /parts/detector and /cart/detector in one process, and again if that process fails."""

from pathlib import Path
from runpy import run_path

from launch import Action, LaunchContext, LaunchDescription
from launch.actions import DeclareLaunchArgument, OpaqueFunction
from launch_ros.actions import Node

Detector = run_path(str(Path(__file__).with_name("detector_arguments.py")))["Detector"]
PARTS, CART = Detector("parts", "parts_"), Detector("cart", "cart_")


def start(context: LaunchContext) -> list[Action]:
    cell = Node(
        package="aero_perception",
        executable="cell",
        arguments=[
            "--parts",
            *PARTS.ros_arguments(context),
            "--cart",
            *CART.ros_arguments(context),
        ],
        output="screen",
        respawn=True,
        respawn_delay=2.0,
    )
    return [cell, *PARTS.replay(context), *CART.replay(context)]


def generate_launch_description() -> LaunchDescription:
    both = DeclareLaunchArgument(
        "demo", default_value="false", choices=["true", "false"], description="Both nodes' demos"
    )
    return LaunchDescription(
        [both, *PARTS.declarations(), *CART.declarations(), OpaqueFunction(function=start)]
    )
