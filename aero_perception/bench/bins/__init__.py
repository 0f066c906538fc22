"""Benchmarks of the bin: teaching it, calling it empty, and what may be in the way."""
