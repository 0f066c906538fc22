"""`aero check`, and the limits on labels."""

import json
import os

import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

from aero_perception.cli.main import app
from aero_perception.core.bundled import SAMPLE_IMAGES
from aero_perception.core.errors import InputError
from aero_perception.data.formats.building import MAX_OBJECTS_AN_IMAGE
from aero_perception.data.formats.parsing import MAX_IMAGE_LABEL_BYTES
from aero_perception.data.reading import read_set
from aero_perception.media.image_files import read_image, write_image

PICTURES = [read_image(path) for path in sorted(SAMPLE_IMAGES.iterdir())]
BOX = "0.5 0.5 0.1 0.1\n"


@pytest.fixture
def root(tmp_path):
    (tmp_path / "data.yaml").write_text("names: [Bolt, ' bolt ', '[b]nut']")
    return tmp_path


def add(root, name, picture, rows):
    write_image(root / "images" / name, picture)
    labels = (root / "labels" / name).with_suffix(".txt")
    labels.parent.mkdir(parents=True, exist_ok=True)
    if rows is not None:
        labels.write_text(rows)
    return labels


def check(root, *options):
    return CliRunner().invoke(app, ["check", str(root), *map(str, options)], catch_exceptions=False)


def test_every_kind_of_finding_is_counted_and_named(root):
    add(root, "train/good.jpg", PICTURES[0], f"0 {BOX}1 0.2 0.2 0.01 0.01\n")
    add(root, "train/short.jpg", PICTURES[1], f"0 {BOX}0 0.5 0.5\n")
    add(root, "train/unlabelled.jpg", PICTURES[2], None)
    copy = cv2.resize(PICTURES[3], (400, 300), interpolation=cv2.INTER_AREA)[:, ::-1] * 0.8
    add(root, "train/copy.jpg", copy.astype(np.uint8), f"0 {BOX}")
    add(root, "train/cut.png", PICTURES[4], f"0 {BOX}")
    os.truncate(root / "images/train/cut.png", 5000)
    add(root, "val/original.png", PICTURES[3], f"2 {BOX}")
    add(root, "val/other.png", PICTURES[5], f"0 {BOX}")

    result = check(root, "--json", root / "audit.json")
    assert result.exit_code == 0 and "[b]nut" in result.output
    found = json.loads((root / "audit.json").read_text())
    assert (found["images"], found["images_without_objects"]) == (5, 1)
    assert found["boxes"] == {"Bolt": 4, "[b]nut": 1}
    causes = [
        "short.txt:2: a row needs 5",
        "unlabelled.jpg: has no label file",
        "copy.jpg: looks like",
        "cut.png: the image data is damaged",
        "1 boxes of 'Bolt' are under 10 px",
        "'[b]nut' is in no training image",
    ]
    assert len(found["problems"]) == len(causes)
    assert all(cause in problem for cause, problem in zip(causes, found["problems"], strict=True))

    assert check(root, "--json", root / "audit.json").exit_code == 0
    with pytest.raises(InputError, match="not written by aero check"):
        check(root, "--json", root / "data.yaml")


def test_labels_beyond_the_limits_cost_only_their_own_image(root):
    small = PICTURES[0][:8, :8]
    add(root, "good.png", small, f"0 {BOX}")
    add(root, "crowded.png", small, f"0 {BOX}" * (MAX_OBJECTS_AN_IMAGE + 1))
    os.truncate(add(root, "huge.png", small, ""), MAX_IMAGE_LABEL_BYTES + 1)
    os.mkfifo(add(root, "pipe.png", small, None))
    labelled = read_set(root)
    assert [sample.path.name for sample in labelled.splits["train"]] == ["good.png"]
    for cause, problem in zip(
        ("of 5000", "of 20 MB", "regular file"), labelled.problems, strict=True
    ):
        assert cause in problem
