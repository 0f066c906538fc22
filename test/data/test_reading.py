"""Folder layouts, splits, and merging sets."""

import json

import numpy as np
import pytest

from aero_perception.core.errors import LabelError
from aero_perception.data.reading import merged_class_names, read_set, read_sets
from aero_perception.media.image_files import write_image

ROW = "0 0.5 0.5 0.5 0.5"
NAMES = "names: [bolt]\n"
XML = (
    "<annotation><object><name>bolt</name><bndbox><xmin>1</xmin><ymin>1</ymin>"
    "<xmax>5</xmax><ymax>5</ymax></bndbox></object></annotation>"
)
SHAPES = json.dumps({"shapes": [{"label": "bolt", "points": [[1, 1], [5, 1], [5, 5]]}]})
# An image is given by its width, which tells where it must end up.
TRAIN, VAL, TEST = 10, 20, 30


def coco(*file_names):
    ids = range(len(file_names))
    return json.dumps(
        {
            "images": [{"id": n, "file_name": file_names[n]} for n in ids],
            "annotations": [{"image_id": n, "category_id": 1, "bbox": [1, 1, 4, 4]} for n in ids],
            "categories": [{"id": 1, "name": "bolt"}],
        }
    )


def make(root, files):
    for name, content in files.items():
        if isinstance(content, int):
            write_image(root / name, np.zeros((8, content, 3), np.uint8))
        else:
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(content, encoding="utf-8")
    return root


def pairs(image, label, content, train="train", val="val"):
    """An image and its label for each split, with the split's name in place of {}."""
    return {
        image.format(train): TRAIN,
        label.format(train): content,
        image.format(val): VAL,
        label.format(val): content,
    }


def widths(labelled):
    return {name: [each.size_wh[0] for each in split] for name, split in labelled.splits.items()}


