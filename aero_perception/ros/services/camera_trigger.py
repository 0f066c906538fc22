"""Fires a triggered camera through whatever services or actions its driver offers."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any

from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient, get_action_names_and_types
from rclpy.clock import Clock, ClockType
from rclpy.exceptions import NameValidationException
from rclpy.node import Node
from rclpy.task import Future

from aero_perception.core.errors import InputError
from aero_perception.ros.parameters.declared import Parameters
from aero_perception.ros.parameters.triggers import TRIGGER_SERVICE, TriggerStep
from aero_perception.ros.services.driver_replies import reported_failure

LOOK_PERIOD_SECONDS = 0.5

OnEnd = Callable[[str | None], None]  # takes the cause of a failure, or None


class _Service:
    kind = "service"

    def __init__(self, node: Node, interface: Any, name: str) -> None:
        self._client, self.request_type = node.create_client(interface, name), interface.Request
        self._reply: Future | None = None

    def is_ready(self) -> bool:
        return bool(self._client.service_is_ready())

    def send(self, request: Any, on_end: OnEnd) -> None:
        if self._reply is not None:  # a driver that never answers would pile them up
            self._client.remove_pending_request(self._reply)
        self._reply = self._client.call_async(request)
        self._reply.add_done_callback(lambda reply: on_end(reported_failure(reply.result())))


class _Action:
    kind = "action"

    def __init__(self, node: Node, interface: Any, name: str) -> None:
        self._client, self.request_type = ActionClient(node, interface, name), interface.Goal

    def is_ready(self) -> bool:
        return bool(self._client.server_is_ready())

    def send(self, request: Any, on_end: OnEnd) -> None:
        def on_result(reply: Future) -> None:
            succeeded = reply.result().status == GoalStatus.STATUS_SUCCEEDED
            cause = reported_failure(reply.result().result)
            on_end(cause or (None if succeeded else "the goal was aborted or cancelled"))

        def on_response(reply: Future) -> None:
            if reply.result().accepted:
                reply.result().get_result_async().add_done_callback(on_result)
            else:
                on_end("the goal was rejected")

        self._client.send_goal_async(request).add_done_callback(on_response)


class CameraTrigger:
    """Runs the steps of `trigger_service` in order, each once the one before has succeeded."""

    def __init__(self, node: Node, parameters: Parameters) -> None:
        self._node, self._parameters = node, parameters
        self._clients: dict[str, _Service | _Action] = {}
        self._run: object | None = None  # tells this run's replies from those of an abandoned one
        self.obstacle = ""  # what keeps the camera from being fired, or from finishing
        # Ahead of the first call, as DDS drops a reply to a client that it has not yet discovered.
        steady = Clock(clock_type=ClockType.STEADY_TIME)
        node.create_timer(LOOK_PERIOD_SECONDS, self._connect, clock=steady)

    def fire(self, on_failure: Callable[[str], None]) -> bool:
        """Starts the steps. Returns False while one is unavailable, or the last run is not over."""
        if self._run is not None:
            return False
        steps = []
        for step in self._parameters[TRIGGER_SERVICE]:
            client = self._client_for(step.name)
            if client is None or not client.is_ready():
                self.obstacle = f"the camera's service or action {step.name} is not available"
                return False
            steps.append((step, client, _filled(client.request_type(), step.fields, step.name)))
        self._run = object()
        self._send(steps, on_failure)
        return True

    def abandon(self) -> None:
        """Sends no further step, and ignores the reply that is still due."""
        self._run, self.obstacle = None, ""

    def _send(
        self,
        steps: Sequence[tuple[TriggerStep, _Service | _Action, Any]],
        on_failure: Callable[[str], None],
    ) -> None:
        (step, client, request), run = steps[0], self._run
        called = f"the camera's {client.kind} {step.name}"

        def on_end(cause: str | None) -> None:
            if run is not self._run:
                return
            if cause is None and steps[1:]:
                self._send(steps[1:], on_failure)
                return
            self.abandon()
            if cause is not None:
                on_failure(f"{called} failed: {cause}")

        self.obstacle = f"{called} has not answered"
        client.send(request, on_end)

    def _connect(self) -> None:
        for step in self._parameters[TRIGGER_SERVICE]:
            with suppress(InputError):  # `detect` reports it
                self._client_for(step.name)

    def _client_for(self, name: str) -> _Service | _Action | None:
        node = self._node
        try:
            full_name = node.resolve_service_name(name)
        except (NameValidationException, RuntimeError, ValueError) as error:
            raise InputError(f"trigger_service '{name}' is not a service name") from error
        if full_name not in self._clients:
            if types := dict(get_action_names_and_types(node)).get(full_name):
                self._clients[full_name] = _Action(node, _interface(name, types[0]), full_name)
            elif types := dict(node.get_service_names_and_types()).get(full_name):
                self._clients[full_name] = _Service(node, _interface(name, types[0]), full_name)
        return self._clients.get(full_name)


def _interface(name: str, type_name: str) -> Any:
    module, _, interface = type_name.replace("/", ".").rpartition(".")
    try:
        return getattr(import_module(module), interface)
    except (ImportError, AttributeError) as error:
        raise InputError(
            f"{name} is of the type {type_name}, which is not installed: "
            "source the driver's workspace before starting this node"
        ) from error


def _filled(message: Any, fields: Mapping[str, Any], name: str) -> Any:
    """Fills in a request's fields, checking their types: rclpy would crash on a wrong one."""
    known = message.get_fields_and_field_types()
    for field, value in fields.items():
        if field not in known:
            raise InputError(
                f"trigger_service: {name} has no field {field}; it has {', '.join(known) or 'none'}"
            )
        default = getattr(message, field)
        if isinstance(value, dict) and hasattr(default, "get_fields_and_field_types"):
            _filled(default, value, name)
            continue
        if isinstance(default, float) and type(value) is int:
            value = float(value)
        if type(value) is not type(default) or not _fits(value, known[field]):
            raise InputError(
                f"trigger_service: {field} of {name} is of the type {known[field]}, "
                f"and cannot be set to {value!r}"
            )
        setattr(message, field, value)
    return message


def _fits(value: Any, field_type: str) -> bool:
    if whole := re.fullmatch(r"(u?)int(\d+)", field_type):
        span = 2 ** int(whole[2])
        return bool(0 <= value + (0 if whole[1] else span // 2) < span)
    if field_type == "float":
        return bool(abs(value) < 3.4e38)
    return field_type in ("boolean", "double", "string")
