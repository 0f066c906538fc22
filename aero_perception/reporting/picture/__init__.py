"""The picture of a decision, for `aero pick`, the `annotated` topic and snapshots."""
