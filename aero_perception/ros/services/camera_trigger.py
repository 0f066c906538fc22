"""Fires a triggered camera through whatever service its driver offers."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module

from rclpy.client import Client
from rclpy.exceptions import NameValidationException
from rclpy.node import Node
from rclpy.task import Future

from aero_perception.core.errors import InputError


class CameraTrigger:
    """The service may be of any installed type. It is sent that type's default request."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._client: Client | None = None
        self._reply: Future | None = None

    def fire(self, name: str, on_refusal: Callable[[str], None]) -> bool:
        """False while the service is not there."""
        client = self._client_for(name)
        if client is None or not client.service_is_ready():
            return False

        def check(reply: Future) -> None:
            if not getattr(reply.result(), "success", True):
                cause = getattr(reply.result(), "message", "")
                on_refusal(f"the camera's service {name} failed: {cause or 'it gave no reason'}")

        if self._reply is not None:
            client.remove_pending_request(
                self._reply
            )  # a driver that never answers would pile them up
        self._reply = client.call_async(client.srv_type.Request())
        self._reply.add_done_callback(check)
        return True

    def _client_for(self, name: str) -> Client | None:
        try:
            full_name = self._node.resolve_service_name(name)
        except (NameValidationException, RuntimeError, ValueError) as error:
            raise InputError(f"trigger_service '{name}' is not a service name") from error
        if self._client is not None and self._client.srv_name == full_name:
            return self._client
        types = dict(self._node.get_service_names_and_types()).get(full_name)
        if not types:
            return None
        package, _, type_name = types[0].partition("/srv/")
        try:
            service_type = getattr(import_module(f"{package}.srv"), type_name)
        except (ImportError, AttributeError) as error:
            raise InputError(f"{name} is of the type {types[0]}, which is not installed") from error
        if self._client is not None:
            self._node.destroy_client(self._client)
        self._client, self._reply = self._node.create_client(service_type, full_name), None
        return self._client
