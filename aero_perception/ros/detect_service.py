"""The `detect` service: an answer from a frame that was taken after the call."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from rclpy.task import Future
from std_srvs.srv import Trigger

from aero_perception.core.errors import InputError
from aero_perception.ros.camera_trigger import CameraTrigger
from aero_perception.ros.frame import Frame
from aero_perception.ros.parameters import Parameters
from aero_perception.ros.reply_queue import MANY_CALLS, ReplyQueue
from aero_perception.ros.settings import DETECT_TIMEOUT, TRIGGER_SERVICE
from aero_perception.ros.verdict import Conclusion, Status, Verdict

POLL_SECONDS = 0.05
# A stamp cannot be later than its frame's arrival. If it is, an old frame would pass for a new one.
MAX_STAMP_LEAD = 0.05
REPEATED = "the image may be frozen: it is the very same picture as the one before"


@dataclass(eq=False)
class _Call:
    at: float  # time.monotonic()
    ros_ns: int
    reply: Future = field(default_factory=Future)
    fire: bool = True  # whether the camera is still to be triggered
    frames_judged: int = 0
    so_far: Conclusion | None = None  # the answer, should time run out

    def unfit(self, frame: Frame) -> str | None:
        """Why the frame may show the world as it was before the call."""
        if frame.arrival < self.at:
            return "it came before the call"
        if frame.stamp_ns == 0:
            return "its stamp is 0, so it may be from before the call"
        if (lead := -frame.age_on_arrival) > MAX_STAMP_LEAD:
            return f"the camera's clock is skewed, {lead:.2f} s ahead of the node's"
        if frame.stamp_ns < self.ros_ns:
            return (
                f"it is stamped before the call, and was {frame.age_on_arrival:.2f} s old on "
                "arrival: the camera's clock is skewed, or its frames are delayed"
            )
        return None


class DetectService:
    """Waits as a coroutine, so the node goes on. All but `conclude` runs on the executor."""

    def __init__(
        self,
        node: Node,
        parameters: Parameters,
        refusal: Callable[[], Verdict | None],
        explain_silence: Callable[[], str | None],
        on_answer: Callable[[Conclusion], None],
    ) -> None:
        self._node, self._parameters = node, parameters
        self._refusal, self._explain_silence, self._on_answer = refusal, explain_silence, on_answer
        self._trigger = CameraTrigger(node)
        self._calls: list[_Call] = []
        self._replies = ReplyQueue(node)
        steady = Clock(clock_type=ClockType.STEADY_TIME)
        self._timer = node.create_timer(POLL_SECONDS, self._poll, clock=steady)
        self._timer.cancel()
        group = ReentrantCallbackGroup()
        node.create_service(
            Trigger, "detect", self._serve, qos_profile=MANY_CALLS, callback_group=group
        )

    def wants(self, frame: Frame) -> bool:
        """Whether a waiting call could be answered from this frame, which has just arrived."""
        wanted = False
        for call in self._calls:
            reason = call.unfit(frame)
            wanted |= reason is None
            if call.frames_judged == 0:
                verdict = Verdict(Status.NO_IMAGE, f"a frame came, but {reason}")
                if reason is None:
                    verdict = Verdict(Status.NO_3D, "a frame came, but no 3D result in time")
                call.so_far = Conclusion(verdict)
        return wanted

    def conclude(self, conclusion: Conclusion) -> None:
        if self._calls:
            self._node.executor.create_task(self._consider, conclusion)

    def abandon(self, verdict: Verdict) -> None:
        for call in list(self._calls):
            self._finish(call, Conclusion(verdict))

    async def _serve(self, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        refusal = self._refusal()
        conclusion = Conclusion(refusal) if refusal else await self._wait()
        self._on_answer(conclusion)
        response.success = conclusion.verdict.status is Status.FOUND
        response.message = conclusion.answer()
        await self._replies.wait_for_turn()
        return response

    async def _wait(self) -> Conclusion:
        call = _Call(time.monotonic(), self._node.get_clock().now().nanoseconds)
        self._calls.append(call)
        if self._timer.is_canceled():
            self._timer.reset()
            self._poll()
        return await call.reply

    def _poll(self) -> None:
        service, timeout = self._parameters[TRIGGER_SERVICE], self._parameters[DETECT_TIMEOUT]
        for call in [each for each in self._calls if time.monotonic() - each.at >= timeout]:
            if service and call.fire:
                reason = f"the camera's service {service} is not available"
            else:
                reason = self._explain_silence() or f"no frame came within {timeout:g} s"
            self._finish(call, call.so_far or Conclusion(Verdict(Status.NO_IMAGE, reason)))
        if service and (calls := [call for call in self._calls if call.fire]):
            self._fire(service, calls)

    def _fire(self, service: str, calls: list[_Call]) -> None:
        """One frame serves all the calls that wait."""

        def fail(status: Status, reason: str) -> None:
            self.abandon(Verdict(status, reason))

        try:
            if self._trigger.fire(service, partial(fail, Status.NO_IMAGE)):
                for call in calls:
                    call.fire = False
        except InputError as error:
            fail(Status.NOT_SET_UP, str(error))

    def _consider(self, conclusion: Conclusion) -> None:
        for call in list(self._calls):
            if conclusion.frame is None or call.unfit(conclusion.frame):
                continue
            call.so_far = conclusion
            if conclusion.depth is not None and (reason := call.unfit(conclusion.depth)):
                verdict = Verdict.fault(Status.NO_3D, f"depth came, but {reason}")
                call.so_far = replace(conclusion, verdict=verdict)
            elif conclusion.frame.repeats and conclusion.verdict.describes_scene:
                # Too few repeats to call the camera frozen, but it shows nothing new either.
                verdict = Verdict.fault(Status.NO_IMAGE, REPEATED)
                call.so_far = replace(conclusion, verdict=verdict)
            call.frames_judged, call.fire = call.frames_judged + 1, True
            if call.frames_judged >= call.so_far.verdict.frames_to_settle:
                self._finish(call, call.so_far)

    def _finish(self, call: _Call, conclusion: Conclusion) -> None:
        if call in self._calls:
            self._calls.remove(call)
            if not self._calls:
                self._timer.cancel()
            call.reply.set_result(conclusion)
            self._node.executor.wake()  # or the coroutine would sleep until the next message
