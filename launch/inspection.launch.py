"""Starts /inspection/detector, and with demo:=true a replay in place of a camera."""

from pathlib import Path
from runpy import run_path

from launch import LaunchDescription

Detector = run_path(str(Path(__file__).with_name("detector_arguments.py")))["Detector"]


def generate_launch_description() -> LaunchDescription:
    return Detector("inspection").alone("defect_detector")
