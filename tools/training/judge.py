"""A quick verdict on a weights file, from the batched simulator: `python -m tools.training.judge --help`."""

import argparse
from collections.abc import Callable
from pathlib import Path

import numpy as np

from president_gui.bots.neural.features import observe
from president_gui.bots.neural.network import Network, load_network
from president_gui.bots.simulator.batch import Batch
from president_gui.bots.simulator.decisions import best_of_each, next_decisions
from president_gui.bots.simulator.packed import Ints
from president_gui.engine.rules import Rules

from . import dealing, league

Player = Callable[[Batch, Ints], Ints]  # a move for each of these rows

_PLAYERS = 4
_CHUNK = 500  # duplicate deals played at once, to stay in the processor's cache


def network_player(network: Network, remembers: bool) -> Player:
    def moves(batch: Batch, rows: Ints) -> Ints:
        mine, each = batch.take(rows), np.arange(len(rows))
        if not remembers:
            mine.forget()
        seen = observe(mine, each, mine.legal(each))
        return seen.moves[best_of_each(network.scores(seen), seen.decision, seen.starts)]

    return moves


def simple_player(keeps_sets: bool) -> Player:
    return lambda batch, rows: league.simple_moves(batch, rows, np.full(len(rows), keeps_sets))


def president_rates(candidate: Player, opponent: Player, decks: Ints) -> list[float]:
    """By deck, the share of seats from which the candidate comes first in a standard first deal."""
    batch = dealing.deal(decks.repeat(_PLAYERS, axis=0), _PLAYERS, Rules(), None)
    seat = np.arange(len(batch)) % _PLAYERS
    while len(rows := next_decisions(batch)):
        mine = batch.turn[rows] == seat[rows]
        for player, own in ((candidate, rows[mine]), (opponent, rows[~mine])):
            if len(own):
                batch.step(own, player(batch, own))
    first = batch.places[np.arange(len(batch)), seat] == 0
    return list(first.reshape(-1, _PLAYERS).mean(axis=1))


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.training.judge", description="Measure a network's best moves, with no solver."
    )
    parser.add_argument("weights", type=Path)
    parser.add_argument("--without-clues", action="store_true", help="for a network trained without them")
    parser.add_argument("--plain", type=Path, help="a network trained without clues, as a third opponent")
    parser.add_argument("--deals", type=int, default=10_000, help="duplicate deals against each opponent")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    candidate = network_player(load_network(args.weights), not args.without_clues)
    opponents = {"greedy": simple_player(False), "keeper": simple_player(True)}
    if args.plain:
        opponents["plain"] = network_player(load_network(args.plain), remembers=False)
    chunks = np.array_split(
        dealing.shuffles(args.deals, np.random.default_rng(args.seed)), -(-args.deals // _CHUNK)
    )
    for name, opponent in opponents.items():
        rates = [rate for decks in chunks for rate in president_rates(candidate, opponent, decks)]
        margin = 1.96 * np.std(rates) / len(rates) ** 0.5
        print(f"President against {name}: {np.mean(rates):.1%} ± {margin:.1%}")


if __name__ == "__main__":
    main()
