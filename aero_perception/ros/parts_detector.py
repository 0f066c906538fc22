"""The node that finds bolts, nuts and washers."""

from aero_perception.ros.detector_node import DetectorNode


class PartsDetector(DetectorNode):
    def __init__(self) -> None:
        super().__init__(namespace="parts", default_model="parts")
