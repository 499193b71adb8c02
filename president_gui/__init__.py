"""The card game President for the desktop."""

__version__ = "1.1.0"
