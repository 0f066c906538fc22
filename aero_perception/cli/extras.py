"""The optional libraries that some commands need."""

from importlib.util import find_spec

from aero_perception.core.errors import AeroError

MODULES = {
    "synth": ("mitsuba", "mujoco"),
    "robot": ("mitsuba", "mujoco", "roboplan"),
    "export": ("onnx", "onnxruntime"),
}


def require_extra(extra: str) -> None:
    if missing := [name for name in MODULES[extra] if find_spec(name) is None]:
        raise AeroError(
            f"this needs the `{extra}` extra (missing: {', '.join(missing)}); "
            f"run `make setup`, or `pip install '.[{extra}]'` in the repository"
        )


def require_ros(*packages: str) -> None:
    if missing := [name for name in ("rclpy", *packages) if find_spec(name) is None]:
        raise AeroError(
            f"this needs ROS 2 (missing: {', '.join(missing)}); "
            "source a ROS 2 that has them, or run `make setup`"
        )
