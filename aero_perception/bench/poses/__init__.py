"""Benchmarks of the poses that are verified against CAD."""
