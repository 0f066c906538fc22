"""Labelled images, as every label format is read into them."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from aero_perception.core.arrays import Floats


@dataclass(frozen=True)
class Instance:
    """One labelled object, in pixel edges of the upright image."""

    label: str
    xyxy: tuple[float, float, float, float]
    polygons: tuple[Floats, ...] = ()  # each (K, 2): a visible piece, with a cut to each hole
    ignore: bool = False  # a crowd or `difficult` region: neither a target nor background
    axis: tuple[float, float] | None = None  # unit, head to tip; (0, 0) for a part without one
    visibility: float | None = None  # the share of the part that nothing covers


@dataclass(frozen=True)
class Sample:
    """One image with its labels. The pixels stay on disk until `data.pixels` loads them."""

    path: Path  # the image, or the Labelme file that embeds it
    size_wh: tuple[int, int]  # after EXIF orientation
    instances: tuple[Instance, ...]
    made_from: tuple[str, ...] = ()  # for a transplant, the SHA-256 of the files behind it
    window: tuple[int, int, int, int] | None = None  # for a crop, its place in the file


@dataclass
class LabelledSet:
    """One data set folder."""

    root: Path
    label_format: str  # "yolo", "voc", "coco" or "labelme"
    class_names: tuple[str, ...]
    splits: dict[str, list[Sample]]  # of "train", "val" and "test"; an unsplit set is all "train"
    problems: list[str] = field(default_factory=list)  # what was mended or dropped, by file
