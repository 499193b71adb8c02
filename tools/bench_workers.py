"""Times a master's move and a hint in the game's own worker, alone and with every core kept busy.

Times are by the clock, from asking to the answer, in the standard game for four. The same positions are used
in both runs, each in a fresh worker.
"""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count, islice
from statistics import median

from president_gui.bots import make_bot
from president_gui.engine.rules import Rules
from president_gui.engine.shuffle import seeded_deal
from president_gui.engine.view import View
from president_gui.session.coaching import give_hint
from president_gui.session.opponents import choose_move
from president_gui.session.worker import Workers

_JOBS: dict[str, Callable[[View], object]] = {
    "A master's move": partial(choose_move, "master", 0),
    "A hint": partial(give_hint, names="ABCD"),
}
_LEAST_SPEED = 1 / 3


def _positions() -> Iterator[View]:
    """Seat 0's turns with a choice, in deals that medium bots play."""
    for seed in count():
        deal, bot = seeded_deal(seed, 0, 4, Rules(), None), make_bot("medium", seed)
        while deal.turn is not None:
            view = deal.view(deal.turn)
            if deal.turn == 0 and len(view.legal_actions()) > 1:
                yield view
            deal = deal.apply(bot.choose(view))


@contextmanager
def _busy_cores() -> Iterator[None]:
    others = [
        subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(os.cpu_count() or 1)
    ]
    try:
        yield
    finally:
        for process in others:
            process.kill()
            process.wait()


def _seconds(job: Callable[[View], object], views: list[View]) -> list[float]:
    workers, taken = Workers.create(), []
    try:
        for view in views:
            start = time.perf_counter()
            workers.foreground.submit(job, view).result()
            taken.append(time.perf_counter() - start)
    finally:
        workers.shutdown()
    return taken[1:]  # the first includes starting the process


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.bench_workers", description=__doc__)
    parser.add_argument("--positions", type=int, default=20)
    views, speeds = list(islice(_positions(), parser.parse_args().positions + 1)), []
    for name, job in _JOBS.items():
        alone = _seconds(job, views)
        with _busy_cores():
            busy = _seconds(job, views)
        speeds.append(sum(alone) / sum(busy))
        print(
            f"{name}: median {median(alone):.2f} s, worst {max(alone):.2f} s. With every core busy: "
            f"median {median(busy):.2f} s, worst {max(busy):.2f} s, {speeds[-1]:.0%} of the speed."
        )
    return int(min(speeds) < _LEAST_SPEED)


if __name__ == "__main__":
    sys.exit(main())
