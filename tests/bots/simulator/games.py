"""Deals under every preset and under random mixes of all the rules, and how to put one in the simulator."""

import random

import numpy as np

from president_gui.bots.simulator.positions import seen_batch
from president_gui.engine import Deal
from president_gui.engine.cards import JOKERS
from president_gui.engine.rules import MAX_PLAYERS, MIN_PLAYERS, PRESETS
from tests.engine.helpers import dealt_from, random_rules


def any_game(seed):
    """One seed in three is a preset. Half the decks are badly shuffled, for big sets or long runs."""
    luck, presets = random.Random(seed), list(PRESETS.values())
    rules = random_rules(luck)
    if seed % 3 == 0:
        rules = presets[seed // 3 % len(presets)]
    players = luck.randint(MIN_PLAYERS, MAX_PLAYERS)
    previous = tuple(luck.sample(range(players), players)) if luck.random() < 0.7 else None
    place, order = luck.sample(range(14), 14), luck.choice(["shuffled", "shuffled", "sets", "runs"])
    keys = {
        "shuffled": lambda card: luck.random(),
        "sets": lambda card: place[card.rank] + 2 * luck.random(),
        "runs": lambda card: (20 if card in JOKERS else 13 * card.suit + card.rank) + 6 * luck.random(),
    }
    hands = dealt_from(sorted(rules.cards, key=keys[order]), players, rules)
    return Deal.from_hands(hands, luck.randrange(players), rules, previous)


def playthrough(deal, seed=0):
    """Each position of a random playthrough, with the action taken. Big plays are favoured."""
    luck = random.Random(seed)
    while actions := deal.legal_actions():
        action = luck.choices(actions, [len(action.cards) ** 2 or 0.5 for action in actions])[0]
        yield deal, action
        deal = deal.apply(action)


def open_batch(deal):
    """The deal with every hand filled in, and each player's knowledge of the exchange."""
    each = seen_batch([deal.view(seat) for seat in deal.table.order])
    batch = each.take(np.array([0]))
    for name in ("hands", "known", "lacks"):
        getattr(batch, name)[0] = getattr(each, name).diagonal()
    return batch
