"""Captures from recorded messages, with the checks that a node makes on live ones."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from aero_perception.core.arrays import Floats
from aero_perception.core.camera_model import calibration_warning
from aero_perception.core.errors import GeometryError, ImageError
from aero_perception.core.parameters import FixedParameters
from aero_perception.media import parameters as settings
from aero_perception.media.bags import INFO, message_types
from aero_perception.media.bit_depth import BitDepth
from aero_perception.media.camera_images import FROZEN_AFTER_REPEATS, Recorded
from aero_perception.media.capture import Capture
from aero_perception.media.captures.stored import CaptureSource, StoredCapture
from aero_perception.media.frame_ids import FrameIdHistory, frame_id_of
from aero_perception.media.sources import Unreadable
from aero_perception.media.spatial import calibrated_camera, registered_depth, stamps_too_far_apart
from aero_perception.media.topics import is_rectified


def read_recording(
    source: CaptureSource,
    messages: Iterable[Recorded | Unreadable],
    parameters: Mapping[str, Any],
    records: Sequence[Mapping[str, Any]] = (),
) -> Iterator[StoredCapture | Unreadable]:
    """Turns recorded messages into captures. `records` are a snapshot's, one for each image."""
    stream = _Stream()
    for index, message in enumerate(messages):
        if isinstance(message, Unreadable):
            yield Unreadable(message.message, source.name)
            continue
        record = records[index] if index < len(records) else {}
        values = {**record.get("parameters", {}), **parameters}
        own = {each.name: values[each.name] for each in settings.ALL if each.name in values}
        if source.kind != "bag":  # its frames are not one after another
            stream = _Stream()
        try:
            capture, warning = stream.read(message, FixedParameters(settings.ALL, own))
        except ImageError as error:
            yield Unreadable(f"{source.path}#{index}: {error}", source.frame_name(index))
            continue
        header = None if source.kind == "simulated" else message.header
        seconds = (message.time_ns or 0) / 1e9
        yield StoredCapture(source, index, capture, values, header, seconds, warning, record)


class _Stream:
    """What one camera's earlier messages say about the next."""

    def __init__(self) -> None:
        self._bit_depth: BitDepth | None = None
        self._frame_ids = FrameIdHistory()
        self._pixels, self._repeats, self._depth = b"", 0, b""

    def read(self, message: Recorded, parameters: FixedParameters) -> tuple[Capture, str]:
        """The capture of one message, and a warning about its calibration or an empty string."""
        depth_repeats = False
        if not parameters[settings.NOISELESS_CAMERA]:
            earlier, self._pixels = self._pixels, bytes(message.image.data)
            self._repeats = self._repeats + 1 if earlier == self._pixels else 0
            if message.depth is not None:
                earlier, self._depth = self._depth, bytes(message.depth.image.data)
                depth_repeats = earlier == self._depth
        self._frame_ids.add(frame_id_of(message), (message.time_ns or 0) / 1e9)
        self._bit_depth = self._bit_depth or BitDepth(parameters[settings.BIT_DEPTH])
        image = message.image.decode(bit_depth=self._bit_depth)
        size_wh = image.shape[1], image.shape[0]
        camera, depth, missing, warning = None, None, "", ""
        try:
            self._frame_ids.check_one_camera()
            info = _info(message)
            if (rectified := parameters[settings.RECTIFIED]) is None:
                rectified = bool(message.topic) and is_rectified(message.topic)
            camera = calibrated_camera(info, frame_id_of(message), size_wh, rectified)
            warning = calibration_warning(info, size_wh) or ""
            depth = _depth(message, parameters)
        except GeometryError as error:
            missing = str(error)
        frozen = self._repeats >= FROZEN_AFTER_REPEATS
        return Capture(image, depth, camera, missing, frozen, depth_repeats), warning


def _depth(message: Recorded, parameters: FixedParameters) -> Floats:
    if (depth := message.depth) is None:
        raise GeometryError("no depth image was recorded with this image")
    assert message.header is not None and depth.header is not None
    apart = abs(depth.header.stamp_ns - message.header.stamp_ns) / 1e9
    if apart > (tolerance := parameters[settings.DEPTH_TOLERANCE]):
        raise GeometryError(stamps_too_far_apart(apart, tolerance))
    return registered_depth(depth.image, frame_id_of(depth), frame_id_of(message), parameters)


def _info(message: Recorded) -> Any:
    if message.info is None:
        raise GeometryError("no camera_info was recorded with this image")
    try:
        return message_types().deserialize_cdr(message.info, INFO)
    except Exception as error:  # the generated parser fails in whatever way the bytes lead it to
        raise GeometryError("the recorded camera_info is damaged") from error
