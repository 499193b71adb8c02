"""What every system's file dialog is asked, and how it declines."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

POLL_SECONDS = 0.2

# Called now and then while a dialog is open. If it raises, the dialog is closed.
Check = Callable[[], object]


class Request(NamedTuple):
    title: str
    folder: Path
    filters: tuple[tuple[str, str], ...]  # a name and a pattern each
    save_as: str | None = None  # the name to suggest; None to open a file
    window: int = 0  # the system's handle of the game's window


class NoDialog(Exception):
    """This computer has no file dialog that the game can use."""
