"""Turns a folder of simulated frames into an RGB-D bag. It needs none of the `synth` extra."""

import json
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from aero_perception.core.errors import InputError
from aero_perception.media.image_files import read_image
from aero_perception.media.rgbd_bag import RgbdFrame, write_rgbd_bag

SAMPLE_FOLDER = Path(__file__).parent.parent / "sample"


def write_bag(folder: Path, out: Path) -> int:
    """Returns the number of frames. They are in the order of the folder's annotations.json."""
    try:
        document = json.loads((folder / "annotations.json").read_bytes())
        depth_unit, images = document["info"]["depth_unit"], document["images"]
        files = [folder / image[key] for image in images for key in ("file_name", "depth_file")]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"{folder}: is not a folder that `aero synth` wrote") from error
    if missing := [path for path in files if not path.is_file()]:
        raise InputError(f"{missing[0]}: is missing; repeat `aero synth` to render it again")

    def frame(image: dict[str, Any]) -> RgbdFrame:
        path = folder / image["depth_file"]
        steps = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_UNCHANGED)
        if steps is None:
            raise InputError(f"{path}: is damaged; delete it and repeat `aero synth`")
        intrinsics = np.array(image["intrinsics"], float).reshape(3, 3)
        return RgbdFrame(read_image(folder / image["file_name"]), steps * depth_unit, intrinsics)

    write_rgbd_bag(out, map(frame, images))
    return len(images)
