"""Times the coach, in processor time, at every table size. Every other seat is the expert bot."""

import argparse
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from president_gui.bots import make_bot
from president_gui.bots.arena import BASELINES
from president_gui.bots.bot import Bot
from president_gui.coach.advice import decisions
from president_gui.coach.analysis.playouts import Values
from president_gui.engine.rules import MAX_PLAYERS, MIN_PLAYERS, PRESETS, Rules
from president_gui.engine.shuffle import seeded_deal
from president_gui.record.match import DealRecord, Seat
from president_gui.session.coaching import give_hint, grade_ahead
from president_gui.storage.analyses import fetch_review
from tools.training.curriculum import random_game

NAMES = [f"Player {seat + 1}" for seat in range(MAX_PLAYERS)]


def _fresh(players: int, rules: Rules, rng: np.random.Generator) -> DealRecord:
    seed = int(rng.integers(2**62))
    previous = tuple(rng.permutation(players).tolist()) if rng.random() < 2 / 3 else None
    return DealRecord(seeded_deal(seed, 0, players, rules, previous))


def dealt(number: int, rng: np.random.Generator) -> DealRecord:
    players, rules = random_game(rng)[:2] if number % 4 == 3 else (4, Rules())
    return _fresh(players, rules, rng)


def played(record: DealRecord, level: str, rng: np.random.Generator) -> DealRecord:
    """The deal played to its end, with this level in seat 0."""
    seed = int(rng.integers(2**62))
    mine: Bot = BASELINES[level](seed) if level in BASELINES else make_bot(level, seed)
    expert = make_bot("expert", seed)
    while (seat := record.state.turn) is not None:
        record = record.after((expert if seat else mine).choose(record.state.view(seat)))
    return record


def margin(values: Values, deal: Values) -> float:
    """Half of the 95% interval of the mean. What comes from one deal is not independent."""
    sums = np.bincount(deal.astype(int), values - values.mean())
    return float(1.96 * np.sqrt((sums**2).sum()) / len(values))


def _timed(job: Callable[..., object], *args: object) -> float:
    start = time.process_time()
    job(*args)
    return time.process_time() - start


def times(args: argparse.Namespace) -> None:
    """The medium bot stands in for the player, and the presets take turns."""
    rng, presets = np.random.default_rng(args.seed), cycle(PRESETS.values())
    seconds: dict[str, list[float]] = defaultdict(list)
    with TemporaryDirectory() as folder:
        for players in [*range(MIN_PLAYERS, MAX_PLAYERS + 1)] * args.reviews:
            seats = tuple(Seat(name, "expert" if seat else None) for seat, name in enumerate(NAMES[:players]))
            record = replace(played(_fresh(players, next(presets), rng), "medium", rng), seats=seats)
            grading = 0.0
            for number, view, _ in decisions(record, 0):
                grading += _timed(grade_ahead, record.rewound(number))
                grading += (hinting := _timed(give_hint, view, NAMES))  # the grade would do the same work
                seconds["a hint"].append(hinting)
            closing = _timed(fetch_review, Path(folder), record, 0, NAMES)
            seconds["the review, after the last move"].append(closing)
            seconds["a whole deal for one seat"].append(grading + closing)
            seconds["a stored review"].append(_timed(fetch_review, Path(folder), record, 0, NAMES))
    for task, taken in seconds.items():
        usual, most, worst = 1000 * np.percentile(taken, (50, 95, 100))
        print(f"{task}, of {len(taken):,}: median {usual:.0f} ms, 95% {most:.0f} ms, worst {worst:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench_coach", description=__doc__)
    parser.add_argument("--seed", type=int, default=31)
    parser.add_argument("--reviews", type=int, default=2, help="to time at each table size")
    times(parser.parse_args())


if __name__ == "__main__":
    main()
