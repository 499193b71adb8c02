"""Proves wins from what one seat can see."""
