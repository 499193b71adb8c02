"""All that the table does, without pygame."""
