import sqlite3
from contextlib import closing

import cv2
import numpy as np
import pytest
from rosbags.rosbag2 import Reader, Writer

from aero_perception.core.errors import ImageError, InputError
from aero_perception.media.bags import read_bag
from aero_perception.media.camera_images import CompressedImage, Header, RawImage, Recorded
from aero_perception.media.companions import with_companions
from image_bags import write_image_bag

PICTURES = [np.full((6, 8, 3), (level, 0, 255), np.uint8) for level in (10, 20, 30)]
STAMPS = [5_000_000_001, 5_250_000_000, 1_700_000_000_123_456_789]


def storage_file(bag):
    return next(path for path in bag.iterdir() if path.suffix in (".mcap", ".db3"))


def run_sql(bag, script):
    with closing(sqlite3.connect(storage_file(bag))) as database:
        database.executescript(script)


def bag_with_topics(folder, topics):
    """One frame on each topic, whose frame id is the topic."""
    with Writer(folder / "bag", version=8) as writer:
        for index, topic in enumerate(topics):
            write_image_bag(folder / str(index), PICTURES[:1], topic, frame_id=topic)
            with Reader(folder / str(index)) as reader:
                ((source, time_ns, data),) = reader.messages()
                connection = writer.add_connection(
                    topic, source.msgtype, msgdef=source.msgdef.data, rihs01=source.digest
                )
                writer.write(connection, time_ns, data)
    return folder / "bag"


@pytest.mark.parametrize("storage", ["mcap", "sqlite3"])
@pytest.mark.parametrize("bare", [False, True])
@pytest.mark.parametrize("folder", ["plain", "shift #2, 50% 螺栓"])
def test_images_and_headers_come_back(tmp_path, storage, bare, folder):
    write_image_bag(tmp_path / "bag", PICTURES, stamps_ns=STAMPS, frame_id="eye", storage=storage)
    bag = (tmp_path / "bag").rename(tmp_path / folder)
    items = list(read_bag(storage_file(bag) if bare else bag))
    assert [item.header for item in items] == [Header(stamp, "eye") for stamp in STAMPS]
    assert [item.time_ns for item in items] == STAMPS
    assert np.array_equal([item.image.decode() for item in items], PICTURES)


def test_encodings_are_kept_and_compressed_images_are_found_under_the_base_topic(tmp_path):
    write_image_bag(tmp_path / "raw", [RawImage(b"\x03\xff\0\0", 1, 1, 4, "mono16", True)])
    (item,) = read_bag(tmp_path / "raw")
    assert (item.image.encoding, item.image.step) == ("mono16", 4)
    assert item.image.decode().tolist() == [[[255, 255, 255]]]

    png = CompressedImage(cv2.imencode(".png", PICTURES[0])[1].tobytes(), "png")
    write_image_bag(tmp_path / "png", [png], "/cam")
    for topic in (None, "cam", "/cam/compressed"):
        (item,) = read_bag(tmp_path / "png", topic)
        assert np.array_equal(item.image.decode(), PICTURES[0])


def test_a_bag_without_message_definitions_is_read(tmp_path):
    write_image_bag(tmp_path / "bag", PICTURES, storage="sqlite3")
    run_sql(tmp_path / "bag", "DROP TABLE message_definitions; UPDATE schema SET schema_version=3")
    assert np.array_equal([item.image.decode() for item in read_bag(tmp_path / "bag")], PICTURES)


def test_a_damaged_message_does_not_end_the_bag(tmp_path):
    write_image_bag(tmp_path / "bag", PICTURES, storage="sqlite3")
    run_sql(tmp_path / "bag", "UPDATE messages SET data = substr(data, 1, 20) WHERE id = 2")
    items = list(read_bag(tmp_path / "bag"))
    assert [isinstance(item, ImageError) for item in items] == [False, True, False]


@pytest.mark.parametrize("storage", ["mcap", "sqlite3"])
def test_a_bag_that_is_cut_short_is_named(tmp_path, storage):
    write_image_bag(tmp_path / "bag", PICTURES, storage=storage)
    file = storage_file(tmp_path / "bag")
    file.write_bytes(file.read_bytes()[:300])
    with pytest.raises(InputError, match="bag: the bag cannot be read"):
        list(read_bag(tmp_path / "bag"))


def test_the_colour_topic_of_a_depth_camera_is_chosen(tmp_path):
    colour = "/depth_camera/color/image_raw"
    others = [f"{colour}/compressed", "/depth_camera/aligned_depth_to_color/image_raw"]
    (item,) = read_bag(bag_with_topics(tmp_path, [*others, colour]))
    assert item.header.frame_id == colour


def test_two_cameras_need_a_choice(tmp_path):
    bag = bag_with_topics(tmp_path, ["/left", "/right"])
    with pytest.raises(InputError, match=r"choose one .*/left, /right"):
        list(read_bag(bag, preferred_topic="/elsewhere"))
    with pytest.raises(InputError, match="no images on /top; the bag has /left, /right"):
        list(read_bag(bag, "/top"))
    assert [item.header.frame_id for item in read_bag(bag, preferred_topic="/right")] == ["/right"]


def test_a_bag_is_never_overwritten(tmp_path):
    with pytest.raises(InputError, match="exists already"):
        write_image_bag(tmp_path, PICTURES)


def test_each_image_comes_with_the_depth_of_its_own_capture_or_with_none():
    def stream(*seconds):
        return iter([Recorded(None, 0, Header(round(each * 1e9), "")) for each in seconds])

    images = list(with_companions(stream(1, 2, 3), stream(0.2, 1.1, 2.9), iter([(5, b"K")])))
    assert [each.depth and each.depth.header.stamp_ns / 1e9 for each in images] == [1.1, None, 2.9]
    assert [each.info for each in images] == [b"K"] * 3


def test_a_bag_whose_writing_fails_is_not_left_in_part(tmp_path):
    def pictures():
        yield PICTURES[0]
        raise OSError("No space left on device")

    with pytest.raises(OSError, match="No space"):
        write_image_bag(tmp_path / "bag", pictures())
    assert not any(tmp_path.iterdir())
