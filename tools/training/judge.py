"""A quick verdict on a weights file, from the batched simulator: `python -m tools.training.judge --help`."""

import argparse
from pathlib import Path

import numpy as np

from president_gui.bots.neural.network import Network, load_network
from president_gui.bots.simulator.batch import Batch
from president_gui.bots.simulator.moves import Chooser, Moves, play_out
from president_gui.bots.simulator.packed import Ints
from president_gui.engine.rules import PRESETS

from . import league
from .curriculum import Game, mixed_deals

_CHUNK = 500  # duplicate deals played at once, to stay in the processor's cache


def network_player(network: Network, remembers: bool = True) -> Chooser:
    def choose(batch: Batch, moves: Moves) -> Ints:
        mine = batch.take(moves.rows)
        if not remembers:
            mine.forget()
        return network.best_moves(mine, moves._replace(rows=np.arange(len(mine))))

    return choose


def simple_player(keeps_sets: bool) -> Chooser:
    return lambda batch, moves: league.simple_moves(batch, moves, np.full(len(moves.rows), keeps_sets))


def duplicate_places(candidate: Chooser, opponent: Chooser, deals: Batch) -> Ints:
    """By deal and seat, the place that the candidate takes from that seat."""
    batch = deals.take(np.arange(len(deals)).repeat(deals.players))
    column = np.arange(len(batch)) % batch.players

    def choose(_: Batch, moves: Moves) -> Ints:
        mine, picks = batch.turn[moves.rows] == column[moves.rows], np.empty_like(moves.rows)
        for player, decisions in ((candidate, np.flatnonzero(mine)), (opponent, np.flatnonzero(~mine))):
            if len(decisions):
                own, places = moves.of(decisions)
                picks[decisions] = places[player(batch, own)]
        return picks

    play_out(batch, choose)
    return batch.places[np.arange(len(batch)), column].reshape(len(deals), -1)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.training.judge", description="Measure a network's best moves, with no solver."
    )
    parser.add_argument("weights", type=Path)
    parser.add_argument("opponents", nargs="*", default=["greedy"], help="greedy, keeper or a weights file")
    parser.add_argument("--preset", nargs="+", choices=PRESETS, default=["Standard"])
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--later", action="store_true", help="open each deal with the exchange")
    parser.add_argument("--without-clues", action="store_true", help="for a network trained without them")
    parser.add_argument("--deals", type=int, default=10_000, help="duplicate deals against each opponent")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    candidate = network_player(load_network(args.weights), not args.without_clues)
    simple = {"greedy": simple_player(False), "keeper": simple_player(True)}
    for preset in args.preset:
        game = Game(args.players, PRESETS[preset], min(args.deals, _CHUNK), first_share=float(not args.later))
        for name in args.opponents:
            opponent = simple.get(name) or network_player(load_network(Path(name)))
            rng, chunks = np.random.default_rng(args.seed), range(args.deals // game.deals)
            places = np.vstack(
                [duplicate_places(candidate, opponent, mixed_deals(game, rng)) for _ in chunks]
            )
            first, finish = (
                f"{100 * by_deal.mean():.1f} ± {196 * by_deal.std() / len(by_deal) ** 0.5:.1f}"
                for by_deal in ((places == 0).mean(axis=1), 1 - places.mean(axis=1) / (args.players - 1))
            )
            print(f"{preset} against {name}: President {first}, finish score {finish}")


if __name__ == "__main__":
    main()
