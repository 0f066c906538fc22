"""The parameters that all nodes have, and how a node declares and checks any."""
