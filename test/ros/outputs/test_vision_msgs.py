"""The vision_msgs in use, built here or installed, are the ones that other ROS 2 nodes speak."""

import os

import pytest
import vision_msgs.msg

UPSTREAM_HASHES = {
    "Detection2DArray": "214274120007f4a683866481336b70310268cfa107aebe9d594a6acf75bda968",
    "Detection3DArray": "793f5eab9595ac1c0da07873cc859db42eae51f0ee76056db8562515d830e018",
    "LabelInfo": "3d37df4015cdf660cc851c51897f2acd957e1ca6205ba0a99aebffb9406b0783",
    "VisionInfo": "95d3116a17484ad91c9a2686e1d54890bbfc3ff6c6a2de137738c4950d45d284",
}


@pytest.mark.skipif(os.environ.get("ROS_DISTRO") == "humble", reason="Humble has no type hashes")
@pytest.mark.parametrize(("name", "expected"), UPSTREAM_HASHES.items(), ids=list(UPSTREAM_HASHES))
def test_the_type_hash_on_the_wire_is_upstreams(rig, name, expected):
    rig.node.create_publisher(getattr(vision_msgs.msg, name), "probe", 1)
    (publisher,) = rig.wait_until(lambda: rig.node.get_publishers_info_by_topic("probe"), name)
    assert str(publisher.topic_type_hash) == f"RIHS01_{expected}"
