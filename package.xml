<?xml version="1.0"?>
<package format="3">
  <name>aero_perception</name>
  <version>0.1.0</version>
  <description>Real-time object detection for aero-engine assembly, as ROS 2 lifecycle nodes</description>
  <maintainer email="maintainers@users.noreply.aeroperception.example">Aeroperception maintainers</maintainer>
  <license>Apache-2.0</license>

  <!-- PyTorch, OpenVINO and the other Python libraries come from pip: see docs/install.md. -->
  <exec_depend>action_msgs</exec_depend>
  <exec_depend>diagnostic_msgs</exec_depend>
  <exec_depend>geometry_msgs</exec_depend>
  <exec_depend>launch</exec_depend>
  <exec_depend>launch_ros</exec_depend>
  <exec_depend>lifecycle_msgs</exec_depend>
  <exec_depend>rcl_interfaces</exec_depend>
  <exec_depend>rclpy</exec_depend>
  <exec_depend>ros2launch</exec_depend>
  <!-- For `ros2 bag` to open snapshots. Humble does not have it by default. -->
  <exec_depend>rosbag2_storage_mcap</exec_depend>
  <exec_depend>sensor_msgs</exec_depend>
  <exec_depend>std_msgs</exec_depend>
  <exec_depend>std_srvs</exec_depend>
  <exec_depend>vision_msgs</exec_depend>
  <exec_depend>visualization_msgs</exec_depend>

  <!-- Optional at run time: without it, the parts node lacks `grasps` and `collision_object`. -->
  <test_depend>moveit_msgs</test_depend>
  <test_depend>python3-pytest</test_depend>
  <test_depend>ros2lifecycle</test_depend>
  <test_depend>ros2run</test_depend>
  <test_depend>ros2topic</test_depend>
  <test_depend>rosgraph_msgs</test_depend>
  <test_depend>test_msgs</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
