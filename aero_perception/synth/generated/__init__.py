"""Random rigid parts, for models that must work on shapes that they never saw."""
