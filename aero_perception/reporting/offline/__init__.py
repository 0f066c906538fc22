"""The parts node's answers for captures on disk, and the files that `aero pick` makes of them."""
