"""The networks, with their anchors, losses and decoding."""
