"""What the page can ask for: pictures, previews, saving and deleting. It knows nothing of HTTP."""

from __future__ import annotations

import base64
import hashlib
import json
import threading
from functools import lru_cache, reduce
from typing import Annotated, Any

import cv2
import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from aero_perception.core.arrays import Image
from aero_perception.core.errors import InputError
from aero_perception.core.resizing import fitted_size, resize
from aero_perception.data.formats.coco_masks import polygons_of
from aero_perception.data.outlines import outline_or_box
from aero_perception.data.provenance import file_digest
from aero_perception.data.samples import Instance, Sample
from aero_perception.media.image_files import read_image
from aero_perception.transplant.grafting import graft
from aero_perception.transplant.label_checks import label_fault
from aero_perception.transplant.library import pixels_of
from aero_perception.transplant.output_folder import OutputFolder, Record, SavedImage
from aero_perception.transplant.placement import Placement
from aero_perception.transplant.transplanter import Transplanter

PREVIEW_WH, THUMBNAIL_WH = (1400, 1400), (160, 120)
OWN_BGR, ADDED_BGR = (120, 230, 90), (255, 208, 64)  # as COLOURS in common.js
MOST_DEFECTS = 30
TOO_MANY_DEFECTS = f"A picture takes at most {MOST_DEFECTS} defects. Save it, or remove one."

Index = Annotated[int, Field(ge=0)]
Coordinate = Annotated[float, Field(ge=-1e5, le=1e5)]


