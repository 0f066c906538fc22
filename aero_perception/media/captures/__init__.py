"""Captures on disk: BOP scenes, bags, snapshots and simulated sets. Start at `sources`."""
