"""Measures launch, frames, clicks, idling and memory in a real window. See docs/performance.md."""

import argparse
import gc
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from unittest.mock import patch

import psutil
import pygame

from president_gui.engine.scoring import CASUAL
from president_gui.record.match import Match
from president_gui.session import lineup
from president_gui.session.worker import Worker
from president_gui.ui.geometry import Point
from president_gui.ui.review.review import ReviewScreen
from tools import tour
from tools.driver import DT, Driver

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
_LAUNCHES = 15
_FRAMES = 1500
_IDLE_SECONDS = 15
_LEAVE_AT_FIRST_FRAME = """
import os, sys, pygame
class Window(pygame.Window):
    def flip(self):
        super().flip()
        os._exit(0)
pygame.Window = Window
"""
_BARE = "pygame.display.init(); w = Window('Bare', (1600, 900)); w.get_surface().fill('darkgreen'); w.flip()"
_GAME = "from president_gui.launch import main; main(['--window', '1600x900', '--data-dir', sys.argv[1]])"


def keep_workers_lean() -> None:
    """A worker imports the main module again. A benchmark's would bring in pygame, unlike the game's."""
    script = sys.modules["__main__"]
    script.__spec__ = script.__file__ = None


def launch(folder: Path) -> str:
    times: dict[str, list[float]] = {_BARE: [], _GAME: []}
    for _ in range(1 + _LAUNCHES):
        for program, taken in times.items():
            start = time.perf_counter()
            command = [sys.executable, "-c", _LEAVE_AT_FIRST_FRAME + program, str(folder)]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
            taken.append(1000 * (time.perf_counter() - start))
    bare, game = (statistics.median(taken[1:]) for taken in times.values())
    return f"{game:.0f} ms, against {bare:.0f} ms for a bare window: {game / bare:.2f} times"


class _TimedWindow(pygame.Window):
    flipping = 0.0

    def flip(self) -> None:
        start = time.perf_counter()
        super().flip()
        self.flipping = time.perf_counter() - start


class _TimedDriver(Driver):
    """Runs at 60 frames a second, and times each frame that drew something."""

    def __init__(self, folder: Path, match: Match, size: tuple[int, int]) -> None:
        self.work: list[float] = []
        self.whole: list[float] = []  # with the wait for the display to copy the picture
        with patch("pygame.Window", _TimedWindow):
            super().__init__(folder, match, size, "normal", worker=Worker)
        gc.freeze()  # as the game does after its first frame
        self.forget()

    def mouse(self, kind: int, position: Point, button: int = pygame.BUTTON_LEFT) -> None:
        """A real hand moves, presses and lets go in different frames."""
        super().mouse(kind, position, button)
        self.step()

    def forget(self) -> None:
        self.work, self.whole = [], []

    def step(self, frames: int = 1, dt: float = DT) -> None:
        window = self.app.window.native
        assert isinstance(window, _TimedWindow)
        for _ in range(frames * round(dt / DT)):
            start = time.perf_counter()
            drew = self.app.frame(DT)
            spent = time.perf_counter() - start
            if drew:
                self.work.append(1000 * (spent - window.flipping))
                self.whole.append(1000 * spent)
            time.sleep(max(0, DT - spent))


def _spread(times: list[float]) -> str:
    cuts = statistics.quantiles(times, n=100)
    return f"median {cuts[49]:.1f}, p95 {cuts[94]:.1f}, p99 {cuts[98]:.1f}, worst {max(times):.0f} ms"


def _eight_seats(earlier_deals: int) -> Match:
    match = tour.played(tour.seats_of(8), earlier_deals, goal=CASUAL).with_next_deal()
    return tour.played_by(match, lineup.named_seats([None, *["expert", "medium"] * 3, "hard"]))


def frames(folder: Path, size: tuple[int, int], earlier_deals: int = 1) -> str:
    d = _TimedDriver(folder, _eight_seats(earlier_deals), size)
    while len(d.work) < _FRAMES:
        table = d.table
        if not d.at_table:
            d.click("continue")
        elif table.stage.waiting:
            d.press("return", step=False)
        elif table.turn.mine and not table.turn.must_pass and not table.stage.busy:
            d.take_turn(by_mouse=True)
        d.step()
    d.close()
    return f"work {_spread(d.work)}; with the flip {_spread(d.whole)}"


