"""The system's own dialog for opening or saving a file. It waits for the player, so run it on a thread."""

import sys
from pathlib import Path

from president_gui.session.file_dialog.request import Check, NoDialog, Request

__all__ = ["Check", "NoDialog", "Request", "choose_file"]


def choose_file(request: Request, check: Check) -> Path | None:
    """None if the player chose nothing. Raises NoDialog."""
    try:
        if sys.platform == "win32":
            from president_gui.session.file_dialog.windows import choose
        elif sys.platform == "darwin":
            from president_gui.session.file_dialog.macos import choose
        else:
            from president_gui.session.file_dialog.portal import choose
        return choose(request, check)
    except (ImportError, OSError) as error:
        raise NoDialog from error
