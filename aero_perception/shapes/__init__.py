"""Part meshes: the catalogue, the user's CAD, and their symmetries and grips."""
