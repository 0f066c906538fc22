"""Defect transplanting: labelled defects, blended into other images."""
