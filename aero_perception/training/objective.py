"""A network together with its loss, as the one module that accelerate wraps."""

import torch
from torch import Tensor, nn

from aero_perception.core.model_folder import ModelDescription
from aero_perception.models.architectures import Network, architecture_named
from aero_perception.models.losses import detection_loss
from aero_perception.models.ssd import Ssd
from aero_perception.models.targets import Targets
from aero_perception.training.settings import TrainingSettings


class Objective(nn.Module):
    def __init__(self, network: Network, model: ModelDescription, settings: TrainingSettings):
        super().__init__()
        self.network, self._box_weight = network, settings.box_weight
        architecture = architecture_named(model.architecture)
        self._sampling = settings.sampling or architecture.sampling
        usual = architecture.paper_repulsion_weight if model.preset == "paper" else 0.0
        given = settings.repulsion_weight
        self._repulsion_weight = usual if given is None else given

    def forward(self, images: Tensor, targets: Targets) -> Tensor:
        if isinstance(self.network, Ssd):
            prediction = self.network(images)
            # Half precision is for the network. Box arithmetic needs all its digits.
            with torch.autocast(images.device.type, enabled=False):
                terms = detection_loss(self.network, prediction, targets, self._repulsion_weight)
            terms["box"] = terms["box"] * self._box_weight
        else:
            terms = self.network.losses(images, targets, self._sampling)
        return torch.stack(list(terms.values())).sum()
