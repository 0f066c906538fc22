"""What a configured node owns: the way from the camera's topic to the published results."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import NamedTuple, NoReturn, TypeVar

import numpy as np
from rclpy.node import Node
from sensor_msgs.msg import CompressedImage, Image

from aero_perception.core import arrays
from aero_perception.core.detections import Detections
from aero_perception.core.errors import DeviceError, GeometryError, ImageError
from aero_perception.core.status import Status
from aero_perception.inference.engine import Engine
from aero_perception.inference.postprocessing import MAX_DETECTIONS
from aero_perception.media.bit_depth import BitDepth
from aero_perception.media.camera_images import RawImage
from aero_perception.media.picture_quality import picture_fault
from aero_perception.ros.diagnostics.health import StreamHealth
from aero_perception.ros.diagnostics.logs import LimitedWarnings, TracebackLog
from aero_perception.ros.diagnostics.publishing import Diagnostics
from aero_perception.ros.inputs.depth_pairing import DepthPairing
from aero_perception.ros.inputs.frame import Frame
from aero_perception.ros.inputs.frame_order import FrameOrder
from aero_perception.ros.inputs.observation import Observation
from aero_perception.ros.inputs.spatial_inputs import SpatialInputs
from aero_perception.ros.inputs.subscriptions import FollowingSubscription
from aero_perception.ros.outputs.topics import Topics
from aero_perception.ros.parameters import common
from aero_perception.ros.parameters.declared import Parameters
from aero_perception.ros.parameters.triggers import TRIGGER_SERVICE
from aero_perception.ros.process.memory import LARGEST_REUSED_BLOCK, reuse_large_blocks
from aero_perception.ros.result import Result
from aero_perception.ros.services.detect import DetectService
from aero_perception.ros.task import Task
from aero_perception.ros.worker import NewestFrameWorker


class _Job(NamedTuple):
    frame: Frame
    roi: tuple[int, ...] | None
    tile_width: int | None
    bit_depth: BitDepth


class _Decoded(NamedTuple):
    job: _Job
    bgr: arrays.Image  # at the resolution that the search needs
    size_wh: tuple[int, int]

    @property
    def frame(self) -> Frame:
        return self.job.frame


def _decoded(job: _Job, needed_wh: tuple[int, int] | None) -> _Decoded:
    image = job.frame.image
    bgr = image.decode(needed_wh, job.bit_depth)
    if isinstance(image, RawImage):
        return _Decoded(job, bgr, (image.width, image.height))
    return _Decoded(job, bgr, (bgr.shape[1], bgr.shape[0]))


Work = TypeVar("Work", _Job, _Decoded, Observation)
NOTHING = Detections(np.empty((0, 4)), np.empty(0), np.empty(0, np.int64), ())


def _has_depth(work: _Job | _Decoded | Observation) -> bool:
    """Whether a frame comes with its depth.

    These are rare, so plain images must not displace them.
    """
    return work.frame.depth is not None


class Pipeline:
    """Decodes, detects and decides, each on a thread of its own.

    So the next frame is decoded during inference, and waiting for depth holds back no boxes.
    `_decode`, `_detect` and `_decide` run on those threads, and the rest on the executor's.
    """

    def __init__(
        self,
        node: Node,
        parameters: Parameters,
        model: str,
        task_type: type[Task],
        calls: DetectService,
    ) -> None:
        self._node, self._parameters, self._calls = node, parameters, calls
        self._log = LimitedWarnings(node.get_logger())
        self._tracebacks = TracebackLog(node.get_logger())
        self._bit_depth = BitDepth()
        self._stream: tuple[object, ...] = ()  # what the bit depth holds for
        self._health = StreamHealth()
        self._decoder: NewestFrameWorker[_Job] | None = None
        self._detector: NewestFrameWorker[_Decoded] | None = None
        self._decider: NewestFrameWorker[Observation] | None = None
        self._previous: Frame | None = None  # outlasts a pause, as a frozen camera does
        self._detected = FrameOrder(lambda: self.task.reset_search())
        self._decided = FrameOrder(lambda: self.task.reset())
        self._located_arrival = 0.0  # of the newest frame that was decided with depth
        self._result: Result | None = None
        self._seen: Observation | None = None
        with ExitStack() as parts:
            self.engine = Engine(model, parameters[common.DEVICE], parameters[common.THREADS])
            parts.callback(lambda: self.engine.close())
            self._topics = Topics(node, task_type.publishes_masks)
            parts.callback(self._topics.close)
            self._inputs = SpatialInputs(node, parameters, task_type.locates, self._submit_pair)
            parts.callback(self._inputs.close)
            self.task = task_type(node, parameters, self.engine, self._inputs)
            parts.callback(lambda: self.task.close())
            # Subscribed while inactive too, so a camera can be triggered right after activation.
            self.camera = FollowingSubscription.to_images(node, self._receive)
            parts.callback(self.camera.close)
            self._parts = parts.pop_all()

    def _receive(self, message: Image | CompressedImage) -> None:
        if self._decoder is None:
            return
        if len(message.data) > LARGEST_REUSED_BLOCK:
            reuse_large_blocks()
        previous = None if self._parameters[common.NOISELESS_CAMERA] else self._previous
        self._previous = frame = Frame.arriving_now(message, self._node.get_clock(), previous)
        keep = self.task.takes_late_depth and self.task.depth_patience() is not None
        frame = self._inputs.add_image(frame, self._calls.trigger_ns, keep)
        self._health.received(frame, self.camera.lost_before_last)
        # A task that searches with depth has no use for an image without its depth.
        if not self._submit_pair() and not (frame.deferred and self.task.searches_with_depth()):
            self._submit(frame)

    def _submit_pair(self) -> bool:
        """Submits an image again if its depth has come too late for the first pass."""
        patience = self.task.depth_patience()
        if patience is None or (frame := self._inputs.new_pair(patience)) is None:
            return False
        self._submit(frame)
        return True

    def _submit(self, frame: Frame) -> None:
        if self._decoder is None:
            return
        asked_for = self._calls.wants(frame)
        wanted = asked_for or not self._parameters[common.ON_REQUEST]
        search = self._parameters[common.ROI], self._parameters[common.TILE_WIDTH]
        job = _Job(frame, *search, self._bit_depth_for(frame.message))
        if wanted and self._decoder.offer(job):
            self._health.dropped()

    def _decode(self, job: _Job) -> None:
        assert self._detector is not None
        needs_all_pixels = job.roi or job.tile_width or self.engine.wants_detail
        decoded = _decoded(job, None if needs_all_pixels else self.engine.description.input_wh)
        if self._detector.offer(decoded):
            self._health.dropped()

    def _detect(self, decoded: _Decoded) -> None:
        assert self._decider is not None
        job, frame, topics = decoded.job, decoded.frame, self._topics
        # Asked once, so that who subscribes meanwhile gets no image that lacks its masks.
        masks, annotated = topics.masks_are_wanted, topics.annotated_is_wanted
        with_masks = masks or annotated or self.task.needs_masks()
        seen = Observation(frame, decoded.bgr, decoded.size_wh, NOTHING, (), job.roi, job.bit_depth)
        if self.task.searches_with_depth():
            seen = self._paired(seen)
        is_newest = self._detected.advance(frame)
        found = self.task.search(seen, with_masks)
        if self.engine.wants_detail and decoded.bgr.shape[1] < decoded.size_wh[0]:
            found = self.task.search(replace(seen, searched=_decoded(job, None).bgr), with_masks)
        self._seen = seen = found
        if not is_newest:  # a second pass, and boxes are published once and in order
            self._decider.offer(seen)
            return
        if seen.is_usable:
            topics.publish_detections(seen)
        self._health.published(frame)
        self._decider.offer(seen)
        if masks and seen.is_usable:
            topics.publish_masks(seen)
        if annotated and not self.task.annotates_decisions():
            topics.publish_annotated(seen.annotated(), seen)

    def _paired(self, seen: Observation) -> Observation:
        return replace(self._inputs.paired(seen, self.task.depth_patience()), is_paired=True)

    def _decide(self, seen: Observation) -> None:
        self._decided.advance(frame := seen.frame)
        if frame.arrival <= self._located_arrival or (frame.deferred and frame.depth is None):
            return
        seen = seen if seen.is_paired else self._paired(seen)
        if seen.depth_frame is not None:
            self._located_arrival = frame.arrival
        elif seen.depth_absence and self._inputs.pairing.lags:
            return  # no fault: the images that do get depth come again
        seen = replace(seen, call=self._calls.first_for(frame))
        try:
            result = self.task.decide(seen)
        except GeometryError as error:
            result = Result.fault(Status.NO_3D, str(error))
        except (ImageError, DeviceError):
            raise
        except Exception as error:  # Here too, so that a snapshot has the depth that led to it.
            result = self._own_fault(error, seen.frame)
        if result.describes_scene:
            self._health.located()
        elif result.status is Status.NO_3D and self.task.takes_late_depth:
            result = replace(result, awaits_depth=self._inputs.depth_may_follow(seen))
        self._announce(result := result.resting_on(seen))
        if result.picture and self.task.annotates_decisions() and self._topics.annotated_is_wanted:
            self._topics.publish_annotated(result.picture(result), seen)

    @property
    def active(self) -> bool:
        return self._detector is not None

    def start(self) -> None:
        self._health = StreamHealth()
        self._seen = self._result = None
        self._stream = ()
        self._inputs.pairing = DepthPairing()
        self.task.reset_search()
        self.task.reset()
        self._decider = NewestFrameWorker(partial(self._guarded, self._decide), _has_depth)
        self._detector = NewestFrameWorker(partial(self._guarded, self._detect), _has_depth)
        self._decoder = NewestFrameWorker(partial(self._guarded, self._decode), _has_depth)
        self.announce_model()

    def stop(self) -> None:
        """Stops the threads. Nothing is published once this has returned."""
        self._inputs.pairing.close()
        for worker in (self._decoder, self._detector, self._decider):
            if worker is not None:
                worker.close()
        self._decoder = self._detector = self._decider = None

    def close(self) -> None:
        self.stop()
        self._parts.close()

    def replace_engine(self, engine: Engine) -> None:
        """Swaps the engine, and keeps the subscriptions.

        If the task refuses it, nothing changes.
        """
        task = type(self.task)(self._node, self._parameters, engine, self._inputs)
        was_active = self.active
        self.stop()
        self.task.close()
        self.engine.close()
        self.engine, self.task = engine, task
        if was_active:
            self.start()

    def announce_model(self) -> None:
        if self.active:
            self._topics.announce_model(self.engine, self._parameters[common.SCORE_THRESHOLD])

    def latest(self) -> Result | None:
        """The last frame that was processed, or failing that, the last that arrived."""
        if self._result is not None or (frame := self._health.latest) is None:
            return self._result
        depth = self._inputs.depth_at_hand(frame)
        reason = "the frame was not processed"
        return Result(Status.INACTIVE, reason, frame=frame, depth=depth, info=self._inputs.info)

    def diagnostics(self) -> Diagnostics:
        hardware = self.engine.device_summary
        figures = {"model": str(self.engine.folder), "source": str(self.camera.source)}
        if not self.active:
            return Diagnostics(warnings=["inactive"], figures=figures, hardware=hardware)
        own = self.task.diagnostics(self._result)
        figures |= self._health.figures(self.task.locates) | own.figures
        if absence := self.camera.explain_absence():
            return Diagnostics([absence], own.warnings, figures, hardware)
        # A camera that is fired for each call is silent by design.
        streams = not self._parameters[TRIGGER_SERVICE]
        warnings = self._health.warnings(self._parameters[common.STALE_AFTER], streams)
        warnings += self._picture_warnings() + own.warnings
        return Diagnostics(self._health.errors(), warnings, figures, hardware)

    def _picture_warnings(self) -> list[str]:
        if (seen := self._seen) is None:
            return []
        may_be_plain = self.task.picture_may_be_plain
        is_bare = may_be_plain and self._result is not None and self._result.status is Status.EMPTY
        fault = picture_fault(
            seen.searched, seen.roi, may_be_plain=may_be_plain, may_be_grained=is_bare
        )
        warnings = [fault]
        if self.task.locates:
            warnings.append(self._inputs.calibration_warning(seen.size_wh))
        if seen.detections.is_capped:
            warnings.append(f"only the best {MAX_DETECTIONS} detections of a frame are published")
        return list(filter(None, warnings))

    def _bit_depth_for(self, message: Image | CompressedImage) -> BitDepth:
        """The stream's bit depth, learned anew after a change of encoding or of publisher."""
        bits = self._parameters[common.BIT_DEPTH]
        encoding = message.encoding if isinstance(message, Image) else message.format
        if (stream := (bits, encoding, self.camera.publisher_ids)) != self._stream:
            self._stream, self._bit_depth = stream, BitDepth(bits)
        return self._bit_depth

    def _guarded(self, stage: Callable[[Work], None], work: Work) -> None:
        try:
            stage(work)
        except DeviceError as error:
            # No later frame can succeed. Raised on the executor, the error ends the process.
            self._node.executor.create_task(_raise, error)
        except ImageError as error:
            self._health.skipped(str(error))
            self._log.warn(f"Skipped a frame: {error}")
            self._announce(Result.fault(Status.BAD_IMAGE, str(error), work.frame))
        except Exception as error:  # One frame that surprises a library must not end a shift.
            self._announce(self._own_fault(error, work.frame))

    def _own_fault(self, error: Exception, frame: Frame) -> Result:
        cause = (
            f"an internal error in aero_perception, {type(error).__name__}: {error}; "
            "the log has the traceback"
        )
        self._tracebacks.log(error)
        self._health.failed(cause)
        return Result.fault(Status.INTERNAL_ERROR, cause, frame)

    def _announce(self, result: Result) -> None:
        self._result = result
        self._calls.offer(result)


def _raise(error: Exception) -> NoReturn:
    raise error
