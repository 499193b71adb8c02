"""What moves and hands are worth, in numbers. Only `work` and `decisions` do without numpy."""
