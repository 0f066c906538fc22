"""The things in a scene: their shapes, finishes and physics."""
