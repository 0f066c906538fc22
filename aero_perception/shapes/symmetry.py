"""A mesh's own axes, and the rotations that leave it looking the same."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.spatial import cKDTree
from scipy.spatial.transform import Rotation

from aero_perception.core.arrays import Flags, Floats
from aero_perception.shapes.meshes import Mesh

CONTINUOUS = 360  # the order that stands for a solid of revolution
ORDERS = (12, 10, 8, 7, 6, 5, 4, 3, 2)
ODD_ANGLES = np.radians([17, 47, 101, 163])  # multiples of no order's step
# A detail is ignored if it is shallower than this share of the part's radius about its axis:
# more than a washer's edge is rounded, and less than the corners of a flanged hexagon stand out.
DETAIL_SHARE = 0.055
# A turned thread is the same thread, slid along its axis by up to half a pitch. In its radii:
THREAD_SLIDES = np.linspace(-0.6, 0.6, 24)
FLAT_COSINE = 0.99  # between the axis and the normal of a face that is no thread's flank
DETAIL_LIMITS = (0.00015, 0.001)  # metres
ALIKE_COSINE = 0.9
IGNORED_AREA = 0.004  # of the surface: a stamped mark
ROUND_SHARE = 0.18  # of the radius: a hexagon is nearly round, and a square is not
END_SHARES = (0.07, 0.21)  # of the length
SURFACE_POINTS, PROBES = 40_000, 1500


def about_z(angles: Floats) -> Floats:
    """The (N, 3, 3) rotations about z by N angles."""
    rotations = np.zeros((len(angles), 3, 3))
    rotations[:, 0, 0] = rotations[:, 1, 1] = np.cos(angles)
    rotations[:, 1, 0], rotations[:, 2, 2] = np.sin(angles), 1
    rotations[:, 0, 1] = -rotations[:, 1, 0]
    return rotations


@dataclass(frozen=True, eq=False)
class Symmetry:
    """A part's symmetries, in its shape frame, whose z is the axis."""

    order: int  # equal positions in one turn about z
    others: Floats  # (K, 3, 3): the identity, then equal poses that move z
    nearly_round: bool  # a turn about z changes only details, such as a hexagon or a slot

    @cached_property
    def rotations(self) -> Floats:
        """All (S, 3, 3) symmetry rotations, the identity first."""
        turns = about_z(np.arange(self.order) * 2 * np.pi / self.order)
        return (self.others[:, None] @ turns).reshape(-1, 3, 3)

    @cached_property
    def reversible(self) -> bool:
        """Whether its two ends are alike."""
        return bool((self.others[:, 2, 2] < -0.99).any())

    def nearest(self, rotation: Floats, reference: Floats) -> Floats:
        """Of the rotations that are equal to `rotation`, the one nearest to `reference`."""
        return rotation @ self.rotations[self.traces(rotation, reference).argmax()]

    def traces(self, rotation: Floats, reference: Floats) -> Floats:
        """For each rotation that is equal to `rotation`, the trace of the turn to `reference`."""
        return self.rotations.reshape(-1, 9) @ (rotation.T @ reference).ravel()


def surface_points(mesh: Mesh, count: int) -> tuple[Floats, Floats]:
    """Points spread evenly by area, in no order, and their faces' normals of either sign."""
    corners, normals, areas = _faces(mesh)
    rng = np.random.default_rng(0)
    faces = np.searchsorted(np.cumsum(areas), (rng.permutation(count) + 0.5) / count * areas.sum())
    return np.einsum("nk,nkj->nj", rng.dirichlet([1, 1, 1], count), corners[faces]), normals[faces]


def find_shape_frame(mesh: Mesh) -> tuple[Floats, Symmetry]:
    """The (4, 4) pose of the shape frame in the mesh's own, and the symmetries in it.

    Its z is the axis of symmetry, or else the longest axis, and runs from the thicker end to the
    thinner. Its origin is on that axis, halfway along the part.
    """
    centroid, candidates = _principal_axes(mesh)
    points, normals = surface_points(mesh, SURFACE_POINTS)
    surface = _Surface(points - centroid, normals)
    orders = [surface.order_about(axis) for axis in candidates]
    z, order = candidates[int(np.argmax(orders))], max(orders)
    along, radii = surface.points @ z, surface.radii(z)
    shares = (along - along.min()) / np.ptp(along)
    if np.quantile(radii[shares < 0.3], 0.98) < np.quantile(radii[shares > 0.7], 0.98):
        z = -z
    x = _cross_axis(surface, z, order, candidates)
    axes = np.column_stack([x, np.cross(z, x), z])

    heights = (mesh.vertices - centroid) @ z
    frame = np.eye(4)
    frame[:3, :3], frame[:3, 3] = axes, centroid + z * (heights.min() + heights.max()) / 2
    surface = _Surface((points - frame[:3, 3]) @ axes, normals @ axes)
    return frame, Symmetry(order, surface.turnovers(order), surface.nearly_round())


def _faces(mesh: Mesh) -> tuple[Floats, Floats, Floats]:
    corners = mesh.vertices[mesh.faces]
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    doubled = np.linalg.norm(normals, axis=1)
    return corners, normals / np.maximum(doubled, 1e-30)[:, None], doubled / 2


