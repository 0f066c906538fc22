from pathlib import Path

import cv2
import numpy as np
import pytest

from aero_perception.core.errors import LabelError
from aero_perception.core.masks import trace_outlines
from aero_perception.core.model_folder import ModelDescription
from aero_perception.data import crops
from aero_perception.data.axes import axis_of, classes_with_axes
from aero_perception.data.outlines import classes_with_true_outlines
from aero_perception.data.pasting import paste
from aero_perception.data.samples import Instance, LabelledSet, Sample
from aero_perception.data.scenes import load_scene
from aero_perception.data.splits import scoring_split, training_splits

BAR = np.array([[60, 40], [140, 100], [131, 112], [51, 52]], float)
BAR_BOX = (51, 40, 140, 112)
MODEL = ModelDescription(
    architecture="ssd",
    preset="fast",
    trunk="mobilenetv4",
    class_names=("bolt",),
    input_wh=(200, 150),
    suppression="nms",
    axis_classes=("bolt",),
    mask_classes=("bolt",),
)


@pytest.fixture
def bar(tmp_path):
    """A white bar on black, whose head is at the top left."""
    image = np.zeros((150, 200, 3), np.uint8)
    cv2.fillPoly(image, [((BAR - 0.5) * 16).astype(np.int32)], (255, 255, 255), shift=4)
    cv2.imwrite(str(tmp_path / "bar.png"), image)
    instance = Instance("bolt", BAR_BOX, (BAR,), axis=(0.8, 0.6), visibility=1.0)
    return Sample(tmp_path / "bar.png", (200, 150), (instance,))


def white_box(pixels):
    rows, columns = np.nonzero(pixels[..., 0] > 160)
    return [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]


@pytest.mark.parametrize("scale", [0.3, 1, 2.5])
@pytest.mark.parametrize("degrees", [0, 50, 180, 260])
def test_box_and_axis_follow_the_pixels(bar, degrees, scale):
    affine = cv2.getRotationMatrix2D((95, 76), degrees, scale) + np.array([[0, 0, 55], [0, 0, 74]])
    scene = load_scene(bar, MODEL, ["bolt"]).warped(affine, (300, 300))
    np.testing.assert_allclose(
        scene.labels.xyxy[0], white_box(scene.pixels), atol=max(1.5, 1.5 * scale)
    )
    angle = np.arctan2(0.6, 0.8) - np.radians(degrees)
    expected = [np.cos(2 * angle), np.sin(2 * angle), np.cos(angle), np.sin(angle), 1]
    np.testing.assert_allclose(scene.labels.traits[0], expected, atol=1e-5)


def test_a_border_cuts_the_box_and_the_visibility(bar):
    scene = load_scene(bar, MODEL, [])
    half = scene.warped(np.eye(2, 3), (95, 150))
    np.testing.assert_allclose(half.labels.xyxy[0], white_box(half.pixels), atol=1.5)
    assert half.labels.traits[0, 4] == pytest.approx(0.5, abs=0.02)
    assert scene.warped(np.eye(2, 3), (60, 150)).labels.ignore[0]
    assert len(scene.warped(np.eye(2, 3), (50, 150)).labels.xyxy) == 0


def test_a_pasted_part_is_labelled_where_it_lands(bar):
    source = load_scene(bar, MODEL, ["bolt"])
    target = source.warped(np.array([[1, 0, 999], [0, 1, 0]]), (300, 300))
    paste(target, source, 0, np.array([[0, -1], [1, 0]]), np.random.default_rng(0))
    np.testing.assert_allclose(target.labels.xyxy[0], white_box(target.pixels), atol=2)
    assert np.median(target.pixels[target.instances == target.labels.marks[0]]) == 255


def test_each_mask_of_a_mosaic_fills_its_own_box(bar):
    supply, filled = crops.TrainingCrops([[bar]], MODEL, 128, 0), []
    for crop in (supply[index] for index in range(40)):
        assert crop.outlined.all() and crop.instances.max() == len(crop.xyxy)
        for row, box in enumerate(crop.xyxy):
            x, y, width, height = cv2.boundingRect((crop.instances == row + 1).view(np.uint8))
            filled.append(np.allclose([x, y, x + width, y + height], box, atol=3))
    assert len(filled) > 40 and np.mean(filled) > 0.9  # a pasted part may cover an end


def test_washers_outlined_without_their_holes_teach_no_mask_beside_ones_with_them():
    disc = cv2.circle(np.zeros((40, 40), np.uint8), (20, 20), 15, 1, -1)
    ring = cv2.circle(disc.copy(), (20, 20), 7, 0, -1)
    filled, holed = (
        [Sample(Path(), (40, 40), (Instance("washer", (5, 5, 36, 36), trace_outlines(mask)),))]
        for mask in (disc, ring)
    )
    assert classes_with_true_outlines([filled], ["washer"]) == [{"washer"}]
    assert classes_with_true_outlines([filled, holed], ["washer"]) == [set(), {"washer"}]


def test_crops_depend_on_seed_and_index_alone(bar):
    first, again, other = (crops.TrainingCrops([[bar]], MODEL, 128, seed) for seed in (1, 1, 2))
    forward = [first[index] for index in range(20)]
    assert all(np.array_equal(again[i].pixels, forward[i].pixels) for i in reversed(range(20)))
    assert not np.array_equal(other[0].pixels, forward[0].pixels)
    boxes = np.concatenate([crop.xyxy for crop in forward])
    assert len(boxes) > 10 and boxes.min() > -0.01 and boxes.max() < 128.01


def test_outlines_teach_an_unsigned_axis_and_boxes_none():
    rectangle = np.array([[0, 0], [90, 0], [90, 10], [0, 10]], float)
    octagon = np.array([(np.cos(a), 0.7 * np.sin(a)) for a in np.arange(8) * np.pi / 4]) * 20 + 30
    instances = (
        Instance("outlined", BAR_BOX, (BAR,)),
        Instance("box as polygon", (0, 0, 90, 10), (rectangle,)),
        Instance("box", (0, 0, 90, 10)),
        Instance("washer", (10, 16, 50, 44), (octagon,)),
        Instance("simulated", BAR_BOX, axis=(1, 0)),
    )
    learned = classes_with_axes([Sample(Path(), (200, 150), instances)])
    assert learned == ({"outlined", "simulated"}, {"simulated"})
    assert abs(np.dot(axis_of(instances[0]), (0.8, 0.6))) == pytest.approx(1)


def labelled_set(**counts):
    splits = {
        split: [Sample(Path(f"{split}{index:05}"), (9, 9), ()) for index in range(count)]
        for split, count in counts.items()
    }
    return LabelledSet(Path("set"), "yolo", (), splits)


@pytest.mark.parametrize("count", [2, 3, 8, 100, 5000])
def test_a_missing_validation_split_is_made_and_announced(count, caplog):
    train, val = training_splits(labelled_set(train=count))
    assert 1 <= len(val) <= min(len(train), 110)
    assert len({*train, *val}) == len(train) + len(val) == count
    assert f"{len(val)} of its {count} images are held out" in caplog.text


def test_splits_are_never_swapped_silently(caplog):
    with pytest.raises(LabelError, match="no training images"):
        training_splits(labelled_set(val=3))
    with pytest.raises(LabelError, match="no 'test' split"):
        scoring_split(labelled_set(train=3, val=3), "test")
    assert len(scoring_split(labelled_set(train=3), "val")) == 3
    assert "all of it is scored" in caplog.text
