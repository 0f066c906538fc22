"""Benchmarks of picks in simulated heaps, with each tool."""
