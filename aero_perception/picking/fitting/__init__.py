"""Fits the listed parts' CAD to detections, and verifies the fits."""
