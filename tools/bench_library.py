"""Times the match library at scale: `python -m tools.bench_library [--matches 5000]`. It needs a display."""

import argparse
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from president_gui.engine.scoring import CASUAL, Goal
from president_gui.record import RecordError, load_match
from president_gui.record.document import MAX_BYTES
from president_gui.record.match import BOT_LEVELS, Match, Seat
from president_gui.record.writer import SUFFIX, encode_match
from president_gui.session.worker import Workers
from president_gui.storage import database, history
from president_gui.storage.analyses import weights_key
from president_gui.storage.library import Library
from president_gui.storage.paths import matches_dir
from tools.bench_table import compile_the_game, keep_workers_lean, launch
from tools.driver import DT, Driver

DISTINCT_MATCHES = 100
RUNS = 5
_CONTENTS = {"history": "Export", "statistics": "Deals played"}  # words that only the finished page has


def step(match: Match, chooser: random.Random) -> Match:
    """One action, which is mostly the lowest play, or the next dealing."""
    if not match.deals or match.deals[-1].state.turn is None:
        return match.with_next_deal()
    actions = match.deals[-1].state.legal_actions()
    return match.after(actions[0] if chooser.random() < 0.8 else chooser.choice(actions))


def played(seed: int, players: int, goal: Goal, deals: int | None = None) -> Match:
    """A match played until it is won, or until deal number `deals` has been dealt."""
    chooser = random.Random(seed)
    bots = [Seat(f"Bot {seat}", chooser.choice(BOT_LEVELS)) for seat in range(1, players)]
    match = Match((Seat("You"), *bots), goal=goal, seed=seed, started=1.7e9, updated=1.7e9)
    while match.winner is None and len(match.deals) != deals:
        match = step(match, chooser)
    return match


def fill(data_dir: Path, count: int) -> None:
    """`count` finished matches to 11 points at 3 to 8 seats, and one that is unfinished."""
    samples = [played(seed, 3 + seed % 6, Goal()) for seed in range(min(count, DISTINCT_MATCHES))]
    matches_dir(data_dir).mkdir(parents=True)
    for number in range(count):
        when = 1.6e9 + 3600 * number
        match = replace(samples[number % len(samples)], started=when, updated=when)
        (matches_dir(data_dir) / f"{number}{SUFFIX}").write_bytes(encode_match(match))
    library = Library(data_dir)
    library.new_file().save(played(0, 4, Goal(), deals=3))
    library.close()


def rate_every_deal(data_dir: Path) -> None:
    """With made-up figures, since the coach would take days. The matches must have been read."""
    fill = (
        "REPLACE INTO analyses SELECT analysis_key || rowid, ?, 0.5, 5, '' FROM deal_results WHERE finished"
    )
    # The copies of each sample share its analyses, which real matches do not.
    unshare = "UPDATE deal_results SET analysis_key = analysis_key || rowid"
    database.run(data_dir, lambda db: (db.execute(fill, (weights_key(),)), db.execute(unshare)))


def timed(work: Callable[[], object]) -> float:
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def report(label: str, seconds: float) -> None:
    print(f"{label:<62}{seconds * 1000:>10.1f} ms", flush=True)


def time_to_show(data_dir: Path, page: str) -> float:
    """From opening it to the frame with the page's contents."""
    d = Driver(data_dir, size=(1920, 1080), workers=Workers.create())
    d.wait(1)
    start = time.perf_counter()
    getattr(d.go, page)()
    while _CONTENTS[page] not in d.text:
        time.sleep(DT)
        d.step()
    seconds = time.perf_counter() - start
    d.close()
    return seconds


def bench_library(folder: Path, count: int) -> None:
    for size in (0, count):
        fill(folder / str(size), size)
        print(f"Launch with {size} finished matches: {launch(folder / str(size))}", flush=True)
    data_dir = folder / str(count)
    report("First indexing", time_to_show(data_dir, "history"))
    rate_every_deal(data_dir)
    report("Continue", timed(lambda: Library(data_dir).ask(history.unfinished)))
    for label, page in (("History", "history"), ("Statistics", "statistics")):
        report(label, statistics.median(time_to_show(data_dir, page) for _ in range(RUNS)))


def bench_long_match(folder: Path) -> None:
    library = Library(folder / "long")
    file = library.new_file()
    file.save(played(1, 8, CASUAL, deals=200))
    library.flush()

    report("Opening 200 deals at 8 seats", timed(lambda: Library(library.data_dir).open(file.path)))
    library.close()


def bench_refusals(folder: Path) -> None:
    path = folder / f"bad{SUFFIX}"

    def refuse() -> None:
        try:
            load_match(path)
        except RecordError:
            return
        raise AssertionError("The file was accepted.")

    times = []
    for data in (
        b" " * (MAX_BYTES + 1),
        b'{"a":' + b"[" * (MAX_BYTES - 5),
        b'{"a":[' + b"[]," * (MAX_BYTES // 4) + b"[" * 40,
        b'{"format":1,"seats":[{"name":"' + b"x" * (MAX_BYTES - 99) + b'"},{},{}]}',
    ):
        path.write_bytes(data)
        times.append(timed(refuse))
    report("Slowest refusal of a file beyond a limit", max(times))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=5000)
    count = max(1, parser.parse_args().matches)
    keep_workers_lean()
    compile_the_game()
    with tempfile.TemporaryDirectory() as folder:
        bench_long_match(Path(folder))
        bench_refusals(Path(folder))
        bench_library(Path(folder), count)


if __name__ == "__main__":
    main()
