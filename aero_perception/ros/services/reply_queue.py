"""Lets a service answer many calls that came at once."""

from __future__ import annotations

from collections import deque

from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from rclpy.qos import QoSProfile
from rclpy.task import Future

# A service keeps 10 requests by default, and DDS overwrites the older ones without a word.
MANY_CALLS = QoSProfile(depth=1000)
# A client likewise keeps only 10 replies. At this pace it may be held up for 0.1 s and lose none.
REPLIES_AT_ONCE, PAUSE_SECONDS = 4, 0.05


class ReplyQueue:
    """Spaces a burst of replies out. A lone reply is not delayed."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._waiting: deque[Future] = deque()
        self._sent = 0
        steady = Clock(clock_type=ClockType.STEADY_TIME)
        self._timer = node.create_timer(PAUSE_SECONDS, self._release, clock=steady)
        self._timer.cancel()

    async def wait_for_turn(self) -> None:
        if self._sent >= REPLIES_AT_ONCE:
            self._waiting.append(turn := Future())
            await turn
        else:
            self._sent += 1
            self._timer.reset()

    def _release(self) -> None:
        self._sent = min(len(self._waiting), REPLIES_AT_ONCE)
        for _ in range(self._sent):
            self._waiting.popleft().set_result(None)
        if self._sent:
            self._timer.reset()
            self._node.executor.wake()  # or the coroutines would sleep until the next message
        else:
            self._timer.cancel()
