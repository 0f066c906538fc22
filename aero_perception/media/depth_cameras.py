"""The kinds of depth camera whose errors can be simulated. The command line imports this alone."""

from enum import Enum


class DepthCamera(str, Enum):
    STRUCTURED_LIGHT = "structured_light"  # industrial, like a Zivid
    ACTIVE_STEREO = "active_stereo"  # like a RealSense
    CONSUMER = "consumer"  # a dot pattern, like the first Kinect
