"""`aero teach`: from one capture to the parameters of a cell."""
