"""What a user can choose about simulated bins. This file needs none of the `synth` extra."""

from __future__ import annotations

import math
from dataclasses import dataclass
from enum import Enum

from aero_perception.core.errors import InputError
from aero_perception.shapes.units import Unit

VIEWS_A_SCENE = 4
GENERATED = "generated"  # as `parts`: new random shapes in every pile


class Condition(str, Enum):
    """A kind of scene. For one seed, normal, badly_exposed and small show the same piles."""

    NORMAL = "normal"
    STACKED = "stacked"
    BINNED = "binned"
    BADLY_EXPOSED = "badly_exposed"
    CLUTTERED = "cluttered"
    SMALL = "small"
    SMALL_PILES = "small_piles"
    LOOK_ALIKES = "look_alikes"
    EMPTY = "empty"


class Light(str, Enum):
    ROOM = "room"
    LAMP = "lamp"
    PROJECTOR = "projector"
    RING = "ring"
    BACKLIGHT = "backlight"


class Material(str, Enum):
    METAL = "metal"
    POLISHED = "polished"
    BLACK_OXIDE = "black_oxide"
    PLASTIC = "plastic"
    DARK_PLASTIC = "dark_plastic"
    PAINTED = "painted"
    RUBBER = "rubber"


class LabelBy(str, Enum):
    CATEGORY = "category"
    TYPE = "type"


@dataclass(frozen=True)
class BinSettings:
    """Everything that decides what a frame shows. What is None is drawn at random."""

    seed: int = 0
    parts: str = "catalogue"  # "paper", GENERATED, or names, mesh files and folders, with commas
    unit: Unit = Unit.MILLIMETRE  # of mesh files that state none
    label_by: LabelBy = LabelBy.CATEGORY
    condition: Condition | None = None
    size_wh: tuple[int, int] = (640, 480)
    intrinsics: tuple[float, float, float, float] | None = None  # fx, fy, cx, cy
    distance: float | None = None  # metres from the camera to the floor, along its axis
    max_tilt: float = 55.0  # degrees from looking straight down
    quality: float = 1.0  # multiplies the samples a pixel
    finish: Material | None = None  # of the labelled parts
    light: Light | None = None
    bin_mesh: str | None = None  # a mesh file
    fixed_camera: bool = False
    camera_tilt: float = 0.0  # degrees from looking straight down, if the camera is fixed
    one_view: bool = False  # of each pile

    @property
    def views_a_scene(self) -> int:
        return 1 if self.one_view else VIEWS_A_SCENE

    def __post_init__(self) -> None:
        width, height = self.size_wh
        _require(self.seed >= 0, "--seed must be 0 or more")
        _require(
            min(width, height) >= 32 and max(width, height) <= 4096,
            "--size takes a width and a height of 32 to 4096 pixels",
        )
        _require(
            self.distance is None or 0.03 <= self.distance <= 5,
            "--distance is in metres, and must lie between 0.03 and 5",
        )
        _require(0 <= self.max_tilt <= 60, "--max-tilt must lie between 0 and 60 degrees")
        _require(0.25 <= self.quality <= 64, "--quality must lie between 0.25 and 64")
        _require(
            not self.fixed_camera or (self.intrinsics is not None and self.distance is not None),
            "--fixed-camera needs --intrinsics and --distance",
        )
        _require(0 <= self.camera_tilt <= 60, "--camera-tilt must lie between 0 and 60 degrees")
        _require(self.fixed_camera or not self.camera_tilt, "--camera-tilt needs --fixed-camera")
        _require(
            not self.fixed_camera or self.condition is not Condition.SMALL,
            "--condition small moves the camera, so it cannot go with --fixed-camera",
        )
        for condition in (Condition.SMALL_PILES, Condition.LOOK_ALIKES):
            _require(
                self.bin_mesh is None or self.condition is not condition,
                f"--condition {condition.value} lays out its own bench or tray, "
                "so it cannot go with --bin",
            )
        _require(
            self.parts != GENERATED or self.label_by is LabelBy.CATEGORY,
            "--parts generated has one class, so it cannot go with --label-by type",
        )
        if self.intrinsics is not None:
            fx, fy, cx, cy = self.intrinsics
            _require(
                0.3 * width <= fx <= 50 * width and 0 < cx < width and 0 < cy < height,
                f"--intrinsics FX FY CX CY are in pixels, and must fit --size ({width} {height})",
            )
            _require(
                math.isclose(fx, fy, rel_tol=0.02),
                "--intrinsics: pixels must be square, with FX and FY within 2% of each other",
            )


def _require(condition: bool, message: str) -> None:
    if not condition:
        raise InputError(message)
