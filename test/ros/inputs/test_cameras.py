"""One scene through the real node, as different cameras send it."""

import array

import cv2
import numpy as np
import pytest
from sensor_msgs.msg import CompressedImage, Image

from aero_perception.core.boxes import pairwise_iou
from aero_perception.data.pixels import load_pixels
from aero_perception.inference.engine import Engine
from aero_perception.ros.inputs.subscriptions import HAS_MESSAGE_INFO
from aero_perception.ros.outputs.messages import detections_from_message
from detector_rig import compressed_frame, header, labelled_samples, raw_frame
from rgbd_camera import stored_frames

CLASSES = ("bolt", "nut", "washer", "cap_nut")
GREY = ("mono8", "8UC1", "mono16", "16UC1")
SCENE = stored_frames()[0].image


def frame_of(samples, encoding, height=480):
    samples = np.ascontiguousarray(samples)
    frame = Image(header=header(), height=height, width=samples.shape[1], encoding=encoding)
    frame.step, frame.is_bigendian = samples.strides[0], int(samples.dtype.byteorder == ">")
    frame.data = array.array("B", samples.tobytes())
    return frame


def encodings():
    def converted(name):
        return cv2.cvtColor(SCENE, getattr(cv2, f"COLOR_BGR2{name}"))

    for name, code in {
        "rgb8": "RGB",
        "rgba8": "RGBA",
        "bgra8": "BGRA",
        "mono8": "GRAY",
        "8UC1": "GRAY",
    }.items():
        yield converted(code), name
    yield converted("RGB").astype(np.uint16) * 257, "rgb16"
    yield converted("GRAY").astype(np.uint16) * 257, "16UC1"
    yield (converted("GRAY").astype(np.uint16) * 16).astype(">u2"), "mono16"

    planar = converted("YUV_I420")
    luma, (u, v) = planar[:480], planar[480:].reshape(2, 240, 320)
    chroma = np.dstack([u, v]).reshape(240, 640)
    yield np.vstack([luma, chroma]), "nv12"
    yield np.vstack([luma, np.dstack([v, u]).reshape(240, 640)]), "nv21"
    for name in ("yuv422", "uyvy"):
        yield np.dstack([chroma.repeat(2, axis=0), luma]), name
    for name in ("yuv422_yuy2", "yuyv"):
        yield np.dstack([luma, chroma.repeat(2, axis=0)]), name
    rows, columns = np.mgrid[:480, :640]
    yield SCENE[rows, columns, np.array([[2, 1], [1, 0]])[rows % 2, columns % 2]], "bayer_rggb8"


def test_the_same_parts_are_found_in_every_encoding_and_at_every_size_in_one_stream(rig):
    rig.start()
    camera = rig.camera()
    usual = detections_from_message(rig.answer_to(camera, raw_frame(SCENE)), CLASSES)
    sure = usual[usual.scores > 0.6]
    assert len(sure) >= 8

    def check(publisher, frame, what, scale=1.0, shift=(0, 0)):
        found = detections_from_message(rig.answer_to(publisher, frame), CLASSES)
        overlaps = pairwise_iou(sure.xyxy * scale + shift * 2, found.xyxy)
        matched = overlaps.max(axis=1) > 0.7
        # Without colour, or shrunk to fit a portrait frame in, one part may be lost.
        assert np.count_nonzero(~matched) <= (what in (*GREY, (720, 1280))), what
        assert (found.class_ids[overlaps.argmax(axis=1)] == sure.class_ids)[
            matched
        ].mean() >= 0.8, what

    for samples, encoding in encodings():
        check(camera, frame_of(samples, encoding), encoding)
    for width, height, scale in ((1280, 720, 1.5), (720, 1280, 1.125), (641, 479, 0.975)):
        scaled = cv2.resize(SCENE, None, fx=scale, fy=scale)
        left, top = width - scaled.shape[1], height - scaled.shape[0]
        padded = cv2.copyMakeBorder(scaled, top, 0, left, 0, cv2.BORDER_REPLICATE)
        check(camera, raw_frame(padded), (width, height), scale, (left, top))

    rig.node.destroy_publisher(camera)
    compressed = rig.camera("image/compressed", CompressedImage)
    for suffix in ("jpeg", "png"):
        check(compressed, compressed_frame(SCENE, suffix), suffix)


