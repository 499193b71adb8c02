"""Reads strace's record of a run for anything that a self-contained, offline program would not do."""

import re
from collections.abc import Sequence
from pathlib import Path

from tools.release.steps import Command, program

_X11 = re.compile(r'connect\(.*sun_path=@?"/tmp/\.X11-unix/X\d+"')
_LOCAL = re.compile(r'connect\(.*sun_path="([^"]*)"')
_REACHES_OUT = re.compile(r"\b(connect|bind)\(|\bsocket\((?!AF_UNIX)")
_OPENS = re.compile(r'\bopenat\(AT_FDCWD, "([^"]*)"')


def traced(command: Command, log: Path) -> Command:
    calls = "trace=socket,connect,bind,openat"
    return [program("strace"), "--follow-forks", "--seccomp-bpf", "-e", calls, "-o", log, *command]


def _is_allowed(line: str, buses: Path | None) -> bool:
    local = _LOCAL.search(line)
    return bool(_X11.search(line) or (buses and local and Path(local[1]).is_relative_to(buses)))


def objections(log: str, forbidden: Sequence[Path], buses: Path | None = None) -> list[str]:
    """Every socket but the display's, and every file that was looked for in a forbidden folder.

    `buses` is the folder of the session's and the accessibility bus, if a screen reader is to be reached.
    """
    lines = log.splitlines()
    found = [line for line in lines if _REACHES_OUT.search(line) and not _is_allowed(line, buses)]
    for line in lines:
        if (opened := _OPENS.search(line)) and any(map(Path(opened[1]).is_relative_to, forbidden)):
            found.append(line)
    if not _X11.search(log):
        found.append("The trace lacks even the connection to the display, so it shows nothing.")
    return found
