"""The road to the palace: its map, the panel for one table, and the ending."""
