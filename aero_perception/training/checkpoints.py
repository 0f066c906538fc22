"""A run's checkpoint: one safetensors file that is replaced whole or not at all."""

from __future__ import annotations

from pathlib import Path

import safetensors.torch
from pydantic import BaseModel, ValidationError
from safetensors import SafetensorError, safe_open
from torch import Tensor

from aero_perception.core.errors import TrainingError
from aero_perception.core.model_folder import ModelDescription
from aero_perception.core.outputs import write_whole

CHECKPOINT_FILE = "checkpoint.safetensors"


class RunRecord(BaseModel):
    """How far a run has come."""

    description: ModelDescription
    optimizer: str = "adamw"
    step: int = 0
    seconds: float = 0.0
    validated_at: float = 0.0  # the share of the budget used at the last validation
    validated_step: int = 0
    best_merit: float = -1.0
    best_step: int = 0
    best_threshold: float = 0.5
    best_class_odds: dict[str, float] = {}

    @property
    def best_description(self) -> ModelDescription:
        """The model's description, with the threshold and class odds of the best checkpoint."""
        chosen = {"score_threshold": self.best_threshold, "class_odds": self.best_class_odds}
        return self.description.model_copy(update=chosen)


def write_checkpoint(folder: Path, record: RunRecord, tensors: dict[str, Tensor]) -> None:
    stored = {name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()}
    payload = safetensors.torch.save(stored, metadata={"record": record.model_dump_json()})
    try:
        write_whole(folder / CHECKPOINT_FILE, payload)
    except OSError as error:
        raise TrainingError(
            f"Cannot write a checkpoint in {folder}: {error.strerror}. "
            "The one before is intact, and --resume goes on from it."
        ) from error


def read_checkpoint(folder: Path) -> tuple[RunRecord, dict[str, Tensor]]:
    path = folder / CHECKPOINT_FILE
    try:
        with safe_open(path, "pt") as file:
            record = RunRecord.model_validate_json((file.metadata() or {}).get("record", ""))
        return record, safetensors.torch.load(path.read_bytes())
    except (OSError, SafetensorError, ValidationError) as error:
        raise TrainingError(f"Cannot resume from {path}: {error}") from error
