"""One picture of frames from across a folder, with their labels drawn."""

from __future__ import annotations

import cv2
import numpy as np

from aero_perception.core import manifest
from aero_perception.core.arrays import Image
from aero_perception.core.outputs import Outputs
from aero_perception.media.drawing import class_colour
from aero_perception.media.image_files import read_image
from aero_perception.synth.dataset.coco_folder import CONTACT_SHEET, CocoFolder, Record

COLUMNS, ROWS, TILE_WIDTH = 4, 5, 480
IGNORED_COLOUR = (128, 128, 128)


def _tile(folder: CocoFolder, image: Record, annotations: list[Record]) -> Image:
    scale = TILE_WIDTH / image["width"]
    picture = read_image(folder.root / image["file_name"])
    tile = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    for each in annotations:
        colour = IGNORED_COLOUR if each["iscrowd"] else class_colour(each["category_id"] - 1)
        box = np.array(each["bbox"]) * scale
        cv2.rectangle(tile, box.round().astype(int).tolist(), colour)
        middle = box[:2] + box[2:] / 2
        tip = middle + np.array(each["axis"]) * box[2:].max() * 0.4
        if any(each["axis"]):
            start, end = np.round([middle, tip]).astype(int).tolist()
            cv2.arrowedLine(tile, start, end, colour, 1, cv2.LINE_AA)
    caption = " ".join([str(image["id"] - 1), *image.get("conditions", [])])
    cv2.rectangle(tile, (0, 0, 8 + 8 * len(caption), 18), (0, 0, 0), cv2.FILLED)
    cv2.putText(tile, caption, (4, 13), cv2.FONT_HERSHEY_SIMPLEX, 0.42, (255, 255, 255))
    return tile


def write_contact_sheet(folder: CocoFolder) -> bool:
    """Writes the sheet. Returns False if the folder holds one of the user's, which then stays."""
    outputs, path = Outputs("synth", "--out"), folder.root / CONTACT_SHEET
    if path.exists() and not outputs.owns(path):
        return False
    indices = sorted(folder.frames)
    chosen = np.linspace(0, len(indices) - 1, min(len(indices), COLUMNS * ROWS)).astype(int)
    tiles = [_tile(folder, *folder.frames[indices[place]]) for place in chosen]
    columns = min(COLUMNS, len(tiles))
    tiles += [np.zeros_like(tiles[0])] * (-len(tiles) % columns)
    rows = [np.hstack(tiles[start : start + columns]) for start in range(0, len(tiles), columns)]
    outputs.write(path, cv2.imencode(".jpg", np.vstack(rows))[1].tobytes())
    manifest.drop_old_entries(folder.root)  # so a resumed run leaves the bytes of an unbroken one
    return True
