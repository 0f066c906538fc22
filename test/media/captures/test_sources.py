import json
import shutil
from dataclasses import replace

import cv2
import numpy as np
import pytest

from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.core.errors import InputError
from aero_perception.media.bag_storage import open_storage
from aero_perception.media.bags import INFO, RAW, message_types, write_bag
from aero_perception.media.captures.sources import find_capture_sources, read_captures
from aero_perception.media.rgbd_bag import (
    DEPTH_TOPIC,
    IMAGE_TOPIC,
    INFO_TOPIC,
    RgbdFrame,
    write_rgbd_bag,
)
from aero_perception.media.sources import Unreadable
from bop_scenes import write_scene

PICTURE = np.random.default_rng(0).integers(0, 256, (48, 64, 3), np.uint8)
DEPTH = np.where(np.arange(64) < 60, 0.5, 0) * np.ones((48, 1))
FRAME = RgbdFrame(PICTURE, DEPTH, np.array([[100, 0, 31.5], [0, 100, 23.5], [0, 0, 1.0]]))


def read(*paths, **parameters):
    return [each for s in find_capture_sources(paths) for each in read_captures(s, parameters)]


def edited_bag(folder, topic, edit, new_topic=None, frames=1):
    """`edit` changes a message in place. With None, the topic is left out."""
    write_rgbd_bag(folder / "clean", [FRAME] * frames)
    types, messages = message_types(), []
    with open_storage(folder / "clean") as storage:
        for name, kind in ((INFO_TOPIC, INFO), (DEPTH_TOPIC, RAW), (IMAGE_TOPIC, RAW)):
            for stored in storage.messages(name, kind) if edit or name != topic else ():
                message = types.deserialize_cdr(bytes(stored.serialised), kind)
                if name == topic:
                    edit(message)
                renamed = new_topic if new_topic and name == IMAGE_TOPIC else name
                messages.append((renamed, kind, stored.time_ns, types.serialize_cdr(message, kind)))
    write_bag(folder / "edited", sorted(messages, key=lambda message: message[2]))
    return folder / "edited"


def test_scenes_and_bags_in_a_folder_give_the_same_capture_under_their_own_names(tmp_path):
    write_scene(tmp_path / "a", [FRAME])
    write_scene(tmp_path / "b", [FRAME], depth_scale=1, pictures="gray")
    write_rgbd_bag(tmp_path / "run", [FRAME])
    found = read(tmp_path, tmp_path / "a")
    assert [each.name for each in found] == ["a/rgb/000000.png", "b/gray/000000.png", "run#0"]
    for capture in (each.capture for each in found):
        assert np.array_equal(capture.image, PICTURE)
        assert capture.depth[:, :60] == pytest.approx(0.5) and np.isnan(capture.depth[:, 60:]).all()
        assert (capture.camera.focal_xy, capture.camera.centre_xy) == ((100, 100), (31.5, 23.5))


def test_one_image_of_a_scene_or_its_camera_file_can_be_given(tmp_path):
    write_scene(tmp_path, [FRAME, replace(FRAME, depth=DEPTH * 2)])
    (one,) = read(tmp_path / "rgb/000001.png")
    assert (one.name, one.capture.depth[0, 0]) == ("rgb/000001.png", pytest.approx(1))
    assert len(read(tmp_path / "scene_camera.json")) == len(read(tmp_path / "rgb")) == 2


def test_a_simulated_frame_is_named_by_its_file():
    (source,) = find_capture_sources([SAMPLE_FOLDER])
    first = next(read_captures(source))
    assert (SAMPLE_FOLDER / first.name).is_file() and first.header is None
    assert 0.2 < np.nanmedian(first.capture.depth) < 1


def test_float_depth_is_in_the_scenes_unit_too(tmp_path):
    write_scene(tmp_path, [FRAME], depth_scale=1)
    (tmp_path / "depth/000000.png").unlink()
    cv2.imwrite(str(tmp_path / "depth/000000.tif"), np.float32(DEPTH * 1001))
    assert read(tmp_path)[0].capture.depth[0, 0] == pytest.approx(0.5005)


