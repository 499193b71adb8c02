"""The trained network, and the levels that play by it."""
