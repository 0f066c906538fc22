"""The two-stage detectors for inspection."""