class Placed(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    defect: Index
    x: Coordinate
    y: Coordinate
    degrees: Annotated[float, Field(ge=-360, le=360)]
    scale: Annotated[float, Field(ge=0.05, le=20)]


class Draft(BaseModel):
    model_config = ConfigDict(extra="forbid")

    image: Index
    placed: tuple[Placed, ...]
    plain: bool = False


class Deletion(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str


class Workbench:
    """Answers the page's requests. An unknown index or name raises IndexError."""

    def __init__(self, transplanter: Transplanter, folder: OutputFolder) -> None:
        self._transplanter, self._library, self._folder = transplanter, transplanter.library, folder
        self._saving = threading.Lock()
        # While one defect is dragged, those placed before it stay as they are.
        self._blended = lru_cache(8)(self._blend)

    def contents(self) -> dict[str, Any]:
        images = [
            {
                "name": self._library.name_of(sample),
                "size": sample.size_wh,
                "labels": [_shown_label(item) for item in sample.instances],
            }
            for sample in self._library.images
        ]
        defects = [
            {
                "label": defect.label,
                "from": self._library.name_of(defect.sample),
                "imageWidth": defect.sample.size_wh[0],
                "outline": [
                    (polygon - defect.centre).round(1).tolist() for polygon in defect.polygons
                ],
            }
            for defect in self._library.defects
        ]
        limit = {"defects": MOST_DEFECTS, "message": TOO_MANY_DEFECTS}
        return {"images": images, "defects": defects, "limit": limit} | self.saved()

    def saved(self) -> dict[str, Any]:
        listed = [
            {
                "name": name,
                "added": [label for label, each in image.labels if _source_of(each)],
                "sources": [each["file_name"] for each in image.record.get("made_from", ())],
            }
            for name, image in self._folder.saved_images().items()
        ]
        return {"saved": listed}

    def thumbnail(self, kind: str, index: int) -> bytes:
        if kind == "image":
            return _jpeg(pixels_of(self._library.images[index]), THUMBNAIL_WH)
        defect = self._library.defects[index]
        reach = 0.6 * defect.side + 8
        left, top, right, bottom = (
            np.hstack([defect.centre - reach, defect.centre + reach]).clip(0).astype(int)
        )
        return _jpeg(pixels_of(defect.sample)[top:bottom, left:right], THUMBNAIL_WH)

    def saved_picture(self, name: str) -> bytes:
        self._saved_image(name)
        return _jpeg(read_image(self._folder.image_path(name)), PREVIEW_WH)

    def saved_thumbnail(self, name: str) -> bytes:
        labels, pixels = (
            self.saved_labels(name)["labels"],
            read_image(self._folder.image_path(name)),
        )
        thickness = max(1, round(max(pixels.shape) / THUMBNAIL_WH[0]))
        for each in labels:
            polygons = [np.array(polygon).round().astype(np.int32) for polygon in each["outline"]]
            cv2.polylines(
                pixels, polygons, True, ADDED_BGR if each["source"] else OWN_BGR, thickness
            )
        return _jpeg(pixels, THUMBNAIL_WH)

    def saved_labels(self, name: str) -> dict[str, Any]:
        image = self._saved_image(name)
        sources = [each["file_name"] for each in image.record.get("made_from", ())]
        return {
            "size": [image.record["width"], image.record["height"]],
            "background": sources[0] if sources else "the image",
            "labels": [
                _shown_label(_instance_of(label, each)) | {"source": _source_of(each)}
                for label, each in image.labels
            ],
        }

    def delete(self, deletion: Deletion) -> dict[str, Any]:
        self._folder.delete(deletion.name)
        return self.saved()

    def follow_deletions(self) -> None:
        self._folder.flush()

    def preview(self, draft: Draft) -> dict[str, Any]:
        background, placements = self._parse(draft)
        if draft.plain:
            pixels = reduce(_pasted, placements, pixels_of(background))
        else:
            pixels = self._blended(draft.image, draft.placed)
        picture = base64.b64encode(_jpeg(pixels, PREVIEW_WH)).decode()
        return {"picture": picture, "fault": label_fault(background, placements)}

    def save(self, draft: Draft) -> dict[str, Any]:
        background, placements = self._parse(draft)
        if fault := label_fault(background, placements) if placements else "Add a defect first.":
            raise InputError(fault)
        name = self._name_of(background, placements)
        with self._saving:
            if is_new := name not in self._folder.names:
                self._transplanter.save(self._folder, name, background, placements, flush=True)
            return {"name": name, "isNew": is_new} | self.saved()

    def _saved_image(self, name: str) -> SavedImage:
        if (image := self._folder.saved_images(only=name).get(name)) is None:
            raise IndexError
        return image

    def _name_of(self, background: Sample, placements: list[Placement]) -> str:
        """A name made from the draft's content, so that the same draft is saved only once."""
        added = sorted(
            (
                file_digest(each.defect.sample.path),
                each.defect.label,
                self._transplanter.restyles(each),
                np.concatenate(each.outline(background.size_wh)).round(2).tolist(),
            )
            for each in placements
        )
        own = [(item.label, item.xyxy) for item in background.instances]
        described = json.dumps([file_digest(background.path), own, added], default=float)
        return f"transplant_by_hand_{hashlib.sha256(described.encode()).hexdigest()[:12]}"

    def _parse(self, draft: Draft) -> tuple[Sample, list[Placement]]:
        if len(draft.placed) > MOST_DEFECTS:
            raise InputError(TOO_MANY_DEFECTS)
        background = self._library.images[draft.image]
        placements = [self._placement(each) for each in draft.placed]
        self._library.check_unchanged([background, *(each.defect.sample for each in placements)])
        return background, placements

    def _placement(self, placed: Placed) -> Placement:
        defect = self._library.defects[placed.defect]
        return Placement(defect, placed.x, placed.y, placed.degrees, placed.scale)

    def _blend(self, image: int, placed: tuple[Placed, ...]) -> Image:
        if not placed:
            return pixels_of(self._library.images[image])
        before = self._blended(image, placed[:-1])
        return self._transplanter.blended(before, self._placement(placed[-1]))


def _shown_label(item: Instance) -> dict[str, Any]:
    outline = [polygon.round(1).tolist() for polygon in outline_or_box(item)]
    return {"label": item.label, "box": item.xyxy, "outline": outline}


def _instance_of(label: str, annotation: Record) -> Instance:
    x, y, width, height = annotation["bbox"]
    polygons = polygons_of(annotation.get("segmentation"))
    return Instance(label, (x, y, x + width, y + height), polygons)


def _source_of(annotation: Record) -> str | None:
    return annotation.get("transplanted_from", {}).get("file_name")


def _pasted(target: Image, placement: Placement) -> Image:
    return graft(target, placement, None, blend=False)


def _jpeg(pixels: Image, largest_wh: tuple[int, int]) -> bytes:
    size_wh = pixels.shape[1], pixels.shape[0]
    shown = resize(pixels, min(size_wh, fitted_size(size_wh, largest_wh)))
    return cv2.imencode(".jpg", shown, [cv2.IMWRITE_JPEG_QUALITY, 92])[1].tobytes()
