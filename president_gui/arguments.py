"""Command-line parsing, shared by the window and `president-cli`."""

import argparse
from typing import NoReturn

from president_gui.text.names import printable


class Parser(argparse.ArgumentParser):
    """Reports a bad argument in one line, without the usage text."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)}\n")
