"""The written labels, against rays cast through the parts' triangles in plain NumPy."""

import cv2
import numpy as np
import pytest
from pycocotools import mask as coco_masks
from scipy.spatial.transform import Rotation

from aero_perception.shapes.meshes import block
from aero_perception.synth.bin.writing import write_bin_set
from aero_perception.synth.objects.bodies import Part, Piece, pose_of
from aero_perception.synth.objects.catalogue_parts import catalogue_part
from aero_perception.synth.objects.finishes import random_metal
from aero_perception.synth.render.annotations import annotate
from aero_perception.synth.render.camera import Camera, orbit_pose
from aero_perception.synth.render.surfaces import find_surfaces
from aero_perception.synth.render.tracing import Stage
from aero_perception.synth.settings import BinSettings, Condition

# pycocotools' decoder predates NumPy 2.
pytestmark = pytest.mark.filterwarnings("ignore:__array__ implementation:DeprecationWarning")

FINISH = random_metal(np.random.default_rng(0))


def apply(pose, points):
    return Rotation.from_quat(pose["orientation"]).apply(points) + pose["position"]


def project(image, points):
    pixels = points @ np.reshape(image["intrinsics"], (3, 3)).T
    return pixels[:, :2] / pixels[:, 2:]


def rasterise(image, annotation):
    """{(x, y): depth} for the part alone, beyond the image's border too."""
    mesh = catalogue_part(annotation["part_type"]).mesh
    points = apply(annotation["pose"], mesh.vertices)
    corners, inverse_depths = project(image, points)[mesh.faces], 1 / points[mesh.faces, 2]
    edges = (corners[:, 1:] - corners[:, :1]).transpose(0, 2, 1)
    solid = np.abs(np.linalg.det(edges)) > 1e-9
    corners, inverse_depths, edges = corners[solid], inverse_depths[solid], edges[solid]
    low, high = np.ceil(corners.min(axis=1)), np.floor(corners.max(axis=1))
    to_weights, depths = np.linalg.inv(edges), {}
    for step in np.ndindex(*(high - low + 1).max(axis=0).astype(int)):
        rows = np.flatnonzero((low + step <= high).all(axis=1))
        pixels = low[rows] + step
        weights = np.einsum("nij,nj->ni", to_weights[rows], pixels - corners[rows, 0])
        weights = np.column_stack([1 - weights.sum(axis=1), weights])
        hit = (weights >= 0).all(axis=1)
        found = 1 / (weights * inverse_depths[rows]).sum(axis=1)[hit]
        for (x, y), depth in zip(pixels[hit].astype(int).tolist(), found, strict=True):
            depths[x, y] = min(depth, depths.get((x, y), np.inf))
    return depths


@pytest.fixture(scope="module")
def heap(tmp_path_factory, read_labels):
    folder = tmp_path_factory.mktemp("heap")
    settings = BinSettings(
        seed=3,
        parts="paper",
        condition=Condition.STACKED,
        size_wh=(158, 121),
        intrinsics=(210, 210, 70.3, 66.8),
        quality=0.25,
    )
    write_bin_set(folder, 1, settings)
    labels = read_labels(folder)
    (image,) = labels["images"]
    steps = cv2.imread(str(folder / image["depth_file"]), cv2.IMREAD_UNCHANGED)
    assert steps.dtype == np.uint16
    return image, labels["annotations"], steps * labels["info"]["depth_unit"]


def test_masks_depth_and_visibility_follow_from_the_poses(heap):
    image, annotations, depth = heap
    assert image["intrinsics"] == [210, 0, 70.3, 0, 210, 66.8, 0, 0, 1]
    assert sum(each["visibility"] < 0.8 for each in annotations) >= 5
    errors, strays = [], 0
    for annotation in annotations:
        alone = rasterise(image, annotation)
        rows, columns = np.nonzero(coco_masks.decode(annotation["segmentation"]))
        shown = [pixel for pixel in zip(columns, rows, strict=True) if pixel in alone]
        if "nylon" in annotation["part_type"]:  # its insert is not in the catalogue's mesh
            assert len(shown) > 0.6 * len(rows) - 3
            continue
        strays += len(rows) - len(shown)
        errors += [abs(alone[x, y] - depth[y, x]) for x, y in shown]
        assert annotation["visibility"] == pytest.approx(len(rows) / len(alone), abs=0.02)
    assert len(errors) > 1000
    assert strays < 0.002 * len(errors)
    assert np.quantile(errors, 0.995) < 1e-4


