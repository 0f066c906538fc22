"""The pose of a listed part: hypotheses, their refinement, and verification."""
