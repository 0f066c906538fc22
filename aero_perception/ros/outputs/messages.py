"""Our types as ROS messages, and back."""

import array
from collections.abc import Sequence

import numpy as np
from sensor_msgs.msg import Image
from std_msgs.msg import Header
from vision_msgs.msg import (
    Detection2D,
    Detection2DArray,
    LabelInfo,
    ObjectHypothesisWithPose,
    VisionClass,
)

from aero_perception.core import arrays
from aero_perception.core.detections import Detections


def detections_message(
    detections: Detections, ids: Sequence[str], header: Header
) -> Detection2DArray:
    message = Detection2DArray(header=header)
    rows = zip(
        detections.xyxy.tolist(), detections.scores.tolist(), detections.labels, ids, strict=True
    )
    for (x0, y0, x1, y1), score, label, object_id in rows:
        result = ObjectHypothesisWithPose()
        result.hypothesis.class_id = label
        result.hypothesis.score = score
        detection = Detection2D(header=header, id=object_id)
        detection.results.append(result)
        box = detection.bbox
        box.center.position.x = (x0 + x1) / 2
        box.center.position.y = (y0 + y1) / 2
        box.size_x = x1 - x0
        box.size_y = y1 - y0
        message.detections.append(detection)
    return message


def detections_from_message(message: Detection2DArray, class_names: Sequence[str]) -> Detections:
    boxes = [detection.bbox for detection in message.detections]
    centres = np.reshape([(box.center.position.x, box.center.position.y) for box in boxes], (-1, 2))
    sizes = np.reshape([(box.size_x, box.size_y) for box in boxes], (-1, 2))
    hypotheses = [detection.results[0].hypothesis for detection in message.detections]
    return Detections(
        xyxy=np.hstack([centres - sizes / 2, centres + sizes / 2]),
        scores=np.array([hypothesis.score for hypothesis in hypotheses]),
        class_ids=np.array([class_names.index(h.class_id) for h in hypotheses], dtype=np.int64),
        class_names=tuple(class_names),
    )


def image_message(bgr: arrays.Image, header: Header) -> Image:
    return _pixels_message(bgr, "bgr8", header)


def instance_image_message(instances: arrays.Integers, header: Header) -> Image:
    return _pixels_message(instances.astype("<u2", copy=False), "mono16", header)


def depth_message(metres: arrays.Floats, header: Header) -> Image:
    return _pixels_message(metres.astype("<f4", copy=False), "32FC1", header)


def _pixels_message(pixels: np.ndarray, encoding: str, header: Header) -> Image:
    height, width = pixels.shape[:2]
    step = pixels[0].nbytes
    message = Image(header=header, height=height, width=width, step=step, encoding=encoding)
    # Some distributions check anything but an array.array element by element.
    message.data = array.array("B")
    message.data.frombytes(np.ascontiguousarray(pixels).data.cast("B"))
    return message


def label_info_message(class_names: Sequence[str], threshold: float, header: Header) -> LabelInfo:
    classes = [VisionClass(class_id=index, class_name=n) for index, n in enumerate(class_names)]
    return LabelInfo(header=header, class_map=classes, threshold=float(threshold))
