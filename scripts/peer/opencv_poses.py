"""OpenCV's point-pair matcher with its ICP, as a worker for compare_poses.py."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from pose_search import Array, PoseSearch, facing, voxel_means
from serving import serve

surface_matching: Any = getattr(cv2, "ppf_match_3d", None)  # only opencv-contrib has it
CLUSTER_RADIUS = 2.0
ANGLES, NORMAL_NEIGHBOURS, ICP_MARGIN = 30, 10, 2.0


@dataclass(frozen=True)
class PointPairs:
    sampling: float  # the model's grid, as a share of its box
    voxel: float  # the scene's
    references: int  # scene points that vote
    refined: int  # the poses of each part that get ICP
    icp_voxel: float

    @property
    def part_settings(self) -> object:
        return self.sampling, self.icp_voxel

    @property
    def _unit(self) -> float:
        """The matcher merges poses within `sampling` units, and Python cannot set that apart."""
        return CLUSTER_RADIUS / self.sampling

    def _scaled(self, cloud: Array) -> Array:
        return (cloud / np.repeat([self._unit, 1], 3)).astype(np.float32)

    def prepare_part(self, cloud: Array) -> Any:
        detector = surface_matching.PPF3DDetector(self.sampling, self.sampling, ANGLES)
        detector.trainModel(self._scaled(cloud))
        return detector, voxel_means(cloud, self.icp_voxel)

    def prepare_scene(self, points: Array) -> Any:
        points = voxel_means(points, self.icp_voxel).astype(np.float32)
        _, fine = surface_matching.computeNormalsPC3d(points, NORMAL_NEIGHBOURS, True, (0, 0, 0))
        return fine, voxel_means(fine, self.voxel)

    def poses(self, part: Any, scene: Any) -> Iterator[Array]:
        (detector, surface), (fine, coarse) = part, scene
        cell = self.voxel / np.ptp(coarse[:, :3], axis=0).max()
        voted = detector.match(self._scaled(coarse), min(self.references / len(coarse), 1), cell)
        reach = np.linalg.norm(surface[:, :3], axis=1).max() + ICP_MARGIN
        icp = surface_matching.ICP(30, 0.005, 2.5, 2)
        for each in voted[: self.refined]:
            pose = np.array(each.pose)
            pose[:3, 3] *= self._unit
            near = fine[np.linalg.norm(fine[:, :3] - pose[:3, 3], axis=1) < reach]
            seen = facing(surface, pose).astype(np.float32)
            if min(len(near), len(seen)) > 20:
                yield icp.registerModelToScene(seen, near)[2] @ pose


if __name__ == "__main__":
    serve(lambda: PoseSearch(PointPairs))
