"""What to tell the user of a set-up without PyTorch, who asks for something that needs it."""

from importlib.util import find_spec

from aero_perception.core.errors import AeroError

# setup.py has these, and requirements-runtime.txt leaves them out.
NETWORK_MODULES = ("torch", "torchvision", "timm")
PYTORCH_MODULES = (*NETWORK_MODULES, "accelerate", "nncf")


def needs_pytorch(subject: str, missing: str) -> str:
    return (
        f"{subject} needs PyTorch and its libraries, but {missing} is not installed. "
        "Run `make setup` or `pip install .` in the repository; it takes about 7 GB."
    )


def require_pytorch(subject: str, error: type[AeroError] = AeroError) -> None:
    for name in NETWORK_MODULES:
        if find_spec(name) is None:
            raise error(needs_pytorch(subject, name))
