"""Thousands of deals played at once, in numpy."""
