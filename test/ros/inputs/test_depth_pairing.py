import time

from sensor_msgs.msg import Image

from aero_perception.ros.inputs.depth_pairing import DepthPairing
from aero_perception.ros.inputs.frame import Frame
from detector_rig import header


def frame(seconds):
    return Frame(Image(header=header(seconds)), time.monotonic(), 0)


def partner(pairing, seconds, tolerance):
    pairing.add_image(image := frame(seconds))
    found = pairing.wait_for(image, tolerance, patience=0)
    return found if isinstance(found, str) else found.stamp_ns / 1e9


def test_the_nearest_stamp_within_the_tolerance_wins():
    pairing = DepthPairing()
    for seconds in (9.97, 10.004, 10.037):
        pairing.add_depth(frame(seconds))
    assert partner(pairing, 10, 0.05) == 10.004
    assert "0.463 s from the image" in partner(pairing, 10.5, 0.05)


def test_a_wide_tolerance_never_takes_the_depth_of_the_capture_before():
    pairing = DepthPairing()
    pairing.add_image(frame(10))
    pairing.add_depth(frame(10.4))
    assert partner(pairing, 11.5, 2) == "no depth image has arrived for this image"
    pairing.add_depth(frame(11.9))
    assert partner(pairing, 11.5, 2) == 11.9


def test_pairing_starts_over_when_a_bag_loops():
    pairing = DepthPairing()
    for seconds in (1, 2, 3, 1, 2):
        pairing.add_depth(frame(seconds))
        assert partner(pairing, seconds, 0.02) == seconds
    assert partner(pairing, 1, 0.02) == "no depth image has arrived"
