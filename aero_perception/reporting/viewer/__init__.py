"""The viewer of a decision in a browser, for `aero pick --report` and `aero view`."""
