"""Open3D's RANSAC on FPFH features with its ICP, as a worker for compare_poses.py."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import open3d

from pose_search import Array, PoseSearch, facing, voxel_means
from serving import serve

registration = open3d.pipelines.registration
Neighbours, Vectors = open3d.geometry.KDTreeSearchParamHybrid, open3d.utility.Vector3dVector
ICP_GATES = (2.0, 1.0)


def point_cloud(cloud: Array) -> Any:
    made = open3d.geometry.PointCloud(Vectors(np.ascontiguousarray(cloud[:, :3], float)))
    if cloud.shape[1] == 6:
        made.normals = Vectors(np.ascontiguousarray(cloud[:, 3:], float))
    return made


@dataclass(frozen=True)
class Ransac:
    voxel: float
    feature_radius: float  # in voxels
    iterations: int
    tries: int  # for each part
    local: bool  # each try sees one part's reach around a high point, and not the whole heap

    @property
    def part_settings(self) -> object:
        return self.voxel, self.feature_radius

    def _described(self, cloud: Any) -> tuple[Any, Any]:
        search = Neighbours(self.feature_radius * self.voxel, 100)
        return cloud, registration.compute_fpfh_feature(cloud, search)

    def prepare_part(self, cloud: Array) -> Any:
        surface = voxel_means(cloud, self.voxel)
        return surface, *self._described(point_cloud(surface))

    def prepare_scene(self, points: Array) -> Any:
        open3d.utility.random.seed(0)
        cloud = point_cloud(voxel_means(points, self.voxel))
        cloud.estimate_normals(Neighbours(2.5 * self.voxel, 30))
        cloud.orient_normals_towards_camera_location()
        return self._described(cloud)

    def poses(self, part: Any, scene: Any) -> Iterator[Array]:
        (surface, model, model_features), rng = part, np.random.default_rng(0)
        points, reach = np.asarray(scene[0].points), np.linalg.norm(surface[:, :3], axis=1).max()
        high = points[points[:, 2] <= np.median(points[:, 2])]
        for _ in range(self.tries):
            cloud, features = scene
            if self.local:
                distances = np.linalg.norm(points - rng.choice(high), axis=1)
                if len(rows := np.flatnonzero(distances < 1.2 * reach).tolist()) < 20:
                    continue
                cloud, features = cloud.select_by_index(rows), features.select_by_index(rows)
                pose = np.linalg.inv(self._ransac(cloud, model, features, model_features))
            else:
                pose = self._ransac(model, cloud, model_features, features)
            if pose[2, 3] > 0:  # it gives the identity when it has found nothing
                yield self._refined(surface, scene[0], pose)

    def _ransac(self, source: Any, target: Any, *features: Any) -> Array:
        gate = 1.5 * self.voxel
        checks = [
            registration.CorrespondenceCheckerBasedOnEdgeLength(0.9),
            registration.CorrespondenceCheckerBasedOnDistance(gate),
            registration.CorrespondenceCheckerBasedOnNormal(0.6),
        ]
        found = registration.registration_ransac_based_on_feature_matching(
            *(source, target, *features),
            mutual_filter=False,
            max_correspondence_distance=gate,
            checkers=checks,
            criteria=registration.RANSACConvergenceCriteria(self.iterations, 0.999),
        )
        return np.array(found.transformation)

    def _refined(self, surface: Array, scene: Any, pose: Array) -> Array:
        # Point-to-plane ICP lets a washer or a shank slide away along itself.
        method = registration.TransformationEstimationPointToPoint()
        rounds = registration.ICPConvergenceCriteria(1e-3, 1e-3, 20)
        for gate in ICP_GATES:
            seen = point_cloud(facing(surface, pose))
            step = registration.registration_icp(seen, scene, gate, np.eye(4), method, rounds)
            pose = step.transformation @ pose
        return pose


if __name__ == "__main__":
    serve(lambda: PoseSearch(Ransac))
