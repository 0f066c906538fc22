"""The format of a model folder, and where the bundled ones lie."""

from __future__ import annotations

import hashlib
import os
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from aero_perception.core.detections import UNNAMED_DAMAGE
from aero_perception.core.errors import ModelError

# Version 2 adds an SSD's masks, size and tiling, and an R-CNN's check for foreign pictures.
# The defaults describe version 1.
FORMAT_VERSION = 2
DESCRIPTION_FILE = "model.json"
WEIGHTS_FILE = "weights.safetensors"
INT8_GRAPH_FILE = "int8.xml"
INT8_WEIGHTS_FILE = "int8.bin"
FAMILIARITY_FILE = "familiarity.safetensors"
CARD_FILE = "README.md"
BUNDLED_MODELS = Path(__file__).parent.parent / "weights"
MAX_DESCRIPTION_BYTES, MAX_FILE_BYTES = 10**6, 10**9
MAX_CLASSES = 2000

Share = Annotated[float, Field(ge=0, le=1)]
Side = Annotated[int, Field(ge=64, le=4096)]


def is_two_stage(architecture: str) -> bool:
    return architecture.endswith("-rcnn")


class ModelDescription(BaseModel):
    """What model.json holds: all that is needed to rebuild and run the network."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    format_version: int = FORMAT_VERSION
    architecture: str
    preset: Literal["fast", "paper"]
    trunk: str
    class_names: Annotated[tuple[str, ...], Field(min_length=1, max_length=MAX_CLASSES)]
    input_wh: tuple[Side, Side]
    suppression: Literal["nmw", "nms"]
    cluster_iou: Share = 0.5
    score_threshold: Share = 0.5
    # The classes for which labels taught each further output. For the rest it is never reported.
    axis_classes: tuple[str, ...] = ()
    signed_axis_classes: tuple[str, ...] = ()
    visibility_classes: tuple[str, ...] = ()
    mask_classes: tuple[str, ...] = ()
    upsampling: Literal["nearest", "carafe"] = "nearest"  # in a two-stage detector's pyramid
    refiners: Annotated[int, Field(ge=0, le=8)] = 0  # residual blocks on each map of a `fast` SSD
    trunk_stride: Literal[16, 32] = 16  # where its trunk ends
    looks_closer: bool = False  # whether it was trained for inference.adaptive_tiling
    # By class, a factor on the odds of an R-CNN's scores.
    class_odds: dict[str, Annotated[float, Field(ge=0.01, le=100)]] = {}
    # A picture farther from the training pictures is not inspected. None: the model cannot tell.
    novelty_limit: Annotated[float, Field(gt=0)] | None = None
    # By file name. Damaged weights would still load, and then quietly detect the wrong things.
    sha256: dict[str, str] = {}

    @property
    def two_stage(self) -> bool:
        return is_two_stage(self.architecture)

    @property
    def progressive(self) -> bool:
        return self.architecture == "progressive-rcnn"

    @property
    def reported_names(self) -> tuple[str, ...]:
        """The classes, and `damage` if the model can find what it cannot name."""
        adds_damage = self.progressive and UNNAMED_DAMAGE not in self.class_names
        return (*self.class_names, UNNAMED_DAMAGE) if adds_damage else self.class_names


class _Versioned(BaseModel):
    """Reads only the format version of a model.json, which is checked before the rest."""

    format_version: int


def find_model(name_or_folder: str | Path) -> Path:
    """The folder of a bundled model's name, or of a path.

    A bundled name comes first, so that the working directory cannot swap a model.
    """
    bundled = sorted(path.parent.name for path in BUNDLED_MODELS.glob(f"*/{DESCRIPTION_FILE}"))
    if name_or_folder in bundled:
        return BUNDLED_MODELS / name_or_folder
    folder = Path(name_or_folder).expanduser()
    if not (folder / DESCRIPTION_FILE).is_file():
        raise ModelError(
            f"'{name_or_folder}' is neither a bundled model ({', '.join(bundled)}) "
            f"nor a folder with a {DESCRIPTION_FILE}."
        )
    return folder.resolve()


def _read(folder: Path, name: str) -> bytes:
    path, limit = (
        folder / name,
        MAX_DESCRIPTION_BYTES if name == DESCRIPTION_FILE else MAX_FILE_BYTES,
    )
    # `colcon build --symlink-install` links the bundled files to the source.
    if folder.parent != BUNDLED_MODELS and Path(os.path.realpath(path)).parent != folder.resolve():
        raise ModelError(f"{path} links to outside the model's folder. Put a copy in its place.")
    try:
        if path.stat().st_size > limit or not path.is_file():
            raise ModelError(
                f"{path} is no regular file, or over the limit of {limit // 10**6} MB."
            )
        return path.read_bytes()
    except OSError as error:
        raise ModelError(f"Cannot read {path}: {error.strerror}.") from error


def read_model_file(folder: Path, name: str, description: ModelDescription) -> bytes:
    content = _read(folder, name)
    if hashlib.sha256(content).hexdigest() != description.sha256.get(name):
        raise ModelError(
            f"{folder / name} is damaged or belongs to another model: "
            f"its checksum is not the one in {DESCRIPTION_FILE}."
        )
    return content


def with_checksums(folder: Path, description: ModelDescription) -> ModelDescription:
    """The description with the checksums of the network files that the folder holds by now."""
    names = (WEIGHTS_FILE, INT8_GRAPH_FILE, INT8_WEIGHTS_FILE, FAMILIARITY_FILE)
    sha256 = {
        name: hashlib.sha256(_read(folder, name)).hexdigest()
        for name in names
        if (folder / name).exists()
    }
    return description.model_copy(update={"sha256": sha256})


def read_description(folder: Path) -> ModelDescription:
    path = folder / DESCRIPTION_FILE
    text = _read(folder, DESCRIPTION_FILE).decode("utf-8-sig", errors="replace")
    try:
        version = _Versioned.model_validate_json(text).format_version
        if not 1 <= version <= FORMAT_VERSION:
            raise ModelError(
                f"{path} has format version {version}, and this release reads versions 1 to "
                f"{FORMAT_VERSION}. Update aero_perception."
            )
        return ModelDescription.model_validate_json(text)
    except ValidationError as error:
        raise invalid_description(path, error) from error


def invalid_description(path: Path, error: ValidationError) -> ModelError:
    """The error that names the first invalid field of a model's description."""
    fault = error.errors()[0]
    field = ".".join(map(str, fault["loc"])) or "the file"
    return ModelError(f"{path} is not valid at {field}: {fault['msg']}.")


def write_description(folder: Path, description: ModelDescription) -> None:
    text = description.model_dump_json(indent=2) + "\n"
    (folder / DESCRIPTION_FILE).write_text(text, encoding="utf-8")
