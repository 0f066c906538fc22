"""The `snapshot` service, and the snapshots of failed picks."""

from __future__ import annotations

import array
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future as Job
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.node import Node
from rclpy.task import Future
from std_srvs.srv import Trigger

from aero_perception.core.errors import InputError
from aero_perception.media.parameters import BIT_DEPTH, RECTIFIED
from aero_perception.media.topics import is_rectified
from aero_perception.ros.parameters.common import SNAPSHOT_FOLDER
from aero_perception.ros.parameters.declared import Parameters
from aero_perception.ros.result import Result
from aero_perception.ros.services import snapshot_files
from aero_perception.ros.services.reply_queue import MANY_CALLS, ReplyQueue
from aero_perception.ros.services.snapshot_files import SnapshotEntry

KEPT_ANSWERS = 5


class SnapshotService:
    """Serves `snapshot`. It writes on its own thread, so a slow disk holds up no frame."""

    def __init__(
        self, node: Node, parameters: Parameters, latest: Callable[[], Result | None]
    ) -> None:
        self._node, self._parameters, self._latest = node, parameters, latest
        self._named_rectified = is_rectified(node.resolve_topic_name("image"))
        self._answered: deque[SnapshotEntry] = deque(maxlen=KEPT_ANSWERS)
        self._model_sha256: dict[str, str] = {}
        self._failure_job: Job[Path] | None = None
        self._writer = ThreadPoolExecutor(1, "snapshot")
        self._replies = ReplyQueue(node)
        group = ReentrantCallbackGroup()
        node.create_service(
            Trigger, "snapshot", self._serve, qos_profile=MANY_CALLS, callback_group=group
        )

    def start_over(self, model_sha256: dict[str, str]) -> None:
        self._answered.clear()
        self._model_sha256 = model_sha256

    def remember(self, answer: Result) -> None:
        known = any(entry.result.frame is answer.frame for entry in self._answered)
        if answer.frame is not None and not known:
            self._answered.append(self._entry(answer))

    def save_failure(self, part_id: str, quota_megabytes: float) -> None:
        """Saves the frame from which a service offered the part, or else the latest one."""
        offered = [each for each in self._answered if part_id in each.result.ids]
        entries, setting = offered[-1:] or self._latest_entries(), self._parameters[SNAPSHOT_FOLDER]
        if not entries or (self._failure_job and not self._failure_job.done()):
            return

        def save() -> Path:
            path = self._write(setting, snapshot_files.ON_FAILURE, entries)
            snapshot_files.keep_to_quota(path.parent, quota_megabytes)
            if not path.exists():
                raise InputError("it is larger than snapshot_quota")
            return path

        def log(job: Job[Path]) -> None:
            if error := job.exception():
                self._node.get_logger().warning(f"The failed pick is not saved: {error}")
            else:
                self._node.get_logger().info(
                    f"The failed pick of {part_id} is saved in {job.result()}"
                )

        self._failure_job = self._writer.submit(save)
        self._failure_job.add_done_callback(log)

    async def _serve(self, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        if not (entries := list(self._answered) or self._latest_entries()):
            response.message = "there is no frame to save"
            await self._replies.wait_for_turn()
            return response
        done, executor = Future(), self._node.executor
        job = self._writer.submit(
            self._write, self._parameters[SNAPSHOT_FOLDER], snapshot_files.ON_REQUEST, entries
        )
        job.add_done_callback(lambda _: (done.set_result(None), executor.wake()))
        await done
        response.success = job.exception() is None
        response.message = str(job.exception() or job.result())
        await self._replies.wait_for_turn()
        return response

    def _write(self, folder_setting: str, kind: str, entries: list[SnapshotEntry]) -> Path:
        """Writes a snapshot. It runs on the writer's thread, where no failure ends the node."""
        folder = snapshot_files.folder_for(folder_setting, self._node.get_namespace())
        return snapshot_files.write_snapshot(folder, kind, entries)

    def _latest_entries(self) -> list[SnapshotEntry]:
        latest = self._latest()
        return [] if latest is None else [self._entry(latest)]

    def _entry(self, result: Result) -> SnapshotEntry:
        values = {
            name: list(value) if isinstance(value, array.array) else value
            for name, value in self._parameters.values().items()
        }
        # A replay has neither the topic's name nor the earlier frames to learn these from.
        if values.get(RECTIFIED.name) == "auto" and self._named_rectified:
            values[RECTIFIED.name] = True
        values[BIT_DEPTH.name] = result.bit_depth or values[BIT_DEPTH.name]
        return SnapshotEntry(result, values, self._model_sha256)
