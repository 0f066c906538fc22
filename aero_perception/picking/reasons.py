"""Why a part is passed over, and what can be in a tool's way."""

from dataclasses import dataclass
from enum import Enum


class RejectReason(str, Enum):
    """Why a part is no pick, in the order in which the reasons are checked."""

    LOW_CONFIDENCE = "detected with too low a confidence"
    NOT_FITTED = "not fitted, as enough picks were found"
    OTHER_PART = "not a wanted part"
    NO_DEPTH = "no depth on the part"
    OUTSIDE_BIN = "outside the bin"
    OTHER_CLASS = "not of a wanted class"
    CUT = "cut by the border of the image"
    OTHER_SIZE = "not of a wanted size"
    SHAPE_UNKNOWN = "its axis is unknown"
    COVERED = "covered by something"
    UNCLEAR = "depth does not fit its shape"
    FLAT = "does not stand out in depth"
    ON_A_BOLT = "a bolt's head, or a nut on a bolt"
    TOO_STEEP = "too steep"
    TOO_WIDE = "wider than the gripper opens"
    NO_GRIP = "no opposite faces that the fingers could hold"
    NO_ROOM = "no room for the fingers"
    UNSEEN = "the place for the fingers is not seen"
    NO_SEAL = "no flat place is wide enough for the cup"
    NO_CONTACT = "too little of it would touch the magnet"
    LIFTS_NEIGHBOUR = "the magnet would lift a neighbour too"
    NO_ROOM_ABOVE = "no room for the tool's tip"
    BODY_BLOCKED = "no room for the tool's body"
    BODY_AT_WALL = "no room for the tool's body beside the bin's wall"
    APPROACH_UNSEEN = "the way in is not seen"
    # With `parts` set. Most come before the others, which only a verified part is asked.
    NO_MATCH = "no listed part is of its size"
    SEEN_THROUGH = "depth sees through the fitted part"
    UNEXPLAINED = "the fitted part does not explain its outline"
    END_HIDDEN = "an end is hidden, so it may be longer"
    AMBIGUOUS_PART = "another listed part fits about as well"
    AMBIGUOUS_POSE = "it fits about as well reversed or turned"
    UNCERTAIN = "a similar part could look the same"
    OCCUPIED = "another fit fills the same space"
    GOES_ON = "a shank goes on beyond it"


class Obstacle(str, Enum):
    """What a tool can meet. The first three are occupied space, and the others are unknown."""

    FLOOR = "floor"
    WALL = "wall"
    PART = "part"  # detected or not
    NO_DEPTH = "no depth"
    OUT_OF_VIEW = "out of view"
    HIDDEN = "hidden"  # behind something

    @property
    def is_occupied(self) -> bool:
        return self in (Obstacle.FLOOR, Obstacle.WALL, Obstacle.PART)


@dataclass(frozen=True)
class Blocker:
    """What met what, in a grasp that is not free."""

    solid: str  # of the tool: fingers, tip, field, body or approach path
    obstacle: Obstacle
    part_id: str | None  # of the detection that the obstacle is, or that hides the place

    def record(self) -> dict[str, str | None]:
        return {"tool": self.solid, "obstacle": self.obstacle.value, "id": self.part_id}
