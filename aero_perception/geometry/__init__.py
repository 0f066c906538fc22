"""From boxes in pixels to poses, picks and targets in metres. No torch and no ROS."""
