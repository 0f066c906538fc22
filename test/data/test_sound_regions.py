from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest

from aero_perception.core.errors import LabelError
from aero_perception.core.model_folder import ModelDescription
from aero_perception.data import windows
from aero_perception.data.augmentation import AUGMENTATIONS
from aero_perception.data.crops import TrainingCrops
from aero_perception.data.pixels import load_pixels
from aero_perception.data.reading import read_set
from aero_perception.data.samples import Instance, Sample
from aero_perception.data.scenes import load_scene
from aero_perception.data.sound_regions import diffuse_classes, label_free_crops

SPOT = (20, 30, 50, 50)
MODEL = ModelDescription(
    architecture="carafe-rcnn",
    preset="fast",
    trunk="mobilenetv4",
    class_names=("spot", "haze"),
    input_wh=(96, 96),
    suppression="nms",
)


@pytest.fixture
def spotted(tmp_path):
    """A white spot on black."""
    image = np.zeros((120, 120, 3), np.uint8)
    image[SPOT[1] : SPOT[3], SPOT[0] : SPOT[2]] = 255
    cv2.imwrite(str(tmp_path / "spot.png"), image)
    return Sample(tmp_path / "spot.png", (120, 120), (Instance("spot", SPOT),))


def test_a_label_free_crop_is_half_the_picture_and_shows_no_defect(spotted):
    crops = label_free_crops([spotted] * 20, ())
    assert len({crop.window for crop in crops}) > 10
    for crop in crops:
        assert crop.size_wh == (60, 60) and not crop.instances
        assert np.array_equal(load_pixels(crop), np.zeros((60, 60, 3)))
    assert label_free_crops([spotted], {"spot"}) == label_free_crops([spotted], (), 0.8) == []


def test_a_class_with_large_boxes_is_diffuse():
    instances = (Instance("spot", SPOT), Instance("haze", (0, 0, 60, 60)))
    assert diffuse_classes([Sample(Path(), (120, 120), instances)]) == {"haze"}


@pytest.mark.parametrize(
    ("window", "boxes"),
    [
        ((10, 0, 70, 120), [(10, 30, 40, 50), (80, 30, 110, 50)]),
        ((0, 0, 40, 120), [(20, 30, 60, 50), (100, 30, 120, 50)]),
        ((60, 60, 120, 120), []),
    ],
)
def test_labels_follow_a_window_that_is_mirrored_out(spotted, window, boxes):
    piece = windows.cut(load_scene(spotted, MODEL, ()), np.array(window))
    scene = windows.mirrored_out(piece, (120, 120))
    np.testing.assert_allclose(scene.xyxy, np.reshape(boxes, (-1, 4)), atol=1e-6)
    assert np.count_nonzero(scene.pixels[..., 0]) == sum(20 * (box[2] - box[0]) for box in boxes)


def supply(samples, diffuse=(), **changes):
    whole = replace(AUGMENTATIONS["surfaces"], mosaic_probabilities=(1, 0, 0, 0), plain_share=1)
    crops = TrainingCrops([samples], MODEL, 96, 0, (), False, replace(whole, **changes), diffuse)
    return [crops[index] for index in range(150)]


def test_sound_crops_hold_no_defect_and_defects_are_enlarged_as_far(spotted):
    crops = supply([spotted], mirrored_share=0)
    sound = [crop for crop in crops if not len(crop.xyxy) + len(crop.ignored_xyxy)]
    assert 15 < len(sound) < 45 and all(crop.pixels.max() < 230 for crop in sound)
    longest = np.array([np.ptp(box.reshape(2, 2), axis=0).max() for c in crops for box in c.xyxy])
    assert (longest > 1.2 * 24).sum() > 10


def test_a_diffuse_class_lends_no_sound_crop(spotted):
    assert all(len(crop.xyxy) + len(crop.ignored_xyxy) for crop in supply([spotted], {"spot"}))


def test_a_rare_kind_of_defect_gets_more_turns(spotted):
    samples = [spotted] * 99 + [replace(spotted, instances=(Instance("haze", SPOT),))]

    def turns(rare_first):
        changes = replace(AUGMENTATIONS["surfaces"], sound_share=0, rare_first=rare_first)
        crops = TrainingCrops([samples], MODEL, 64, 0, augmentation=changes)
        return sum(1 in crops[index].class_ids for index in range(500))

    assert turns(True) > 1.8 * turns(False)


def test_a_folder_of_pictures_is_a_set_of_good_parts_only_when_asked(spotted, caplog):
    folder = spotted.path.parent
    (folder / "notes.txt").write_text("night shift")
    (folder / "broken.png").write_text("")
    good = read_set(folder, good_parts=True)
    assert good.splits == {"train": [replace(spotted, instances=())]}
    assert "count as good parts" in caplog.text and "broken.png" in good.problems[0]
    with pytest.raises(LabelError, match="no YOLO"):
        read_set(folder)


@pytest.mark.parametrize("label_file", ["a b.png.txt", "A B.txt", "a%20b.txt"])
def test_labels_under_another_spelling_are_read_and_not_taken_for_good(
    spotted, tmp_path, label_file
):
    (folder := tmp_path / "set").mkdir()
    (folder / "a b.png").write_bytes(spotted.path.read_bytes())
    (folder / label_file).write_text("0 0.5 0.5 0.2 0.2\n")
    (folder / "classes.txt").write_text("crack\n")
    [sample] = read_set(folder, good_parts=True).splits["train"]
    assert [item.label for item in sample.instances] == ["crack"]


@pytest.mark.parametrize(
    "sign",
    [
        "images/a.roi",
        "images/boxes.csv",
        "masks/a.png",
        "images/ground_truth/b.png",
        "images/a_mask.png",
    ],
)
def test_labels_that_cannot_be_read_never_pass_as_good_parts(spotted, tmp_path, sign):
    for name in ("images/a.png", sign):
        (tmp_path / "set" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "set" / name).write_bytes(spotted.path.read_bytes())
    with pytest.raises(LabelError):
        read_set(tmp_path / "set/images", good_parts=True)
