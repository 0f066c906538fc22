"""What the Engine needs from a back end."""

from typing import NamedTuple, Protocol

from aero_perception.core.arrays import Floats, Image


class Candidates(NamedTuple):
    """A row for each default box. The arrays may be overwritten by the next run."""

    scores: Floats  # (A, classes)
    xyxy: Floats  # (A, 4) in the canvas's pixels
    traits: Floats  # (A, TRAIT_COUNT)


class Backend(Protocol):
    canvas: Image  # the network's input, which the caller fills before each run
    summary: str  # the device and the precision, for logs and reports

    def run(self) -> Candidates: ...
