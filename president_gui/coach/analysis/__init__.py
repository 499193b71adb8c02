"""What moves and hands are worth, in numbers. This needs numpy, so only workers and commands import it."""
