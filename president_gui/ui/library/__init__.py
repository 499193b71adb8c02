"""History, Statistics, and opening a match file."""
