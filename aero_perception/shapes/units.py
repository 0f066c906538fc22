"""The units that mesh files are drawn in. STL, OBJ, PLY and OFF do not state theirs."""

from enum import Enum


class Unit(str, Enum):
    MILLIMETRE = "mm"
    CENTIMETRE = "cm"
    METRE = "m"
    INCH = "inch"


METRES = {Unit.MILLIMETRE: 0.001, Unit.CENTIMETRE: 0.01, Unit.METRE: 1.0, Unit.INCH: 0.0254}
