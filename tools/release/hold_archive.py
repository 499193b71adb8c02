"""Runs first in a bundle, so that the game goes on if its file is moved or deleted.

PyInstaller opens the executable by name at every import, and exits if it has gone. This keeps it open.
"""


def _hold_archive() -> None:
    import sys
    import threading
    from collections.abc import Iterator
    from contextlib import contextmanager
    from pathlib import Path
    from typing import BinaryIO

    held, reading = Path(sys.executable).open("rb"), threading.RLock()  # noqa: SIM115 (open until exit)

    @contextmanager
    def reopen(name: str, mode: str) -> Iterator[BinaryIO]:
        with reading:
            yield held

    vars(sys.modules["pyimod01_archive"])["open"] = reopen


_hold_archive()
