"""The description and the network that a run starts from."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from typing import Any

from aero_perception.core.errors import TrainingError
from aero_perception.core.model_folder import (
    MAX_CLASSES,
    ModelDescription,
    find_model,
    is_two_stage,
    read_description,
)
from aero_perception.data.axes import classes_with_axes, has_outline
from aero_perception.data.class_names import class_key
from aero_perception.data.samples import Sample
from aero_perception.models.architectures import (
    Network,
    architecture_named,
    build_network,
    load_network,
)
from aero_perception.models.heads import Predictor
from aero_perception.models.ssd import Ssd
from aero_perception.training.settings import (
    DEFAULT_ARCHITECTURE,
    DEFAULT_TRUNK,
    TrainingSettings,
)

NEW_SSD_SIZE = {"refiners": 2, "trunk_stride": 32}

log = logging.getLogger("aero_perception")


def planned_network(settings: TrainingSettings) -> ModelDescription:
    """The description that the options give before any data is read, with a placeholder class."""
    parent = read_description(find_model(settings.init)) if settings.init else None
    name = settings.architecture or (parent.architecture if parent else DEFAULT_ARCHITECTURE)
    architecture = architecture_named(name)
    if parent and architecture_named(parent.architecture).family != architecture.family:
        raise TrainingError(
            f"'{settings.init}' is of the architecture {parent.architecture}, whose trunk and "
            f"head do not fit {name}. Leave out --arch, or --init."
        )
    preset = settings.preset or (parent.preset if parent else "fast")
    if parent and (parent.preset != preset or settings.trunk not in (None, parent.trunk)):
        raise TrainingError(
            f"'{settings.init}' is a {parent.preset} model on {parent.trunk}, "
            "and can only start one of the same preset and trunk."
        )
    if preset == "paper":
        if settings.trunk or settings.input_wh:
            raise TrainingError("The paper preset fixes the trunk and the input size.")
        trunk, input_wh = architecture.paper_trunk, architecture.paper_input_wh
    else:
        trunk = settings.trunk or (parent.trunk if parent else DEFAULT_TRUNK)
        input_wh = settings.input_wh or (parent.input_wh if parent else architecture.fast_input_wh)
    same_kind = parent if parent and parent.architecture == name else None
    two_stage = is_two_stage(name)
    if not two_stage and (settings.upsampling or settings.sampling):
        raise TrainingError(f"--upsampling and --sampling are for the R-CNNs, not for {name}.")
    if not two_stage and (settings.sound_share is not None or settings.diffuse):
        raise TrainingError(f"--sound-share and --diffuse are for the R-CNNs, not for {name}.")
    if two_stage and (settings.repulsion_weight is not None or settings.box_weight != 1):
        raise TrainingError(f"--repulsion and --box-weight are for the SSDs, not for {name}.")
    upright = architecture.upright if settings.upright is None else settings.upright
    size: dict[str, Any] = NEW_SSD_SIZE if (architecture.family, preset) == ("ssd", "fast") else {}
    return ModelDescription(
        architecture=name,
        preset=preset,
        trunk=trunk,
        class_names=("object",),
        input_wh=input_wh,
        suppression="nms" if two_stage and preset == "paper" else architecture.suppression,
        upsampling=settings.upsampling or (same_kind or architecture).upsampling,
        looks_closer=not two_stage and preset == "fast" and not upright,
        **(parent.model_dump(include=set(NEW_SSD_SIZE)) if parent else size),
    )


def describe(
    settings: TrainingSettings, class_names: Sequence[str], samples: Sequence[Sample]
) -> ModelDescription:
    """Describes the model with the outputs that these samples teach. See also retention.py."""
    instances = [item for sample in samples for item in sample.instances if not item.ignore]
    if not instances:
        raise TrainingError("The training images hold no labelled object.")
    if len(class_names) > MAX_CLASSES:
        raise TrainingError(
            f"There are {len(class_names)} classes, and the limit is {MAX_CLASSES}."
        )
    model = planned_network(settings).model_copy(update={"class_names": tuple(class_names)})
    outlined = {item.label for item in instances if has_outline(item)}
    has_masks = architecture_named(model.architecture).masks
    if model.two_stage:
        if has_masks and not outlined:
            log.warning("No label is an outline, so the model will give boxes and no masks.")
        return model.model_copy(update={"mask_classes": tuple(sorted(outlined)) * has_masks})
    with_axis, with_sign = classes_with_axes(samples)
    with_visibility = {item.label for item in instances if item.visibility is not None}
    return model.model_copy(
        update={
            "axis_classes": tuple(sorted(with_axis)),
            "signed_axis_classes": tuple(sorted(with_sign)),
            "visibility_classes": tuple(sorted(with_visibility)),
            "mask_classes": tuple(sorted(outlined)) * (has_masks and model.preset == "fast"),
        }
    )


def starting_network(settings: TrainingSettings, description: ModelDescription) -> Network:
    if settings.init:
        network = build_network(description)
        folder = find_model(settings.init)
        parent = read_description(folder)
        inherit(network, description.class_names, load_network(folder, parent), parent.class_names)
        return network
    try:
        return build_network(description, pretrained=settings.pretrained)
    except (OSError, RuntimeError) as error:
        raise TrainingError(
            f"Cannot fetch the pretrained trunk ({error}). Without a network connection, "
            "start from a model with --init, or from nothing with --no-pretrained."
        ) from error


def inherit(
    network: Network, class_names: Sequence[str], parent: Network, parent_class_names: Sequence[str]
) -> None:
    """Copies every layer that the two networks share, and class outputs by their name."""
    own, given = network.state_dict(), parent.state_dict()
    parent_ids = {class_key(name): index for index, name in enumerate(parent_class_names)}
    class_outputs = {
        f"{name}.classes.{kind}": module.boxes_per_cell if isinstance(module, Predictor) else 1
        for name, module in network.named_modules()
        if name == "class_stage" or (isinstance(module, Predictor) and isinstance(network, Ssd))
        for kind in ("weight", "bias")
    }
    for name, tensor in own.items():
        if boxes := class_outputs.get(name):
            rows, parent_rows = (
                tensor.unflatten(0, (boxes, -1)),
                given[name].unflatten(0, (boxes, -1)),
            )
            if name.startswith("class_stage"):  # its first output is the background
                rows[:, 0] = parent_rows[:, 0]
                rows, parent_rows = rows[:, 1:], parent_rows[:, 1:]
            for index, class_name in enumerate(class_names):
                if (parent_id := parent_ids.get(class_key(class_name))) is not None:
                    rows[:, index] = parent_rows[:, parent_id]
        elif name in given and given[name].shape == tensor.shape:
            tensor.copy_(given[name])
    if dropped := set(parent_ids) - {class_key(name) for name in class_names}:
        log.warning("Not in the data, so not in the new model: %s.", ", ".join(sorted(dropped)))
