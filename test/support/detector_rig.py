"""Cameras, subscribers and a lifecycle manager around the real executable, over DDS."""

import itertools
import json
import os
import signal
import sys
import time
from contextlib import ExitStack, contextmanager

import cv2
import numpy as np
import pytest
from diagnostic_msgs.msg import DiagnosticArray
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState, GetState
from moveit_msgs.msg import CollisionObject
from moveit_msgs.srv import GraspPlanning
from rcl_interfaces.srv import SetParameters
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.parameter import Parameter
from rclpy.qos import QoSProfile, ReliabilityPolicy
from rclpy.time import Time
from sensor_msgs.msg import CompressedImage, Image
from std_msgs.msg import Header
from std_srvs.srv import Trigger
from vision_msgs.msg import Detection2DArray

from aero_perception.bench.local_ros import BIN, running
from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.data.reading import read_set
from aero_perception.ros.outputs.messages import image_message

DEADLINE_SECONDS = 60
# No test's answer may depend on the machine's speed, unless the test sets a timeout itself.
PATIENT = {"detect_timeout": 50}
QUICK = {"device": "cpu", "threads": 1, "diagnostics_period": 0.1}
DROPPED_REPLY = "failed to send response"
_seeds = itertools.count()


def labelled_samples():
    return [sample for split in read_set(SAMPLE_FOLDER).splits.values() for sample in split]


def new_picture(width=160, height=120):
    """Grey with a little noise, and never the same twice."""
    return np.random.default_rng(next(_seeds)).integers(120, 124, (height, width, 3), np.uint8)


def header(seconds=None, frame_id="camera"):
    nanoseconds = time.time_ns() if seconds is None else round(seconds * 1e9)
    return Header(stamp=Time(nanoseconds=nanoseconds).to_msg(), frame_id=frame_id)


def raw_frame(bgr=None, **header_fields):
    return image_message(new_picture() if bgr is None else bgr, header(**header_fields))


def live_frame(bgr):
    """The picture with one value changed, so that it is no repeat of the frame before."""
    bgr = np.array(bgr)
    bgr[0, 0, 0] ^= next(_seeds) % 8
    return raw_frame(bgr)


def compressed_frame(bgr=None, suffix="jpeg"):
    _, encoded = cv2.imencode(f".{suffix}", new_picture() if bgr is None else bgr)
    return CompressedImage(header=header(), format=suffix, data=encoded.tobytes())


def stamp_ns(message):
    return Time.from_msg(message.header.stamp).nanoseconds


def patched(program, code):
    """The command that runs an executable after some lines of Python, such as a planted fault."""
    lines = (
        "import signal",
        # As the executable does first of all, before an import starts a thread.
        "signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})",
        code,
        "from aero_perception.ros import executables",
        f"executables.{program}()",
    )
    return [sys.executable, "-c", "\n".join(lines)]


