"""Measures frames, screens opening, launch, idling and memory in a real window. See docs/measurements.md."""

import argparse
import compileall
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import psutil
import pygame

from president_gui.engine.rules import Rules
from president_gui.engine.scoring import CASUAL, Goal
from president_gui.record.match import Match
from president_gui.session import lineup
from president_gui.session.worker import Workers
from president_gui.storage.library import Library
from president_gui.ui.geometry import Point
from tools.driver import DT, Driver

CHECKOUT = Path(__file__).parents[1]
FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
_FRAMES, _LAUNCHES, _DEALS = 2500, 31, 200
_IDLE_SECONDS, _READING_SECONDS = 15, 0.7
_UNTIL_THE_FIRST_FRAME = """
import os, sys, pygame
class Window(pygame.Window):
    def flip(self):
        super().flip()
        os._exit(0)
pygame.Window = Window
from president_gui.launch import main
main(['--window', '1600x900', '--data-dir', sys.argv[1]])
"""


class Frame(NamedTuple):
    screen: str
    drew: bool
    milliseconds: float


class TimedDriver(Driver):
    """Runs at 60 frames a second with real workers, and times each frame, its flip included."""

    clock = staticmethod(time.perf_counter)

    def __init__(self, folder: Path, match: Match | None, size: tuple[int, int]) -> None:
        self.frames: list[Frame] = []
        super().__init__(folder, match, size, "normal", workers=Workers.create())
        self.frames.clear()  # the first frame belongs to the launch

    def mouse(self, kind: int, position: Point, button: int = pygame.BUTTON_LEFT) -> None:
        """A real hand moves, presses and lets go in different frames."""
        super().mouse(kind, position, button)
        self.step()

    def step(self, frames: int = 1, dt: float = DT) -> None:
        for _ in range(frames * round(dt / DT)):
            due, start = time.perf_counter() + DT, self.clock()
            drew = self.app.frame(DT)
            self.frames.append(Frame(type(self.app.top).__name__, drew, 1000 * (self.clock() - start)))
            time.sleep(max(0, due - time.perf_counter()))


class PatientDriver(Driver):
    """Runs as fast as real workers can answer."""

    def step(self, frames: int = 1, dt: float = DT) -> None:
        for _ in range(frames):
            if not self.app.frame(dt):
                time.sleep(0.001)

    def until(self, condition: Callable[[], object], frames: int = 100_000, dt: float = DT) -> None:
        super().until(condition, frames, dt)


def keep_workers_lean() -> None:
    """A worker imports the main module again. A benchmark's would bring in pygame, unlike the game's."""
    script = sys.modules["__main__"]
    script.__spec__ = script.__file__ = None


def compile_the_game(checkout: Path = CHECKOUT) -> None:
    """As an installation does."""
    compileall.compile_dir(checkout / "president_gui", quiet=1)
    script = "from president_gui.text import language; list(map(language.load, language.codes()))"
    subprocess.run([sys.executable, "-c", script], cwd=CHECKOUT, check=True)


def _eight_seats() -> Match:
    seats = lineup.named_seats([None, *["expert", "medium"] * 3, "hard"])
    return Match(seats, Rules(), CASUAL, 1, started=time.time()).with_next_deal()


def _play_a_frame(d: Driver) -> None:
    table = d.table
    if table.stage.waiting:
        d.press("return", step=False)
    elif table.turn.mine and not table.turn.must_pass and not table.stage.busy:
        d.take_turn(by_mouse=True)
    d.step()


def frames(folder: Path, size: tuple[int, int]) -> str:
    """The frames that draw anything, while eight seats are dealt to and play."""
    d = TimedDriver(folder, _eight_seats(), size)
    while len(times := [frame.milliseconds for frame in d.frames if frame.drew]) < _FRAMES:
        _play_a_frame(d) if d.at_table else d.click("continue")
    d.close()
    return spread(times)


def spread(times: list[float]) -> str:
    cuts = statistics.quantiles(times, n=100)
    return f"median {cuts[49]:.1f} ms, 99 in 100 within {cuts[98]:.1f} ms, worst {max(times):.0f} ms"


def moments(folder: Path, size: tuple[int, int]) -> str:
    """Only the frames of the four full moments, each played three times."""
    from tools import tour

    d, times = TimedDriver(folder, None, size), []
    for wanted in [*tour.MOMENTS.values()] * 3:
        match, action = tour.first_moment(wanted)
        d.go.play(match)
        d.step(15)
        d.table.session.act(action)
        d.step()
        while beat := d.table.stage.beat:
            if beat.full:
                times.append(d.frames[-1].milliseconds)
            d.step()
    d.close()
    return spread(times)


def _save_matches(folder: Path) -> None:
    """Some finished ones, and one at eight seats that is a few moves from its end."""
    from tools import samples

    library = Library(folder)
    for seed in range(1, 5):
        library.new_file().save(samples.played(samples.seats_of(4), 3, seed, goal=Goal("deals", 3)))
    library.flush()
    match = samples.played(samples.seats_of(8), 5, 5, goal=Goal("deals", 5))
    last = match.deals[-1]
    library.new_file().save(match.with_last_deal(last.rewound(len(last.actions) - 3)))
    library.close()


def _visit(d: Driver, *steps: str) -> None:
    """Clicks each control, or presses each key in brackets, and looks at what it opens."""
    for step in steps:
        if step.startswith("["):
            d.press(step.strip("[]"))
        else:
            d.until(partial(d.offers, step))
            d.click_at(d.point_on(step))
        d.wait(_READING_SECONDS)


