"""The interfaces in use, built here or installed, are the ones that other ROS 2 nodes speak."""

import os

import pytest
from moveit_msgs.msg import CollisionObject
from moveit_msgs.srv import GraspPlanning
from vision_msgs.msg import Detection2DArray, Detection3DArray, LabelInfo, VisionInfo

# Of vision_msgs 4.1 and moveit_msgs 2.6. A hash covers all the types that are nested in one.
UPSTREAM_HASHES = {
    Detection2DArray: "214274120007f4a683866481336b70310268cfa107aebe9d594a6acf75bda968",
    Detection3DArray: "793f5eab9595ac1c0da07873cc859db42eae51f0ee76056db8562515d830e018",
    LabelInfo: "3d37df4015cdf660cc851c51897f2acd957e1ca6205ba0a99aebffb9406b0783",
    VisionInfo: "95d3116a17484ad91c9a2686e1d54890bbfc3ff6c6a2de137738c4950d45d284",
    CollisionObject: "74b0acd6d56be032bf4f764b2c2633f50588b5fb2bd71e97206c59052747cf7e",
    GraspPlanning.Request: "3c0c610c8d2369bc95caf7fd4a2dc4f43dbc83c39f1e5dfc0b0885de56f58885",
    GraspPlanning.Response: "9eaf3e82801852e9508006aec607de77c9f6f5defbe8f9e89f254080117ee1c3",
}


@pytest.mark.skipif(os.environ.get("ROS_DISTRO") == "humble", reason="Humble has no type hashes")
@pytest.mark.parametrize("kind", UPSTREAM_HASHES)
def test_the_type_hash_on_the_wire_is_upstreams(rig, kind):
    rig.node.create_publisher(kind, "probe", 1)
    (publisher,) = rig.wait_until(lambda: rig.node.get_publishers_info_by_topic("probe"), kind)
    assert str(publisher.topic_type_hash) == f"RIHS01_{UPSTREAM_HASHES[kind]}"
