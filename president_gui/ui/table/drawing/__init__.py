"""The parts of the table's picture."""
