"""Pixels in and out, without ROS. An image is uint8 BGR, shaped (height, width, 3)."""