def review_frames(folder: Path) -> str:
    d = _TimedDriver(folder, tour.played(tour.seats_of(4), 1), FULL_HD)
    d.press("r")
    screen, start = d.app.top, time.perf_counter()
    assert isinstance(screen, ReviewScreen)
    d.step(20)
    d.forget()
    d.until(lambda: screen.review.moves)
    first = time.perf_counter() - start
    d.until(lambda: screen.review.done)
    whole = time.perf_counter() - start
    d.close()
    return f"first result in {first:.1f} s, all in {whole:.1f} s; worst frame {max(d.whole):.0f} ms"


def clicks(folder: Path) -> str:
    d = Driver(folder, tour.played(tour.seats_of(3), 0), FULL_HD, "normal")
    d.until_needed()
    cards, answered = [name for name in d.app.controls.current if name.startswith("card:")], 0
    for card in cards:
        d.mouse(pygame.MOUSEMOTION, d.point_on(card))
        d.wait(0.5)
        before = d.pixels()
        d.click_at(d.point_on(card))
        answered += d.pixels() != before
        d.click_at((5, 5), pygame.BUTTON_RIGHT)
        d.wait(0.5)
    d.close()
    return f"{answered} of {len(cards)} clicks on a card changed the very next frame"


def _family(process: psutil.Process) -> list[psutil.Process]:
    return [process, *process.children(recursive=True)]


def idle(folder: Path) -> str:
    flags = [
        "--seats",
        "human,expert,expert,expert",
        "--speed",
        "instant",
        "--seed",
        "1",
        "--window",
        "1920x1080",
    ]
    game = psutil.Popen([sys.executable, "-m", "president_gui", *flags, "--data-dir", str(folder)])
    try:
        time.sleep(6)
        before = sum(sum(each.cpu_times()[:2]) for each in _family(game))
        time.sleep(_IDLE_SECONDS)
        spent = sum(sum(each.cpu_times()[:2]) for each in _family(game)) - before
    finally:
        game.terminate()
    return f"{spent / _IDLE_SECONDS:.1%} of a core"


class _PatientDriver(Driver):
    """Leaves a real worker time to answer."""

    def step(self, frames: int = 1, dt: float = DT) -> None:
        super().step(frames, dt)
        time.sleep(0.001)


def memory(folder: Path) -> str:
    def megabytes() -> int:
        return round(sum(each.memory_info().rss for each in _family(psutil.Process())) / 1e6)

    d, figures = _PatientDriver(folder, _eight_seats(0), FULL_HD, worker=Worker), []
    for deal in range(1, 201):
        d.play_deal()
        d.press("return")
        if deal in (10, 50, 100, 200):
            figures.append(f"{megabytes()} after {deal} deals")
    for resize in range(1, 101):
        d.resize(FULL_HD if resize % 50 == 0 else (1024 + resize * 83 % 896, 600 + resize * 47 % 480))
        d.wait(0.3)
        if resize % 50 == 0:
            figures.append(f"{megabytes()} after {resize} resizes")
    d.close()
    return "MB: " + ", ".join(figures)


MEASURES: dict[str, Callable[[Path], str]] = {
    "launch": launch,
    "frames-1080p": lambda folder: frames(folder, FULL_HD),
    "frames-4k": lambda folder: frames(folder, ULTRA_HD),
    "frames-deal-200": lambda folder: frames(folder, FULL_HD, 199),
    "review": review_frames,
    "clicks": clicks,
    "idle": idle,
    "memory": memory,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=MEASURES)
    keep_workers_lean()
    if only := parser.parse_args().only:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            print(f"{only}: {MEASURES[only](Path(folder))}")
    else:
        for name in MEASURES:  # each in a process of its own, with cold caches
            subprocess.run([sys.executable, "-m", "tools.bench_table", "--only", name], check=True)


if __name__ == "__main__":
    main()
