"""Benchmarks of time: the Engine, the node, and the way from messages to picks."""
