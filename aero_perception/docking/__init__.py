"""A mount's full pose, for the cart: from its mesh, its face in depth, or a second mount."""
