"""The optional libraries that some commands need."""

from importlib.util import find_spec

from aero_perception.core.errors import AeroError

MODULES = {
    "synth": ("mitsuba", "mujoco"),
    "export": ("onnx", "onnxruntime"),
}


def require_extra(extra: str) -> None:
    if missing := [name for name in MODULES[extra] if find_spec(name) is None]:
        raise AeroError(
            f"this needs the `{extra}` extra (missing: {', '.join(missing)}); "
            f"run `make setup`, or `pip install '.[{extra}]'` in the repository"
        )
