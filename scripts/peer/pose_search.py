"""What both pose peers do around their library's matcher and ICP.

Lengths are in the unit of pose_trials.unit_of, about a millimetre.
"""

import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
SCENE_STEP = 0.4  # between the pixels that are used at all
KEPT_PARTS = 64
CONFIRMED, SEEN_THROUGH = 1.0, 2.0  # depth behind the model's surface


class Matcher(Protocol):
    """Clouds are (N, 6): positions and outward normals. Poses are (4, 4)."""

    @property
    def part_settings(self) -> object:
        """The settings that `prepare_part` depends on."""

    def prepare_part(self, cloud: Array) -> Any: ...

    def prepare_scene(self, points: Array) -> Any: ...

    def poses(self, part: Any, scene: Any) -> Iterator[Array]: ...


def voxel_means(cloud: Array, side: float) -> Array:
    cells = np.floor(cloud[:, :3] / side).astype(np.int64) @ [1 << 40, 1 << 20, 1]
    if cloud.shape[1] == 6:  # the two faces of a thin part stay apart
        cells = 2 * cells + (cloud[:, 5] > 0)
    _, cell, counts = np.unique(cells, return_inverse=True, return_counts=True)
    means = np.column_stack([np.bincount(cell, column) / counts for column in cloud.T])
    means[:, 3:] /= np.linalg.norm(means[:, 3:], axis=1, keepdims=True).clip(1e-9)
    return means


def facing(cloud: Array, pose: Array) -> Array:
    """The side that the camera sees, moved to `pose`. ICP goes astray with the far side too."""
    points, normals = cloud[:, :3] @ pose[:3, :3].T + pose[:3, 3], cloud[:, 3:] @ pose[:3, :3].T
    cosines = normals @ pose[:3, 3] / np.linalg.norm(pose[:3, 3])
    return np.column_stack([points, normals])[cosines < -0.2]


def agreement(cloud: Array, pose: Array, depth: Array, intrinsics: Array) -> float:
    """The share of the near side that depth confirms, less the share that it sees through.

    The libraries' own scores do not compare between parts.
    """
    if not len(points := facing(cloud, pose)[:, :3]):
        return -1.0
    pixels = (points / points[:, 2:]) @ intrinsics[:2].T
    x, y = pixels.round().clip(0, np.subtract(depth.shape[::-1], 1)).astype(int).T
    behind = depth[y, x] - points[:, 2]
    return float(np.mean(np.abs(behind) < CONFIRMED) - np.mean(behind > SEEN_THROUGH))


class PoseSearch:
    def __init__(self, matcher_type: Callable[..., Matcher]) -> None:
        self._matcher_type = matcher_type
        self._prepared: dict[tuple[str, object], tuple[Array, Any]] = {}

    def __call__(self, heap: str, parts: list[str], settings: dict[str, Any]) -> dict[str, Any]:
        """Each pose with the time at which it was ready. Preparing the parts is not timed."""
        matcher, scene = self._matcher_type(**settings), dict(np.load(heap))
        depth, intrinsics = scene["depth"], scene["intrinsics"]
        prepared = {Path(path).stem: self._part(matcher, path) for path in parts}

        started, found = time.perf_counter(), []
        step = max(1, round(SCENE_STEP * intrinsics[0, 0] / float(np.nanmedian(depth[::16, ::16]))))
        y, x = step * np.array(np.nonzero(scene["on_parts"][::step, ::step]))
        rays = np.column_stack([x, y, np.ones(len(x))]) @ np.linalg.inv(intrinsics).T
        cloud = matcher.prepare_scene(rays * depth[y, x, None])
        for name, (surface, part) in prepared.items():
            for pose in matcher.poses(part, cloud):
                if np.isfinite(pose).all() and pose[2, 3] > 0:
                    ready = 1000 * (time.perf_counter() - started)
                    score = agreement(surface, pose, depth, intrinsics)
                    found.append({"name": name, "pose": pose.tolist(), "score": score, "ms": ready})
        return {"poses": found, "ms": 1000 * (time.perf_counter() - started)}

    def _part(self, matcher: Matcher, path: str) -> tuple[Array, Any]:
        if (key := (path, matcher.part_settings)) not in self._prepared:
            if len(self._prepared) >= KEPT_PARTS:
                del self._prepared[next(iter(self._prepared))]
            cloud = np.load(path)
            self._prepared[key] = cloud[:600], matcher.prepare_part(cloud)
        return self._prepared[key]
