"""Setting up a match: who plays, to what goal, by which rules."""