def screens(folder: Path) -> str:
    """The longest frame of each screen, as they all open for the first time at 1080p."""
    # In another process, so that this one has imported no more than a game that has just started.
    script = "import sys, pathlib, tools.bench_table as b; b._save_matches(pathlib.Path(sys.argv[1]))"
    subprocess.run([sys.executable, "-c", script, folder], check=True, stdout=subprocess.DEVNULL)
    d, out = TimedDriver(folder, None, FULL_HD), "[escape]"
    d.wait(2 * _READING_SECONDS)
    _visit(d, "continue", "[l]", out, "[s]", out, "[f1]", out, "[g]", out)
    _visit(d, out, "settings", out, "rules", out, out)
    while d.at_table:
        _play_a_frame(d)
    d.wait(_READING_SECONDS)
    _visit(d, "review", "[right]", "[right]", out, "menu", "replay", "[right]", out, out, "continue")
    d.wait(2 * _READING_SECONDS)
    _visit(d, "play-on", out, "main-menu", "new-match", "games", out, out, "learn", "practice", out, out)
    _visit(d, "history", "statistics", out, out, "settings", "about", out, out, "daily", out)
    _visit(d, "friends", out, "road", "start")
    d.close()
    longest: dict[str, float] = {}
    for frame in sorted(d.frames, key=lambda frame: -frame.milliseconds):
        longest.setdefault(frame.screen, frame.milliseconds)
    return ", ".join(f"{screen} {milliseconds:.0f} ms" for screen, milliseconds in longest.items())


def launch(folder: Path, checkouts: tuple[Path, ...] = (CHECKOUT,)) -> str:
    """From process start to the title's first frame. The checkouts take turns."""
    times: dict[Path, list[float]] = {checkout: [] for checkout in checkouts}
    for _ in range(1 + _LAUNCHES):
        for checkout, taken in times.items():
            start = time.perf_counter()
            command = [sys.executable, "-c", _UNTIL_THE_FIRST_FRAME, str(folder)]
            subprocess.run(command, cwd=checkout, check=True, stdout=subprocess.DEVNULL)
            taken.append(1000 * (time.perf_counter() - start))
    return ", ".join(f"{statistics.median(taken[1:]):.0f} ms in {path}" for path, taken in times.items())


def _with_children(process: psutil.Process) -> list[psutil.Process]:
    return [process, *process.children(recursive=True)]


def idle(folder: Path) -> str:
    """All processes, while the table waits for the player."""
    flags = "--seats human,expert,expert,expert --speed instant --seed 1 --window 1920x1080"
    game = psutil.Popen([sys.executable, "-m", "president_gui", *flags.split(), "--data-dir", str(folder)])

    def seconds_used() -> float:
        return sum(sum(each.cpu_times()[:2]) for each in _with_children(game))

    try:
        time.sleep(6)
        before = seconds_used()
        time.sleep(_IDLE_SECONDS)
        return f"{(seconds_used() - before) / _IDLE_SECONDS:.1%} of a core"
    finally:
        game.terminate()


def memory(folder: Path) -> str:
    """The resident size of all processes at 1080p, with shared pages counted in each."""
    d, figures = PatientDriver(folder, _eight_seats(), FULL_HD, workers=Workers.create()), []
    for deal in range(1, _DEALS + 1):
        d.play_deal()
        d.press("return")
        if deal in (10, _DEALS // 2, _DEALS):
            size = sum(each.memory_info().rss for each in _with_children(psutil.Process()))
            figures.append(f"{size / 1e6:.0f} MB after {deal} deals")
    d.close()
    return ", ".join(figures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    rows = "frames-1080p", "frames-4k", "moments-1080p", "moments-4k", "screens", "launch", "idle", "memory"
    parser.add_argument("--only", choices=rows)
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="another one, to compare launches")
    parser.add_argument("--processor-time", action="store_true", help="time frames by it, on a busy machine")
    args = parser.parse_args()
    checkouts = (CHECKOUT, args.against) if args.against else (CHECKOUT,)
    measures: dict[str, tuple[Callable[[Path], str], str]] = {
        "frames-1080p": (partial(frames, size=FULL_HD), "99 in 100 within 16 ms"),
        "frames-4k": (partial(frames, size=ULTRA_HD), "99 in 100 within 33 ms"),
        "moments-1080p": (partial(moments, size=FULL_HD), "99 in 100 within 16 ms"),
        "moments-4k": (partial(moments, size=ULTRA_HD), "99 in 100 within 33 ms"),
        "screens": (screens, "100 ms"),
        "launch": (partial(launch, checkouts=checkouts), "no slower than the last release"),
        "idle": (idle, "2%"),
        "memory": (memory, "250 MB"),
    }
    if args.only is None:
        for name in measures:  # each in a process of its own, with cold caches
            command = [sys.executable, "-m", "tools.bench_table", "--only", name, *sys.argv[1:]]
            subprocess.run(command, check=True)
        return
    keep_workers_lean()
    for checkout in checkouts:
        compile_the_game(checkout)
    if args.processor_time:
        TimedDriver.clock = staticmethod(time.thread_time)
    measure, budget = measures[args.only]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        print(f"{args.only}: {measure(Path(folder))} (budget: {budget})")


if __name__ == "__main__":
    main()
