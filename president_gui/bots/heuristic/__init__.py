"""The levels that play by rules of thumb. They need no numpy."""
