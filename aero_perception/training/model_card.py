"""The model card that a run writes: what the model is, what it learned from, and its scores."""

from collections.abc import Mapping
from typing import Any

from aero_perception.training.checkpoints import RunRecord
from aero_perception.training.settings import TrainingSettings


def model_card(
    settings: TrainingSettings,
    record: RunRecord,
    train_counts: Mapping[str, int],
    figures: Mapping[str, Mapping[str, Any]],
) -> str:
    model = record.description
    start = "an ImageNet trunk" if settings.pretrained else "random weights"
    if settings.init:
        start = f"the model {_cell(settings.init.rstrip('/').rsplit('/', 1)[-1])}"

    def names(classes: tuple[str, ...]) -> str:
        return ", ".join(map(_cell, classes)) or "not learned"

    def figure(value: float | None) -> str:
        return "-" if value is None else f"{value:.3f}"

    def row(name: str, scores: Mapping[str, Any]) -> str:
        cells = (figure(scores.get(key)) for key in ("map50", "map", "precision", "recall"))
        counts = f"{train_counts[name]} | {scores.get('images', 0)}"
        return f"| {_cell(name)} | {counts} | {' | '.join(cells)} |"

    rows = [row(name, figures.get(name, {})) for name in train_counts]
    lines = [
        f"# {_cell(settings.out.resolve().name)}",
        "",
        "| Property | Value |",
        "|---|---|",
        f"| Network | {model.architecture}, {model.preset} preset, {model.trunk} trunk |",
        f"| Input | {model.input_wh[0]}x{model.input_wh[1]} |",
        f"| Classes | {names(model.class_names)} |",
        f"| Long axis | {names(model.axis_classes)} |",
        f"| Head told from tip | {names(model.signed_axis_classes)} |",
        f"| Visibility | {names(model.visibility_classes)} |",
        f"| Masks | {names(model.mask_classes)} |",
        f"| Default threshold | {model.score_threshold} |",
        f"| Training | from {start}; {record.step} steps of {settings.batch_size} crops in "
        f"{record.seconds / 60:.1f} minutes; seed {settings.seed} |",
        f"| Checkpoint | step {record.best_step}, the best by {settings.select} |",
        "",
        "## Data and int8 scores",
        "",
        "| Set | Training images | Validation images | mAP50 | mAP | Precision | Recall |",
        "|---|---|---|---|---|---|---|",
        *rows,
        "",
        "The validation images also chose the checkpoint and the threshold, so new images will",
        "score somewhat lower. Parts labelled as less than half visible are not counted.",
        "Before you share this model, add the source, the credit and the terms of each set.",
    ]
    return "\n".join(lines) + "\n"


def _cell(text: str) -> str:
    """Escapes a user's name, so that it stays text inside a Markdown table."""
    return "`" + " ".join(text.replace("`", "'").replace("|", "\\|").split()) + "`"
