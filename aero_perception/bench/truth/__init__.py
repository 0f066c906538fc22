"""Simulated scenes and real labels that several benchmarks share, and their judges."""
