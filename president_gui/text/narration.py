"""Events in words, for the table's log and the transcript."""

from collections.abc import Sequence
from typing import assert_never

from president_gui.engine.cards import Cards
from president_gui.engine.events import (
    Cleared,
    DealOver,
    Dealt,
    Event,
    Fell,
    Gave,
    JackBack,
    Locked,
    Opens,
    Passed,
    Played,
    Revolution,
    Skipped,
    WentOut,
)
from president_gui.engine.plays import Play
from president_gui.text.cards import (
    card_name,
    cards_name,
    hidden_name,
    one_of,
    play_name,
    rank_name,
    suits_name,
)
from president_gui.text.messages import say, say_count, together
from president_gui.text.names import display_name
from president_gui.text.places import USUAL_TITLES, Places, Titles, ordinal, shown_titles

# Below, `name` is that of the player whom the sentence is about, or None if that is the reader.
Name = str | None

_MOST_NAMED = 7  # spare cards; two players leave too many to list


def subject(event: Event) -> int:
    """The seat that an event's sentence is about."""
    match event:
        case Dealt():
            return event.dealer
        case Cleared():
            return event.leader
        case DealOver():
            return event.finish_order[0]
    return event.seat


def narrate(event: Event, names: Sequence[str], you: int | None = None, titles: Titles = USUAL_TITLES) -> str:
    """A sentence or two, in the second person for seat `you`. Of a downfall's cards, see `shown_cards`."""

    def name_of(seat: int) -> Name:
        return None if seat == you else display_name(names[seat], seat)

    name = name_of(subject(event))
    match event:
        case Dealt():
            dealt = say("{name} dealt the cards.", name=name) if name else say("You dealt the cards.")
            return together(dealt, _spare(event.spare))
        case Gave():
            return _gave(event, name, name_of(event.receiver))
        case Opens():
            return _opens(event, name)
        case Played():
            return _played(event, name)
        case Passed():
            return _passed(event, name)
        case Skipped() if name:
            return say("The rank was matched, so {name} is skipped.", name=name)
        case Skipped():
            return say("The rank was matched, so you are skipped.")
        case Revolution():
            return _revolution(event, name)
        case JackBack():
            return _jack_back(event)
        case Locked():
            return say(
                "The suits match, so the pile is locked to {suits.object}.", suits=suits_name(event.suits)
            )
        case Fell():
            return _fell(event, name, shown_titles(titles).president)
        case WentOut():
            return _demoted(event, name) if event.demoted else _went_out(event, name, shown_titles(titles))
        case Cleared():
            return _cleared(event, name)
        case DealOver():
            return together(_deal_over(name, shown_titles(titles).president), _spare(event.spare))
    assert_never(event)


def _deal_over(name: Name, title: str) -> str:
    if name:
        return say("The deal is over, and {name} is {title}.", name=name, title=title)
    return say("The deal is over, and you are {title}.", title=title)


def _spare(cards: Cards) -> str | None:
    if not cards:
        return None
    if len(cards) > _MOST_NAMED:
        return say_count("{count} spare card is turned up.", "{count} spare cards are turned up.", len(cards))
    return say_count(
        "The spare card is {cards.subject}.",
        "The spare cards are {cards.subject}.",
        len(cards),
        cards=cards_name(cards),
    )


def _gave(event: Gave, name: Name, receiver: Name) -> str:
    cards = cards_name(event.cards) if event.cards else hidden_name(event.count)
    if event.returned:
        if not name:
            return say("You gave {cards.object} back to {receiver}.", cards=cards, receiver=receiver)
        if not receiver:
            return say("{name} gave you back {cards.object}.", name=name, cards=cards)
        return say(
            "{name} gave {cards.object} back to {receiver}.", name=name, cards=cards, receiver=receiver
        )
    if not name:
        return say("You had to give {cards.object} to {receiver}.", cards=cards, receiver=receiver)
    if not receiver:
        return say("{name} had to give you {cards.object}.", name=name, cards=cards)
    return say("{name} had to give {cards.object} to {receiver}.", name=name, cards=cards, receiver=receiver)


def _opens(event: Opens, name: Name) -> str:
    if event.card is None:
        return say("{name} leads.", name=name) if name else say("You lead.")
    if name:
        return say("{name} holds {card.object} and leads.", name=name, card=card_name(event.card))
    return say("You hold {card.object} and lead.", card=card_name(event.card))


