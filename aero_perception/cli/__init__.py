"""The `aero` command: argument parsing and printing."""
