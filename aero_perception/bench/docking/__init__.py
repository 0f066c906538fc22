"""`aero experiment docking`: a simulated cart that drives on the real node's target."""
