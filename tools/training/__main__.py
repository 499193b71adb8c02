"""The training loop: play a few thousand deals, learn from them once, and repeat."""

import argparse
import time
from pathlib import Path
from typing import Any

import numpy as np

from president_gui.bots.neural.network import Network, shapes
from president_gui.engine.rules import Rules

from . import dealing, gradients
from .experience import CRITIC_RIVAL_WIDTH, Experience, Recipe, gather
from .files import load_checkpoint, save_checkpoint, save_network
from .optimiser import Optimiser

_POLICY_WIDTHS, _CRITIC_WIDTHS = (32, 192, 96, 48), (48, 128, 48, 32)
_STANDARD_DEALS, _OTHER_DEALS, _OTHER_TABLES = 2000, 500, 2  # in each round
_STEPS = 24  # in each round
_CHUNK = 1200  # decisions worked on at once, to stay in the processor's cache
_VETERAN_EVERY, _VETERANS = 50, 12
_REPORT_EVERY = 25


class Trainer:
    def __init__(self, recipe: Recipe, seed: int, checkpoint: Path | None = None) -> None:
        self._recipe, self._rng = recipe, np.random.default_rng(seed)
        self.policy = gradients.fresh_network(shapes(*_POLICY_WIDTHS), self._rng)
        self.critic = gradients.fresh_network(shapes(*_CRITIC_WIDTHS, CRITIC_RIVAL_WIDTH), self._rng)
        if checkpoint:
            self.policy, self.critic = load_checkpoint(checkpoint)
        self._optimisers = Optimiser(self.policy), Optimiser(self.critic)
        self._veterans: list[Network] = []
        self.rounds = self.deals = 0

    def round(self, rate: float, entropy_bonus: float) -> tuple[float, float]:
        """Returns the policy's mean entropy and the critic's mean squared error."""
        if self.rounds % _VETERAN_EVERY == 0:
            self._veterans = [*self._veterans[1 - _VETERANS :], Network(*map(np.copy, self.policy))]
        self.rounds += 1
        games = [self._play(_STANDARD_DEALS, 4, Rules(), first_share=0.6)]
        games += [
            self._play(_OTHER_DEALS, *dealing.random_table(self._rng), 0.25) for _ in range(_OTHER_TABLES)
        ]
        orders = [np.array_split(self._rng.permutation(len(game.chosen)), _STEPS) for game in games]
        measures = []
        for picks in zip(*orders, strict=True):
            chunks = [
                game.take(np.sort(chunk))
                for game, mine in zip(games, picks, strict=True)
                for chunk in np.array_split(mine, len(mine) // _CHUNK + 1)
            ]
            measures.append(self._learn(chunks, rate, entropy_bonus))
        entropy, error = np.mean(measures, axis=0)
        return entropy, error

    def _play(self, deals: int, players: int, rules: Rules, first_share: float) -> Experience:
        batch = dealing.mixed_deals(deals, players, rules, first_share, self._rng)
        self.deals += len(batch)
        veteran = self._veterans[self._rng.integers(len(self._veterans))]
        return gather(batch, self.policy, self.critic, veteran, self._recipe, self._rng)

    def _learn(self, chunks: list[Experience], rate: float, entropy_bonus: float) -> list[float]:
        samples = sum(len(chunk.chosen) for chunk in chunks)
        results = (
            [gradients.policy_gradient(self.policy, chunk, entropy_bonus) for chunk in chunks],
            [gradients.critic_gradient(self.critic, chunk) for chunk in chunks],
        )
        for optimiser, result in zip(self._optimisers, results, strict=True):
            optimiser.step([gradient for gradient, _ in result], samples, rate)
        return [sum(measure for _, measure in result) / samples for result in results]


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.training", description="Train the expert's network."
    )
    parser.add_argument("output", type=Path, help="the weights file, rewritten as training goes on")
    parser.add_argument("--rounds", type=int, required=True, help="each is about 3,000 deals")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="go on from the .checkpoint.npz beside an earlier output")
    sliding: dict[str, Any] = {"type": float, "nargs": 2, "metavar": ("FIRST", "LAST")}
    parser.add_argument("--rate", default=(4e-3, 0), help="the learning rate", **sliding)
    parser.add_argument(
        "--entropy-bonus", default=(0.01, 0.002), help="the bonus for trying other moves", **sliding
    )
    parser.add_argument("--without", action="append", default=[], choices=Recipe._fields, help="drop an idea")
    args = parser.parse_args()

    trainer = Trainer(Recipe(**dict.fromkeys(args.without, False)), args.seed, args.start)
    while trainer.rounds < args.rounds:
        rate, entropy_bonus = (
            np.interp(trainer.rounds, (0, args.rounds), ends) for ends in (args.rate, args.entropy_bonus)
        )
        entropy, error = trainer.round(float(rate), float(entropy_bonus))
        if trainer.rounds % _REPORT_EVERY == 0 or trainer.rounds == args.rounds:
            save_network(trainer.policy, args.output)
            save_checkpoint(trainer.policy, trainer.critic, args.output.with_suffix(".checkpoint.npz"))
            print(
                f"round {trainer.rounds}: {trainer.deals:,} deals, {time.process_time():.0f} s of CPU, "
                f"entropy {entropy:.3f}, critic's error {error:.4f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