def test_a_stream_has_one_bit_depth_which_can_be_set(rig):
    drawings = rig.collect(Image, "annotated")
    rig.start()
    rig.wait_for_publishers("annotated")
    camera, grey = rig.camera(), cv2.cvtColor(SCENE, cv2.COLOR_BGR2GRAY).astype(np.uint16)
    rig.wait_for_status("no frame has arrived")  # so the node knows the camera, and keeps to it

    def brightness(samples):
        """As a share of the scene's."""
        sent = rig.answer_to(camera, frame_of(samples, "mono16")).header
        drawn = rig.wait_until(lambda: [d for d in drawings if d.header == sent], "the drawing")
        return np.median(drawn[0].data) / np.median(grey)

    assert brightness(grey * 16) == pytest.approx(1, abs=0.1)
    with_hot_pixel = grey * 16
    with_hot_pixel[241, 321] = 65535
    assert brightness(with_hot_pixel) == pytest.approx(1, abs=0.1)
    assert brightness(168 + grey // 2) < 0.2
    rig.wait_for_status("the image is dark")

    assert rig.set_parameter("bit_depth", 14).successful
    assert brightness(grey * 16) == pytest.approx(0.25, abs=0.05)


def test_a_dark_blown_out_or_blurred_picture_is_flagged_and_still_answered(rig):
    rig.start()
    camera = rig.camera()
    pictures = {
        "dark": SCENE // 6,
        "blown out": np.full_like(SCENE, 255),
        "blurred": cv2.GaussianBlur(SCENE, (0, 0), 5),
    }
    for warning, picture in pictures.items():
        rig.answer_to(camera, raw_frame(picture))
        rig.wait_for_status(f"the image is {warning}")


@pytest.mark.skipif(not HAS_MESSAGE_INFO, reason="this rclpy gives no sequence numbers")
def test_frames_that_dds_lost_are_counted(rig):
    rig.start()
    camera = rig.camera(reliable=False)
    rig.wait_until(lambda: "best effort" in rig.log, "the node to follow the camera")
    rig.answer_to(camera, raw_frame())
    with rig.node_paused():
        for _ in range(40):
            camera.publish(raw_frame())
    rig.answer_to(camera, raw_frame())
    rig.wait_for_status("DDS lost frames")
    figures = rig.figures()
    assert int(figures["frames_lost"]) + int(figures["frames_received"]) == 42


def test_a_large_bayer_frame_gives_boxes_and_a_drawing_in_its_own_pixels(rig):
    large = cv2.resize(load_pixels(labelled_samples()[0]), (2592, 1944))
    rows, columns = np.mgrid[:1944, :2592]
    mosaic = large[rows, columns, np.array([[2, 1], [1, 0]])[rows % 2, columns % 2]]
    frame = Image(header=header(), height=1944, width=2592, step=2592, encoding="bayer_rggb8")
    frame.data = array.array("B", mosaic.tobytes())
    drawings = rig.collect(Image, "annotated")
    rig.start()
    rig.wait_for_publishers("annotated")
    expected, camera = Engine("parts", "cpu").detect(large, 0.6), rig.camera()
    found = detections_from_message(rig.answer_to(camera, frame), expected.class_names)
    assert len(expected) > 3 and pairwise_iou(expected.xyxy, found.xyxy).max(axis=1).min() > 0.85
    rig.stream(camera, lambda: frame, rate=2)
    assert rig.wait_until(lambda: drawings, "a drawing")[0].width == 2592
