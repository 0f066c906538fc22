"""Bags as recorders, power losses and people leave them."""

import shutil
import sqlite3
from contextlib import closing

import numpy as np
import pytest
import yaml
from rosbags.rosbag2 import CompressionFormat, CompressionMode, StoragePlugin, Writer

from aero_perception.core.errors import InputError
from aero_perception.media.bags import RAW, message_types, read_bag, serialise_image
from aero_perception.media.camera_images import Header, RawImage

PICTURES = list(np.random.default_rng(0).integers(1, 256, (6, 240, 320, 3), np.uint8))
QOS = """- {history: 1, depth: 5, reliability: 2, durability: 2, liveliness: 1,
   deadline: {sec: 0, nsec: 0}, lifespan: {sec: 0, nsec: 0},
   liveliness_lease_duration: {sec: 0, nsec: 0}, avoid_ros_namespace_conventions: false}"""
each_storage = pytest.mark.parametrize("storage", ["mcap", "sqlite3"])


def record(bag, storage, compression="NONE", pictures=PICTURES):
    """Returns the storage file."""
    writer = Writer(bag, version=8, storage_plugin=StoragePlugin[storage.upper()])
    if compression != "NONE":
        writer.set_compression(CompressionMode[compression], CompressionFormat.ZSTD)
    with writer:
        connection = writer.add_connection("/camera", RAW, typestore=message_types())
        for time_ns, picture in enumerate(pictures, 1):
            image = RawImage.from_bgr(picture)
            writer.write(connection, time_ns, serialise_image(image, RAW, Header(time_ns, "eye")))
    return next(path for path in bag.iterdir() if path.name != "metadata.yaml")


def edit_metadata(bag, change):
    document = yaml.safe_load((bag / "metadata.yaml").read_text())
    change(document["rosbag2_bagfile_information"])
    (bag / "metadata.yaml").write_text(yaml.safe_dump(document))


def read(path, **options):
    """How many pictures came, each intact and in its place, and the error after them."""
    count = 0
    try:
        for item in read_bag(path, **options):
            assert np.array_equal(item.image.decode(), PICTURES[count])
            count += 1
    except InputError as error:
        return count, str(error)
    return count, None


def first_topic(metadata):
    return metadata["topics_with_message_count"][0]


@each_storage
@pytest.mark.parametrize(
    "change",
    [
        lambda each: first_topic(each)["topic_metadata"].update(offered_qos_profiles=QOS),
        lambda each: first_topic(each)["topic_metadata"].update(type_description_hash="other"),
        lambda each: first_topic(each).update(message_count=0),
        lambda each: each.update(storage_identifier=""),
        lambda each: each.update(relative_file_paths=["before_renaming_0.db3"]),
        lambda each: each.clear(),
    ],
)
def test_wrong_metadata_costs_no_frame(tmp_path, storage, change):
    record(tmp_path / "bag", storage)
    edit_metadata(tmp_path / "bag", change)
    assert read(tmp_path / "bag") == (6, None)


@each_storage
@pytest.mark.parametrize("compression", ["FILE", "MESSAGE"])
def test_a_compressed_bag_needs_no_metadata(tmp_path, storage, compression):
    file = record(tmp_path / "bag", storage, compression)
    assert read(tmp_path / "bag") == (6, None)
    (tmp_path / "bag/metadata.yaml").unlink()
    assert read(file) == read(tmp_path / "bag") == (6, None)


@pytest.mark.parametrize("whole", [False, True])
@pytest.mark.parametrize("zeros", [False, True])
@pytest.mark.parametrize("frames", [1, 3, 5])
def test_a_cut_mcap_is_named_with_its_remedy(tmp_path, frames, zeros, whole):
    file = record(tmp_path / "bag", "mcap")
    content = file.read_bytes()
    kept = content[: content.index(PICTURES[frames].tobytes()) + 1000]
    file.write_bytes(kept.ljust(len(content) if zeros else 0, b"\0"))
    for path in (file, tmp_path / "bag"):
        count, error = read(path, whole=whole)
        assert count == 0 and "bag.mcap is cut off" in error and "`mcap recover" in error


@pytest.mark.parametrize("compression", ["STORAGE", "FILE"])
def test_a_cut_mcap_is_noticed_through_its_compression(tmp_path, compression):
    file = record(tmp_path / "bag", "mcap", compression)
    file.write_bytes(file.read_bytes()[: file.stat().st_size * 5 // 8])
    count, error = read(file)
    assert count == 0 and "is cut off" in error and "`mcap recover" in error


def test_an_mcap_that_lost_only_its_index_gets_the_remedy_too(tmp_path):
    file = record(tmp_path / "bag", "mcap")
    file.write_bytes(file.read_bytes()[:-50])
    assert "`mcap recover" in read(file)[1]


def test_a_cut_last_file_of_a_recording_costs_only_its_own_frames(tmp_path):
    record(tmp_path / "shift_0", "mcap", pictures=PICTURES[:2])
    last = record(tmp_path / "shift_1", "mcap", pictures=PICTURES[2:])
    (tmp_path / "shift_0" / last.name).write_bytes(last.read_bytes()[:300_000])
    count, error = read(tmp_path / "shift_0")
    assert count == 2 and "shift_1.mcap is cut off" in error


def test_no_cut_of_an_mcap_passes_in_silence(tmp_path):
    file = record(tmp_path / "bag", "mcap", pictures=[PICTURES[0][:2, :2]])
    content = file.read_bytes()
    for size in range(0, content.index(PICTURES[0][:2, :2].tobytes()) + 12, 7):
        file.write_bytes(content[:size])
        with pytest.raises(InputError, match="cannot be read"):
            next(read_bag(file))


def test_a_cut_database_gets_its_remedy(tmp_path):
    file = record(tmp_path / "bag", "sqlite3")
    file.write_bytes(file.read_bytes()[:700_000])
    assert ".recover" in read(file)[1]


def test_messages_that_a_killed_recorder_left_in_the_journal_are_read(tmp_path):
    whole = record(tmp_path / "whole", "sqlite3")
    file = record(tmp_path / "running", "sqlite3", pictures=PICTURES[:2])
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("ATTACH ? AS whole", [str(whole)])
        database.execute("INSERT INTO messages SELECT * FROM whole.messages WHERE id > 2")
        killed = shutil.copytree(tmp_path / "running", tmp_path / "killed")
    before = {path: path.read_bytes() for path in killed.iterdir()}
    assert read(killed / file.name) == (6, None)
    assert {path: path.read_bytes() for path in killed.iterdir()} == before


@each_storage
def test_a_split_recording_is_read_in_order_and_a_missing_file_is_named(tmp_path, storage):
    bag = tmp_path / "shift_0"
    first = record(bag, storage, pictures=PICTURES[:2])
    for number, start in ((2, 2), (10, 4)):
        part = record(tmp_path / f"shift_{number}", storage, pictures=PICTURES[start : start + 2])
        shutil.copy(part, bag)
    shutil.copy(first, first.with_stem("copy"))
    assert read(bag) == (6, None)
    edit_metadata(bag, lambda each: each["relative_file_paths"].append("shift_11" + first.suffix))
    count, error = read(bag)
    assert count == 6 and f"shift_11{first.suffix} is missing" in error
