"""The training loop: play a few thousand deals, learn from them once, and repeat."""

import argparse
import time
from pathlib import Path
from typing import Any

import numpy as np

from president_gui.bots.neural.network import Network, load_network, shapes

from . import gradients
from .curriculum import CURRICULA, Curriculum, Game, mixed_deals
from .experience import Experience, Recipe, critic_inputs, gather
from .files import load_checkpoint, save_checkpoint, save_network
from .optimiser import Optimiser

_CRITIC_LAYERS = (48, 128, 48, 32)
_DEALS_A_STEP = 125
_CHUNK = 1200  # decisions worked on at once, to stay in the processor's cache
_VETERAN_EVERY, _VETERANS = 50, 12
_REPORT_EVERY = 5
_CHECKPOINT = ".checkpoint.npz"
_WARM_UP = 4  # rounds in which only the new critic of a trained policy learns


class Trainer:
    def __init__(self, curriculum: Curriculum, recipe: Recipe, seed: int, start: Path | None = None) -> None:
        """`start` is a checkpoint to go on from, or a weights file to grow into the curriculum's network."""
        self._curriculum, self._recipe, self._rng = curriculum, recipe, np.random.default_rng(seed)
        wanted = shapes(curriculum.inputs, *curriculum.layers)
        self.policy = gradients.fresh_network(wanted, self._rng)
        self.critic = gradients.fresh_network(
            shapes(critic_inputs(curriculum.inputs), *_CRITIC_LAYERS), self._rng
        )
        self._warm_up = 0
        if start and start.name.endswith(_CHECKPOINT):
            self.policy, self.critic = load_checkpoint(start)
        elif start:
            self.policy, self._warm_up = gradients.grown(load_network(start), wanted, self._rng), _WARM_UP
        self._optimisers = Optimiser(self.policy), Optimiser(self.critic)
        self._veterans: list[Network] = []
        self.rounds = self.deals = 0

    def round(self, rate: float, entropy_bonus: float) -> tuple[float, float]:
        """Returns the policy's mean entropy and the critic's mean squared error."""
        if self.rounds % _VETERAN_EVERY == 0:
            self._veterans = [*self._veterans[1 - _VETERANS :], Network(*map(np.copy, self.policy))]
        self.rounds += 1
        planned = self._curriculum.games(self._rng)
        games, steps = (
            [self._play(game) for game in planned],
            sum(game.deals for game in planned) // _DEALS_A_STEP,
        )
        orders = [np.array_split(self._rng.permutation(len(game.chosen)), steps) for game in games]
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

    def _play(self, game: Game) -> Experience:
        batch = mixed_deals(game, self._rng)
        self.deals += len(batch)
        networks = self.policy, self.critic, self._veterans[self._rng.integers(len(self._veterans))]
        return gather(batch, networks, self._curriculum.league, self._recipe, self._rng)

    def _learn(self, chunks: list[Experience], rate: float, entropy_bonus: float) -> list[float]:
        samples = round(sum(float(chunk.weight.sum()) for chunk in chunks))
        results = (
            [gradients.policy_gradient(self.policy, chunk, entropy_bonus) for chunk in chunks],
            [gradients.critic_gradient(self.critic, chunk) for chunk in chunks],
        )
        rates = rate * (self.rounds > self._warm_up), rate
        for optimiser, result, own_rate in zip(self._optimisers, results, rates, strict=True):
            optimiser.step([gradient for gradient, _ in result], samples, own_rate)
        return [sum(measure for _, measure in result) / samples for result in results]


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.training", description="Train one of the expert's networks."
    )
    parser.add_argument("output", type=Path, help="the weights file, rewritten as training goes on")
    parser.add_argument("--games", choices=CURRICULA, default="general", help="which network to train")
    length = parser.add_mutually_exclusive_group(required=True)
    length.add_argument("--rounds", type=int, help="each is a few thousand deals")
    length.add_argument("--minutes", type=float, help="by the clock, in place of a number of rounds")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--start", type=Path, help="a weights file, or the .checkpoint.npz beside an earlier output"
    )
    sliding: dict[str, Any] = {"type": float, "nargs": 2, "metavar": ("FIRST", "LAST")}
    parser.add_argument("--rate", default=(4e-3, 0), help="the learning rate", **sliding)
    parser.add_argument(
        "--entropy-bonus", default=(0.01, 0.002), help="the bonus for trying other moves", **sliding
    )
    parser.add_argument(
        "--share",
        type=float,
        default=1,
        help="of the change from the start, to keep; a short run's noise can make a good network worse",
    )
    parser.add_argument("--without", action="append", default=[], choices=Recipe._fields, help="drop an idea")
    args = parser.parse_args()

    recipe = Recipe(**dict.fromkeys(args.without, False))
    trainer, began, progress = (
        Trainer(CURRICULA[args.games], recipe, args.seed, args.start),
        time.monotonic(),
        0.0,
    )
    start = Network(*map(np.copy, trainer.policy))
    while progress < 1:
        rate, entropy_bonus = (np.interp(progress, (0, 1), ends) for ends in (args.rate, args.entropy_bonus))
        entropy, error = trainer.round(float(rate), float(entropy_bonus))
        progress = (
            trainer.rounds / args.rounds if args.rounds else (time.monotonic() - began) / 60 / args.minutes
        )
        if trainer.rounds % _REPORT_EVERY == 0 or progress >= 1:
            pairs = zip(start, trainer.policy, strict=True)
            save_network(Network(*(old + args.share * (new - old) for old, new in pairs)), args.output)
            save_checkpoint(trainer.policy, trainer.critic, args.output.with_suffix(_CHECKPOINT))
            print(
                f"round {trainer.rounds}: {trainer.deals:,} deals, {time.process_time():.0f} s of CPU, "
                f"entropy {entropy:.3f}, critic's error {error:.4f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
