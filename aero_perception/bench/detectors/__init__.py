"""Benchmarks of the networks, and the comparisons that their papers make."""
