"""What a configured node owns: the way from the camera's topic to the published results."""

from contextlib import ExitStack
from typing import NoReturn

from rclpy.node import Node
from sensor_msgs.msg import CompressedImage, Image

from aero_perception.core.errors import DeviceError, ImageError
from aero_perception.inference.engine import Engine
from aero_perception.ros.camera import CameraSubscription
from aero_perception.ros.diagnostics import Report
from aero_perception.ros.frame import Frame
from aero_perception.ros.health import StreamHealth
from aero_perception.ros.logs import LimitedWarnings
from aero_perception.ros.outputs import Outputs
from aero_perception.ros.parameters import Parameters
from aero_perception.ros.settings import DEVICE, ROI, SCORE_THRESHOLD, STALE_AFTER, THREADS
from aero_perception.ros.worker import NewestFrameWorker


class Pipeline:
    """`_process` runs on the worker's thread, and everything else on the executor's."""

    def __init__(self, node: Node, parameters: Parameters, model: str) -> None:
        self._node = node
        self._parameters = parameters
        self._log = LimitedWarnings(node.get_logger())
        self._health = StreamHealth()
        self._worker: NewestFrameWorker[Frame] | None = None
        with ExitStack() as parts:
            self._engine = Engine(model, parameters[DEVICE], parameters[THREADS])
            parts.callback(self._engine.close)
            self._outputs = Outputs(node)
            parts.callback(self._outputs.close)
            # Subscribed while inactive too, so a camera can be triggered right after activation.
            self._camera = CameraSubscription(node, "image", self._receive)
            parts.callback(self._camera.close)
            self._parts = parts.pop_all()

    def start(self) -> None:
        self._health = StreamHealth()
        self._worker = NewestFrameWorker(self._process)
        self.announce_model()

    def stop(self) -> None:
        """Nothing is published once this has returned."""
        if self._worker is not None:
            self._worker.close()
            self._worker = None

    def close(self) -> None:
        self.stop()
        self._parts.close()

    def announce_model(self) -> None:
        if self._worker is not None:
            self._outputs.announce_model(self._engine, self._parameters[SCORE_THRESHOLD])

    def report(self) -> Report:
        hardware = self._engine.device_summary
        figures = {"model": str(self._engine.folder), "source": str(self._camera.source)}
        if self._worker is None:
            return Report(warnings=["inactive"], figures=figures, hardware=hardware)
        figures |= self._health.figures()
        if absence := self._camera.explain_absence():
            return Report(errors=[absence], figures=figures, hardware=hardware)
        warnings = self._health.warnings(self._parameters[STALE_AFTER])
        return Report(warnings=warnings, figures=figures, hardware=hardware)

    def _receive(self, message: Image | CompressedImage) -> None:
        if self._worker is not None:
            frame = Frame.arriving_now(message, self._node.get_clock())
            self._health.received(frame, displaced_another=self._worker.offer(frame))

    def _process(self, frame: Frame) -> None:
        try:
            self._answer(frame)
        except DeviceError as error:
            # No later frame can succeed. Raised on the executor, the error ends the process.
            self._node.executor.create_task(_raise, error)
        except ImageError as error:
            self._skip(str(error))
        except Exception as error:  # One frame that surprises a library must not end a shift.
            self._skip(f"unexpected {type(error).__name__}: {error}")

    def _answer(self, frame: Frame) -> None:
        header = frame.message.header
        bgr = frame.decode()
        threshold, roi = self._parameters[SCORE_THRESHOLD], self._parameters[ROI]
        detections = self._engine.detect(bgr, threshold, roi)
        self._outputs.publish_detections(detections, header)
        self._health.answered(frame)
        self._outputs.publish_annotated(bgr, detections, header)

    def _skip(self, cause: str) -> None:
        self._health.skipped(cause)
        self._log.warn(f"Skipped a frame: {cause}")


def _raise(error: Exception) -> NoReturn:
    raise error
