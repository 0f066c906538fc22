"""The processes of one run: one, or as many as torchrun started."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

import torch
from accelerate import PartialState
from accelerate.utils import broadcast_object_list

from aero_perception.core.errors import AeroError, DeviceError

Result = TypeVar("Result")


class ProcessGroup:
    """A run's processes. Only the leader uses the output folder, so hosts need not share it."""

    def __init__(self, device: str) -> None:
        if device == "cuda" and not torch.cuda.is_available():
            raise DeviceError("CUDA is not available to torch on this machine.")
        self.on_gpu = device != "cpu" and torch.cuda.is_available()
        self._state = PartialState(cpu=not self.on_gpu)
        self.rank: int = self._state.process_index
        self.size: int = self._state.num_processes
        self.leads = self.rank == 0

    def from_leader(self, work: Callable[[], Result]) -> Result:
        """Runs the work on the leader, and gives its result or its error to all processes."""
        if self.size == 1:
            return work()
        outcome: list[Any] = [None]
        if self.leads:
            try:
                outcome = [work()]
            except AeroError as error:
                outcome = [error]
        (result,) = broadcast_object_list(outcome)
        if isinstance(result, AeroError):
            raise result
        return result

    def close(self) -> None:
        self._state.destroy_process_group()
