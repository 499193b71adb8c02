"""What the table asks of the player now, and its reminders of what came and went in the exchange."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from president_gui.engine.actions import PASS
from president_gui.engine.cards import Card
from president_gui.engine.events import Cleared, Dealt, Event, Gave, Played
from president_gui.engine.plays import Play
from president_gui.engine.view import View
from president_gui.text import Message, say, say_count, together
from president_gui.text.cards import card_name
from president_gui.text.narration import narrate
from president_gui.text.spoken import phrases
from president_gui.ui.animation.stage import Beat
from president_gui.ui.commands import Command, Run
from president_gui.ui.table.layout.scene import playable_cards


class Answer(NamedTuple):
    """A button of a prompt."""

    id: str
    label: str
    run: Run | None  # None until it can be given
    command: Command | None = None
    usual: bool = False


@dataclass(frozen=True)
class Covered:
    """A human has to take the computer."""

    seat: int
    task: str
    lift: Answer
    instead: Answer | None  # what can be done without looking


@dataclass(frozen=True)
class Choosing:
    text: str
    answers: tuple[Answer, ...]
    aside: Answer | None = None


@dataclass(frozen=True)
class Waiting:
    text: str
    answers: tuple[Answer, ...] = ()


@dataclass(frozen=True)
class Announcing:
    beat: Beat


@dataclass(frozen=True)
class Ended:
    text: str
    answers: tuple[Answer, ...]


Prompt = Covered | Choosing | Waiting | Announcing | Ended


class Note(NamedTuple):
    """Said beside the prompt, by the rules or the coach."""

    wording: Message
    kind: Literal["refusal", "warning", "hint", "exchange"] = "refusal"

    @property
    def text(self) -> str:
        return str(self.wording)


def news(view: View) -> Event:
    """The play to beat, or else how the table came to be empty."""
    if top := view.table.top:
        return top
    gifts = [event for event in view.events if isinstance(event, Gave) and event.receiver == view.seat]
    if gifts and view.my_turn and view.table.debts:
        return gifts[-1]
    return next(event for event in reversed(view.events) if isinstance(event, Cleared | Gave | Dealt))


def cover_task(view: View, seat: int) -> str:
    if seat != view.table.turn:
        return say("Looking out of turn")
    if debts := view.table.debts:
        return say_count("Next to give one card back", "Next to give two cards back", debts[0].cards)
    return say("Next to play")


def situation(view: View, names: Sequence[str]) -> str:
    """What the viewer has to do, or what the table is waiting for if that cannot be seen."""
    table = view.table
    if view.my_turn:
        return _task(view, names)
    if table.debts and table.turn is not None:
        return say("{name} is choosing what to give back.", name=names[table.turn])
    return ""


def _task(view: View, names: Sequence[str]) -> str:
    if debts := view.table.debts:
        name = names[debts[0].receiver]
        return say_count(
            "Give one card back to {name}.", "Give two cards back to {name}.", debts[0].cards, name=name
        )
    legal, top = view.legal_actions(), view.table.top
    if top is None:
        if card := view.table.must_play:
            return say("Your lead must include {card.object}.", card=card_name(card))
        if PASS in legal:
            return say("Lead, or pass the lead on.")
        if view.rules.runs == "no":
            return say("Lead one card, or several of a rank.")
        return say("Lead one card, a set or a run.")
    if legal == (PASS,):
        return say("You can't beat that.")
    if top.seat == view.seat:
        return say("Beat your own play, or pass to lead.")
    if top.top_card or top.play.kind == "jokers":
        return say("The 3 of spades beats that.")
    if any(len(action.cards) > len(top.cards) for action in legal):
        return say("Beat that, with more cards if need be, or pass.")
    if view.rules.equal_rank != "no" and any(each.play and each.play.rank == top.rank for each in legal):
        return say("Match or beat that, or pass.")
    return _lower(top.play) if view.table.reversed else _higher(top.play)


def _higher(top: Play) -> str:
    if top.kind == "run":
        return say("Play a higher run, or pass.")
    if top.size > 2:
        return say("Play a higher set of {number}, or pass.", number=top.size)
    return say("Play a higher pair, or pass.") if top.size == 2 else say("Play a higher card, or pass.")


def _lower(top: Play) -> str:
    if top.kind == "run":
        return say("Play a lower run, or pass.")
    if top.size > 2:
        return say("Play a lower set of {number}, or pass.", number=top.size)
    return say("Play a lower pair, or pass.") if top.size == 2 else say("Play a lower card, or pass.")


def _recent_gifts(view: View) -> list[Gave]:
    if any(isinstance(event, Played) and event.seat == view.seat for event in view.events):
        return []
    return [event for event in view.events if isinstance(event, Gave) and event.cards]


def exchange_story(view: View, names: Sequence[str]) -> str:
    """The exchange in words, for a player who missed it under the cover or at instant speed."""
    return together(*(narrate(gift, names, view.seat) for gift in _recent_gifts(view)))


def exchange_note(view: View, names: Sequence[str], with_task: bool) -> str:
    """It takes the place of the line under the pile, so it must say what is to be given back."""
    task = situation(view, names) if with_task and view.table.debts else ""
    return together(exchange_story(view, names), task)


def just_received(view: View) -> list[Card]:
    gifts = (gift for gift in _recent_gifts(view) if gift.receiver == view.seat)
    return [card for gift in gifts for card in gift.cards if card in view.hand]


def card_notes(shown: View) -> dict[Card, str]:
    """What dimming and badges tell the eye."""
    playable, received, notes = playable_cards(shown), just_received(shown), {}
    for card in shown.hand:
        state = say("Playable") if card in playable else say("Not playable")
        asked = shown.my_turn and not shown.table.debts
        notes[card] = phrases(state * asked, say("Just received") * (card in received))
    return notes
