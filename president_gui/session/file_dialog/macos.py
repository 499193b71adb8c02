"""macOS: the standard panels, through osascript."""

import os
import subprocess
from contextlib import suppress
from pathlib import Path

from president_gui.session.file_dialog.request import POLL_SECONDS, Check, NoDialog, Request

# The words and the folder are arguments, so nothing in them can be taken for script.
_SCRIPT = """on run argv
set place to POSIX file (item 1 of argv) as alias
activate
POSIX path of ({} with prompt (item 2 of argv) default location place)
end run"""
_OPEN, _SAVE = "choose file", "choose file name default name (item 3 of argv)"
_CANCELLED = b"(-128)"


def choose(request: Request, check: Check) -> Path | None:
    script = _SCRIPT.format(_SAVE if request.save_as else _OPEN)
    command = ["/usr/bin/osascript", "-e", script, str(request.folder), request.title, request.save_as or ""]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            chosen, complaint = _output(process, check)
        finally:
            process.kill()
    if process.returncode == 0:
        return Path(os.fsdecode(chosen.removesuffix(b"\n")))
    if _CANCELLED in complaint:
        return None
    raise NoDialog


def _output(process: "subprocess.Popen[bytes]", check: Check) -> tuple[bytes, bytes]:
    while True:
        with suppress(subprocess.TimeoutExpired):
            return process.communicate(timeout=POLL_SECONDS)
        check()
