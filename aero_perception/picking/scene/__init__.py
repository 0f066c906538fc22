"""One picture of space for each frame, and the checks that its inputs agree."""
