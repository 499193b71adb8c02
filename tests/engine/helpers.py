from president_gui.bots.arena import any_value
from president_gui.engine import Deal, Rules, parse_action
from president_gui.engine.cards import cards_text
from president_gui.engine.rules import OPTIONS
from president_gui.engine.shuffle import cards_dealt
from president_gui.text.narration import narrate
from tests.engine.referee import Referee

# Every way in which one option can differ from the standard game.
HOUSE_VALUES = [(option.name, choice.value) for option in OPTIONS for choice in option.choices[1:]]


def random_rules(luck, **fixed):
    return Rules(**{option.name: any_value(option, luck) for option in OPTIONS} | fixed)


def start(*hands, previous=None, **rules):
    """The last seat deals, so seat 0 leads unless a rule says otherwise."""
    return Deal.from_hands(hands, len(hands) - 1, Rules(**rules), previous)


def play(deal, *actions):
    for action in actions:
        deal = deal.apply(parse_action(action))
    return deal


def dealt_from(deck, players, rules):
    """Hands of the usual sizes, cut from a deck in this order. What is left is spare."""
    size = cards_dealt(players, rules)
    return [deck[seat * size // players : (seat + 1) * size // players] for seat in range(players)]


def on_pile(pile, cards, **rules):
    """These plays have been made, and the next seat holds `cards` and one more. Both jokers are in use."""
    held = [" ".join(word[:2] for word in text.split()) for text in (*pile, cards)]
    spares = [card for card in ("JS", "KS", "AS", "KD", "AD") if card not in " ".join(held)]
    held += [""] * (4 - len(held))
    return play(start(*map("{} {}".format, held, spares), jokers="two", **rules), *pile)


def told(deal, action):
    """What follows from an action, as its player reads it."""
    events = play(deal, action).events[len(deal.events) :]
    return [narrate(event, ("Ann", "Bo", "Cy", "Di", "Ed"), deal.turn) for event in events]


def choices(deal):
    return [str(action) for action in deal.legal_actions()]


def hands(deal):
    return [cards_text(hand) for hand in deal.hands]


def referee_for(deal):
    dealt = [list(map(str, hand)) for hand in deal.dealt]
    return Referee(dealt, deal.table.dealer, deal.rules, deal.table.previous)


def random_game(deal, rng):
    """Every position of a deal played at random, favouring whole sets so that fours come up."""
    yield deal
    while deal.turn is not None:
        actions = deal.legal_actions()
        deal = deal.apply(rng.choices(actions, [1 + len(action.cards) ** 3 for action in actions])[0])
        yield deal
