"""How many objects the region proposals find, in simulated piles of shapes that are new to them."""

from __future__ import annotations

import time
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from pycocotools import mask as coco_masks

from aero_perception.bench.tables import markdown_table
from aero_perception.core.masks import run_lengths
from aero_perception.media.capture import Capture
from aero_perception.media.depth_cameras import DepthCamera
from aero_perception.media.stored_frames import StoredFrame, read_stored_frames
from aero_perception.picking.proposals.regions import RegionProposals
from aero_perception.picking.scene.workspace import WorkPlane, Workspace

WELL_VISIBLE, MATCHING_IOU = 0.7, 0.75
HEADINGS = (
    *("Depth", "Objects", "Recall, IoU 0.5", "Recall, IoU 0.75"),
    *("First is an object", "Regions a frame", "CPU ms a frame"),
)


def run_experiment(folder: Path, proposals: RegionProposals) -> str:
    """Scores the proposals on a set of generated shapes, with no bin and no size given."""
    rows = [
        [camera.value, *score(proposals, read_stored_frames(folder, True, camera))]
        for camera in DepthCamera
    ]
    rows.append(["none", *score(proposals, read_stored_frames(folder), with_depth=False)])
    return markdown_table(HEADINGS, rows)


def score(
    proposals: RegionProposals, frames: Iterable[StoredFrame], with_depth: bool = True
) -> list[str]:
    best, firsts, counts, seconds = [], [], [], []
    for frame in frames:
        capture = Capture.from_arrays(frame.image, frame.depth, frame.intrinsics)
        assert capture.camera is not None
        assert capture.depth is not None
        surface = capture.depth if with_depth else WorkPlane(float(np.nanmedian(capture.depth)))
        started = time.process_time()
        found = proposals.find(Workspace(capture.camera, surface, capture.image))
        seconds.append(time.process_time() - started)
        counts.append(len(found))
        objects = [
            each["segmentation"]
            for each in frame.annotations
            if each["visibility"] >= WELL_VISIBLE and not each["iscrowd"]
        ]
        if objects:
            masks = [run_lengths(found.pixel_mask(n, capture.size_wh)) for n in range(len(found))]
            overlaps = np.zeros((1, len(objects)))
            if masks:
                overlaps = coco_masks.iou(masks, objects, [0] * len(objects))
            best += overlaps.max(axis=0).tolist()
            firsts.append(overlaps[0].max() >= MATCHING_IOU)
    shares = np.array(best) >= 0.5, np.array(best) >= MATCHING_IOU, np.array(firsts)
    return [
        str(len(best)),
        *(f"{each.sum() / max(len(each), 1):.1%}" for each in shares),
        f"{np.mean(counts):.0f}",
        f"{1000 * np.median(seconds):.0f}",
    ]
