"""Build vision_msgs into the running environment, on top of the ROS 2 wheels.

There is no wheel of vision_msgs. The field lists below give the same types on the wire as
vision_msgs 4.1, which test/ros/test_vision_msgs.py proves by their type hashes.
"""

import os
import re
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

import numpy as np

HEADER = "std_msgs/Header header"
RESULTS = "ObjectHypothesisWithPose[] results"
FIELDS = {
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

PACKAGE_XML = """\
<package format="3">
  <name>vision_msgs</name>
  <version>4.1.0</version>
  <description>The vision_msgs types that aero_perception publishes</description>
  <maintainer email="nobody@example.invalid">aero_perception</maintainer>
  <license>Apache-2.0</license>
  <depend>geometry_msgs</depend>
  <depend>std_msgs</depend>
  <member_of_group>rosidl_interface_packages</member_of_group>
  <export><build_type>ament_cmake</build_type></export>
</package>
"""

CMAKE_LISTS = """\
cmake_minimum_required(VERSION 3.16)
project(vision_msgs)
find_package(ament_cmake REQUIRED)
find_package(geometry_msgs REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(std_msgs REQUIRED)
file(GLOB messages RELATIVE ${PROJECT_SOURCE_DIR} msg/*.msg)
rosidl_generate_interfaces(vision_msgs ${messages} DEPENDENCIES geometry_msgs std_msgs)
ament_package()
"""


def write_source(source: Path) -> None:
    (source / "msg").mkdir()
    (source / "package.xml").write_text(PACKAGE_XML)
    (source / "CMakeLists.txt").write_text(CMAKE_LISTS)
    for name, fields in FIELDS.items():
        (source / "msg" / f"{name}.msg").write_text("\n".join(fields) + "\n")


def repoint_include_folders(prefix: Path) -> None:
    """The wheels' CMake files name the Python and NumPy headers of the machine that built them."""
    local = f'INTERFACE_INCLUDE_DIRECTORIES "{sysconfig.get_path("include")};{np.get_include()}"'
    for export in prefix.glob("share/*/cmake/*_generator_pyExport.cmake"):
        text = re.sub(r'INTERFACE_INCLUDE_DIRECTORIES ".*"', lambda _: local, export.read_text())
        export.write_text(text)


def build(source: Path, prefix: Path) -> None:
    environment = os.environ | {"AMENT_PREFIX_PATH": str(prefix), "CMAKE_PREFIX_PATH": str(prefix)}
    configure = [
        "-S.",
        "-Bbuild",
        "-DBUILD_TESTING=OFF",
        f"-DCMAKE_INSTALL_PREFIX={prefix}",
        f"-DPython3_EXECUTABLE={sys.executable}",
    ]
    compile_all = ["--build", "build", "--parallel", str(len(os.sched_getaffinity(0)))]
    for arguments in (configure, compile_all, ["--install", "build"]):
        step = subprocess.run(
            ["cmake", *arguments], cwd=source, env=environment, capture_output=True, text=True
        )
        if step.returncode:
            sys.exit(f"{step.stdout}{step.stderr}\nCould not build vision_msgs.")


def main() -> None:
    prefix = Path(sys.prefix)
    repoint_include_folders(prefix)
    with tempfile.TemporaryDirectory() as source:
        write_source(Path(source))
        build(Path(source), prefix)


if __name__ == "__main__":
    main()
