"""Measures launch, frames, clicks, idling and memory in a real window. See docs/performance.md."""

import argparse
import compileall
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path

import psutil
import pygame

import president_gui
from president_gui.engine.rules import Rules
from president_gui.engine.scoring import CASUAL, Goal
from president_gui.record.match import Match
from president_gui.session import lineup
from president_gui.session.worker import Worker
from president_gui.storage.library import Library
from tools.driver import DT, Driver
from tools.timed_driver import Frame, TimedDriver, windows_of

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
_LAUNCHES = 15
_FRAMES = 1500
_IDLE_SECONDS = 15
_READING_SECONDS = 0.7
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


def compile_the_game() -> None:
    """As an installation does."""
    compileall.compile_dir(president_gui.__path__[0], quiet=1)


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


def _spread(times: list[float]) -> str:
    cuts = statistics.quantiles(times, n=100)
    return f"median {cuts[49]:.1f}, p95 {cuts[94]:.1f}, p99 {cuts[98]:.1f}, worst {max(times):.0f} ms"


def _eight_seats(earlier_deals: int) -> Match:
    seats = lineup.named_seats([None, *["expert", "medium"] * 3, "hard"])
    if not earlier_deals:  # without the tour's imports, whose memory is not the game's
        return Match(seats, Rules(), CASUAL, 1, started=time.time()).with_next_deal()
    from tools import samples

    match = samples.played(samples.seats_of(8), earlier_deals, goal=CASUAL).with_next_deal()
    return samples.played_by(match, seats)


def _played(players: int, deals: int) -> Match:
    from tools import samples

    return samples.played(samples.seats_of(players), deals)


def _play_a_frame(d: Driver) -> None:
    table = d.table
    if table.stage.waiting:
        d.press("return", step=False)
    elif table.turn.mine and not table.turn.must_pass and not table.stage.busy:
        d.take_turn(by_mouse=True)
    d.step()


def frames(folder: Path, size: tuple[int, int], earlier_deals: int = 1) -> str:
    d = TimedDriver(folder, _eight_seats(earlier_deals), size)
    while len(drawn := [frame for frame in d.frames if frame.drew]) < _FRAMES:
        _play_a_frame(d) if d.at_table else d.click("continue")
    d.close()
    work, whole = [frame.work for frame in drawn], [frame.work + frame.flip for frame in drawn]
    between = max(frame.work for frame in d.frames if not frame.drew)
    return f"work {_spread(work)}; with the flip {_spread(whole)}; worst without a picture {between:.0f} ms"


def _worst(timed: Sequence[Frame]) -> str:
    work, whole = max(frame.work for frame in timed), max(frame.work + frame.flip for frame in timed)
    waits = (len(list(run)) for waiting, run in groupby(frame.waiting for frame in timed) if waiting)
    return (
        f"worst frame {work:.1f} ms ({whole:.1f} with the flip), longest wait {max(waits, default=0)} frames"
    )


def review_frames(folder: Path) -> str:
    from president_gui.ui.review.review import ReviewScreen

    d = TimedDriver(folder, _played(4, 1), FULL_HD)
    d.wait(_READING_SECONDS)
    d.frames.clear()
    start = time.perf_counter()
    d.press("r")
    screen = d.app.top
    assert isinstance(screen, ReviewScreen)
    d.until(lambda: screen.review.moves)
    first = time.perf_counter() - start
    d.until(lambda: screen.review.done)
    whole = time.perf_counter() - start
    d.close()
    return f"first result in {first:.1f} s, all in {whole:.1f} s; {_worst(d.frames)}"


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
    # In another process, so that this one has imported no more than a game that has just started.
    script = (
        f"import sys, pathlib, tools.bench_table as b; b.{_save_matches.__name__}(pathlib.Path(sys.argv[1]))"
    )
    subprocess.run([sys.executable, "-c", script, str(folder)], check=True, stdout=subprocess.DEVNULL)
    d, out = TimedDriver(folder, None, FULL_HD), "[escape]"
    d.wait(2 * _READING_SECONDS)
    _visit(d, "continue", "[l]", out, "[s]", out, "[f1]", out, "[g]", out)
    _visit(d, out, "settings", out, "rules", out, out)
    while d.at_table:
        _play_a_frame(d)
    d.wait(_READING_SECONDS)
    _visit(d, "review", "[right]", "[right]", out, "replay", "[right]", out, "continue")
    d.wait(2 * _READING_SECONDS)
    _visit(
        d, "play-on", out, "main-menu", "new-match", "house-rules", out, out, "learn", "practice", out, out
    )
    _visit(d, "history", out, "statistics", out, "about", out, "settings", out, "daily", out)
    d.close()
    worst = {frame.screen: frame.work for frame in sorted(d.frames, key=lambda frame: frame.work)}
    each = ", ".join(f"{name} {worst[name]:.0f}" for name in sorted(worst, key=lambda name: -worst[name]))
    return f"{_worst(d.frames)}; by screen: {each}"


def clicks(folder: Path) -> str:
    d = Driver(folder, _played(3, 0), FULL_HD, "normal")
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


class _UncopiedWindow(pygame.Window):
    """Every picture is still painted into the window's memory."""

    def flip(self) -> None:
        """Xvfb's copying takes time, and none of the game's memory."""


class _PatientDriver(Driver):
    """Leaves a real worker time to answer."""

    def step(self, frames: int = 1, dt: float = DT) -> None:
        for _ in range(frames):
            if not self.app.frame(dt):
                time.sleep(0.001)

    def until(self, condition: Callable[[], object], frames: int = 100_000, dt: float = DT) -> None:
        super().until(condition, frames, dt)


def memory(folder: Path) -> str:
    def megabytes() -> int:
        return round(sum(each.memory_info().rss for each in _family(psutil.Process())) / 1e6)

    with windows_of(_UncopiedWindow):
        d, figures = _PatientDriver(folder, _eight_seats(0), FULL_HD, worker=Worker), []
    for deal in range(1, 201):
        d.play_deal()
        d.press("return")
        if deal in (10, 50, 100, 150, 200):
            figures.append(f"{megabytes()} after {deal} deals")
            print(f"  {figures[-1]}", file=sys.stderr)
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
    "screens": screens,
    "review": review_frames,
    "clicks": clicks,
    "idle": idle,
    "memory": memory,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=MEASURES)
    parser.add_argument(
        "--processor-time", action="store_true", help="time frames by it, to tune them on a busy machine"
    )
    args = parser.parse_args()
    keep_workers_lean()
    compile_the_game()
    if args.processor_time:
        TimedDriver.clock = staticmethod(time.thread_time)
    if only := args.only:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            print(f"{only}: {MEASURES[only](Path(folder))}")
    else:
        for name in MEASURES:  # each in a process of its own, with cold caches
            subprocess.run(
                [sys.executable, "-m", "tools.bench_table", "--only", name, *sys.argv[1:]], check=True
            )


if __name__ == "__main__":
    main()
