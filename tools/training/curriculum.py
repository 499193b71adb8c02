"""The games that each network practises, and fresh deals of them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from president_gui.bots.classic import CLASSIC_OPTIONS, suits_classic_network
from president_gui.bots.neural.features import CLASSIC, GENERAL, Widths
from president_gui.bots.simulator.batch import Batch
from president_gui.bots.simulator.dealing import opened, shuffled_hands
from president_gui.engine.rules import (
    OPTIONS,
    PRESETS,
    Option,
    Rules,
    Value,
    rules_from,
    simplified,
)
from president_gui.engine.scoring import Order
from president_gui.engine.shuffle import seeded_deal

_TABLE_SIZE_ODDS = {3: 0.18, 4: 0.26, 5: 0.2, 6: 0.15, 7: 0.1, 8: 0.11}  # two players have games of their own
_HOUSE_RULE_ODDS = 0.4
_USUAL_SIZE_SHARE = 0.6
_GENERAL_DEALS = 900  # of each game in a round; in smaller batches numpy's overheads take over
_MIXES = 2  # in a round
_ORDERS = 3  # previous finishing orders in one batch


class Game(NamedTuple):
    players: int
    rules: Rules
    deals: int = 500
    first_share: float = 0.25  # the rest follow a random result


class Curriculum(NamedTuple):
    inputs: Widths
    layers: tuple[int, int, int, int]
    games: Callable[[np.random.Generator], list[Game]]  # for one round
    league: tuple[float, ...]  # by league.Kind, the share of deals against only that kind; the rest are mixed


def random_size(rng: np.random.Generator) -> int:
    return int(rng.choice(list(_TABLE_SIZE_ODDS), p=list(_TABLE_SIZE_ODDS.values())))


def random_rules(rng: np.random.Generator, options: Sequence[Option] = OPTIONS) -> Rules:
    changed = [option for option in options if rng.random() < _HOUSE_RULE_ODDS]
    return simplified(rules_from({option.name: _house_value(option, rng) for option in changed}))


def _house_value(option: Option, rng: np.random.Generator) -> Value:
    choices = option.every_choice
    return choices[rng.integers(1, len(choices))].value


def random_game(rng: np.random.Generator, classic: bool = False) -> Game:
    """Any number of players, under the standard rules, a preset, or any combination."""
    players, draw = random_size(rng), rng.random()
    if draw < 0.3:
        return Game(players, Rules())
    if draw < 0.65:
        presets = [
            rules for rules in PRESETS.values() if not classic or suits_classic_network(rules, players)
        ]
        return Game(players, presets[rng.integers(1, len(presets))])
    return Game(players, random_rules(rng, CLASSIC_OPTIONS if classic else OPTIONS))


def _classic_games(rng: np.random.Generator) -> list[Game]:
    return [Game(4, Rules(), 2000, 0.6), random_game(rng, classic=True), random_game(rng, classic=True)]


def _general_games(rng: np.random.Generator) -> list[Game]:
    """Each preset that the classic network does not play, mostly at its usual size; mixes; two players."""
    games = [
        Game(
            (5 if name == "Contest" else 4) if rng.random() < _USUAL_SIZE_SHARE else random_size(rng),
            rules,
            _GENERAL_DEALS,
        )
        for name, rules in PRESETS.items()
        if not suits_classic_network(rules, 4)
    ]
    mixes = [Game(random_size(rng), random_rules(rng), _GENERAL_DEALS) for _ in range(_MIXES)]
    duels = [Game(2, rules, _GENERAL_DEALS) for rules in (Rules(), random_game(rng).rules)]
    return games + mixes + duels


CURRICULA = {
    "classic": Curriculum(CLASSIC, (32, 256, 128, 64), _classic_games, (0.3, 0.08, 0.15, 0.07, 0.2)),
    "general": Curriculum(GENERAL, (32, 320, 160, 80), _general_games, (0.55, 0.1, 0.05, 0.02, 0.13)),
}


def mixed_deals(game: Game, rng: np.random.Generator) -> Batch:
    """About as many deals as the game asks for."""
    batches = [fresh_deals(int(game.deals * game.first_share), game.players, game.rules, None, rng)]
    for _ in range(_ORDERS):
        previous = tuple(rng.permutation(game.players).tolist())
        count = int(game.deals * (1 - game.first_share) / _ORDERS)
        batches.append(fresh_deals(count, game.players, game.rules, previous, rng))
    return Batch.joined(batches)


def fresh_deals(
    count: int, players: int, rules: Rules, previous: Order | None, rng: np.random.Generator
) -> Batch:
    pattern = seeded_deal(int(rng.integers(2**62)), 0, players, rules, previous).view_as_dealt(None)
    return opened(shuffled_hands(pattern.unseen, rules.ladder, pattern.counts, count, rng), pattern.table)
