"""Grades a pool of deals, fits the rating's constants to it, or checks one half with anchors from the other.

Analysing a deal takes seconds, so each kind of play gets a pool of analysed deals, and a trial draws from
that pool with replacement. Two deals in three are the standard game for four; the rest have any table size
and preset. The opponents are easy, medium or expert, and four deals in five open with the exchange.
"""

import argparse
import pickle
import random
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise, product
from math import log10, sqrt
from pathlib import Path
from statistics import linear_regression, mean, stdev
from typing import NamedTuple, TypeVar
from unittest.mock import patch

from president_gui.bots import make_bot
from president_gui.bots.arena import BASELINES, Entrant
from president_gui.bots.bot import Bot
from president_gui.coach import rating
from president_gui.coach.advice import Assessment, Performance, decisions
from president_gui.coach.analysis.grading import assess
from president_gui.coach.rating import rate
from president_gui.engine.deal import Deal
from president_gui.engine.rules import PRESETS, Rules
from president_gui.engine.shuffle import seeded_deal
from president_gui.record.match import DealRecord
from tools.cores import on_all_cores

T = TypeVar("T")
LEVELS = ("random", "greedy", "medium", "expert")
_OTHER_SIZES = (3, 6, 2, 5, 8, 4, 7)
_TRIAL_DEALS, _CERTAINTY = 24, 0.9
_LENGTHS = (*range(2, 24, 2), *range(24, 60, 4), *range(60, 200, 10), *range(200, 1001, 50))


class Analysed(NamedTuple):
    players: int
    standard: bool
    opponents: str
    assessments: tuple[Assessment, ...]


def _cached(args: argparse.Namespace, name: str, work: Callable[[], T]) -> T:
    path = args.cache / name
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(work()))
    found: T = pickle.loads(path.read_bytes())
    return found


def _bot(level: str, seed: int) -> Bot:
    return BASELINES[level](seed) if level in BASELINES else make_bot(level, seed)


