"""Checks the coach against play of known strength, and times it.

Three deals in four are the standard game for four; the rest have any table size and rules. Two in three
open with the exchange. Every seat but the one being graded is the expert bot. Times are processor time.
"""

import argparse
import time
from collections.abc import Callable, Iterator
from itertools import count, cycle, islice
from typing import NamedTuple

import numpy as np

from president_gui.bots import make_bot
from president_gui.bots.arena.baselines import BASELINES
from president_gui.bots.bot import Bot
from president_gui.bots.simulator.batch import NOBODY, Batch
from president_gui.bots.simulator.determinisation import sampled_batch
from president_gui.bots.simulator.packed import Ints
from president_gui.bots.simulator.positions import apply_action
from president_gui.coach.analysis.determinisation import determinise
from president_gui.coach.analysis.playouts import Values, play_once
from president_gui.coach.hint import hint
from president_gui.coach.review import decisions, graded, review_steps
from president_gui.engine.rules import MAX_PLAYERS, MIN_PLAYERS, PRESETS, Rules
from president_gui.engine.shuffle import seeded_deal
from president_gui.engine.view import View
from president_gui.record.match import DealRecord
from tools.training.curriculum import random_game

_NAMES = [f"Player {seat + 1}" for seat in range(MAX_PLAYERS)]
_DETERMINISATIONS = 50  # for each forecast; a review takes 192 or more, which would allow far fewer positions
_SAMPLED = 0.3  # the share of a deal's positions to forecast, since they all share one result
_WELL_FILLED = 200

Sampler = Callable[[View, int, np.random.Generator], Batch]


class Forecast(NamedTuple):
    deal: int
    chance: float
    won: bool


def played(players: int, rules: Rules, level: str, rng: np.random.Generator) -> DealRecord:
    """A finished deal, with this level in seat 0."""
    seed = int(rng.integers(2**62))
    previous = tuple(rng.permutation(players).tolist()) if rng.random() < 2 / 3 else None
    mine: Bot = BASELINES[level](seed) if level in BASELINES else make_bot(level, seed)
    expert, record = make_bot("expert", seed), DealRecord(seeded_deal(seed, 0, players, rules, previous))
    while (seat := record.state.turn) is not None:
        record = record.after((expert if seat else mine).choose(record.state.view(seat)))
    return record


def deals(level: str, seed: int) -> Iterator[DealRecord]:
    """Each level gets the same tables and cards."""
    for number in count():
        rng = np.random.default_rng([seed, number])
        players, rules = random_game(rng)[:2] if number % 4 == 3 else (4, Rules())
        yield played(players, rules, level, rng)


def margin(values: Values, deal: Values) -> float:
    """Half of the 95% interval of the mean. What comes from one deal is not independent."""
    sums = np.bincount(deal.astype(int), values - values.mean())
    return float(1.96 * np.sqrt((sums**2).sum()) / len(values))


def grades(args: argparse.Namespace) -> None:
    for level in ("random", "greedy", "medium", "expert"):
        rows, wanted = [], args.expert_deals if level == "expert" else args.deals
        for index, record in enumerate(islice(deals(level, args.seed), wanted)):
            for number, view in decisions(record, 0):
                move = graded(number, view, record.actions[number], _NAMES)
                rows.append(
                    (index, move.loss, move.grade == "inaccuracy", move.grade in ("mistake", "blunder"))
                )
        deal, loss, slight, serious = np.array(rows).T
        print(
            f"{level}, {len(rows):,} moves: mean loss {loss.mean():.4f} ± {margin(loss, deal):.4f}, "
            f"inaccuracies {slight.mean():.1%}, "
            f"mistakes and blunders {serious.mean():.1%} ± {margin(serious, deal):.1%}"
        )


def presidents(batch: Batch) -> Ints:
    """The seat that finishes first in each row. The other places are not needed, so play stops there."""
    while play_once(batch):
        batch.turn[batch.best_free > 0] = NOBODY
    seats: Ints = batch.seats[batch.places == 0]
    return seats


def forecasts(sampler: Sampler, seed: int) -> Iterator[Forecast]:
    """The chance of finishing first after an expert's move, while first place is still free."""
    rng = np.random.default_rng(seed)
    for index, record in enumerate(deals("expert", seed)):
        seats, batches = [], []
        for position, action in zip(record.positions(), record.actions, strict=False):
            if (
                0 not in position.table.places
                and len(position.legal_actions()) > 1
                and rng.random() < _SAMPLED
            ):
                seats.append(position.turn)
                batches.append(sampler(position.view(position.turn), _DETERMINISATIONS, rng))
                apply_action(batches[-1], np.arange(_DETERMINISATIONS), action)
        if batches:
            results = presidents(Batch.joined(batches)).reshape(-1, _DETERMINISATIONS)
            for seat, winners in zip(seats, results, strict=True):
                yield Forecast(index, float(np.mean(winners == seat)), seat == record.state.finish_order[0])


def chances(args: argparse.Namespace) -> None:
    made = islice(forecasts(sampled_batch if args.blind else determinise, args.seed), args.positions)
    deal, chance, won = np.array(list(made)).T
    print(f"{len(deal):,} positions from {deal[-1] + 1:,.0f} deals")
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


def times(args: argparse.Namespace) -> None:
    """The medium bot stands in for the player. Each preset is played in turn."""
    rng, hints = np.random.default_rng(args.seed), []
    for players in range(MIN_PLAYERS, MAX_PLAYERS + 1):
        firsts, wholes = [], []
        for rules in islice(cycle(PRESETS.values()), args.reviews):
            record = played(players, rules, "medium", rng)
            for view in (view for seat in range(players) for _, view in decisions(record, seat)):
                start = time.process_time()
                hint(view, _NAMES)
                hints.append(1000 * (time.process_time() - start))
            start = time.process_time()
            marks = [time.process_time() - start for _ in review_steps(record, 0, _NAMES)]
            firsts.append(marks[0])
            wholes.append(marks[-1])
        print(
            f"{players} seats, {args.reviews} reviews: first result in {np.mean(firsts):.2f} s "
            f"(worst {max(firsts):.2f}), whole deal in {np.mean(wholes):.1f} s (worst {max(wholes):.1f})"
        )
    print(f"{len(hints):,} hints: median {np.median(hints):.1f} ms, worst {max(hints):.0f} ms")


def main() -> None:
    parts = {"grades": grades, "chances": chances, "times": times}
    parser = argparse.ArgumentParser(prog="python -m tools.bench_coach", description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, help="run only this one")
    parser.add_argument("--seed", type=int, default=31)
    parser.add_argument("--deals", type=int, default=20, help="to grade for random, greedy and medium")
    parser.add_argument("--expert-deals", type=int, default=60, help="to grade for expert")
    parser.add_argument("--positions", type=int, default=18_000, help="to forecast")
    parser.add_argument("--blind", action="store_true", help="forecast without reading the play so far")
    parser.add_argument("--reviews", type=int, default=4, help="to time at each table size")
    args = parser.parse_args()
    for name in [args.part] if args.part else parts:
        parts[name](args)


if __name__ == "__main__":
    main()
