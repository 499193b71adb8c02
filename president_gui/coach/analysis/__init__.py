"""What moves and hands are worth, in numbers. Only `decisions` does without numpy."""