def test_boxes_are_tight_around_masks_that_never_overlap(heap):
    _, annotations, _ = heap
    masks = [coco_masks.decode(each["segmentation"]) for each in annotations]
    assert np.sum(masks, axis=0).max() == 1
    for annotation, mask in zip(annotations, masks, strict=True):
        assert annotation["bbox"] == list(cv2.boundingRect(np.ascontiguousarray(mask)))
        assert annotation["area"] == mask.sum()


def test_the_camera_pose_puts_the_floor_at_zero(heap):
    image, _, depth = heap
    rows, columns = np.indices(depth.shape).reshape(2, -1)
    rays = np.c_[columns, rows, np.ones_like(rows)]
    rays = rays @ np.linalg.inv(np.reshape(image["intrinsics"], (3, 3))).T
    heights = apply(image["camera_pose"], rays * depth.reshape(-1, 1))[:, 2]
    assert heights.min() > -1e-4
    assert np.mean(np.abs(heights) < 1e-4) > 0.05


def test_axes_run_from_the_thick_end_to_the_thin_one(heap):
    image, annotations, _ = heap
    checked = 0
    for annotation in annotations:
        if "screw" not in annotation["part_type"]:
            assert annotation["axis"] == [0, 0]
        elif any(annotation["axis"]):
            vertices = catalogue_part(annotation["part_type"]).mesh.vertices
            head_z = vertices[np.hypot(vertices[:, 0], vertices[:, 1]).argmax(), 2]
            ends = apply(annotation["pose"], np.array([[0, 0, head_z], [0, 0, -head_z]]))
            head, tip = project(image, ends)
            expected = (tip - head) / np.linalg.norm(tip - head)
            assert annotation["axis"] == pytest.approx(expected, abs=2e-3)
            assert annotation["axis_3d"] @ (ends[1] - ends[0]) > 0
            checked += 1
    assert checked >= 2


def annotate_from_above(*pieces):
    """One pixel is one millimetre on the floor."""
    camera = Camera((80, 60), 1000.0, (39.5, 29.5), orbit_pose(np.zeros(3), 1.0, 0, 0, 0))
    return annotate(pieces, camera, find_surfaces(Stage(pieces), camera))


def tile(x, z=2e-4, side=0.02, category="tile"):
    part = Part(block((side, side, 2e-4)), part_type="tile", category=category)
    return Piece(part, FINISH, pose_of(np.eye(3), (x, 0, z)))


@pytest.mark.parametrize(
    ("pieces", "box", "visibility", "ignored"),
    [
        ([tile(0)], [30, 20, 20, 20], 1.0, 0),
        ([tile(0), tile(0.01, z=0.001, category=None)], [30, 20, 10, 20], 0.5, 0),
        ([tile(0), tile(0.002, z=0.001, category=None)], [30, 20, 2, 20], 0.1, 1),
        ([tile(0.035)], [65, 20, 15, 20], 0.75, 0),
        ([tile(0, side=0.004)], [38, 28, 4, 4], 1.0, 1),
    ],
    ids=["alone", "half covered", "barely visible", "cut by the border", "a few pixels"],
)
def test_visibility_of_a_square(pieces, box, visibility, ignored):
    (record,) = annotate_from_above(*pieces)
    assert (record["bbox"], record["visibility"], record["iscrowd"]) == (box, visibility, ignored)


def test_hidden_parts_and_those_out_of_view_get_no_label():
    cover = tile(0, z=0.001, side=0.03, category=None)
    assert annotate_from_above(tile(0), cover, tile(0.2)) == []


def test_a_bolt_seen_end_on_has_no_axis():
    bolt = Piece(catalogue_part("hex_screw_M8x25"), FINISH, pose_of(np.eye(3), (0, 0, 0.02)))
    (record,) = annotate_from_above(bolt)
    assert (record["axis"], record["axis_3d"]) == ([0, 0], [0, 0, -1])
