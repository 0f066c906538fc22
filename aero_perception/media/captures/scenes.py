"""Captures whose picture, depth and calibration are files: BOP scenes and folders like them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from aero_perception.core.arrays import Floats, Image
from aero_perception.core.camera_model import CameraModel, calibration_warning
from aero_perception.core.errors import GeometryError, ImageError, InputError
from aero_perception.core.parameters import FixedParameters
from aero_perception.media import parameters as settings
from aero_perception.media.capture import Capture
from aero_perception.media.captures.camera_files import Calibration, CameraFiles
from aero_perception.media.captures.depth_files import read_depth_file
from aero_perception.media.captures.layouts import SCENE_CAMERA, Layout
from aero_perception.media.captures.stored import CaptureSource, StoredCapture
from aero_perception.media.depth import ImplausibleDepthError, NoDepthError, depth_in_metres
from aero_perception.media.image_files import read_image
from aero_perception.media.sources import Unreadable


def what_is_lacking(layout: Layout, needs_depth: bool) -> str | None:
    """Why the folder gives no capture at all, or None if it gives some."""
    lacking = {
        "no images in rgb/ or gray/": not layout.pictures,
        f"no depth images in depth{layout.sensor}/": needs_depth and not layout.depths,
        f"no camera file {SCENE_CAMERA}{layout.sensor}.json, cam_K.txt, camera.json or "
        "camera.yaml": not layout.cameras,
    }
    if not (missing := [part for part, lacks in lacking.items() if lacks]):
        return None
    advice = "A capture needs them, and `aero detect` finds parts in images alone."
    if layout.pictures and layout.cameras:
        advice = "For parts on a plane, add -p pose_source:=plane -p plane_distance:=METRES."
    return f"{layout.folder} has {', and '.join(missing)}. {advice}"


def read_scene(
    source: CaptureSource, parameters: Mapping[str, Any], needs_depth: bool
) -> Iterator[StoredCapture | Unreadable]:
    assert source.layout is not None
    reader = SceneReader(source.layout, parameters)
    for index, picture in enumerate(source.pictures):
        try:
            capture, warning = reader.read(picture, read_image(picture), needs_depth)
        except (ImageError, InputError) as error:
            yield Unreadable(str(error), source.frame_name(index))
        else:
            yield StoredCapture(source, index, capture, parameters, warning=warning)


class SceneReader:
    """Reads a scene's captures. What a camera file states overrides the node's `parameters`."""

    def __init__(self, layout: Layout, parameters: Mapping[str, Any]) -> None:
        own = {each.name: parameters[each.name] for each in settings.ALL if each.name in parameters}
        self._layout, self._parameters = layout, FixedParameters(settings.ALL, own)
        self._cameras = CameraFiles()

    def read(self, picture: Path, image: Image, needs_depth: bool) -> tuple[Capture, str]:
        """A picture's capture, and a warning about its calibration or an empty string."""
        calibration = self._cameras.calibration(self._layout.cameras_of(picture), picture)
        size_wh = image.shape[1], image.shape[0]
        name = "cam_K" if calibration.is_bop else "the calibration"
        try:
            rectified = bool(self._parameters[settings.RECTIFIED])
            camera = CameraModel.from_info(calibration, size_wh, rectified)
        except GeometryError as error:
            cause = str(error).replace("camera_info", name)
            return Capture(image, None, None, f"{calibration.place}: {cause}"), ""
        warning = (calibration_warning(calibration, size_wh) or "").replace("camera_info", name)
        try:
            depth = self._depth(picture, calibration) if needs_depth else None
        except NoDepthError as error:
            return Capture(image, None, camera, str(error)), warning
        return Capture(image, depth, camera), warning

    def _depth(self, picture: Path, calibration: Calibration) -> Floats:
        if (file := self._layout.depth_of(picture)) is None:
            raise InputError(f"{self._layout.folder}: has no depth for {picture.name}")
        values, stated = read_depth_file(file), calibration.depth_scale
        # BOP's cameras use 1, 0.25 and 0.1 alike, so a guess could put a part ten times too far.
        if calibration.is_bop and stated is None:
            raise InputError(
                f"{calibration.place}: needs depth_scale, the millimetres in one unit of depth"
            )
        try:
            return depth_in_metres(values, stated or self._parameters[settings.DEPTH_SCALE])
        except ImplausibleDepthError as error:
            if stated is None:
                raise InputError(f"{file}: {error}") from None
            raise InputError(
                f"{file}: with the depth_scale of {calibration.place}, the scene is "
                f"{error.typical:.4g} m away; it must be the millimetres in one unit of depth"
            ) from None
