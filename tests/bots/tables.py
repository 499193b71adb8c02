"""Deals for the bots' tests."""

import random
from collections.abc import Iterator
from functools import reduce

from hypothesis import strategies as st

from president_gui.bots import make_bot
from president_gui.bots.arena.baselines import GreedyBot
from president_gui.engine import Deal, Rules, parse_action
from president_gui.engine.actions import Action
from president_gui.engine.cards import JOKER
from president_gui.engine.events import Gave
from president_gui.engine.rules import MAX_PLAYERS, MIN_PLAYERS, OPTIONS
from president_gui.engine.shuffle import seeded_deal
from president_gui.engine.view import View

any_rules = st.builds(Rules, **{o.name: st.sampled_from([c.value for c in o.choices]) for o in OPTIONS})


@st.composite
def any_deal(draw: st.DrawFn) -> Deal:
    players = draw(st.integers(MIN_PLAYERS, MAX_PLAYERS))
    previous = draw(st.none() | st.permutations(range(players)).map(tuple))
    return seeded_deal(draw(st.integers(0, 10**6)), 0, players, draw(any_rules), previous)


def twin(start: Deal, actions: list[Action], seat: int, seed: int = 0) -> Deal | None:
    """The same actions, from a deal in which two other players have swapped an unplayed card."""
    luck, real = random.Random(seed), reduce(Deal.apply, actions, start)
    moved = {card for event in real.events if isinstance(event, Gave) for card in event.cards}
    kept = {other: sorted(set(hand) - moved) for other, hand in enumerate(real.hands) if other != seat}
    holders = [other for other in kept if kept[other]]
    for _ in range(20 * (len(holders) > 1)):
        one, two = (luck.choice(kept[other]) for other in luck.sample(holders, 2))
        hands = [[{one: two, two: one}.get(card, card) for card in hand] for hand in start.dealt]
        other = Deal.from_hands(hands, start.table.dealer, start.rules, start.table.previous)
        if one.rank != two.rank and (other.events, other.table) == (start.events, start.table):
            return reduce(Deal.apply, actions, other)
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
    rules = Rules(**{option.name: luck.choice(option.choices).value for option in OPTIONS})
    players = luck.randint(MIN_PLAYERS, MAX_PLAYERS)
    previous = tuple(luck.sample(range(players), players)) if seed % 3 else None
    if seed % 2:
        return seeded_deal(seed, 0, players, rules, previous)
    # Badly shuffled, so that triples and fours are common.
    place = luck.sample(range(JOKER + 1), JOKER + 1)
    deck = sorted(rules.deck, key=lambda card: place[card.rank] + 2 * luck.random())
    hands = [deck[seat * len(deck) // players : (seat + 1) * len(deck) // players] for seat in range(players)]
    return Deal.from_hands(hands, luck.randrange(players), rules, previous)


def wander(deal: Deal, seed: int = 0) -> Iterator[tuple[Deal, Action]]:
    """Each position of a random playthrough, with the action taken. Half the moves are greedy ones."""
    luck = random.Random(seed)
    while actions := deal.legal_actions():
        action = luck.choice(actions) if luck.random() < 0.5 else GreedyBot(0).choose(deal.view(deal.turn))
        yield deal, action
        deal = deal.apply(action)
