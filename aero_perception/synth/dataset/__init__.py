"""The folder of simulated frames, and the bag made from it."""
