"""`aero synth bin`: parts in bins and on benches."""
