"""What the table asks of the player now. It is always exactly one of these."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from president_gui.engine.actions import PASS
from president_gui.engine.events import Cleared, Dealt, Gave, Passed, Played
from president_gui.engine.view import View
from president_gui.text import say, say_count
from president_gui.text.cards import play_name
from president_gui.ui.animation.beats import Beat
from president_gui.ui.commands import Command, Run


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

    text: str
    kind: Literal["refusal", "warning", "hint", "exchange"] = "refusal"


def situation(view: View, names: Sequence[str]) -> str:
    """What is going on, or what the viewer has to do."""
    table = view.table
    if table.turn is None:
        return say("The deal is over") if table.over else _meanwhile(view, names)
    if view.my_turn:
        return _task(view, names)
    if table.debts:
        return say("{name} is choosing what to give back", name=names[table.turn])
    return say("Waiting for {name}", name=names[table.turn])


def _meanwhile(view: View, names: Sequence[str]) -> str:
    """While an event is being shown nobody has the turn, but the words should not blink."""
    match view.events[-1]:
        case Dealt():
            return say("Dealing the cards")
        case Gave():
            return say("Exchanging cards")
        case Cleared():
            return say("Clearing the pile")
        case Played(seat) | Passed(seat) if seat != view.seat:
            return say("Waiting for {name}", name=names[seat])
    return ""


def _task(view: View, names: Sequence[str]) -> str:
    if debts := view.table.debts:
        name = names[debts[0].receiver]
        return say_count(
            "Give one card back to {name}", "Give two cards back to {name}", debts[0].cards, name=name
        )
    legal, top = view.legal_actions(), view.table.top
    if top is None:
        if PASS in legal:
            return say("Lead, or pass the lead on")
        return (
            say("Lead one card, or several of a rank")
            if view.rules.runs == "no"
            else say("Lead one card, a set or a run")
        )
    cards = play_name(top.play)
    if legal == (PASS,):
        return say("You can't beat {cards.object}", cards=cards)
    if top.seat == view.seat:
        return say("Beat your own play, or pass to lead")
    if any(action.play and action.play.rank == top.rank for action in legal):
        return say("Match or beat {cards.object}, or pass", cards=cards)
    return say("Beat {cards.object}, or pass", cards=cards)
