"""Events in words, for the table's log and the transcript."""

from collections.abc import Sequence
from typing import assert_never

from president_gui.engine.events import (
    Cleared,
    DealOver,
    Dealt,
    Event,
    Gave,
    Passed,
    Played,
    Revolution,
    Skipped,
    WentOut,
)
from president_gui.engine.scoring import Goal
from president_gui.text.cards import cards_name, hidden_name, set_name
from president_gui.text.names import display_name
from president_gui.text.places import ordinal
from president_gui.text.sentences import say, say_count

# Below, `name` is that of the player whom the sentence is about, or None if that is the reader.
Name = str | None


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


def narrate(event: Event, names: Sequence[str], you: int | None = None) -> str:
    """One sentence, in the second person for seat `you`. It tells all that the event holds."""

    def name_of(seat: int) -> Name:
        return None if seat == you else display_name(names[seat], seat)

    name = name_of(subject(event))
    match event:
        case Dealt():
            return say("{name} dealt the cards.", name=name) if name else say("You dealt the cards.")
        case Gave():
            return _gave(event, name, name_of(event.receiver))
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
        case WentOut():
            return _demoted(event, name) if event.demoted else _went_out(event, name)
        case Cleared():
            return _cleared(event, name)
        case DealOver() if name:
            return say("The deal is over, and {name} is President.", name=name)
        case DealOver():
            return say("The deal is over, and you are President.")
    assert_never(event)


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


def _played(event: Played, name: Name) -> str:
    cards = set_name(event.cards)
    if name:
        return say("{name} played {cards.object}.", name=name, cards=cards)
    return say("You played {cards.object}.", cards=cards)


def _passed(event: Passed, name: Name) -> str:
    if not event.locked_out:
        return say("{name} passed.", name=name) if name else say("You passed.")
    if name:
        return say("{name} passed, and now sits out this pile.", name=name)
    return say("You passed, and now sit out this pile.")


def _revolution(event: Revolution, name: Name) -> str:
    if event.reversed:
        if name:
            return say("{name} started a revolution: 3 is now highest and 2 lowest.", name=name)
        return say("You started a revolution: 3 is now highest and 2 lowest.")
    if name:
        return say("{name} ended the revolution: 2 is highest again.", name=name)
    return say("You ended the revolution: 2 is highest again.")


def _went_out(event: WentOut, name: Name) -> str:
    if event.place == 0:
        if name:
            return say("{name} went out and is President.", name=name)
        return say("You went out and are President.")
    if event.place == 1:
        if name:
            return say("{name} went out and is Vice-President.", name=name)
        return say("You went out and are Vice-President.")
    if name:
        return say("{name} went out in {place} place.", name=name, place=ordinal(event.place))
    return say("You went out in {place} place.", place=ordinal(event.place))


def _demoted(event: WentOut, name: Name) -> str:
    place = ordinal(event.place)
    if name:
        return say("{name} went out on the top rank and drops to {place} place.", name=name, place=place)
    return say("You went out on the top rank and drop to {place} place.", place=place)


def _cleared(event: Cleared, name: Name) -> str:
    match event.cause:
        case "unbeaten":
            if name:
                return say("The pile is cleared, and {name} leads.", name=name)
            return say("The pile is cleared, and you lead.")
        case "top_rank":
            if name:
                return say("The top rank clears the pile, and {name} leads.", name=name)
            return say("The top rank clears the pile, and you lead.")
        case "four":
            if name:
                return say("Four of a rank clear the pile, and {name} leads.", name=name)
            return say("Four of a rank clear the pile, and you lead.")
    assert_never(event.cause)


def goal_text(goal: Goal) -> str:
    if goal.kind == "casual":
        return say("Casual play")
    if goal.kind == "target":
        return say_count("First to {count} point", "First to {count} points", goal.number)
    if goal.number == 1:
        return say("A single deal")
    return say_count("Most points in {count} deal", "Most points in {count} deals", goal.number)


def deal_text(goal: Goal, number: int) -> str:
    """Deals count from 1."""
    if goal.kind == "deals":
        return say("Deal {number} of {total}", number=number, total=goal.number)
    return say("Deal {number}", number=number)
