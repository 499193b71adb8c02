"""Looking back at a finished deal: the replay and the coach's review."""
