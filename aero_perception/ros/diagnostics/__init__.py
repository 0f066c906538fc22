"""How a node is doing: /diagnostics, the log, and a probe that times it from outside."""
