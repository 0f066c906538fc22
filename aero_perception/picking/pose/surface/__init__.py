"""The pose of a part whose shape is not known, from its visible surface."""
