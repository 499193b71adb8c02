"""Fits the coach's model of hidden hands to the network's play against itself.

Run `python -m tools.training.reading` whenever the expert's weights change.
"""

import argparse
from pathlib import Path
from typing import NamedTuple, cast

import numpy as np

from president_gui.bots.hand_reading import (
    SHAPES,
    SHARES,
    WEIGHTS_FILE,
    Sharing,
    combined,
    layers,
    tilted,
    totals_from,
)
from president_gui.bots.neural.network import Network, network_for
from president_gui.bots.simulator.batch import Batch
from president_gui.bots.simulator.moves import Moves, play_out
from president_gui.bots.simulator.packed import Floats, Ints
from president_gui.engine.rules import Rules

from .curriculum import Game, mixed_deals, random_game
from .optimiser import Optimiser

_DEALS = 400  # at each table
_STANDARD_SHARE = 0.2  # of tables that are the standard game for four; the rest are random
_KEPT = 0.12  # the share of decisions to learn from; those of one deal say much the same
_POSITIONS, _MIXED = 96, 3  # each step learns from this many positions at each of this many tables
_RATE = 0.012
_REPORTS = 5


class Examples(NamedTuple):
    """Each column is one strength of one position, with the weaker ones shared out as they really were."""

    signs: Floats
    ways: Floats
    shares: Ints


def self_play(rng: np.random.Generator) -> list[Batch]:
    """Positions from deals at one random table, a few at a time."""
    game = Game(4, Rules()) if rng.random() < _STANDARD_SHARE else random_game(rng)
    network, kept = network_for(game.rules, game.players), []

    def choose(batch: Batch, moves: Moves) -> Ints:
        kept.append(batch.take(moves.rows[rng.random(len(moves.rows)) < _KEPT]))
        return network.best_moves(batch, moves)

    play_out(mixed_deals(game._replace(deals=_DEALS, first_share=0.35), rng), choose)
    positions = Batch.joined(kept)
    parts = np.array_split(rng.permutation(len(positions)), len(positions) // _POSITIONS)
    return [positions.take(part) for part in parts]


def examples(batch: Batch) -> Examples:
    sharing, steps = Sharing(batch, batch.spare()), []
    for strength, shares in enumerate(sharing.real_shares(batch)):
        step = sharing.signs(strength), sharing.ways(strength), shares
        steps.append([part[..., sharing.free[strength] > 0] for part in step])
        sharing.give(strength, shares)
    return Examples(*(np.concatenate(parts, axis=-1) for parts in zip(*steps, strict=True)))


def gradient(weights: list[Floats], given: Examples) -> tuple[list[Floats], float]:
    """The slope of the surprise at the real shares, and that surprise. Both are sums."""
    outputs = layers(weights, given.signs)
    odds = tilted(given.ways, outputs[-1])
    columns, free, totals = np.arange(odds.shape[2]), given.shares.sum(axis=0), totals_from(odds)
    rest, earlier, chances = free - np.arange(SHARES)[:, None], totals[-1], odds / totals[0][free, columns]
    for rival, later in enumerate(totals[1:]):
        chances[:, rival] *= combined(earlier, later)[rest.clip(0), columns] * (rest >= 0)
        earlier = combined(earlier, odds[:, rival])
    real = given.shares == np.arange(SHARES)[:, None, None]
    surprise = np.log(totals[0][free, columns]).sum() - np.log(odds[real]).sum()
    slope, slopes = (chances - real)[1:].reshape(SHARES - 1, -1), []
    for layer, below in zip(weights[::-1], outputs[-2::-1], strict=True):
        slopes.append(slope @ below.T)
        if below is not outputs[0]:
            slope = layer.T @ slope * (below > 0)
    return slopes[::-1], float(surprise)


def fit(batches: list[Batch], rng: np.random.Generator) -> list[Floats]:
    """One pass, so each surprise reported is at positions that the model has not met."""
    weights = [(rng.normal(size=shape) / shape[1] ** 0.5).astype(np.float32) for shape in SHAPES]
    optimiser = Optimiser(cast(Network, weights))  # it takes any sequence of matrices
    steps = np.array_split(rng.permutation(len(batches)), len(batches) // _MIXED)
    recent = []
    for step, chosen in enumerate(steps):
        slopes, surprises = zip(*(gradient(weights, examples(batches[i])) for i in chosen), strict=True)
        positions = sum(len(batches[i]) for i in chosen)
        optimiser.step(list(slopes), positions, _RATE * (1 - step / len(steps)))
        recent.append(sum(surprises) / positions)
        if len(recent) == len(steps) // _REPORTS:
            print(f"step {step + 1} of {len(steps)}: surprise {np.mean(recent):.3f} a position", flush=True)
            recent.clear()
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.training.reading", description="Fit the coach's model of hidden hands."
    )
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    parser.add_argument("--tables", type=int, default=240, help=f"each plays {_DEALS} deals")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng = np.random.default_rng(args.seed)
    weights = fit([batch for _ in range(args.tables) for batch in self_play(rng)], rng)
    np.savez_compressed(args.output, *(layer.astype(np.float16) for layer in weights))


if __name__ == "__main__":
    main()
