"""What a subscriber gets for one frame."""

import numpy as np
from rclpy.qos import DurabilityPolicy, ReliabilityPolicy
from sensor_msgs.msg import Image
from vision_msgs.msg import LabelInfo, VisionInfo

from aero_perception.data.pixels import load_pixels
from aero_perception.inference.engine import Engine
from aero_perception.ros.outputs.messages import detections_from_message
from aero_perception.ros.outputs.topics import LATCHED
from detector_rig import labelled_samples, raw_frame


def test_one_frame_gives_exactly_one_result_which_is_the_engines(rig):
    picture = load_pixels(labelled_samples()[0])
    with Engine("parts", "cpu") as engine:
        expected = engine.detect(picture)
    rig.start()
    camera = rig.camera()
    frame = raw_frame(picture, seconds=12.000000345, frame_id="wrist_optical")
    result = rig.answer_to(camera, frame)

    assert result.detections
    assert all(detection.header == frame.header for detection in result.detections)
    found = detections_from_message(result, expected.class_names)
    assert found.labels == expected.labels
    np.testing.assert_allclose(found.xyxy, expected.xyxy, atol=0.01)
    np.testing.assert_allclose(found.scores, expected.scores, atol=1e-4)

    empty = rig.answer_to(camera, raw_frame(np.full_like(picture, 128)))
    assert not empty.detections
    rig.listen_for(0.5)
    assert rig.results == [result, empty]
    (publisher,) = rig.node.get_publishers_info_by_topic("detections")
    assert publisher.qos_profile.reliability == ReliabilityPolicy.RELIABLE
    assert publisher.qos_profile.durability == DurabilityPolicy.VOLATILE


def test_masks_number_the_detections_of_the_same_frame(rig):
    picture = load_pixels(labelled_samples()[0])
    with Engine("parts", "cpu") as engine:
        expected = engine.detect(picture).instance_image(picture.shape[1::-1])
    masks = rig.collect(Image, "masks")
    rig.start()
    rig.stream(rig.camera(), lambda: raw_frame(picture), rate=5)
    mask = rig.wait_until(lambda: masks, "a mask image")[0]
    assert (mask.encoding, mask.header.frame_id) == ("mono16", "camera")
    instances = np.frombuffer(mask.data, "<u2").reshape(picture.shape[:2])
    assert 0 < instances.max() <= len(rig.result_for(mask).detections)
    assert np.mean(instances != expected) < 1e-3


def test_a_late_subscriber_gets_the_model_information_and_annotated_frames(rig):
    with Engine("parts", "cpu") as engine:
        model = engine.description
    rig.start()
    labels = rig.collect(LabelInfo, "label_info", LATCHED)
    information = rig.collect(VisionInfo, "vision_info", LATCHED)
    annotated = rig.collect(Image, "annotated")
    picture = load_pixels(labelled_samples()[0])
    rig.stream(rig.camera(), lambda: raw_frame(picture), rate=5)
    rig.wait_until(lambda: labels and information and annotated, "all three topics")

    classes = [(entry.class_id, entry.class_name) for entry in labels[0].class_map]
    assert classes == list(enumerate(model.class_names))
    assert labels[0].threshold == np.float32(model.score_threshold)
    assert model.architecture in information[0].method
    assert information[0].database_location == str(engine.folder)

    assert rig.result_for(annotated[0]).detections
    assert annotated[0].encoding == "bgr8"
    drawn = np.reshape(annotated[0].data, picture.shape)
    assert 0 < (drawn != picture).any(axis=2).mean() < 0.5
