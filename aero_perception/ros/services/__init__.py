"""The `detect` and `snapshot` services."""
