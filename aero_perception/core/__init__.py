"""Types and arithmetic that every other folder shares."""
