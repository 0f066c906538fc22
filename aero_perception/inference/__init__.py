"""The Engine and its back ends."""
