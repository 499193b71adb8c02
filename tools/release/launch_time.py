"""Times the installed game against the single file, in turn, from process start to pixels."""

import statistics
import time
from pathlib import Path

from tools.release.desktop import Desktop
from tools.release.game import Launcher, running
from tools.release.steps import require

_RUNS, _SLOWEST = 9, 0.6


def first_frame(launcher: Launcher, desktop: Desktop) -> float:
    with running(launcher, "--window 1024x600", desktop) as game:
        seconds = time.perf_counter() - game.started
        game.close()
    return seconds


def compare(launcher: Launcher, installed: Path, single: Path, desktop: Desktop) -> None:
    runs = [
        [first_frame(launcher.of(file), desktop) for file in (installed, single)] for _ in range(1 + _RUNS)
    ]
    quick, slow = map(statistics.median, zip(*runs[1:], strict=True))  # the first warms the disk's cache
    print(f"First frame: installed {quick:.2f} s, single file {slow:.2f} s, or {quick / slow:.0%}.")
    require(quick / slow <= _SLOWEST, f"The limit is {_SLOWEST:.0%}.")
