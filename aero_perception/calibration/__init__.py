"""Hand-eye calibration: from pictures of a board and the robot's poses to the camera's pose."""
