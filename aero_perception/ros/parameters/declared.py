"""Declares a node's parameters, and checks each value that a user gives."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from rcl_interfaces.msg import FloatingPointRange, ParameterDescriptor, SetParametersResult
from rclpy.exceptions import ParameterException
from rclpy.node import Node
from rclpy.parameter import Parameter

from aero_perception.core.errors import InputError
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
        self, node: Node, settings: Sequence[Setting[Any]], on_change: Callable[[str], None]
    ) -> None:
        self._node = node
        self._settings = {setting.name: setting for setting in settings}
        self._on_change = on_change
        node.add_on_set_parameters_callback(self._check)
        for setting in settings:
            try:
                node.declare_parameter(setting.name, setting.default, _descriptor(setting))
            except ParameterException as error:
                raise InputError(
                    f"The parameter {setting.name} must be {setting.allowed}"
                ) from error

    def __getitem__(self, setting: Setting[Value]) -> Value:
        return setting.parse(self._node.get_parameter(setting.name).value)

    def values(self) -> dict[str, Any]:
        """As the user gave them."""
        return {name: self._node.get_parameter(name).value for name in self._settings}

    def _check(self, parameters: list[Parameter]) -> SetParametersResult:
        ours = [parameter for parameter in parameters if parameter.name in self._settings]
        for parameter in ours:
            setting = self._settings[parameter.name]
            try:
                setting.checked(parameter.value)
            except InputError as error:
                return SetParametersResult(successful=False, reason=str(error))
        if self._node.executor is not None:
            # As a task, because the new values are stored only after this callback returns.
            for parameter in ours:
                self._node.executor.create_task(self._on_change, parameter.name)
        return SetParametersResult(successful=True)
