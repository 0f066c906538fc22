"""The `detect`, `grasps` and `snapshot` services."""
