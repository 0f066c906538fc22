import cv2
import numpy as np
from sensor_msgs.msg import Image
from vision_msgs.msg import LabelInfo

from aero_perception.core.bundled import BLADES_FOLDER
from aero_perception.inference.engine import Engine
from aero_perception.media.image_files import read_image
from aero_perception.ros.outputs.topics import LATCHED
from detector_rig import live_frame, raw_frame

BLADE = read_image(BLADES_FOLDER / "images/blade_3.jpg")


def test_each_frame_gets_the_engines_detections_and_their_masks(rig):
    masks, labels = rig.collect(Image, "masks"), rig.collect(LabelInfo, "label_info", LATCHED)
    rig.start(program="defect_detector", model="borescope")
    rig.wait_until(lambda: labels and rig.node.count_publishers("masks"), "the node's topics")
    assert labels[0].class_map[-1].class_name == "damage"
    camera = rig.camera()
    stream = rig.stream(camera, lambda: live_frame(BLADE), rate=1)
    status, answer = rig.detect()
    rig.wait_until(lambda: masks, "a mask image")
    stream.cancel()

    expected = Engine("borescope", "cpu").detect(BLADE)
    assert (status, answer["class"]) == ("FOUND", expected.labels[0]) and expected.has_mask(0)
    result = rig.result_for(masks[0])
    assert [each.results[0].hypothesis.class_id for each in result.detections] == expected.labels
    assert masks[0].encoding == "mono16"
    instances = np.frombuffer(masks[0].data, "<u2").reshape(384, 512)
    assert np.mean((instances == 1) != expected.pixel_mask(0, (512, 384))) < 1e-3


def test_a_picture_that_shows_nothing_is_never_called_clean_and_gives_no_finding(rig):
    rig.camera("depth")
    rig.start(program="defect_detector", on_request=True)
    assert rig.figures()["model"].endswith("surface")
    camera, small = rig.camera(), cv2.resize(BLADE, (256, 192), interpolation=cv2.INTER_AREA)
    pictures = [
        ("dark", np.zeros_like(small)),
        ("dark", small // 5),
        ("blurred", cv2.GaussianBlur(small, (0, 0), 3)),
        ("blank", np.full_like(small, 128)),
        ("blown out", np.full_like(small, 255)),
    ]
    for cause, picture in pictures:
        stream = rig.stream(camera, lambda picture=picture: live_frame(picture))
        status, answer = rig.detect()
        assert (status, cause in answer["reason"]) == ("BAD_IMAGE", True), answer
        rig.wait_for_status(cause)
        stream.cancel()
    assert not rig.results  # an empty list would read as a clean part

    stream = rig.stream(camera, lambda: live_frame(small))  # a blade is no steel strip
    rig.set_parameter("score_threshold", 0.01)
    status, answer = rig.detect()
    assert (status, "unlike all" in answer["reason"]) == ("BAD_IMAGE", True), answer
    rig.wait_for_status("unlike all")
    assert not rig.results
    rig.set_parameter("inspect_unfamiliar", True)
    assert rig.detect()[0] == "FOUND"
    stream.cancel()

    rig.stream(camera, lambda: raw_frame(small))
    rig.wait_for_status("frozen")  # the first few such frames pass as new
    status, answer = rig.detect()
    assert (status, "frozen" in answer["reason"]) == ("BAD_IMAGE", True), answer
    assert not rig.node.count_subscribers("depth")
