"""A bag goes in, the node runs in its own process, and a third one compares with the truth."""

from aero_perception.bench.local_ros import BIN, running
from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.media.rgbd_bag import FRAME_ID, stamp_ns
from aero_perception.ros.outputs.messages import detections_from_message
from aero_perception.synth.dataset.bag import write_bag
from aero_perception.training.evaluation import visible_enough
from aero_perception.training.metrics import score_detections
from detector_rig import labelled_samples, raw_frame

CLASSES = ("bolt", "nut", "washer", "cap_nut")
MIN_MAP50 = 0.7  # at the model's own threshold; shifted boxes or swapped classes score near 0


def test_a_replayed_bag_gives_the_true_boxes_classes_and_headers(rig, tmp_path):
    samples = labelled_samples()
    bag = tmp_path / "bag"
    frames = [raw_frame(frame_id=FRAME_ID) for _ in range(write_bag(SAMPLE_FOLDER, bag))]
    for index, frame in enumerate(frames):
        frame.header.stamp.sec, frame.header.stamp.nanosec = divmod(stamp_ns(index), 10**9)
    topic = f"{rig.namespace}/camera/image_raw"
    rig.start("-r", f"image:={topic}")

    # It loops, because on a busy machine the node may rightly drop a frame.
    replay = [BIN / "aero", "replay", bag, "--topic", topic, "--rate", "5", "--loop"]
    with running([*replay, "--wait-for-subscriber"], tmp_path / "replay.log"):
        results = [rig.result_for(frame) for frame in frames]

    true_headers = [frame.header for frame in frames]
    for result in rig.results:
        assert result.header in true_headers
        assert all(detection.header == result.header for detection in result.detections)
    found = [detections_from_message(result, CLASSES) for result in results]
    assert {label for detections in found for label in detections.labels} >= {
        "bolt",
        "nut",
        "washer",
    }
    # Parts that lie mostly under others do not count, as in training's validation.
    assert score_detections(samples, found, CLASSES, visible_enough(0.5)).map50 >= MIN_MAP50
