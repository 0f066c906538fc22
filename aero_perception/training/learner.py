"""One optimisation step, and the state that it changes."""

from __future__ import annotations

import copy
import math
from contextlib import nullcontext
from typing import Generic, TypeVar

import torch
from accelerate import Accelerator
from torch import Tensor, nn
from torch.optim.swa_utils import get_ema_multi_avg_fn

from aero_perception.core.errors import TrainingError
from aero_perception.core.model_folder import ModelDescription
from aero_perception.models.architectures import Network
from aero_perception.models.trunks import BgrNetwork
from aero_perception.training.cpu_precision import cpu_autocast
from aero_perception.training.objective import Objective
from aero_perception.training.optimizers import build_optimizer
from aero_perception.training.process_group import ProcessGroup
from aero_perception.training.settings import TrainingSettings

FAST_LEARNING_RATE = 2e-3
PAPER_LEARNING_RATE = 1e-4  # VGG has no batch norm, and diverges at the rate of `fast`
GENTLE_LEARNING_RATE = 3e-4
WARM_UP_STEPS = 40
FINAL_RATE_SHARE = 0.02
MAX_GRADIENT_NORM = 10.0
MAX_AVERAGE_DECAY = 0.998

Trained = TypeVar("Trained", bound=BgrNetwork)


class Learner(Generic[Trained]):
    """Trains a network, and keeps a moving average of it, which is what gets scored and saved."""

    def __init__(
        self,
        network: Trained,
        description: ModelDescription,
        settings: TrainingSettings,
        objective: nn.Module | None = None,
    ) -> None:
        """`objective` wraps the network with its loss. By default it is a detector's."""
        self.group = ProcessGroup(settings.device)
        on_gpu = self.group.on_gpu
        self._accelerator = Accelerator(cpu=not on_gpu, mixed_precision="fp16" if on_gpu else "no")
        self.device = self._accelerator.device
        self.network = network.to(self.device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
        self.averaged: Trained = copy.deepcopy(self.network).eval()
        self._averaged_tensors, self._tensors = (
            [tensor for tensor in each.state_dict().values() if tensor.is_floating_point()]
            for each in (self.averaged, self.network)
        )
        # A mask head's batch changes with each step, and every size would be timed anew.
        torch.backends.cudnn.benchmark = on_gpu and not description.two_stage
        if settings.pretrained and not on_gpu:
            # They already see edges and texture, and their large maps cost a CPU a third of a step.
            for layer in network.trunk.early_layers():
                layer.eval().requires_grad_(False)
        is_cpu_ssd = not on_gpu and not description.two_stage
        self._autocast = cpu_autocast(self.network) if is_cpu_ssd else nullcontext()
        default_rate = PAPER_LEARNING_RATE if description.preset == "paper" else FAST_LEARNING_RATE
        if settings.gentle:
            default_rate = min(default_rate, GENTLE_LEARNING_RATE)
            # A few small batches of one scene would overwrite what they learned of all scenes.
            for module in network.modules():
                if isinstance(module, nn.BatchNorm2d):
                    module.eval()
        self._peak_rate = settings.learning_rate or default_rate
        self._optimizer = build_optimizer(network, settings, on_gpu)
        if objective is None:
            assert isinstance(network, Network)
            objective = Objective(network, description, settings)
        self._objective, self._stepper = self._accelerator.prepare(objective, self._optimizer)

    def step(self, batch: tuple[Tensor, object], step: int, progress: float) -> float:
        """Learns from one batch, which is on its device, and returns its loss."""
        warm_up = min(1.0, max((step + 1) / WARM_UP_STEPS, progress * 10))
        decay = FINAL_RATE_SHARE + (1 - FINAL_RATE_SHARE) * (1 + math.cos(math.pi * progress)) / 2
        for group in self._optimizer.param_groups:
            group["lr"] = self._peak_rate * group["share"] * warm_up * decay

        pixels, targets = batch
        with self._autocast:
            loss = self._objective(pixels.permute(0, 3, 1, 2).float(), targets)
        mean_loss = float(self._accelerator.reduce(loss.detach(), "mean"))  # all stop together
        if not math.isfinite(mean_loss):
            raise TrainingError(
                f"The loss diverged at step {step}. Resume with a lower --learning-rate "
                f"than {self._peak_rate:g}."
            )
        self._accelerator.backward(loss)
        self._accelerator.clip_grad_norm_(self.network.parameters(), MAX_GRADIENT_NORM)
        self._stepper.step()
        self._stepper.zero_grad()
        self._update_average(step)
        return mean_loss

    def state(self) -> dict[str, Tensor]:
        """Everything that resuming needs, as one flat dictionary."""
        state = {f"network/{name}": value for name, value in self.network.state_dict().items()}
        state |= {f"averaged/{name}": value for name, value in self.averaged.state_dict().items()}
        for index, moments in self._optimizer.state_dict()["state"].items():
            tensors = ((name, value) for name, value in moments.items() if torch.is_tensor(value))
            state |= {f"optimizer/{index}/{name}": value for name, value in tensors}
        return state

    def restore(self, state: dict[str, Tensor]) -> None:
        self.network.load_state_dict(under(state, "network"))
        self.averaged.load_state_dict(under(state, "averaged"))
        optimizer = self._optimizer.state_dict()
        parameters = [p for group in self._optimizer.param_groups for p in group["params"]]
        for index, parameter in enumerate(parameters):
            # The fused optimiser needs its moments in the parameter's own memory layout.
            if moments := under(state, f"optimizer/{index}"):
                optimizer["state"][index] = {
                    name: torch.empty_like(parameter).copy_(value) if value.ndim else value
                    for name, value in moments.items()
                }
        self._optimizer.load_state_dict(optimizer)

    @torch.no_grad()
    def _update_average(self, step: int) -> None:
        # The window is about a twentieth of the steps so far, so that short runs profit too.
        update = get_ema_multi_avg_fn(min(MAX_AVERAGE_DECAY, step / (step + 20)))
        update(self._averaged_tensors, self._tensors, None)


def under(state: dict[str, Tensor], prefix: str) -> dict[str, Tensor]:
    start = f"{prefix}/"
    return {name.removeprefix(start): v for name, v in state.items() if name.startswith(start)}