class Rig(ExitStack):
    def __init__(self, context, namespace, folder):
        super().__init__()
        self.namespace = namespace
        self.log_file = folder / "detector.log"
        self.log_file.touch()
        self.node = Node("rig", namespace=namespace, context=context)
        self.callback(self.node.destroy_node)
        self._executor = SingleThreadedExecutor(context=context)
        self.callback(self._executor.shutdown)
        self._executor.add_node(self.node)
        self._clients, self._heard_from = {}, set()
        self.results = self.collect(Detection2DArray, "detections")
        self._diagnostics = self.collect(DiagnosticArray, "/diagnostics")
        # Made before the node, which then learns of them all with its first request.
        self._client(Trigger, "detect")
        self._client(Trigger, "snapshot")
        self._client(GraspPlanning, "grasps")

    @property
    def log(self):
        return self.log_file.read_text()

    def spawn(self, *ros_arguments, program="parts_detector", patch=None, **parameters):
        """Start the executable without waiting for it."""
        command = patched(program, patch) if patch else [BIN / program]
        command += ["--ros-args", "-r", f"__ns:={self.namespace}"]
        for name, value in (QUICK | parameters).items():
            command += ["-p", f"{name}:={value}"]
        self.process = self.enter_context(running([*command, *ros_arguments], self.log_file))
        return self.process

    def start(self, *ros_arguments, **parameters):
        """Start the executable, and wait until it has configured and activated itself."""
        self.spawn(*ros_arguments, **(PATIENT | parameters))
        assert self.state() == "active"

    @contextmanager
    def node_paused(self):
        """What is sent meanwhile meets the node all at once."""
        self.process.send_signal(signal.SIGSTOP)
        os.waitpid(self.process.pid, os.WUNTRACED)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def collect(self, message_type, topic, qos=100):
        messages = []
        self.node.create_subscription(message_type, topic, messages.append, qos)
        return messages

    def camera(self, topic="image", message_type=Image, reliable=True):
        reliability = ReliabilityPolicy.RELIABLE if reliable else ReliabilityPolicy.BEST_EFFORT
        qos = QoSProfile(depth=10, reliability=reliability)
        return self.node.create_publisher(message_type, topic, qos)

    def stream(self, camera, make_frame=raw_frame, rate=20):
        """Publish for as long as the test waits on something, or until the timer is cancelled."""
        return self.node.create_timer(1 / rate, lambda: camera.publish(make_frame()))

    def wait_until(self, condition, what):
        deadline = time.monotonic() + DEADLINE_SECONDS
        while not (outcome := condition()):
            if time.monotonic() > deadline:
                pytest.fail(f"Timed out on: {what}\nStatus: {self._statuses()[-1:]}\n{self.log}")
            self._executor.spin_once(timeout_sec=0.02)
        return outcome

    def listen_for(self, seconds):
        end = time.monotonic() + seconds
        self.wait_until(lambda: time.monotonic() > end, "a pause")

    def wait_for_results(self, count=1):
        target = len(self.results) + count
        self.wait_until(lambda: len(self.results) >= target, f"{count} more results")

    def answer_to(self, camera, frame):
        """Publish the frame exactly once, and return the result that has its header."""
        self.wait_until(camera.get_subscription_count, "the node's subscription")
        self.wait_for_publishers("detections")
        camera.publish(frame)
        return self.result_for(frame)

    def wait_for_publishers(self, *topics):
        """What is published before this side has discovered the publisher may never arrive."""
        names = [self.node.resolve_topic_name(topic) for topic in topics]
        self.wait_until(lambda: all(map(self.node.count_publishers, names)), f"{topics}")

    def result_for(self, frame):
        def answers():
            return [result for result in self.results if result.header == frame.header]

        return self.wait_until(answers, f"the result for {frame.header}")[-1]

    def wait_for_status(self, text="", meanwhile=lambda: None):
        """The next diagnostic status whose message has the text, made after this call."""
        self._diagnostics.clear()
        now = time.time_ns()

        def matching():
            meanwhile()
            return [status for status in self._statuses(now) if text in status.message]

        return self.wait_until(matching, f"diagnostics that say '{text}'")[-1]

    def figures(self):
        return {pair.key: pair.value for pair in self.wait_for_status().values}

    def state(self):
        return self.call(GetState, "get_state").current_state.label

    def change_state(self, label="", transition_id=0):
        if "detector/change_state" not in self._heard_from:
            # A first request may have to be repeated, so let it be one that changes nothing.
            self.call(ChangeState, "change_state", transition=Transition(label="greeting"))
        transition = Transition(id=transition_id, label=label)
        return self.call(ChangeState, "change_state", transition=transition).success

    def set_parameter(self, name, value):
        parameters = [Parameter(name, value=value).to_parameter_msg()]
        return self.call(SetParameters, "set_parameters", parameters=parameters).results[0]

    def detect(self):
        return _answer(self.call(Trigger, "detect"))

    def grasps(self, part="", bins=()):
        return self.grasps_of(self.ask_for_grasps(part, bins))

    def ask_for_grasps(self, part="", bins=()):
        target = CollisionObject(id=part)
        return self.ask(GraspPlanning, "grasps", target=target, support_surfaces=list(bins))

    def grasps_of(self, reply):
        """The code, the status word, the details and the grasps of a call to `grasps`."""
        self.wait_until(reply.done, "the answer of grasps")
        code = reply.result().error_code
        status, _, details = code.message.partition(" ")
        return code.val, status, json.loads(details), list(reply.result().grasps)

    def answer_of(self, reply):
        """The status word and the details of a call to `detect`."""
        self.wait_until(reply.done, "the answer of detect")
        return _answer(reply.result())

    def call(self, service_type, name, **request):
        """Fast DDS drops a reply if the node has not yet discovered the client, and logs that."""
        service = name if service_type is Trigger else f"detector/{name}"
        drops = self.log.count(DROPPED_REPLY)
        reply = self.ask(service_type, service, **request)

        def was_dropped():
            return service not in self._heard_from and self.log.count(DROPPED_REPLY) > drops

        self.wait_until(lambda: reply.done() or was_dropped(), f"the reply from {service}")
        if not reply.done():
            return self.call(service_type, name, **request)
        self._heard_from.add(service)
        return reply.result()

    def ask(self, service_type, name, **request):
        client = self._client(service_type, name)
        self.wait_until(client.service_is_ready, f"the service {name}")
        return client.call_async(service_type.Request(**request))

    def _client(self, service_type, name):
        if name not in self._clients:
            self._clients[name] = self.node.create_client(service_type, name)
        return self._clients[name]

    def _statuses(self, since_ns=0):
        return [
            status
            for message in self._diagnostics
            # Simulated time starts near 0, and cannot be compared with ours.
            if stamp_ns(message) >= since_ns or stamp_ns(message) < since_ns / 2
            for status in message.status
            if status.name == f"{self.namespace}/detector"
        ]


def _answer(response):
    status, _, details = response.message.partition(" ")
    assert response.success == (status == "FOUND")
    return status, json.loads(details)
