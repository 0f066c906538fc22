"""Finds bins in depth, and finds a taught one again."""
