"""The process around the nodes: its threads, signals, memory and DDS profile."""
