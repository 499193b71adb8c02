"""Words for what the eye gets from pictures, from the cards on the table and from where things lie."""

from collections.abc import Callable, Sequence

from president_gui.engine.actions import Action
from president_gui.engine.cards import JOKER, JOKERS, SUITS, Card, by_rank
from president_gui.engine.choices import choice_of
from president_gui.engine.rules import Rules
from president_gui.engine.table import Table
from president_gui.text.cards import (
    capital,
    cards_name,
    joined,
    play_name,
    rank_name,
    set_label,
    stand_in_name,
    suits_name,
)
from president_gui.text.keys import spoken_key
from president_gui.text.messages import say, say_as, say_count, together
from president_gui.text.narration import narrate
from president_gui.text.places import ordinal

_ENDINGS = tuple(".!?…。！？")


def phrases(*labels: str) -> str:
    """Labels and sentences in a row, with a pause between them. Empty ones are left out."""
    text = ""
    for label in filter(None, labels):
        if not text or text.endswith(_ENDINGS):
            text = together(text, label)
        else:
            text = say_as("list", "{first}, {second}", first=text, second=label)
    return text


def sentence(label: str) -> str:
    """With a full stop, so that a voice does not run on into what follows."""
    return say_as("spoken", "{label}.", label=label) if label and not label.endswith(_ENDINGS) else label


def labelled(label: object, value: object) -> str:
    return say_as("spoken", "{label}: {value}", label=label, value=value)


def key_for(action: str, chord: str) -> str:
    return say("{action}: press {key}.", action=action, key=spoken_key(chord))


def chart_words(values: Sequence[float], shown: Callable[[float], str]) -> str:
    if len(values) < 2:
        return say("The chart has one point, at {value}.", value=shown(values[0])) if values else ""
    return say(
        "The chart goes from {first} to {last}. Its lowest point is {low}, and its highest is {high}.",
        first=shown(values[0]),
        last=shown(values[-1]),
        low=shown(min(values)),
        high=shown(max(values)),
    )


def card_label(card: Card) -> str:
    """Standing alone: "queen of hearts"."""
    if card.rank == JOKER:
        return say_as("card alone", "red joker") if card == JOKERS[0] else say_as("card alone", "black joker")
    return say_as(
        "card alone", "{rank} of {suit}", rank=rank_name(card.rank), suit=suits_name(1 << card.suit)
    )


def _suit_matters(card: Card, rules: Rules) -> bool:
    """Whether the engine tells this card from others of its rank, as it does the 3 of spades in Tycoon."""
    if card.rank == JOKER:
        return False
    singles = (Action("play", (Card(card.rank, suit),)) for suit in range(len(SUITS)))
    choices = [choice_of(rules, single) for single in singles]
    return choices.count(choices[card.suit]) == 1


def _needs_suits(cards: Sequence[Card], rules: Rules) -> bool:
    return any(_suit_matters(card, rules) for card in cards)


def _weakest_first(cards: Sequence[Card], table: Table) -> list[tuple[Card, ...]]:
    return sorted(by_rank(tuple(cards)).values(), key=lambda group: table.strength(group[0].rank))


def cards_words(cards: Sequence[Card], table: Table) -> str:
    """From the weakest. A rank's cards are named one by one only if the suit of any of them matters."""
    labels: list[str] = []
    for group in _weakest_first(cards, table):
        labels += map(card_label, group) if _needs_suits(group, table.rules) else [set_label(group)]
    return phrases(*labels)


def hand_words(hand: Sequence[Card], table: Table) -> str:
    if not hand:
        return say("You have no cards left.")
    return say_count(
        "You have {count} card: {cards}.",
        "You have {count} cards: {cards}.",
        len(hand),
        cards=cards_words(hand, table),
    )


def unseen_words(unseen: Sequence[Card], table: Table) -> str:
    return labelled(say("Cards not yet seen"), phrases(*map(set_label, _weakest_first(unseen, table))))


def selection_words(action: Action | None, table: Table) -> str:
    if action is None:
        return say("Nothing is selected.")
    play, cards, with_suits = action.play, cards_name(action.cards), _needs_suits(action.cards, table.rules)
    if play and action.stand_ins:
        selected = say("Selected: {cards.subject}, as {play.subject}.", cards=cards, play=play_name(play))
        return together(selected, _stand_in_words(action) if with_suits and play.kind == "set" else "")
    if play and (play.kind == "run" or not with_suits):
        cards = play_name(play)
    return say("Selected: {cards.subject}.", cards=cards)


def suits_words(action: Action, rules: Rules | None) -> str:
    """What a play's name leaves out: a set's suits, and what its jokers stand for.

    Nothing, if that makes no difference under `rules`.
    """
    play = action.play
    if play is None or (rules and not _needs_suits(action.cards, rules)):
        return ""
    suits = sentence(capital(suits_name(play.suits))) if play.kind == "set" else ""
    return together(suits, _stand_in_words(action))


def _stand_in_words(action: Action) -> str:
    play = action.play
    names = [stand_in_name(stand_in, play.ranks) for stand_in in action.stand_ins if stand_in and play]
    if not names:
        return ""
    return say_count(
        "The joker stands for {cards.object}.",
        "The jokers stand for {cards.object}.",
        len(names),
        cards=joined(names),
    )


def pile_words(table: Table, names: Sequence[str], you: int | None) -> str:
    top = table.top
    return together(
        narrate(top, names, you) if top else say("The pile is empty."),
        top and suits_words(top.action, table.rules),
        sentence(say("{suits.subject:capital} only", suits=suits_name(table.lock))) if table.lock else None,
        order_words(table),
    )


def order_words(table: Table) -> str | None:
    if table.jack_back and table.revolution:
        return say("A jack has undone the revolution until the pile clears.")
    if table.jack_back:
        return say("A jack has reversed the order until the pile clears.")
    return say("A revolution has reversed the order.") if table.revolution else None


def holding_words(table: Table, seat: int) -> str:
    if (place := table.places[seat]) is not None:
        return say("Out in {place} place", place=ordinal(place))
    return say_count("{count} card", "{count} cards", table.counts[seat])
