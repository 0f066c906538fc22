"""Topics as drivers publish them, and as `ros2 bag record --all` keeps them."""

import numpy as np
import pytest

from aero_perception.core.errors import InputError
from aero_perception.media.bags import (
    COMPRESSED,
    INFO,
    RAW,
    BagMessage,
    read_bag,
    serialise_image,
    write_bag,
)
from aero_perception.media.camera_images import CompressedImage, Header, RawImage
from aero_perception.media.rgbd_bag import RgbdFrame, as_recorded

KINECT = [
    "/depth/image_raw 16UC1 tof",
    "/depth_to_rgb/image_raw 16UC1 rgb",
    "/rgb/image_raw bgra8 rgb",
]
REALSENSE = [
    "/cam/depth/image_rect_raw 16UC1 ir",
    "/cam/color/image_raw/zstd zstd rgb",
    "/cam/color/image_raw/compressed rgb8 rgb",
    "/cam/color/image_raw/compressedDepth - rgb",
    "/cam/color/image_raw rgb8 rgb",
    "/cam/aligned_depth_to_color/image_raw/zstd zstd rgb",
    "/cam/aligned_depth_to_color/image_raw/compressedDepth 16UC1 rgb",
    "/cam/aligned_depth_to_color/image_raw 16UC1 rgb",
]


def message(line):
    """From "topic encoding frame". The content is the topic's name."""
    topic, encoding, frame_id = line.split()
    if topic.endswith(("/zstd", "/compressed", "/compressedDepth")):
        kind, image = COMPRESSED, CompressedImage(topic.encode(), f"{encoding}; codec")
    else:
        kind, image = RAW, RawImage(topic.encode(), 1, 1, 4, encoding)
    return BagMessage(topic, kind, 1, serialise_image(image, kind, Header(1, frame_id)))


def chosen(folder, lines, topic=None):
    write_bag(folder / "bag", map(message, lines))
    (item,) = read_bag(folder / "bag", topic, whole=True)
    return [each and bytes(each.image.data).decode() for each in (item, item.depth)]


@pytest.mark.parametrize(
    ("lines", "camera", "depth"),
    [
        (KINECT, 2, 1),
        (KINECT[::2], 1, 0),
        (REALSENSE, 4, 7),
        (REALSENSE[:-1], 4, 6),
        (REALSENSE[1:3], 1, None),
        (["/a 32FC1 tof", "/b 32FC1 rgb", "/c bgr8 rgb"], 2, 1),
        (["/c/image mono16 c", "/c/depth mono16 c"], 0, 1),
        (["/scan/texture 32FC1 s", "/scan/depth_map 32FC1 s"], 0, 1),
        (["/c/image bgr8 c", "/c/depth/preview rgb8 c"], 0, None),
        (["/depth_camera/image_raw 16UC1 c"], 0, None),
        (["/a/image bgr8 c", "/b/aligned_depth 16UC1 c", "/a/depth 16UC1 c"], 0, 2),
        (["/a/rgb bgr8 c", "/a/depth/raw 16UC1 c", "/a/aligned_depth/raw 16UC1 c"], 0, 2),
    ],
)
def test_the_camera_and_its_registered_depth_are_found(tmp_path, lines, camera, depth):
    expected = [None if index is None else lines[index].split()[0] for index in (camera, depth)]
    assert chosen(tmp_path, lines) == expected


def test_a_grey_camera_of_16_bits_is_not_passed_over_as_depth(tmp_path):
    with pytest.raises(InputError, match=r"choose one .*: /colour, /grey$"):
        chosen(tmp_path, ["/colour bgr8 a", "/colour/zstd zstd a", "/grey 16UC1 b"])


def test_a_confidence_map_is_not_sent_as_depth(tmp_path):
    lines = ["/zed/left bgra8 left", "/zed/confidence/confidence_map 32FC1 left"]
    assert chosen(tmp_path, lines, "/zed/left") == ["/zed/left", None]


def test_the_calibration_in_the_images_frame_is_taken(tmp_path):
    info = as_recorded(0, RgbdFrame(np.zeros((1, 1, 3), np.uint8), np.ones((1, 1)), np.eye(3))).info
    other = info.replace(b"camera_optical", b"ranger_optical")
    infos = [BagMessage("/a_info", INFO, 0, other), BagMessage("/b_info", INFO, 0, info)]
    write_bag(tmp_path / "bag", [*infos, message("/image bgr8 camera_optical_frame")])
    assert [item.info for item in read_bag(tmp_path / "bag", whole=True)] == [info]
