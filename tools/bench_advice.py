"""Checks that the loss claimed for a marked move is real.

The greedy bot plays one seat among strangers. Each move that the review marks is replayed on the true cards,
once as played and once with the review's choice, with the same strangers in every seat and the same luck.
The strangers are hand-written bots that share no code with the play-outs, and that no network trained with.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

import numpy as np

from president_gui.bots.arena.baselines import GreedyBot
from president_gui.bots.bot import Bot
from president_gui.bots.heuristic.medium import MediumBot
from president_gui.coach.advice import MARKED, GradedMove
from president_gui.coach.analysis.decisions import decisions
from president_gui.coach.analysis.opinion import opinion
from president_gui.coach.review import graded
from president_gui.engine.actions import Action
from president_gui.engine.deal import Deal
from president_gui.record.match import DealRecord
from tools import yardsticks
from tools.bench_coach import NAMES, dealt, margin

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


def greedy_deals(seed: int) -> Iterator[DealRecord]:
    for number in count():
        rng = np.random.default_rng([seed, number])
        record = dealt(number, rng)
        bots = [GreedyBot(0), *strangers(record.state.table.players - 1, rng)]
        while (seat := record.state.turn) is not None:
            record = record.after(bots[seat].choose(record.state.view(seat)))
        yield record


def run(seed: int, deals: int, every_move: bool) -> None:
    rng, trials, moves = np.random.default_rng(seed), [], 0
    for index, record in enumerate(islice(greedy_deals(seed), deals)):
        positions = record.positions()
        for number, view, played in decisions(record, 0):
            moves += 1
            if not every_move and played == opinion(view).choice:
                continue
            if (move := graded(number, view, played, NAMES)).grade in MARKED:
                gain = regained(positions[number], move, rng)
                trials.append(Trial(index, move.loss, gain, move.kind != "judgement"))
        if (index + 1) % 20 == 0 or index + 1 == deals:
            _report(index + 1, moves, trials)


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
        f"which is {share:.0%} ± {margin(gained - share * claimed, deal) / claimed.mean():.0%}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench_advice", description=__doc__)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--deals", type=int, default=160)
    parser.add_argument(
        "--every-move",
        action="store_true",
        help="grade even the network's own choices, which are seldom marked",
    )
    args = parser.parse_args()
    run(args.seed, args.deals, args.every_move)


if __name__ == "__main__":
    main()
