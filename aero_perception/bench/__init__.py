"""Benchmarks by subject. They share `timing`, `tables`, `local_ros` and `truth`."""
