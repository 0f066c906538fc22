"""Simulated, labelled scenes. Rendering needs the `synth` extra."""
