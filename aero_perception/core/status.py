"""The status with which every answer starts."""

from enum import Enum, auto


class Status(Enum):
    FOUND = auto()
    NOTHING_PICKABLE = auto()
    EMPTY = auto()
    NO_IMAGE = auto()
    BAD_IMAGE = auto()
    NO_3D = auto()
    NOT_SET_UP = auto()
    INACTIVE = auto()
    INTERNAL_ERROR = auto()  # a fault in this package, and not in its inputs
