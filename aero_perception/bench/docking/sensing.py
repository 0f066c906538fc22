"""What the simulated cart's node is given. The command line imports this alone."""

from enum import Enum


class Sensing(str, Enum):
    DEPTH = "depth"
    MESH = "mesh"  # with a plain 2D camera
    DEPTH_AND_MESH = "depth+mesh"


class Mount(str, Enum):
    FRONT = "front_mount"
    REAR = "rear_mount"