@pytest.mark.parametrize(
    ("removed", "cause"),
    [
        (["depth"], "has no depth images in depth/. For parts on a plane"),
        (["scene_camera.json"], "has no camera file scene_camera.json"),
        (["depth", "scene_camera.json"], "no depth images in depth/, and no camera file"),
        (["rgb"], "has no images in rgb/ or gray/"),
    ],
)
def test_what_a_folder_lacks_is_named_before_any_work(tmp_path, removed, cause):
    write_scene(tmp_path, [FRAME])
    for path in (tmp_path / name for name in removed):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    with pytest.raises(InputError, match=cause):
        find_capture_sources([tmp_path])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"depth_scale": None}, "needs depth_scale"),
        ({"depth_scale": 0.0001}, "the scene is 0.0005 m away"),
        ({"cam_K": [1, 2, 3]}, "cam_K must be"),
    ],
)
def test_a_faulty_camera_costs_only_its_own_frame(tmp_path, change, cause):
    path = write_scene(tmp_path, [FRAME, FRAME]) / "scene_camera.json"
    cameras = json.loads(path.read_text())
    path.write_text(json.dumps(cameras | {"0": cameras["0"] | change}))
    faulty, sound = read(tmp_path)
    assert isinstance(faulty, Unreadable) and cause in faulty.message
    assert sound.capture.depth is not None


def test_a_cam_k_for_half_the_size_is_pointed_out(tmp_path):
    write_scene(
        tmp_path, [FRAME, replace(FRAME, intrinsics=FRAME.intrinsics * [[0.5], [0.5], [1]])]
    )
    sound, halved = read(tmp_path)
    assert not sound.warning and "cam_K has its principal point at (16, 12)" in halved.warning


def in_another_frame(message):
    message.header.frame_id = "other"


def stamped_later(message):
    message.header.stamp.nanosec += 40_000_000


@pytest.mark.parametrize(
    ("topic", "edit", "cause", "remedy"),
    [
        (DEPTH_TOPIC, None, "no depth image was recorded", None),
        (INFO_TOPIC, None, "no camera_info was recorded", None),
        (INFO_TOPIC, in_another_frame, "camera_info is in the frame 'other'", None),
        (DEPTH_TOPIC, in_another_frame, "is in the frame 'other'", {"depth_registered": True}),
        (DEPTH_TOPIC, stamped_later, "stamped 0.040 s from", {"depth_tolerance": 0.05}),
    ],
)
def test_a_bags_inputs_must_agree_as_a_nodes_must(tmp_path, topic, edit, cause, remedy):
    bag = edited_bag(tmp_path, topic, edit)
    (stored,) = read(bag)
    assert stored.capture.depth is None and cause in stored.capture.missing
    assert not remedy or read(bag, **remedy)[0].capture.depth is not None


def test_a_topic_named_as_rectified_is_not_undistorted_again(tmp_path):
    def distorted(info):
        info.d = np.array([0.1, 0, 0, 0, 0])

    bag = edited_bag(tmp_path, INFO_TOPIC, distorted, "/camera/image_rect")
    assert not read(bag)[0].capture.camera.distortion
    assert read(bag, rectified=False)[0].capture.camera.distortion


def test_a_frozen_camera_and_two_cameras_on_one_topic_are_noticed(tmp_path):
    def in_turns(image):
        image.header.frame_id += "_2" * (image.header.stamp.nanosec // 10**8 % 2)

    bag = edited_bag(tmp_path, IMAGE_TOPIC, in_turns, frames=5)
    last = read(bag)[-1].capture
    assert last.frozen and "more than one camera" in last.missing
    assert last.depth_repeats
    noiseless = read(bag, noiseless_camera=True)[-1].capture
    assert not (noiseless.frozen or noiseless.depth_repeats)