def _analysed(level: str, seed: int, number: int) -> tuple[int, bool, str, tuple[Assessment, ...]]:
    """Each level gets the same tables and cards, in seat 0."""
    luck, standard = random.Random(f"{seed} {number}"), number % 3 < 2
    players = 4 if standard else _OTHER_SIZES[number // 3 % len(_OTHER_SIZES)]
    rules = Rules() if standard else luck.choice(list(PRESETS.values()))
    opponents, deal_seed = luck.choice(["easy", "medium", "medium", "expert"]), luck.getrandbits(48)
    previous = tuple(luck.sample(range(players), players)) if luck.random() < 0.8 else None
    record = DealRecord(seeded_deal(deal_seed, 0, players, rules, previous))
    mine, theirs = _bot(level, deal_seed), _bot(opponents, deal_seed + 1)
    while (seat := record.state.turn) is not None:
        record = record.after((theirs if seat else mine).choose(record.state.view(seat)))
    return (
        players,
        standard,
        opponents,
        tuple(assess(view, played) for _, view, played in decisions(record, 0)),
    )


def _pooled(
    args: argparse.Namespace, which: tuple[str, int]
) -> tuple[int, bool, str, tuple[Assessment, ...]]:
    level, number = which
    return _cached(args, f"{args.seed}-{level}-{number}", partial(_analysed, level, args.seed, number))


def pools(args: argparse.Namespace, numbers: range) -> dict[str, list[Analysed]]:
    deals = iter(on_all_cores(partial(_pooled, args), product(LEVELS, numbers)))
    return {level: [Analysed(*next(deals)) for _ in numbers] for level in LEVELS}


def _finishes(level: str, seed: int, count: int) -> list[float]:
    """The share of three medium bots that this level finishes ahead of, in each of many standard deals."""
    luck, mine, theirs = random.Random(seed), Entrant(level, seed), Entrant("medium", seed)
    orders = [tuple(luck.sample(range(4), 4)) for _ in range(count // 4)]
    # Every seat in turn on the same cards, so that the mean is exact sooner.
    games = [
        (seat, seeded_deal(seed * count + at, 0, 4, Rules(), order))
        for at, order in enumerate(orders)
        for seat in range(4)
    ]
    shares = []
    while games:
        moved: list[tuple[int, Deal]] = []
        for entrant, own in ((mine, True), (theirs, False)):
            if due := [(seat, deal) for seat, deal in games if (deal.turn == seat) == own]:
                moved += zip([seat for seat, _ in due], entrant.move([deal for _, deal in due]), strict=True)
        shares += [1 - deal.finish_order.index(seat) / 3 for seat, deal in moved if deal.turn is None]
        games = [(seat, deal) for seat, deal in moved if deal.turn is not None]
    return shares


def finishes(args: argparse.Namespace, level: str) -> list[float]:
    """Both parts use the same ones: they give the strengths, and show what places alone can tell."""
    return _cached(args, f"1-{level}-places-{args.places}", partial(_finishes, level, 1, args.places))


def _performances(pool: Sequence[Analysed]) -> list[Performance]:
    return [Performance.of(deal.assessments) for deal in pool]


def _share(deals: Sequence[Performance]) -> float:
    return sum(deal.lost for deal in deals) / sum(deal.stakes for deal in deals)


def _anchors(analysed: dict[str, list[Analysed]]) -> tuple[tuple[float, int], ...]:
    """Random play is far off the line that the others lie on, and one line is surer than three points."""
    weakest, *shares = (_share(_performances(analysed[level])) for level in LEVELS)
    lowest, *strengths = (rating.STRENGTHS[level] for level in LEVELS)
    slope, start = linear_regression(strengths, shares)
    return (*((start + slope * each, each) for each in (strengths[-1], strengths[0])), (weakest, lowest))


def fit(args: argparse.Namespace) -> None:
    levels = "random", "greedy", "easy", "medium", "hard", "expert"
    for level, shares in zip(levels, on_all_cores(partial(finishes, args), levels), strict=True):
        ahead = 0.5 if level == "medium" else mean(shares)
        strength = rating.STRENGTHS["medium"] + rating.TENFOLD * log10(ahead / (1 - ahead))
        print(f"{level}: ahead of a medium bot {ahead:.1%} of the time, strength {strength:.0f}")
    analysed, squares, stakes = pools(args, range(2 * args.deals)), 0.0, 0.0
    for level, pool in analysed.items():
        deals = _performances(pool)
        share = _share(deals)
        print(f"{level}: gives up {share:.3f} of the stakes")
        squares += sum((deal.lost - share * deal.stakes) ** 2 for deal in deals)
        stakes += sum(deal.stakes for deal in deals)
    print("anchors:", *(f"{share:.3f} for {strength}" for share, strength in _anchors(analysed)), sep="\n  ")
    print(f"usual stakes {stakes / sum(map(len, analysed.values())):.1f}, noise {sqrt(squares / stakes):.3f}")


def in_order(
    pool: Mapping[str, Sequence[T]], score: Callable[[list[T]], float], deals: int, trials: int
) -> float:
    """The share of trials that rank every level rightly. Each level draws its own deals."""
    luck = random.Random(deals)
    scores = ([score(luck.choices(pool[level], k=deals)) for level in LEVELS] for _ in range(trials))
    return sum(all(low < high for low, high in pairwise(row)) for row in scores) / trials


def deals_needed(
    pool: Mapping[str, Sequence[T]], score: Callable[[list[T]], float], trials: int
) -> int | None:
    return next((deals for deals in _LENGTHS if in_order(pool, score, deals, trials) >= _CERTAINTY), None)


def _rated(deals: list[Performance]) -> float:
    return rate(deals).value


def _average(shares: list[float]) -> float:
    return sum(shares) / len(shares)


def grades(args: argparse.Namespace) -> None:
    """Of the standard deals alone."""
    for level, pool in pools(args, range(2 * args.deals)).items():
        deals = [deal for deal in pool if deal.standard]
        scores = [score for deal in _performances(deals) if (score := deal.accuracy) is not None]
        moves = [move for deal in deals for move in deal.assessments]
        print(
            f"{level}, {len(deals)} deals and {len(moves)} moves: "
            f"accuracy {mean(scores):.0f} ± {1.96 * stdev(scores) / sqrt(len(scores)):.0f}, "
            f"mistakes and blunders {mean(move.grade in ('mistake', 'blunder') for move in moves):.1%}, "
            f"nothing at stake {mean(not move.stakes for move in moves):.0%}"
        )


def check(args: argparse.Namespace) -> None:
    with patch.object(rating, "ANCHORS", _anchors(pools(args, range(args.deals)))):
        _check_second_half(args)


def _check_second_half(args: argparse.Namespace) -> None:
    analysed = pools(args, range(args.deals, 2 * args.deals))
    pool = {level: _performances(deals) for level, deals in analysed.items()}
    places = {level: finishes(args, level) for level in LEVELS}
    for name, right, needed in (
        (
            "rating",
            in_order(pool, _rated, _TRIAL_DEALS, args.trials),
            deals_needed(pool, _rated, args.trials),
        ),
        (
            "places",
            in_order(places, _average, _TRIAL_DEALS, args.trials),
            deals_needed(places, _average, args.trials),
        ),
    ):
        print(
            f"By {name}: in order from {_TRIAL_DEALS} deals in {right:.1%} of trials; "
            f"{_CERTAINTY:.0%} takes {needed} deals"
        )
    luck = random.Random(args.seed)
    redrawn = (
        {level: luck.choices(deals, k=len(deals)) for level, deals in pool.items()} for _ in range(100)
    )
    spread = sorted(in_order(each, _rated, _TRIAL_DEALS, args.trials // 20) for each in redrawn)
    print(f"Other pools of this size would give {spread[5]:.0%} to {spread[94]:.0%}, nine times in ten")
    for level, deals in pool.items():
        trials = [rate(luck.choices(deals, k=_TRIAL_DEALS)) for _ in range(args.trials)]
        truth = rating.STRENGTHS[level]
        held = mean(abs(each.value - truth) <= each.margin for each in trials)
        print(
            f"{level}, strength {truth}: rated {mean(each.value for each in trials):.0f} "
            f"± {mean(each.margin for each in trials):.0f}, which holds its strength in {held:.0%} of trials"
        )
    both = pools(args, range(2 * args.deals))
    whole = {level: _performances(deals) for level, deals in both.items()}
    right, needed = (
        in_order(whole, _rated, _TRIAL_DEALS, args.trials),
        deals_needed(whole, _rated, args.trials),
    )
    print(f"Both halves, since no anchor can change an order: {right:.1%} of trials, and {needed} deals")
    _fairness(both)


def _fairness(analysed: dict[str, list[Analysed]]) -> None:
    """How far each kind of table moves a rating from the same player's rating over all tables."""
    kinds: dict[str, Callable[[Analysed], bool]] = {
        "the standard game for four": lambda deal: deal.standard,
        "other sizes and rules": lambda deal: not deal.standard,
        "five or more players": lambda deal: deal.players > 4,
        **{f"{level} opponents": partial(_against, level) for level in ("easy", "medium", "expert")},
    }
    for kind, belongs in kinds.items():
        shifts, variances, count = [], [], 0
        for deals in analysed.values():
            if part := _performances(list(filter(belongs, deals))):
                share, count = _share(part), count + len(part)
                doubt = 1.96 * rating.NOISE / sqrt(sum(deal.stakes for deal in part))
                shifts.append(rating.strength(share) - rating.strength(_share(_performances(deals))))
                variances.append(((rating.strength(share - doubt) - rating.strength(share + doubt)) / 2) ** 2)
        if shifts:
            print(f"{kind}, {count} deals: {mean(shifts):+.0f} ± {sqrt(sum(variances)) / len(shifts):.0f}")


def _against(level: str, deal: Analysed) -> bool:
    return deal.opponents == level


def main() -> None:
    parts = {"grades": grades, "fit": fit, "check": check}
    parser = argparse.ArgumentParser(prog="python -m tools.bench_rating", description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--deals", type=int, default=20, help="to analyse for each level, in each half")
    parser.add_argument("--places", type=int, default=1200, help="deals to play, unanalysed, for each level")
    parser.add_argument("--trials", type=int, default=600)
    parser.add_argument(
        "--cache", type=Path, default=Path("build/rating"), help="empty it when the coach or the bots change"
    )
    args = parser.parse_args()
    parts[args.part](args)


if __name__ == "__main__":
    main()
