"""Writes small BOP scenes with depth, as inputs for the tests."""

import json

import cv2
import numpy as np

from aero_perception.media.image_files import write_image


def write_scene(folder, frames, depth_scale=0.1, pictures="rgb"):
    """`frames` have an `image`, a `depth` in metres and `intrinsics`."""
    (folder / "depth").mkdir(parents=True)
    cameras = {}
    for number, frame in enumerate(frames):
        write_image(folder / pictures / f"{number:06d}.png", frame.image)
        units = (frame.depth * 1000 / depth_scale).round().astype(np.uint16)
        cv2.imwrite(str(folder / "depth" / f"{number:06d}.png"), units)
        cameras[number] = {"cam_K": frame.intrinsics.ravel().tolist(), "depth_scale": depth_scale}
    (folder / "scene_camera.json").write_text(json.dumps(cameras))
    return folder
