"""Simulated, labelled scenes. Needs the `synth` extra: MuJoCo, Mitsuba, trimesh and cascadio."""
