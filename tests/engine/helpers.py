from president_gui.engine import Deal, Rules, parse_action
from president_gui.engine.cards import cards_text
from president_gui.engine.rules import CLASSIC_OPTIONS as OPTIONS

# Every way in which one option can differ from the standard game.
HOUSE_VALUES = [(option.name, choice.value) for option in OPTIONS for choice in option.choices[1:]]


def start(*hands, previous=None, **rules):
    """The last seat deals, so seat 0 leads unless a rule says otherwise."""
    return Deal.from_hands(hands, len(hands) - 1, Rules(**rules), previous)


def play(deal, *actions):
    for action in actions:
        deal = deal.apply(parse_action(action))
    return deal


def choices(deal):
    return [str(action) for action in deal.legal_actions()]


def hands(deal):
    return [cards_text(hand) for hand in deal.hands]


def random_game(deal, rng):
    """Every position of a deal played at random, favouring whole sets so that fours come up."""
    yield deal
    while deal.turn is not None:
        actions = deal.legal_actions()
        deal = deal.apply(rng.choices(actions, [1 + len(action.cards) ** 3 for action in actions])[0])
        yield deal
