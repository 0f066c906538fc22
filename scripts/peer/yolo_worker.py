"""Runs a YOLO26n for yolo_peer.py. See yolo_loading.py.

yolo_worker.py MODEL detect|segment FOLDER
"""

import sys
import time
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from pycocotools import mask as coco_masks

from serving import serve
from yolo_loading import FRAME_HW, ultralytics_model

NMS_OVERLAP = 0.5  # on held-out heaps, this scores higher than its default of 0.7


def predict(model: Any, images: list[str], threshold: float, records: bool) -> list[dict[str, Any]]:
    results = []
    for frame in [cv2.imread(path) for path in images]:
        started = time.perf_counter()
        (found,) = model.predict(
            frame, imgsz=FRAME_HW, conf=threshold, iou=NMS_OVERLAP, device="cpu", verbose=False
        )
        whole = (time.perf_counter() - started) * 1000
        results.append({"count": len(found), "whole": whole, "network": found.speed["inference"]})
        if records:
            masks = found.masks.data.numpy() if len(found) else ()
            encoded = (coco_masks.encode(np.asfortranarray(mask, np.uint8)) for mask in masks)
            results[-1]["masks"] = [each["counts"].decode() for each in encoded]
            results[-1]["rows"] = found.boxes.data.tolist()
    return results


if __name__ == "__main__":
    source, task, folder = sys.argv[1:]
    serve(lambda: partial(predict, ultralytics_model(source, Path(folder), task)))
