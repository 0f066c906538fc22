"""`aero experiment robot`: a simulated UR5 empties bins, as a client of the real node."""
