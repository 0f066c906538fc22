"""The `detect` service, and the wait for a frame that was taken after a call to any service."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from threading import Event

from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from rclpy.task import Future
from std_srvs.srv import Trigger

from aero_perception.core.errors import InputError
from aero_perception.core.status import Status
from aero_perception.picking.multi_bin import ANY_PICK, PickRequest
from aero_perception.ros.inputs.frame import Frame
from aero_perception.ros.inputs.observation import WaitingCall
from aero_perception.ros.parameters.common import DETECT_TIMEOUT
from aero_perception.ros.parameters.declared import Parameters
from aero_perception.ros.parameters.triggers import TRIGGER_SERVICE
from aero_perception.ros.result import Result
from aero_perception.ros.services.camera_trigger import CameraTrigger
from aero_perception.ros.services.reply_queue import MANY_CALLS, ReplyQueue

POLL_SECONDS = 0.05
# A stamp cannot be later than its frame's arrival. If it is, an old frame would pass for a new one.
MAX_STAMP_LEAD = 0.05
REPEATED = "the image may be frozen: it is the very same picture as the one before"


@dataclass(eq=False)
class _Call:
    at: float  # time.monotonic()
    ros_ns: int
    request: PickRequest
    vet: Callable[[Result], Result]  # may overrule a result that is of no use to this caller
    missing_setup: Callable[[], str | None]  # of what only this caller needs
    enough: int  # verified picks, after which no more parts need be fitted
    reply: Future = field(default_factory=Future)
    # A result holds this. With the reply in its place, the cycle would keep every frame in memory.
    answered: Event = field(default_factory=Event)
    changed_at: float = 0.0  # when a parameter last changed while it waited
    fire: bool = True  # whether the camera is still to be triggered
    frames_judged: int = 0
    so_far: Result | None = None  # the answer, should time run out

    def unfit(self, frame: Frame) -> str | None:
        """Says why the frame may be older than the call, or returns None."""
        if frame.arrival < self.at:
            return "it came before the call"
        if frame.arrival < self.changed_at:
            return "it came before a parameter changed"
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
    """Serves `detect`. A call waits for its frame as a coroutine, so the node goes on.

    All but `first_for` and `offer` runs on the executor.
    """

    def __init__(
        self,
        node: Node,
        parameters: Parameters,
        refusal: Callable[[], Result | None],
        explain_silence: Callable[[], str | None],
        on_answer: Callable[[Result], None],
    ) -> None:
        self._node, self._parameters = node, parameters
        self._refusal, self._explain_silence, self._on_answer = refusal, explain_silence, on_answer
        self._trigger = CameraTrigger(node, parameters)
        self.trigger_ns = 0  # when the camera was last fired, on the node's clock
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
            if call.so_far is None or call.so_far.frame is None:
                result = Result(Status.NO_IMAGE, f"a frame came, but {reason}")
                if reason is None:
                    result = Result(Status.NO_3D, "a frame came, but no 3D result in time")
                call.so_far = result
        return wanted

    def first_for(self, frame: Frame) -> WaitingCall | None:
        """The call that this frame is decided for. Calls with another request wait longer."""
        if not (calls := [each for each in list(self._calls) if not each.unfit(frame)]):
            return None
        call, timeout = calls[0], self._parameters[DETECT_TIMEOUT]
        enough = max(each.enough for each in calls if each.request == call.request)
        return WaitingCall(call.request, call.at + timeout, call.answered.is_set, enough)

    def offer(self, result: Result) -> None:
        if self._calls:
            self._node.executor.create_task(self._consider, result)

    def start_over(self) -> None:
        """Makes the waiting calls take a later frame, because a parameter has changed."""
        for call in self._calls:
            call.changed_at, call.fire = time.monotonic(), True
            call.frames_judged, call.so_far = 0, None
        if self._calls:  # as a task, so that the new values are in force
            self._node.executor.create_task(self._refuse_if_not_set_up)

    def abandon(self, result: Result) -> None:
        for call in list(self._calls):
            self._finish(call, result)

    async def answer(
        self,
        request: PickRequest = ANY_PICK,
        vet: Callable[[Result], Result] = lambda result: result,
        missing_setup: Callable[[], str | None] = lambda: None,
        enough: int = 1,
    ) -> Result:
        """Waits for the result of a frame that is taken after this moment."""
        now = time.monotonic(), self._node.get_clock().now().nanoseconds
        call = _Call(*now, request, vet, missing_setup, enough)
        result = self._refusal_of(call) or await self._wait(call)
        self._on_answer(result)
        return result

    async def _serve(self, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        result = await self.answer()
        response.success = result.status is Status.FOUND
        response.message = result.answer()
        await self._replies.wait_for_turn()
        return response

    async def _wait(self, call: _Call) -> Result:
        self._calls.append(call)
        if self._timer.is_canceled():
            self._timer.reset()
            self._poll()
        return await call.reply

    def _refusal_of(self, call: _Call) -> Result | None:
        if (refusal := self._refusal()) is None and (missing := call.missing_setup()):
            return Result(Status.NOT_SET_UP, missing)
        return refusal

    def _refuse_if_not_set_up(self) -> None:
        for call in list(self._calls):
            if refusal := self._refusal_of(call):
                self._finish(call, refusal)

    def _poll(self) -> None:
        timeout = self._parameters[DETECT_TIMEOUT]
        for call in [each for each in self._calls if time.monotonic() - each.at >= timeout]:
            self._finish(call, self._out_of_time(call, timeout))
        if any(call.fire for call in self._calls) and self._parameters[TRIGGER_SERVICE]:
            self._fire()

    def _out_of_time(self, call: _Call, timeout: float) -> Result:
        obstacle = self._trigger.obstacle
        if call.so_far is None:
            reason = obstacle or self._explain_silence() or f"no frame came within {timeout:g} s"
            return Result(Status.NO_IMAGE, reason)
        # A camera may stream its images, and need the trigger only for depth.
        if obstacle and not call.frames_judged:
            return replace(call.so_far, reason=f"{call.so_far.reason}; {obstacle}")
        return call.so_far

    def _fire(self) -> None:
        """Triggers the camera once for all the calls that wait."""
        now = self._node.get_clock().now().nanoseconds
        try:
            if self._trigger.fire(lambda cause: self.abandon(Result(Status.NO_IMAGE, cause))):
                self.trigger_ns = now
                for call in self._calls:
                    call.fire = False
        except InputError as error:
            self.abandon(Result(Status.NOT_SET_UP, str(error)))

    def _consider(self, result: Result) -> None:
        for call in list(self._calls):
            if result.frame is None or call.unfit(result.frame):
                continue
            call.fire = True
            if result.request not in (None, call.request):
                continue
            call.so_far = call.vet(result)
            if result.depth is not None and (reason := call.unfit(result.depth)):
                call.so_far = result.overruled(Status.NO_3D, f"depth came, but {reason}")
            elif result.frame.repeats and result.describes_scene:
                # Too few repeats to call the camera frozen, but it shows nothing new either.
                call.so_far = result.overruled(Status.NO_IMAGE, REPEATED)
            if result.awaits_depth:
                continue
            call.frames_judged += 1
            if call.frames_judged >= call.so_far.frames_to_settle:
                self._finish(call, call.so_far)

    def _finish(self, call: _Call, result: Result) -> None:
        if call in self._calls:
            self._calls.remove(call)
            if not self._calls:
                self._timer.cancel()
                self._trigger.abandon()
            call.answered.set()
            call.reply.set_result(result)
            self._node.executor.wake()  # or the coroutine would sleep until the next message
