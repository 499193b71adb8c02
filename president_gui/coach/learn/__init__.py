"""Lessons and puzzles, played on the real table."""
