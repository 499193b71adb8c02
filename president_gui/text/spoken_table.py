"""Words for the cards that the eye sees on the table."""

from collections.abc import Sequence

from president_gui.engine.actions import Action
from president_gui.engine.cards import JOKER, JOKERS, Card, by_rank
from president_gui.engine.choices import suits_matter
from president_gui.engine.table import Table
from president_gui.text.cards import (
    capital,
    cards_name,
    play_name,
    rank_name,
    set_label,
    suits_name,
)
from president_gui.text.narration import narrate
from president_gui.text.places import ordinal
from president_gui.text.sentences import say, say_as, say_count, together
from president_gui.text.spoken import labelled, phrases, sentence


def card_label(card: Card) -> str:
    """Standing alone: "queen of hearts"."""
    if card.rank == JOKER:
        return say_as("card alone", "red joker") if card == JOKERS[0] else say_as("card alone", "black joker")
    return say_as(
        "card alone", "{rank} of {suit}", rank=rank_name(card.rank), suit=suits_name(1 << card.suit)
    )


def _weakest_first(cards: Sequence[Card], table: Table) -> list[tuple[Card, ...]]:
    return sorted(by_rank(tuple(cards)).values(), key=lambda group: table.strength(group[0].rank))


def cards_words(cards: Sequence[Card], table: Table) -> str:
    """From the weakest, and by rank alone unless the rules care about suits."""
    groups = _weakest_first(cards, table)
    if suits_matter(table.rules):
        return phrases(*(card_label(card) for group in groups for card in group))
    return phrases(*map(set_label, groups))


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
    play = action.play
    cards = cards_name(action.cards)
    if play is None or not (play.kind == "run" or action.stand_ins or not suits_matter(table.rules)):
        return say("Selected: {cards.subject}.", cards=cards)
    if action.stand_ins:
        return say("Selected: {cards.subject}, as {play.subject}.", cards=cards, play=play_name(play))
    return say("Selected: {cards.subject}.", cards=play_name(play))


def suits_words(action: Action, table: Table) -> str:
    """For a play whose name leaves out its suits, where they can lock the pile."""
    play = action.play
    if play and play.kind == "set" and play.suits and table.rules.suit_lock:
        return sentence(capital(suits_name(play.suits)))
    return ""


def pile_words(table: Table, names: Sequence[str], you: int | None) -> str:
    top = table.top
    return together(
        narrate(top, names, you) if top else say("The pile is empty."),
        top and suits_words(top.action, table),
        sentence(say("{suits.subject:capital} only", suits=suits_name(table.lock))) if table.lock else None,
        say("A revolution has reversed the order.") if table.reversed else None,
    )


def holding_words(table: Table, seat: int) -> str:
    if (place := table.places[seat]) is not None:
        return say("Out in {place} place", place=ordinal(place))
    return say_count("{count} card", "{count} cards", table.counts[seat])
