"""Which part to pick next, or why none: a capture in, ranked picks and a status out."""
