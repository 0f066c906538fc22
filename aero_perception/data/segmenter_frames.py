"""A simulated frame as maps of its objects, which is what the segmenter learns from."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from pycocotools import mask as coco_masks

from aero_perception.core.arrays import Flags, Floats, Image, Integers
from aero_perception.media.stored_frames import StoredFrame


@dataclass(frozen=True)
class InstanceFrame:
    image: Image
    height: Floats  # towards the camera, in widths of a pixel
    instances: Integers  # uint16: 0 for the background
    # By the number in `instances`:
    visibility: Floats
    metal: Flags
    centres: Floats  # (N, 2)
    typical_side: float  # in pixels

    @classmethod
    def of(cls, frame: StoredFrame) -> InstanceFrame:
        records = frame.annotations
        instances = np.zeros(frame.depth.shape, np.uint16, order="F")
        for number, record in enumerate(records, start=1):
            instances[coco_masks.decode(record["segmentation"]).view(bool)] = number
        depth = np.where(frame.depth > 0, frame.depth, frame.depth.max())
        boxes = np.reshape([(0, 0, 0, 0), *(each["bbox"] for each in records)], (-1, 4))
        areas = [each["area"] for each in records if not each["iscrowd"]]
        return cls(
            frame.image,
            (-frame.intrinsics[0, 0] * np.log(depth / depth.mean())).astype(np.float32),
            np.ascontiguousarray(instances),
            np.array([0, *(each["visibility"] for each in records)], np.float32),
            np.array([False, *(each.get("metal", True) for each in records)]),
            boxes[:, :2] + boxes[:, 2:] / 2,
            float(np.sqrt(np.median(areas or [1600]))),
        )
