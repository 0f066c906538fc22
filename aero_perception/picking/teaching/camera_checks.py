"""How well the camera suits the workspace: its noise, its registration and its resolution."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from aero_perception.core.camera_model import ray_grid
from aero_perception.core.detections import Detections
from aero_perception.core.errors import GeometryError
from aero_perception.geometry.surface_fit import fit_residuals
from aero_perception.media.picture_quality import picture_fault
from aero_perception.picking.bin.model import within
from aero_perception.picking.scene.bin_check import inner_half_size
from aero_perception.picking.scene.registration import check_registration
from aero_perception.picking.scene.workspace import Workspace

NOISE_RANGE = (0.0001, 0.02)  # metres; no camera is better than the first on a part
MIN_FLOOR_PIXELS = 200
GOOD_PART_PIXELS, MIN_PART_PIXELS = 30, 20  # a part's length, as the network sees it
UNKNOWN_PARTS = (
    "The model does not know most of what lies in the bin. That is picked only if its mesh is in "
    "parts, or with pick_unknown. Or else train a model on those parts."
)


class Remark(NamedTuple):
    text: str
    is_warning: bool = False


def depth_noise(space: Workspace, tolerance: float) -> float:
    """The deviation of single pixels on the floor, or where that is hidden, on any smooth place."""
    box = space.bin
    assert box is not None
    step = 1 + len(space.depth) // 600
    depth = space.depth[::step, ::step]
    rays = ray_grid(space.camera, *space.depth.shape[::-1])[::step, ::step]
    points = box.to_own_frame(rays * depth[..., None])
    over_floor = within(points, inner_half_size(box))
    on_floor = over_floor & (np.abs(points[..., 2]) < 3 * tolerance)
    if on_floor.sum() > max(MIN_FLOOR_PIXELS, over_floor.sum() / 20):
        x, y, heights = points[on_floor].T
        errors = fit_residuals(x, y, heights, np.ones(len(x), bool), bowed=True)
        errors = errors / (rays[on_floor] @ box.axes[:, 2])
    else:
        errors = np.diff(depth, 2, axis=1).ravel() / np.sqrt(6)
        errors = errors[np.abs(errors) < 3 * tolerance]
    # Not the median: in whole millimetres, most pixels of a good camera have no error at all.
    for _ in range(6):
        limit = max(3 * float(errors.std()), 0.0006) if errors.size else 0.0
        errors = errors[np.abs(errors - np.median(errors)) <= limit] if errors.size else errors
    deviation = float(errors.std()) if errors.size else tolerance
    return float(np.clip(max(deviation, _rounding(depth[over_floor])), *NOISE_RANGE))


def _rounding(depth: np.ndarray) -> float:
    """The deviation from rounding to millimetres, which a level floor may not show."""
    whole_millimetres = np.abs(depth * 1000 - (depth * 1000).round()) < 0.01
    return 0.001 / np.sqrt(12) * bool(whole_millimetres.all())


def remarks(
    space: Workspace, found: Detections, input_wh: tuple[int, int], knows_parts: bool
) -> list[Remark]:
    said = [Remark(f"Depth noise is {1000 * space.depth_noise:.2f} mm.")]
    if fault := picture_fault(space.image, space.roi, may_be_plain=True):
        said.append(Remark(f"The node would answer BAD_IMAGE: {fault}.", True))
    return [
        *said,
        *_registration(space, found),
        _resolution(space, found, input_wh) if knows_parts else Remark(UNKNOWN_PARTS, True),
    ]


def _registration(space: Workspace, found: Detections) -> list[Remark]:
    """A warning if depth and colour are misaligned, judged by the parts' and the bin's edges."""
    assert space.roi is not None
    x0, y0, x1, y1 = space.roi
    corners = np.array([[x0, y0], [x1, y0], [x1, y1], [x0, y1]], float)
    half = min(x1 - x0, y1 - y0) / 24
    rim = Detections(
        np.hstack([corners - half, corners + half]), np.ones(4), np.zeros(4, int), ("",)
    )
    try:
        check_registration(space, found)
        check_registration(space, rim)
    except GeometryError as error:
        return [Remark(f"Depth and colour are out of register: {error}.", True)]
    return []


def _resolution(space: Workspace, found: Detections, input_wh: tuple[int, int]) -> Remark:
    assert space.roi is not None and space.bin is not None
    # Enlarging adds no detail.
    scale = min(1.0, float((input_wh / np.subtract(space.roi[2:], space.roi[:2])).min()))
    pixel = 1000 * space.bin.floor_centre[2] / space.camera.focal_xy[0] / scale
    remedy = "Move the camera nearer"
    if scale < 0.75:
        remedy += f", or set tile_width to {input_wh[0]}"
    sees = f"The model sees {pixel:.2f} mm a pixel"
    if not len(found):
        shortest = GOOD_PART_PIXELS * pixel
        return Remark(
            f"{sees}, and finds no part here. Parts under {shortest:.0f} mm long are too small "
            f"in the picture to be found well. {remedy} for those."
        )
    length = scale * float(np.median((found.xyxy[:, 2:] - found.xyxy[:, :2]).max(axis=1)))
    sees += f", and finds {len(found)} part{'s' * (len(found) > 1)} of about {length:.0f} px"
    if length < MIN_PART_PIXELS:
        needed = f"it needs {GOOD_PART_PIXELS}"
        return Remark(f"The parts are too small in the picture. {sees}; {needed}. {remedy}.", True)
    return Remark(f"{sees}.")
