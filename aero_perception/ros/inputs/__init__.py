"""What comes from the camera: images, their depth and their calibration."""
