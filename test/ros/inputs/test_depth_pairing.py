import time
from dataclasses import replace

import pytest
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


@pytest.mark.parametrize(("every", "late"), [(1, 0), (1, 30), (2, 0), (8, 5), (25, 25), (100, 50)])
def test_each_depth_meets_the_image_of_its_stamp_at_any_ratio(every, late):
    """At 25 Hz, with depth for `every`th image, `late` by so many images."""
    pairing, found = DepthPairing(), []
    for number in range(1, 301):
        image = replace(frame(number / 25), arrival=number / 25)
        pairing.add_image(image)
        pairing.keep(image, 0.02)
        if (source := number - late) > 0 and source % every == 0:
            pairing.add_depth(replace(frame(source / 25), arrival=number / 25))
            pair = pairing.new_pair(0.02, patience=1.0)
            assert (pair is None) == (not pairing.lags) == ((every, late) == (1, 0))
            depth = pair.depth if pair else pairing.wait_for(image, 0.02, patience=0)
            found.append(depth.stamp_ns == (pair or image).stamp_ns)
    assert found == [True] * ((300 - late) // every)


def test_depth_from_before_the_trigger_is_never_the_images_however_near():
    pairing = DepthPairing()
    pairing.add_image(frame(10))
    pairing.add_depth(frame(12))
    pairing.add_image(image := replace(frame(12.3), trigger_ns=12_100_000_000))
    assert pairing.wait_for(image, 3, 0) == "no depth image has arrived for this image"
    pairing.add_depth(frame(14.3))
    assert pairing.wait_for(image, 3, 0).stamp_ns == 14_300_000_000
