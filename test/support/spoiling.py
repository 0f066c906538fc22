"""Seeded damage to files, for the parsers."""

import re

import numpy as np

WORDS = [b"", b"-1", b"0", b"nan", b"1e999", b"9" * 30, b"[]", b"{}", b"null", b"x", b"\xff", b"\n"]


def spoiled(content, count, head=400):
    """Copies that are cut, or have other bytes, or another word among the first `head` bytes."""
    rng = np.random.default_rng(0)
    words = list(re.finditer(rb"[\w.]+", content[:head]))
    for turn in range(count):
        copy = bytearray(content)
        if turn % 4 == 0:
            del copy[rng.integers(len(copy)) :]
        elif turn % 4 == 1:
            for at in rng.integers(rng.choice([min(head, len(copy)), len(copy)]), size=3):
                copy[at] = rng.integers(256)
        else:
            word, other = rng.choice(words, 2)
            copy[word.start() : word.end()] = [*WORDS, other[0]][rng.integers(len(WORDS) + 1)]
        yield bytes(copy)
