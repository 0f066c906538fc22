import resource

import numpy as np
import pytest

from aero_perception.core.detections import Detections
from aero_perception.core.errors import InputError
from aero_perception.core.masks import has_hole
from aero_perception.data.outlines import filled_outline
from aero_perception.data.reading import read_set
from aero_perception.data.set_protection import check_labelme_folder
from aero_perception.media.image_files import write_image
from aero_perception.media.labelme_files import LabelmeFiles
from aero_perception.media.sources import find_sources, read_frames

PICTURE = np.zeros((120, 160, 3), np.uint8)
ROWS, COLUMNS = np.mgrid[:28, :28] - 13.5
WASHER = np.abs(np.hypot(ROWS, COLUMNS) - 10) < 4
CROSSED_BOLT = (np.abs(ROWS) < 6) & (np.abs(COLUMNS) > 4)
FOUND = Detections(
    np.array([[10.0, 10, 90, 90], [100, 20, 156, 76]]),
    np.array([0.9, 0.8]),
    np.array([0, 1]),
    ("washer", "bolt"),
    masks=np.array([WASHER, CROSSED_BOLT], np.float32),
)


@pytest.fixture
def sources(tmp_path):
    write_image(tmp_path / "set/JPEGImages/a.png", PICTURE)
    return find_sources([tmp_path / "set/JPEGImages"])


def label(sources, folder):
    files = LabelmeFiles(sources, folder, "parts")
    for frame in read_frames(sources):
        files.write(frame, FOUND)


def test_a_masks_hole_and_pieces_survive_the_round_trip(tmp_path, sources):
    label(sources, tmp_path / "out")
    washer, bolt = read_set(tmp_path / "out").splits["train"][0].instances
    assert has_hole(washer.polygons[0]) and len(washer.polygons[0]) < 60
    assert len(bolt.polygons) == 2
    for row, instance in enumerate([washer, bolt]):
        read, found = (
            filled_outline(instance.polygons, (160, 120)),
            FOUND.pixel_mask(row, (160, 120)),
        )
        assert (read & found).sum() / (read | found).sum() > 0.95


def test_a_full_disk_leaves_no_label_file_and_an_empty_one_is_replaced(tmp_path, sources):
    folder, limits = tmp_path / "set/JPEGImages", resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        with pytest.raises(OSError, match=r"a\.json"):
            label(sources, folder)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [path.name for path in folder.iterdir()] == ["a.png"]
    (folder / "a.json").touch()
    label(sources, folder)
    assert len(read_set(folder).splits["train"][0].instances) == 2


def test_another_picture_of_that_name_is_refused_up_front(tmp_path, sources):
    write_image(tmp_path / "out/a.png", PICTURE + 1)
    with pytest.raises(InputError, match="another picture"):
        LabelmeFiles(sources, tmp_path / "out", "parts")


@pytest.mark.parametrize("folder", ["set", "set/JPEGImages", "set/Annotations", "set/new"])
def test_a_set_in_another_format_is_refused(tmp_path, sources, folder):
    inputs = [source.path.parent for source in sources]
    check_labelme_folder(tmp_path / folder, inputs)
    (tmp_path / "set/Annotations").mkdir()
    (tmp_path / "set/Annotations/a.xml").write_text("<annotation/>")
    with pytest.raises(InputError, match="has VOC labels"):
        check_labelme_folder(tmp_path / folder, inputs)
    check_labelme_folder(tmp_path / "beside", inputs)
