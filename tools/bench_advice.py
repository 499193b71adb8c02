"""Checks that the loss claimed for a marked move is real.

The greedy bot plays one seat among strangers. Each move that the review marks is replayed on the true cards,
once as played and once with the review's choice, with the same strangers in every seat and the same luck.
The strangers are hand-written bots that share no code with the play-outs, and that no network trained with.
"""

import argparse
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from president_gui.bots.arena import GreedyBot
from president_gui.bots.bot import Bot
from president_gui.bots.medium import MediumBot
from president_gui.coach.advice import MARKED, GradedMove, decisions
from president_gui.coach.review import graded
from president_gui.engine.actions import Action
from president_gui.engine.deal import Deal
from tools import yardsticks
from tools.bench_coach import NAMES, dealt, margin
from tools.cores import on_all_cores

_REPLAYS = 8  # of each marked move, each with other strangers in the seats


class Trial(NamedTuple):
    deal: int
    claimed: float
    regained: float
    explained: bool


def strangers(players: int, rng: np.random.Generator) -> list[Bot]:
    kinds = MediumBot, yardsticks.counter
    return [kinds[rng.integers(len(kinds))](int(rng.integers(2**32))) for _ in range(players)]


def finish_after(deal: Deal, action: Action, bots: Sequence[Bot]) -> float:
    """The value of the place that the seat to act goes on to take."""
    seat, deal = deal.turn, deal.apply(action)
    assert seat is not None
    while (place := deal.table.places[seat]) is None:
        assert deal.turn is not None
        deal = deal.apply(bots[deal.turn].choose(deal.view(deal.turn)))
    return 1 - place / (deal.table.players - 1)


def regained(deal: Deal, move: GradedMove, rng: np.random.Generator) -> float:
    tables = [strangers(deal.table.players, rng) for _ in range(_REPLAYS)]
    gains = [finish_after(deal, move.best, bots) - finish_after(deal, move.played, bots) for bots in tables]
    return float(np.mean(gains))


def tried(seed: int, number: int) -> tuple[int, list[Trial]]:
    """One deal: how many choices greedy had, and a trial of each that was marked."""
    rng = np.random.default_rng([seed, number])
    record = dealt(number, rng)
    bots = [GreedyBot(0), *strangers(record.state.table.players - 1, rng)]
    while (seat := record.state.turn) is not None:
        record = record.after(bots[seat].choose(record.state.view(seat)))
    positions, moves = record.positions(), [graded(*choice, NAMES) for choice in decisions(record, 0)]
    return len(moves), [
        Trial(number, move.loss, regained(positions[move.number], move, rng), move.kind != "judgement")
        for move in moves
        if move.grade in MARKED
    ]


def _report(deals: int, moves: int, trials: list[Trial]) -> None:
    if not trials:
        print(f"{deals} deals: none of {moves:,} moves marked")
        return
    deal, claimed, gained, explained = np.array(trials).T
    share = gained.mean() / claimed.mean()
    print(
        f"{deals} deals: {len(trials)} of {moves:,} moves marked ({len(trials) / moves:.1%}), "
        f"{explained.mean():.1%} with a reason; claimed {100 * claimed.mean():.1f}, "
        f"regained {100 * gained.mean():.1f} ± {100 * margin(gained, deal):.1f}, "
        f"which is {share:.0%} ± {margin(gained - share * claimed, deal) / claimed.mean():.0%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench_advice", description=__doc__)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--deals", type=int, default=160)
    args = parser.parse_args()
    moves, trials = zip(*on_all_cores(partial(tried, args.seed), range(args.deals)), strict=True)
    _report(args.deals, sum(moves), [trial for deal in trials for trial in deal])


if __name__ == "__main__":
    main()
