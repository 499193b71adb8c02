"""Checks the coach against play of known strength, and times it.

Three deals in four are the standard game for four; the rest have any table size and rules. Two in three
open with the exchange. Every seat but the one being graded is the expert bot. Times are processor time.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import chain, cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from president_gui.bots import make_bot
from president_gui.bots.arena import BASELINES
from president_gui.bots.bot import Bot
from president_gui.bots.lookahead import determinise, drawn
from president_gui.bots.simulator.batch import NOBODY, Batch
from president_gui.bots.simulator.dealing import sampled_batch
from president_gui.bots.simulator.moves import advance
from president_gui.bots.simulator.packed import Ints
from president_gui.bots.simulator.positions import apply_action
from president_gui.coach.advice import decisions
from president_gui.coach.analysis.playouts import Values
from president_gui.coach.review import graded
from president_gui.engine.rules import MAX_PLAYERS, MIN_PLAYERS, PRESETS, Rules
from president_gui.engine.shuffle import seeded_deal
from president_gui.engine.view import View
from president_gui.record.match import DealRecord, Seat
from president_gui.session.coaching import give_hint, grade_ahead
from president_gui.storage.analyses import fetch_review
from tools.cores import on_all_cores
from tools.training.curriculum import random_game

NAMES = [f"Player {seat + 1}" for seat in range(MAX_PLAYERS)]
_DETERMINISATIONS = 50  # for each forecast; a review takes 130 or more, which would allow far fewer positions
_SAMPLED = 0.3  # the share of a deal's positions to forecast, since they all share one result
_WELL_FILLED = 200

Sampler = Callable[[View, int, np.random.Generator], Batch]


class Forecast(NamedTuple):
    deal: int
    chance: float
    won: bool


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


def numbered(level: str, seed: int, number: int) -> DealRecord:
    """Each level gets the same tables and cards."""
    rng = np.random.default_rng([seed, number])
    return played(dealt(number, rng), level, rng)


def margin(values: Values, deal: Values) -> float:
    """Half of the 95% interval of the mean. What comes from one deal is not independent."""
    sums = np.bincount(deal.astype(int), values - values.mean())
    return float(1.96 * np.sqrt((sums**2).sum()) / len(values))


def _losses(level: str, seed: int, number: int) -> list[tuple[int, float, bool, bool]]:
    moves = [graded(*choice, NAMES) for choice in decisions(numbered(level, seed, number), 0)]
    return [(number, m.loss, m.grade == "inaccuracy", m.grade in ("mistake", "blunder")) for m in moves]


def grades(args: argparse.Namespace) -> None:
    for level in ("random", "greedy", "medium", "expert"):
        wanted = range(args.expert_deals if level == "expert" else args.deals)
        rows = list(chain(*on_all_cores(partial(_losses, level, args.seed), wanted)))
        deal, loss, slight, serious = np.array(rows).T
        print(
            f"{level}, {len(rows):,} moves: mean loss {loss.mean():.4f} ± {margin(loss, deal):.4f}, "
            f"inaccuracies {slight.mean():.1%}, "
            f"mistakes and blunders {serious.mean():.1%} ± {margin(serious, deal):.1%}"
        )


def presidents(batch: Batch, rng: np.random.Generator) -> Ints:
    """The seat that finishes first in each row. The other places are not needed, so play stops there."""
    population = drawn(len(batch), batch.players, rng)
    while advance(batch, population.choose):
        batch.turn[batch.best_free > 0] = NOBODY
    seats: Ints = batch.seats[batch.places == 0]
    return seats


def forecasts(sampler: Sampler, seed: int, number: int) -> list[Forecast]:
    """The chance of finishing first after some of the experts' moves in a deal, while first place is free."""
    record, rng = numbered("expert", seed, number), np.random.default_rng([seed, number, 1])
    seats, batches = [], []
    for position, action in zip(record.positions(), record.actions, strict=False):
        if 0 not in position.table.places and len(position.legal_actions()) > 1 and rng.random() < _SAMPLED:
            seats.append(position.turn)
            batches.append(sampler(position.view(position.turn), _DETERMINISATIONS, rng))
            apply_action(batches[-1], np.arange(_DETERMINISATIONS), action)
    if not batches:
        return []
    results = presidents(Batch.joined(batches), rng).reshape(-1, _DETERMINISATIONS)
    return [
        Forecast(number, float(np.mean(winners == seat)), seat == record.state.finish_order[0])
        for seat, winners in zip(seats, results, strict=True)
    ]


def chances(args: argparse.Namespace) -> None:
    forecast = partial(forecasts, sampled_batch if args.blind else determinise, args.seed)
    deal, chance, won = np.array(list(chain(*on_all_cores(forecast, range(args.forecast_deals))))).T
    print(f"{len(deal):,} positions from {args.forecast_deals:,} deals")
    for decile in range(10):
        rows = np.minimum(chance * 10 + 1e-9, 9).astype(int) == decile
        label = f"{decile * 10}-{decile * 10 + 10}%"
        if rows.sum() < _WELL_FILLED:
            print(f"{label}: only {rows.sum()} positions")
            continue
        gaps = 100 * (chance - won)[rows]
        print(
            f"{label}: {rows.sum():,} positions, predicted {chance[rows].mean():.1%}, "
            f"happened {won[rows].mean():.1%}, gap {gaps.mean():+.1f} ± {margin(gaps, deal[rows]):.1f} points"
        )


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
    parts = {"grades": grades, "chances": chances, "times": times}
    parser = argparse.ArgumentParser(prog="python -m tools.bench_coach", description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, help="run only this one")
    parser.add_argument("--seed", type=int, default=31)
    parser.add_argument("--deals", type=int, default=20, help="to grade for random, greedy and medium")
    parser.add_argument("--expert-deals", type=int, default=60, help="to grade for expert")
    parser.add_argument("--forecast-deals", type=int, default=2000, help="to forecast in")
    parser.add_argument("--blind", action="store_true", help="forecast without reading the play so far")
    parser.add_argument("--reviews", type=int, default=2, help="to time at each table size")
    args = parser.parse_args()
    for name in [args.part] if args.part else parts:
        parts[name](args)


if __name__ == "__main__":
    main()