def _principal_axes(mesh: Mesh) -> tuple[Floats, list[Floats]]:
    """The surface's centroid, and the directions that may be its axis, the longest first."""
    corners, normals, areas = _faces(mesh)
    weights = areas / areas.sum()
    centroid = weights @ corners.mean(axis=1)
    # A triangle's exact second moment comes from its corners and their sum.
    terms = np.concatenate([corners - centroid, (corners - centroid).sum(1, keepdims=True)], 1)
    flat = terms.reshape(-1, 3)
    moments = (flat * weights.repeat(4)[:, None]).T @ flat
    # A nut may be as high as it is wide. Its faces still show the axis.
    facing = (normals * weights[:, None]).T @ normals
    axes = [*np.linalg.eigh(moments)[1].T[::-1]]
    for axis in (*np.linalg.eigh(facing)[1].T, normals[areas.argmax()]):
        if np.abs(np.array(axes) @ axis).max() < np.cos(np.radians(0.5)):
            axes.append(axis)
    return centroid, axes


def _cross_axis(surface: _Surface, z: Floats, order: int, candidates: list[Floats]) -> Floats:
    """The shape frame's x axis, which points at a corner if the part has corners."""
    x = next(axis for axis in candidates if abs(axis @ z) < 0.8)
    x = x - z * (x @ z)
    x /= np.linalg.norm(x)
    if order in (1, 2, CONTINUOUS):
        return x
    y = np.cross(z, x)
    # The walls' normals agree on the phase exactly, where sampled positions would be noisy.
    outward = np.sign(np.einsum("ij,ij->i", surface.normals, surface.points))
    walls = (surface.normals @ x + 1j * (surface.normals @ y)) * outward
    phase = (np.angle((walls**order * surface.radii(z) ** 2).sum()) + np.pi) / order
    return x * np.cos(phase) + y * np.sin(phase)


class _Surface:
    """A surface as points, which tests whether rotations about the origin are symmetries."""

    def __init__(self, points: Floats, normals: Floats) -> None:
        self.points, self.normals = points, normals
        self._tree = cKDTree(points, balanced_tree=False)
        self._radius = min(self.radii(axis).max() for axis in np.linalg.eigh(np.cov(points.T))[1].T)
        self._detail = float(np.clip(DETAIL_SHARE * self._radius, *DETAIL_LIMITS))
        self._gap = float(self._tree.query(points[:200], k=[5])[0].mean())  # between samples

    def radii(self, axis: Floats) -> Floats:
        return np.sqrt(np.maximum((self.points**2).sum(axis=1) - (self.points @ axis) ** 2, 0))

    def _on_surface(self, points: Floats, tolerance: float, normals: Floats | None = None) -> Flags:
        """Whether each point lies on the surface and, with `normals`, faces the same way there."""
        bound = np.hypot(tolerance, self._gap)
        distances, nearest = self._tree.query(points, distance_upper_bound=bound)
        near = np.isfinite(distances)
        if normals is not None:
            near &= np.abs((self.normals[nearest * near] * normals).sum(axis=-1)) > ALIKE_COSINE
        offsets = points[near] - self.points[nearest[near]]
        near[near] = np.abs((offsets * self.normals[nearest[near]]).sum(axis=1)) <= tolerance
        return near

    def _keeps(self, rotation: Floats, thread_axis: Floats) -> bool:
        for probes, allowed in ((60, 0.1), (PROBES, IGNORED_AREA)):  # most fail at a glance
            moved = self.points[:probes] @ rotation.T
            lost = ~self._on_surface(moved, self._detail)
            normals = self.normals[:probes] @ rotation.T
            flanks = lost & (np.abs(normals @ thread_axis) < FLAT_COSINE)
            radii = np.linalg.norm(np.cross(moved[flanks], thread_axis), axis=1)
            slid = moved[flanks] + THREAD_SLIDES[:, None, None] * radii[:, None] * thread_axis
            lost[flanks] = ~self._on_surface(slid, self._detail, normals[flanks]).any(axis=0)
            if lost.mean() > allowed:
                return False
        return True

    def order_about(self, axis: Floats) -> int:
        def keeps(angles: Floats) -> bool:
            turns = Rotation.from_rotvec(np.outer(angles, axis)).as_matrix()
            return all(self._keeps(turn, axis) for turn in turns)

        if keeps(ODD_ANGLES):
            return CONTINUOUS
        return next((n for n in ORDERS if keeps(2 * np.pi / n * np.arange(1, n // 2 + 1))), 1)

    def turnovers(self, order: int) -> Floats:
        """One equal pose for each other direction that z can take."""
        found = [np.eye(3)]
        halves = about_z(np.arange(4) * np.pi / 2 / order) @ np.diag([1.0, -1.0, -1.0])
        eighth = about_z(np.array([np.pi / 4]))[0]  # x points at a cube's edge
        for rotation in (*halves, *eighth @ Rotation.create_group("O").as_matrix() @ eighth.T):
            new = max(rotation[:, 2] @ each[:, 2] for each in found) < 0.99
            if new and self._keeps(rotation, thread_axis=np.zeros(3)):
                found.append(rotation)
        return np.array(found)

    def nearly_round(self) -> bool:
        tolerance = ROUND_SHARE * self._radius
        turned = self.points[:300] @ about_z(ODD_ANGLES)
        # A motor's off-centre shaft has little area, but it shows the turn.
        shares = (self.points[:, 2] - self.points[:, 2].min()) / np.ptp(self.points[:, 2])
        ends = [self.points[each < end, :2] for each in (shares, 1 - shares) for end in END_SHARES]
        off_centre = max(np.hypot(*(end.min(axis=0) + end.max(axis=0))) / 2 for end in ends)
        is_alike = self._on_surface(turned, tolerance).mean(axis=1).min() > 0.9
        return bool(is_alike and off_centre < tolerance)
