"""A bag goes in, the node runs in its own process, and a third one compares with the truth."""

from aero_perception.data.pixels import load_pixels
from aero_perception.media.bags import write_image_bag
from aero_perception.ros.messages import detections_from_message
from aero_perception.training.evaluation import visible_enough
from aero_perception.training.metrics import score_detections
from detector_rig import header, labelled_samples, raw_frame
from local_ros import BIN, running

CLASSES = ("bolt", "nut", "washer")
MIN_MAP50 = 0.7  # at the model's own threshold; shifted boxes or swapped classes score near 0


def test_a_replayed_bag_gives_the_true_boxes_classes_and_headers(rig, tmp_path):
    samples = labelled_samples()
    seconds = range(100, 100 + len(samples))
    bag = tmp_path / "bag"
    stamps = [second * 10**9 for second in seconds]
    write_image_bag(bag, map(load_pixels, samples), stamps_ns=stamps, frame_id="bin_optical")
    topic = f"{rig.namespace}/camera/image_raw"
    rig.start("-r", f"image:={topic}")

    # It loops, because on a busy machine the node may rightly drop a frame.
    replay = [BIN / "aero", "replay", bag, "--topic", topic, "--rate", "5", "--loop"]
    with running([*replay, "--wait-for-subscriber"], tmp_path / "replay.log"):
        results = [rig.result_for(raw_frame(seconds=s, frame_id="bin_optical")) for s in seconds]

    true_headers = [header(second, "bin_optical") for second in seconds]
    for result in rig.results:
        assert result.header in true_headers
        assert all(detection.header == result.header for detection in result.detections)
    found = [detections_from_message(result, CLASSES) for result in results]
    assert {label for detections in found for label in detections.labels} == set(CLASSES)
    # Parts that lie mostly under others do not count, as in training's validation.
    assert score_detections(samples, found, CLASSES, visible_enough(0.5)).map50 >= MIN_MAP50
