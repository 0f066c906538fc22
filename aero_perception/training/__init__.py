"""The training loop, scoring and quantisation."""
