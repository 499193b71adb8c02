"""Deals for the coach's tests."""

import random

from president_gui.bots import lookahead
from president_gui.coach.analysis import grading, luck
from president_gui.engine import Deal, Rules, parse_action
from president_gui.engine.events import Gave
from president_gui.engine.rules import OPTIONS, PRESETS
from president_gui.engine.shuffle import seeded_deal
from president_gui.record.match import DealRecord
from tests.bots.tables import wander

MAX_EXPLANATION = 200  # characters of English that the screens have room for
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
# The 2 and then the 3 wins for certain. The 3 first lets the next player out.
TRAP = ["3C 2S", "KD", "KH"]


class _Hasty:
    """Stands in for the network in play-outs: the most cards, and then the weakest."""

    def move_scores(self, batch, moves):
        edges = batch.graph.edges
        return 20.0 * edges.size[moves.edges] - edges.strength[moves.edges]


def forget():
    for cached in (grading.weigh, grading.assess, luck.luck_of, luck._other_hands):
        cached.cache_clear()


def isolate_caches(monkeypatch):
    """What a patched coach finds must not reach other tests."""

    class Forgetful:
        __setattr__ = __delattr__ = lambda *_: forget()

    # The patch sets the attribute now, and deletes it when it is undone.
    monkeypatch.setattr(Forgetful(), "patched", True, raising=False)


def sample_lightly(monkeypatch, hasty=True):
    """For tests of everything but precision. The network still has its opinion of the position itself."""
    if hasty:
        monkeypatch.setattr(lookahead, "network_for", lambda rules, players: _Hasty())
    monkeypatch.setattr(grading, "QUICK", 12)
    monkeypatch.setattr(lookahead, "_MOST", 1)
    monkeypatch.setattr(grading, "_GUESSES", 6)
    monkeypatch.setattr(luck, "_OWN_DEALS", 12)
    monkeypatch.setattr(luck, "_OTHER_DEALS", 24)
    isolate_caches(monkeypatch)


def recorded(hands, *actions, previous=None, **rules):
    """Seat 0 opens."""
    return replayed(
        Deal.from_hands(hands, len(hands) - 1, Rules(**rules), previous), map(parse_action, actions)
    )


def replayed(deal, actions):
    record = DealRecord(deal)
    for action in actions:
        record = record.after(action)
    return record


def house_deal(players, seed=0):
    """A finished deal under random house rules, played carelessly. Even tables open with an exchange."""
    chooser = random.Random(100 * seed + players)
    rules = Rules(**{option.name: chooser.choice(option.choices).value for option in OPTIONS})
    previous = None if players % 2 else tuple(chooser.sample(range(players), players))
    deal = seeded_deal(seed, 0, players, rules, previous)
    return replayed(deal, [action for _, action in wander(deal, seed)])


def mixed_deal(seed):
    """By turns a preset and any mix of rules. Short and badly shuffled decks make rare plays common."""
    chooser = random.Random(seed)
    mix = Rules(**{option.name: chooser.choice(option.every_choice).value for option in OPTIONS})
    rules = mix if seed % 2 else list(PRESETS.values())[seed // 2 % len(PRESETS)]
    players = chooser.randint(2, 8)
    deck = chooser.sample(rules.cards, min(chooser.choice((24, 36, 54)), len(rules.cards)))
    if seed % 3 == 0:
        deck.sort(key=lambda card: card.rank + 6 * chooser.random())
    hands = [deck[seat * len(deck) // players : (seat + 1) * len(deck) // players] for seat in range(players)]
    previous = chooser.sample(range(players), players) if chooser.random() < 0.7 else None
    return Deal.from_hands(hands, chooser.randrange(players), rules, previous)


def careless(deal, seed):
    """Each position of a playthrough in which half the moves are random, and the rest the first listed."""
    chooser = random.Random(seed)
    while actions := deal.legal_actions():
        yield deal
        deal = deal.apply(chooser.choice(actions) if chooser.random() < 0.5 else actions[0])


def with_other_secrets(record, seat):
    """The same actions from a different dealing, which looks the same from this seat."""
    state, chooser = record.state, random.Random(0)
    moved = {card for event in state.events if isinstance(event, Gave) for card in event.cards}
    secret = [card for card in state.view(seat).unseen if card not in moved]
    for _ in range(500):
        some = chooser.sample(secret, 6)
        swap = dict(zip(some, some[::-1], strict=True))
        hands = [[swap.get(card, card) for card in hand] for hand in state.dealt]
        deal = Deal.from_hands(hands, state.table.dealer, state.rules, state.table.previous)
        if deal.events == state.restarted().events and deal.turn == state.restarted().turn:
            other = replayed(deal, record.actions)
            if ranks_held(other.state) != ranks_held(state):
                return other
    raise AssertionError("No other dealing fits.")


def ranks_held(deal):
    return [[card.rank for card in hand] for hand in deal.hands]
