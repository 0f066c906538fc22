"""Declares a node's parameters, and checks each value that a user gives."""

import threading
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from rcl_interfaces.msg import FloatingPointRange, ParameterDescriptor, SetParametersResult
from rclpy.exceptions import ParameterException
from rclpy.node import Node
from rclpy.parameter import Parameter

from aero_perception.core.errors import AeroError, InputError
from aero_perception.core.parameters import Setting

Value = TypeVar("Value")


def _descriptor(setting: Setting[Any]) -> ParameterDescriptor:
    ranges = [setting.limits] if setting.limits else []
    return ParameterDescriptor(
        description=setting.description,
        additional_constraints=setting.allowed,
        floating_point_range=[FloatingPointRange(from_value=a, to_value=b) for a, b in ranges],
        read_only=setting.read_only,
        # Static typing would refuse `1` where `1.0` is meant.
        dynamic_typing=True,
    )


class Parameters:
    """Gives the current value of a setting as `parameters[setting]`, on any thread."""

    def __init__(
        self, node: Node, settings: Sequence[Setting[Any]], on_change: Callable[[set[str]], None]
    ) -> None:
        """`on_change` gets the names of those that change, before the user is answered.

        It alone reads the new values already, and refuses them by raising an AeroError.
        """
        self._node = node
        self._settings = {setting.name: setting for setting in settings}
        self._on_change, self._proposed = on_change, threading.local()
        node.add_on_set_parameters_callback(self._check)
        for setting in settings:
            try:
                node.declare_parameter(setting.name, setting.default, _descriptor(setting))
            except ParameterException as error:
                raise InputError(
                    f"The parameter {setting.name} must be {setting.allowed}"
                ) from error

    def __getitem__(self, setting: Setting[Value]) -> Value:
        if setting.name in (proposed := getattr(self._proposed, "values", {})):
            return setting.parse(proposed[setting.name])
        return setting.parse(self._node.get_parameter(setting.name).value)

    def values(self) -> dict[str, Any]:
        """The parameters' values by name, as the user gave them."""
        return {name: self._node.get_parameter(name).value for name in self._settings}

    def _check(self, parameters: list[Parameter]) -> SetParametersResult:
        ours = {each.name: each.value for each in parameters if each.name in self._settings}
        try:
            for name, value in ours.items():
                self._settings[name].checked(value)
            if self._node.executor is not None:  # or else they are only being declared
                old = self.values()
                self._proposed.values = ours
                if changed := {name for name, value in ours.items() if value != old[name]}:
                    self._on_change(changed)
        except AeroError as error:
            return SetParametersResult(successful=False, reason=str(error))
        finally:
            self._proposed.values = {}
        return SetParametersResult(successful=True)
