"""The segmenter's model folder. Its description has a name of its own, as it is no detector."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from aero_perception.core.arrays import Floats
from aero_perception.core.errors import ModelError
from aero_perception.core.model_folder import BUNDLED_MODELS, ModelDescription, invalid_description

SEGMENTER_FILE = "segmenter.json"
BUNDLED_SEGMENTER = BUNDLED_MODELS / "regions"
OBJECT = "object"
FEATURE_COUNT = 13  # of a region


class RegionScorer(BaseModel):
    """One hidden layer, from a region's features to the chance that it is one whole object."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    hidden: tuple[tuple[float, ...], ...] = ()  # a row for each unit; each row ends with its bias
    output: tuple[float, ...] = (0.0,)

    @model_validator(mode="after")
    def _check_sizes(self) -> RegionScorer:
        if [len(row) for row in self.hidden] != [FEATURE_COUNT + 1] * (len(self.output) - 1):
            raise ValueError("the scorer's layers do not fit")
        return self

    def __call__(self, features: Floats) -> Floats:
        hidden = np.reshape(self.hidden, (-1, FEATURE_COUNT + 1))
        units = np.tanh(features @ hidden[:, :-1].T + hidden[:, -1])
        return 0.5 + 0.5 * np.tanh((units @ self.output[:-1] + self.output[-1]) / 2)


class SegmenterDescription(ModelDescription):
    """What segmenter.json holds. The network takes any size, and `input_wh` is the usual area."""

    segmenter_version: Literal[1] = 1  # of its inputs, its outputs and the regions' features
    scorer: RegionScorer = RegionScorer()

    @classmethod
    def untrained(cls) -> SegmenterDescription:
        return cls(
            architecture="affinity-unet",
            preset="fast",
            trunk="mobilenetv4",
            class_names=(OBJECT,),
            input_wh=(640, 480),
            suppression="nms",
            cluster_iou=0.8,
            score_threshold=0.003,
        )


def read_segmenter(folder: Path) -> SegmenterDescription:
    path = folder / SEGMENTER_FILE
    try:
        return SegmenterDescription.model_validate_json(path.read_bytes())
    except OSError as error:
        raise ModelError(f"Cannot read {path}: {error.strerror}.") from error
    except ValidationError as error:
        raise invalid_description(path, error) from error
