"""The evidence that `EMPTY` needs."""
