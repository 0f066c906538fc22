"""Captures on disk: folders of files, clouds, bags and snapshots. Start at `sources`."""
