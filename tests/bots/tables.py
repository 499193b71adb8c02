"""Deals for the bots' tests."""

import random
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce

from hypothesis import strategies as st

from president_gui.bots import make_bot
from president_gui.bots.arena import GreedyBot
from president_gui.engine import Deal, IllegalAction, Rules, parse_action
from president_gui.engine.actions import Action
from president_gui.engine.cards import JOKER
from president_gui.engine.events import Gave
from president_gui.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from president_gui.engine.shuffle import seeded_deal
from president_gui.engine.view import View
from tests.engine.helpers import dealt_from, random_rules


@st.composite
def any_deal(draw: st.DrawFn) -> Deal:
    players = draw(st.integers(MIN_PLAYERS, MAX_PLAYERS))
    previous = draw(st.none() | st.permutations(range(players)).map(tuple))
    seed = draw(st.integers(0, 10**6))
    return seeded_deal(seed, 0, players, random_rules(random.Random(seed)), previous)


def twin(start: Deal, actions: list[Action], seat: int, seed: int = 0, spare: bool = False) -> Deal | None:
    """The same actions, from a deal in which a rival swapped an unplayed card with another or a `spare`."""
    luck, real = random.Random(seed), reduce(Deal.apply, actions, start)
    moved = {card for event in real.events if isinstance(event, Gave) for card in event.cards}
    kept = [
        cards
        for other, hand in enumerate(real.hands)
        if other != seat and (cards := sorted(set(hand) - moved))
    ]
    for _ in range(20 * (len(kept) + spare > 1)):
        places = (luck.choice(kept), start.hidden) if spare else luck.sample(kept, 2)
        one, two = map(luck.choice, places)
        hands = [[{one: two, two: one}.get(card, card) for card in hand] for hand in start.dealt]
        other = Deal.from_hands(hands, start.table.dealer, start.rules, start.table.previous)
        if one.rank != two.rank and (other.events, other.table) == (start.events, start.table):
            with suppress(IllegalAction):  # the card that decides who leads may have moved
                if (other := reduce(Deal.apply, actions, other)).events == real.events:
                    return other
    return None


def choices(level, view):
    return {str(make_bot(level, seed).choose(view)) for seed in range(12)}


def position(
    hands: list[str], *actions: str, previous: tuple[int, ...] | None = None, **rules: object
) -> View:
    """The view of the seat to act, after seat 0 has opened and these actions have been taken."""
    deal = Deal.from_hands(hands, len(hands) - 1, Rules(**rules), previous)
    for action in actions:
        deal = deal.apply(parse_action(action))
    return deal.view(deal.turn)


def random_deal(seed: int) -> Deal:
    """Any rules and table size; two in three open with an exchange, if the rules have one."""
    luck = random.Random(seed)
    rules = random_rules(luck)
    players = luck.randint(MIN_PLAYERS, MAX_PLAYERS)
    previous = tuple(luck.sample(range(players), players)) if seed % 3 else None
    if seed % 2:
        return seeded_deal(seed, 0, players, rules, previous)
    # Badly shuffled, so that triples and fours are common.
    place = luck.sample(range(JOKER + 1), JOKER + 1)
    deck = sorted(rules.cards, key=lambda card: place[card.rank] + 2 * luck.random())
    return Deal.from_hands(dealt_from(deck, players, rules), luck.randrange(players), rules, previous)


def wander(deal: Deal, seed: int = 0) -> Iterator[tuple[Deal, Action]]:
    """Each position of a random playthrough, with the action taken. Half the moves are greedy ones."""
    luck = random.Random(seed)
    while actions := deal.legal_actions():
        action = luck.choice(actions) if luck.random() < 0.5 else GreedyBot(0).choose(deal.view(deal.turn))
        yield deal, action
        deal = deal.apply(action)
