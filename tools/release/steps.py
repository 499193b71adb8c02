"""What the release scripts share: running programs, waiting, and failing with a reason."""

import shutil
import subprocess
import time
import tomllib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from tools.release import ROOT

T = TypeVar("T")
Command = Sequence[str | Path]
PATIENCE = 240.0  # seconds; only a failure ever waits this long, so it can allow for a very busy machine
_LARGEST = 45_000_000


class Failure(SystemExit):
    """Ends a script with its message and a non-zero status."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Failure(otherwise)


def require_small(download: Path) -> None:
    require(download.is_file(), f"There is no {download}. Build it first.")
    size = download.stat().st_size
    require(size <= _LARGEST, f"{download.name} is {size / 1e6:.1f} MB; the limit is {_LARGEST / 1e6:.0f}.")
    print(f"{download.name} is {size / 1e6:.1f} MB.")


def program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise Failure(f"This needs {name}, which is not installed.")


def run(command: Command, cwd: Path = ROOT, env: Mapping[str, str] | None = None, echo: bool = False) -> str:
    """What the command printed. Without `echo`, that is shown only if it fails."""
    printed = ""
    # Always through a pipe, since Python under Wine cannot start with a file for its output.
    with subprocess.Popen(
        [program(str(command[0])), *command[1:]],
        cwd=cwd,
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        for line in process.stdout or ():
            if echo:
                print(line, end="", flush=True)
            else:
                printed += line
    require(process.returncode == 0, f"{printed}\nThis command failed: {' '.join(map(str, command))}")
    return printed


def poll(look: Callable[[], T | None], seconds: float, every: float = 0.05) -> T | None:
    """The first true thing that `look` returns, or None when the time is up."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            return None
        time.sleep(every)
    return found


def requirements(*extras: str) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    groups = [project["dependencies"], *(project["optional-dependencies"][extra] for extra in extras)]
    return [requirement for group in groups for requirement in group]
