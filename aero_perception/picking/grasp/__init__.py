"""Grasp candidates for each tool, and the choice among those that the scene leaves free."""
