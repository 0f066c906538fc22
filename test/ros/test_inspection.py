import numpy as np
from sensor_msgs.msg import Image
from vision_msgs.msg import LabelInfo

from aero_perception.core.bundled import BLADES_FOLDER
from aero_perception.inference.engine import Engine
from aero_perception.media.image_files import read_image
from aero_perception.ros.outputs import LATCHED
from detector_rig import raw_frame

BLADE = read_image(BLADES_FOLDER / "images/blade_3.jpg")


def test_each_frame_gets_the_engines_detections_and_their_masks(rig):
    masks, labels = rig.collect(Image, "masks"), rig.collect(LabelInfo, "label_info", LATCHED)
    rig.start(program="defect_detector", model="borescope")
    rig.wait_until(lambda: labels and rig.node.count_publishers("masks"), "the node's topics")
    assert labels[0].class_map[-1].class_name == "damage"
    camera = rig.camera()
    stream = rig.stream(camera, lambda: raw_frame(BLADE), rate=3)
    rig.wait_until(lambda: masks, "a mask image")
    status, answer = rig.detect()
    stream.cancel()

    expected = Engine("borescope", "cpu").detect(BLADE)
    assert (status, answer["class"]) == ("FOUND", expected.labels[0]) and expected.has_mask(0)
    result = rig.result_for(masks[0])
    assert [each.results[0].hypothesis.class_id for each in result.detections] == expected.labels
    assert masks[0].encoding == "mono16"
    instances = np.frombuffer(masks[0].data, "<u2").reshape(384, 512)
    assert np.mean((instances == 1) != expected.pixel_mask(0, (512, 384))) < 1e-3


def test_the_default_model_is_surface_and_a_black_frame_is_never_called_clean(rig):
    rig.start(program="defect_detector")
    assert rig.figures()["model"].endswith("surface")
    rig.stream(rig.camera(), lambda: raw_frame(np.zeros((200, 200, 3), np.uint8)), rate=10)
    rig.wait_for_results()
    assert rig.detect()[0] == "BAD_IMAGE"
