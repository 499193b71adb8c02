"""Random input on every screen, under all rules and in every language. Run `python -m tools.monkey`."""
