"""An entry for `LIGHT_TRUNKS` with a dozen layers, for tests of a run and not of what it learns."""

TINY_TRUNK = ("test_efficientnet", (1, 2, 3, 4), (24, 32, 48, 64))