def _played(event: Played, name: Name) -> str:
    if event.top_card:
        card = card_name(event.cards[0])
        if name:
            return say("{name} played {card.object}, the top card.", name=name, card=card)
        return say("You played {card.object}, the top card.", card=card)
    cards = play_name(event.play)
    if len(event.stand_ins) == 1:
        if name:
            return say("{name} played {cards.object}, with a joker.", name=name, cards=cards)
        return say("You played {cards.object}, with a joker.", cards=cards)
    if event.stand_ins:
        if name:
            return say("{name} played {cards.object}, with both jokers.", name=name, cards=cards)
        return say("You played {cards.object}, with both jokers.", cards=cards)
    if name:
        return say("{name} played {cards.object}.", name=name, cards=cards)
    return say("You played {cards.object}.", cards=cards)


def _passed(event: Passed, name: Name) -> str:
    if event.lead and event.locked_out:
        if name:
            return say("{name} passed the lead on, and now sits out this pile.", name=name)
        return say("You passed the lead on, and now sit out this pile.")
    if event.lead:
        return say("{name} passed the lead on.", name=name) if name else say("You passed the lead on.")
    if not event.locked_out:
        return say("{name} passed.", name=name) if name else say("You passed.")
    if name:
        return say("{name} passed, and now sits out this pile.", name=name)
    return say("You passed, and now sit out this pile.")


def _revolution(event: Revolution, name: Name) -> str:
    highest, lowest = rank_name(event.highest), rank_name(event.lowest)
    if event.reversed:
        if name:
            return say(
                "{name} started a revolution: {highest.subject} is now highest and {lowest.subject} lowest.",
                name=name,
                highest=highest,
                lowest=lowest,
            )
        return say(
            "You started a revolution: {highest.subject} is now highest and {lowest.subject} lowest.",
            highest=highest,
            lowest=lowest,
        )
    if name:
        return say(
            "{name} ended the revolution: {highest.subject} is highest again.", name=name, highest=highest
        )
    return say("You ended the revolution: {highest.subject} is highest again.", highest=highest)


def _jack_back(event: JackBack) -> str:
    highest = rank_name(event.highest)
    if event.on:
        return say(
            "A jack reverses the order: {highest.subject} is highest until the pile clears.", highest=highest
        )
    return say("Another jack turns the order back: {highest.subject} is highest again.", highest=highest)


def _went_out(event: WentOut, name: Name, titles: Places) -> str:
    if title := {0: titles.president, 1: titles.vice}.get(event.place):
        if name:
            return say("{name} went out and is {title}.", name=name, title=title)
        return say("You went out and are {title}.", title=title)
    if name:
        return say("{name} went out in {place} place.", name=name, place=ordinal(event.place))
    return say("You went out in {place} place.", place=ordinal(event.place))


def _demoted(event: WentOut, name: Name) -> str:
    place = ordinal(event.place)
    if event.cause == "joker":
        if name:
            return say("{name} went out on a joker and drops to {place} place.", name=name, place=place)
        return say("You went out on a joker and drop to {place} place.", place=place)
    if event.cause == "top_card":
        if name:
            return say("{name} went out on the top card and drops to {place} place.", name=name, place=place)
        return say("You went out on the top card and drop to {place} place.", place=place)
    if event.cause == "eight":
        if name:
            return say("{name} went out on an 8 and drops to {place} place.", name=name, place=place)
        return say("You went out on an 8 and drop to {place} place.", place=place)
    if name:
        return say("{name} went out on the top rank and drops to {place} place.", name=name, place=place)
    return say("You went out on the top rank and drop to {place} place.", place=place)


def _fell(event: Fell, name: Name, title: str) -> str:
    place = ordinal(event.place)
    if name:
        return say(
            "{name} did not stay {title}, and falls to {place} place.", name=name, title=title, place=place
        )
    return say("You did not stay {title}, and fall to {place} place.", title=title, place=place)


def shown_cards(event: Fell) -> str:
    return say_count(
        "The card shown was {cards.subject}.",
        "The cards shown were {cards.subject}.",
        len(event.cards),
        cards=cards_name(event.cards),
    )


def _cleared(event: Cleared, name: Name) -> str:
    if event.cause == "unbeaten" or event.rank is None:
        if name:
            return say("The pile is cleared, and {name} leads.", name=name)
        return say("The pile is cleared, and you lead.")
    if event.cause == "spade_three":
        if name:
            return say("The 3 of spades beats the joker and clears the pile, and {name} leads.", name=name)
        return say("The 3 of spades beats the joker and clears the pile, and you lead.")
    if event.cause == "top_card":
        if name:
            return say("The top card clears the pile, and {name} leads.", name=name)
        return say("The top card clears the pile, and you lead.")
    if event.cause == "four":
        cards = play_name(Play("set", event.rank, 4))
        if name:
            return say("{cards:capital} clear the pile, and {name} leads.", cards=cards, name=name)
        return say("{cards:capital} clear the pile, and you lead.", cards=cards)
    if name:
        return say("{card:capital} clears the pile, and {name} leads.", card=one_of(event.rank), name=name)
    return say("{card:capital} clears the pile, and you lead.", card=one_of(event.rank))
