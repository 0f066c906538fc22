"""The fields of the ROS 2 interfaces that we use and that have no wheels.

They give the same types on the wire as vision_msgs 4.1 and moveit_msgs 2.6, which
test/ros/outputs/test_interfaces.py proves by their type hashes.
"""

from typing import NamedTuple


class Package(NamedTuple):
    version: str
    dependencies: list[str]
    files: dict[str, list[str]]  # the lines of each, by its path in the package


HEADER = "std_msgs/Header header"
RESULTS = "ObjectHypothesisWithPose[] results"
VISION_MESSAGES = {
    "BoundingBox2D": ["Pose2D center", "float64 size_x", "float64 size_y"],
    "BoundingBox3D": ["geometry_msgs/Pose center", "geometry_msgs/Vector3 size"],
    "Detection2D": [HEADER, RESULTS, "BoundingBox2D bbox", "string id"],
    "Detection2DArray": [HEADER, "Detection2D[] detections"],
    "Detection3D": [HEADER, RESULTS, "BoundingBox3D bbox", "string id"],
    "Detection3DArray": [HEADER, "Detection3D[] detections"],
    "LabelInfo": [HEADER, "VisionClass[] class_map", "float32 threshold"],
    "ObjectHypothesis": ["string class_id", "float64 score"],
    "ObjectHypothesisWithPose": [
        "ObjectHypothesis hypothesis",
        "geometry_msgs/PoseWithCovariance pose",
    ],
    "Point2D": ["float64 x", "float64 y"],
    "Pose2D": ["Point2D position", "float64 theta"],
    "VisionClass": ["uint16 class_id", "string class_name"],
    "VisionInfo": [HEADER, "string method", "string database_location", "int32 database_version"],
}

# All of them, so that a planner in this environment can name any.
ERROR_CODES = {
    "SUCCESS": 1,
    "UNDEFINED": 0,
    "FAILURE": 99999,
    "PLANNING_FAILED": -1,
    "INVALID_MOTION_PLAN": -2,
    "MOTION_PLAN_INVALIDATED_BY_ENVIRONMENT_CHANGE": -3,
    "CONTROL_FAILED": -4,
    "UNABLE_TO_AQUIRE_SENSOR_DATA": -5,
    "TIMED_OUT": -6,
    "PREEMPTED": -7,
    "START_STATE_IN_COLLISION": -10,
    "START_STATE_VIOLATES_PATH_CONSTRAINTS": -11,
    "GOAL_IN_COLLISION": -12,
    "GOAL_VIOLATES_PATH_CONSTRAINTS": -13,
    "GOAL_CONSTRAINTS_VIOLATED": -14,
    "INVALID_GROUP_NAME": -15,
    "INVALID_GOAL_CONSTRAINTS": -16,
    "INVALID_ROBOT_STATE": -17,
    "INVALID_LINK_NAME": -18,
    "INVALID_OBJECT_NAME": -19,
    "FRAME_TRANSFORM_FAILURE": -21,
    "COLLISION_CHECKING_UNAVAILABLE": -22,
    "ROBOT_STATE_STALE": -23,
    "SENSOR_INFO_STALE": -24,
    "COMMUNICATION_FAILURE": -25,
    "START_STATE_INVALID": -26,
    "GOAL_STATE_INVALID": -27,
    "UNRECOGNIZED_GOAL_TYPE": -28,
    "CRASH": -29,
    "ABORT": -30,
    "NO_IK_SOLUTION": -31,
}
MOVEIT_MESSAGES = {
    "CollisionObject": [
        HEADER,
        "geometry_msgs/Pose pose",
        "string id",
        "object_recognition_msgs/ObjectType type",
        "shape_msgs/SolidPrimitive[] primitives",
        "geometry_msgs/Pose[] primitive_poses",
        "shape_msgs/Mesh[] meshes",
        "geometry_msgs/Pose[] mesh_poses",
        "shape_msgs/Plane[] planes",
        "geometry_msgs/Pose[] plane_poses",
        "string[] subframe_names",
        "geometry_msgs/Pose[] subframe_poses",
        "byte operation",
        *(f"byte {name}={n}" for n, name in enumerate(("ADD", "REMOVE", "APPEND", "MOVE"))),
    ],
    "Grasp": [
        "string id",
        "trajectory_msgs/JointTrajectory pre_grasp_posture",
        "trajectory_msgs/JointTrajectory grasp_posture",
        "geometry_msgs/PoseStamped grasp_pose",
        "float64 grasp_quality",
        "GripperTranslation pre_grasp_approach",
        "GripperTranslation post_grasp_retreat",
        "GripperTranslation post_place_retreat",
        "float32 max_contact_force",
        "string[] allowed_touch_objects",
    ],
    "GripperTranslation": [
        "geometry_msgs/Vector3Stamped direction",
        "float32 desired_distance",
        "float32 min_distance",
    ],
    "MoveItErrorCodes": [
        "int32 val",
        "string message",
        "string source",
        *(f"int32 {name}={value}" for name, value in ERROR_CODES.items()),
    ],
}
GRASP_PLANNING = [
    "string group_name",
    "CollisionObject target",
    "string[] support_surfaces",
    "Grasp[] candidate_grasps",
    "CollisionObject[] movable_obstacles",
    "---",
    "Grasp[] grasps",
    "MoveItErrorCodes error_code",
]


def _files(messages: dict[str, list[str]]) -> dict[str, list[str]]:
    return {f"msg/{name}.msg": lines for name, lines in messages.items()}


# In the order in which they are built.
PACKAGES = {
    "vision_msgs": Package("4.1.0", ["geometry_msgs", "std_msgs"], _files(VISION_MESSAGES)),
    "object_recognition_msgs": Package(
        "2.0.0", [], _files({"ObjectType": ["string key", "string db"]})
    ),
    "moveit_msgs": Package(
        "2.6.0",
        ["geometry_msgs", "object_recognition_msgs", "shape_msgs", "std_msgs", "trajectory_msgs"],
        _files(MOVEIT_MESSAGES) | {"srv/GraspPlanning.srv": GRASP_PLANNING},
    ),
}