KIND_FIRST = pairs("images/{}/a.jpg", "labels/{}/a.txt", ROW)
SPLIT_FIRST = pairs("{}/images/螺栓 1.v2.JPG", "{}/labels/螺栓 1.v2.txt", ROW, val="valid")
FLAT = pairs("images/{}.jpg", "labels/{}.txt", ROW, "a", "b")
DEVKIT = pairs(
    "VOCdevkit/VOC2007/JPEGImages/{}.jpg", "VOCdevkit/VOC2007/Annotations/{}.xml", XML, "a", "b"
)
LISTS = "VOCdevkit/VOC2007/ImageSets/"
LAYOUTS = {
    "yolo, kind first": KIND_FIRST
    | {"data.yaml": NAMES + "path: ../datasets/old\ntrain: images/train\nval: images/val\ntest:"},
    "yolo, Roboflow": SPLIT_FIRST
    | {"data.yaml": NAMES + "train: ../train/images\nval: ../valid/images"},
    "yolo, stale paths": SPLIT_FIRST
    | {"my set.yml": NAMES + "train: C:\\old\\train\\images\nval: /old/val/images"},
    "yolo, val not named": KIND_FIRST | {"data.yaml": NAMES + "train: images"},
    "yolo, val inside train": KIND_FIRST
    | {"data.yaml": NAMES + "train: images\nval: [images/val]"},
    "yolo, list files": FLAT
    | {
        "data.yaml": NAMES + "train: t.txt\nval: v.txt",
        "t.txt": "./images/a.jpg\n",
        "v.txt": "/old/set/images/b.jpg\r\n",
    },
    "yolo, Darknet": pairs("obj_train_data/{}.png", "obj_train_data/{}.txt", ROW, "a", "b")
    | {
        "obj.names": "bolt",
        "train.txt": "data/obj_train_data/a.png",
        "valid.txt": "data/obj_train_data/b.png",
    },
    "yolo, classes.txt": SPLIT_FIRST
    | {"classes.txt": "bolt", "notes.json": "{}", "env.yaml": "namespace: x"},
    "yolo, in an archive's folder": {
        f"set/{name}": each for name, each in (KIND_FIRST | {"data.yaml": NAMES}).items()
    }
    | {"__MACOSX/set/._data.yaml": ""},
    "voc, devkit": DEVKIT
    | {
        f"{LISTS}Main/trainval.txt": "a\nb",
        f"{LISTS}Main/val.txt": "b",
        f"{LISTS}Main/bolt_val.txt": "a 1",
        f"{LISTS}Segmentation/val.txt": "a",
        "VOCdevkit/VOC2007/SegmentationClass/a.png": TEST,
    },
    "voc, beside": pairs("{}/a.jpg", "{}/a.xml", XML, "Train", "Validation"),
    "voc, class folders": pairs("{}/images/scratch/a.jpg", "{}/annotations/a.xml", XML),
    "voc, lists of paths": pairs("{}/a.jpg", "{}/a.xml", XML)
    | {"train.txt": "train/a.jpg", "val.txt": "val/a.jpg"},
    "labelme, beside": pairs("{}/a.jpg", "{}/a.json", SHAPES),
    "labelme, apart": pairs("images/{}/a.jpg", "labels/{}/a.json", SHAPES),
    "coco, official": pairs("{}2017/a.jpg", "annotations/instances_{}2017.json", coco("a.jpg"))
    | {"annotations/captions_val2017.json": '{"images": [], "annotations": []}'},
    "coco, Roboflow": pairs("{}/a.jpg", "{}/_annotations.coco.json", coco("a.jpg"), val="valid"),
    "coco, images folder": pairs("{}/images/a.jpg", "{}/annotations.json", coco("a.jpg")),
    "coco, with a data.yaml": pairs("images/{}/a.jpg", "{}.json", coco("a.jpg"))
    | {"data.yaml": NAMES},
    "coco, one file": {
        "train/a.jpg": TRAIN,
        "val/a.jpg": VAL,
        "all.json": coco("train/a.jpg", "val/a.jpg"),
    },
    "coco, one image folder": {
        "train/a.jpg": TRAIN,
        "train/b.jpg": VAL,
        "train.json": coco("a.jpg"),
        "val.json": coco("b.jpg"),
    },
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_usual_layouts_are_recognised_with_their_splits(tmp_path, layout):
    labelled = read_set(make(tmp_path, LAYOUTS[layout]))
    assert labelled.label_format == layout.partition(",")[0]
    assert widths(labelled) == {"train": [TRAIN], "val": [VAL]}
    assert labelled.class_names == ("bolt",)
    assert [len(split[0].instances) for split in labelled.splits.values()] == [1, 1]
    assert labelled.problems == []


@pytest.mark.parametrize(
    ("layout", "part", "splits"),
    [
        ("yolo, Roboflow", "data.yaml", {"train": [TRAIN], "val": [VAL]}),
        ("yolo, Roboflow", "valid", {"val": [VAL]}),
        ("yolo, Roboflow", "valid/images", {"val": [VAL]}),
        ("yolo, classes.txt", "valid/images", {"val": [VAL]}),
        ("yolo, kind first", "images/val", {"val": [VAL]}),
        ("coco, official", "annotations/instances_val2017.json", {"val": [VAL]}),
        ("coco, Roboflow", "valid/_annotations.coco.json", {"val": [VAL]}),
    ],
)
def test_a_file_or_one_split_can_be_given(tmp_path, layout, part, splits):
    labelled = read_set(make(tmp_path, LAYOUTS[layout]) / part)
    assert (widths(labelled), labelled.class_names) == (splits, ("bolt",))


@pytest.mark.parametrize("folder", ["parts", "test", "valves", "val/my set"])
def test_an_unsplit_set_is_all_train_wherever_it_lies(tmp_path, folder):
    root = make(tmp_path / folder, {"images/a.jpg": TRAIN, "annotations.json": coco("a.jpg")})
    assert widths(read_set(root)) == {"train": [TRAIN]}


def test_an_image_in_both_splits_leaves_train(tmp_path):
    files = LAYOUTS["yolo, list files"] | {"t.txt": "images/a.jpg\nimages/b.jpg"}
    labelled = read_set(make(tmp_path, files))
    assert widths(labelled) == {"train": [TRAIN], "val": [VAL]}
    assert "b.jpg: is in both train and val" in labelled.problems[0]


def test_a_val_split_that_only_repeats_train_is_none(tmp_path):
    labelled = read_set(make(tmp_path, FLAT | {"data.yaml": NAMES + "train: images\nval: images"}))
    assert list(labelled.splits) == ["train"]
    assert "no val split" in labelled.problems[0]


def test_a_coco_file_never_borrows_the_image_of_another_split(tmp_path):
    files = {"train/a.jpg": TRAIN, "train.json": coco("a.jpg"), "val/b.jpg": VAL}
    labelled = read_set(make(tmp_path, files | {"val.json": coco("a.jpg", "b.jpg")}))
    assert widths(labelled) == {"train": [TRAIN], "val": [VAL]}
    assert "is called 'a.jpg'" in labelled.problems[0]


def test_a_label_never_borrows_the_image_of_another_split(tmp_path):
    labelled = read_set(make(tmp_path, {"train/a.xml": XML, "val/a.xml": XML, "val/a.jpg": VAL}))
    assert widths(labelled) == {"val": [VAL]}
    assert "train/a.xml: no single image" in labelled.problems[0]


def test_a_roboflow_export_does_not_read_its_neighbour(tmp_path):
    make(tmp_path, {"train/images/x.jpg": TEST, "train/labels/x.txt": ROW})
    labelled = read_set(make(tmp_path / "export", LAYOUTS["yolo, Roboflow"]))
    assert widths(labelled) == {"train": [TRAIN], "val": [VAL]}


def test_a_split_cannot_be_a_folder_above_the_set(tmp_path):
    root = make(tmp_path / "set", FLAT | {"data.yaml": NAMES + "train: .."})
    with pytest.raises(LabelError, match="above the set"):
        read_set(root)


def test_images_without_objects_are_kept_but_a_split_without_labels_is_not(tmp_path):
    extra = {"images/train/b.jpg": TRAIN, "labels/train/b.txt": "", "images/train/c.jpg": TRAIN}
    files = KIND_FIRST | extra | {"images/test/d.jpg": TEST, "data.yaml": NAMES}
    labelled = read_set(make(tmp_path, files))
    assert [len(sample.instances) for sample in labelled.splits["train"]] == [1, 0, 0]
    assert "test" not in labelled.splits
    assert len(labelled.problems) == 2


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "no such folder"),
        ({"a.jpg": TRAIN}, "no YOLO, Pascal VOC, COCO, Labelme, DOTA or BOP labels"),
        ({"one/data.yaml": NAMES, "two/data.yaml": NAMES}, r"several data sets \(one, two\)"),
        (
            FLAT | {"classes.txt": "a\nb", "labels/classes.txt": "b\na"},
            "number the classes differently",
        ),
        (LAYOUTS["coco, one image folder"] | {"val.json": "{"}, r"val\.json: not valid JSON"),
    ],
)
def test_a_set_that_cannot_be_read_says_why(tmp_path, files, cause):
    with pytest.raises(LabelError, match=cause):
        read_set(make(tmp_path / "set", files))


def test_sets_merge_by_name_and_the_first_spelling_wins(tmp_path):
    first = make(tmp_path / "first", FLAT | {"data.yaml": "names: [Nut, ' Bolt ', NUT]"})
    second = make(tmp_path / "second", FLAT | {"data.yaml": "names: [bolt, washer]"})
    sets = read_sets([first, second])
    assert merged_class_names(sets) == ("Nut", "Bolt", "washer")
    assert [each.class_names for each in sets] == [("Nut", "Bolt"), ("Bolt", "washer")]
    assert [each.splits["train"][0].instances[0].label for each in sets] == ["Nut", "Bolt"]
