"""Where parts may be: cheap guesses, which geometry then verifies."""
