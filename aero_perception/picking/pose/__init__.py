"""From a proposal to a pose: of its visible surface, or of a mesh that is fitted to it."""
