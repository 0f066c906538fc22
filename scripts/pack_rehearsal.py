"""Makes the bundled frames that fine-tuning rehearses, from a set that `aero synth bin` wrote."""

import argparse
import json
from pathlib import Path

import cv2

from aero_perception.core.bundled import REHEARSAL_FOLDER
from aero_perception.data.splits import RUN_LENGTH
from aero_perception.media.image_files import read_image

FRAMES, JPEG_QUALITY = 112, 75
IMAGE_KEYS = ("id", "file_name", "width", "height")
LABEL_KEYS = ("id", "image_id", "category_id", "bbox", "iscrowd", "segmentation")
TRAIT_KEYS = ("axis", "directed", "visibility")


def pack(source: Path) -> None:
    document = json.loads((source / "annotations.json").read_bytes())
    # One view of each pile, because the others show the same parts.
    images = [image for image in document["images"] if image["id"] % RUN_LENGTH == 1][:FRAMES]
    ids = {image["id"] for image in images}
    (REHEARSAL_FOLDER / "images").mkdir(parents=True)
    for image in images:
        pixels, quality = read_image(source / image["file_name"]), cv2.IMWRITE_JPEG_QUALITY
        cv2.imwrite(str(REHEARSAL_FOLDER / image["file_name"]), pixels, [quality, JPEG_QUALITY])
    packed = {
        "categories": document["categories"],
        "images": [{key: image[key] for key in IMAGE_KEYS} for image in images],
        "annotations": [
            {key: label[key] for key in (*LABEL_KEYS, *TRAIT_KEYS) if key in label}
            for label in document["annotations"]
            if label["image_id"] in ids
        ],
    }
    (REHEARSAL_FOLDER / "annotations.json").write_text(json.dumps(packed, separators=(",", ":")))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    pack(parser.parse_args().source)
