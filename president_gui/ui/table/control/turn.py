"""What the player does with their cards, by pointer, key or button, and why a choice was refused."""

import math
from collections.abc import Callable
from functools import partial
from typing import Protocol

from president_gui.engine.actions import PASS, Action
from president_gui.engine.cards import JOKER, Card
from president_gui.engine.view import View
from president_gui.text import Message, later, say, say_as
from president_gui.text.cards import action_label
from president_gui.ui import commands
from president_gui.ui.commands import Command, Offers
from president_gui.ui.geometry import Point
from president_gui.ui.table.control.hints import Advice
from president_gui.ui.table.control.prompt import Answer, Note
from president_gui.ui.table.control.selection import Selection
from president_gui.ui.widgets.captions import details

_PATIENCE = 0.3  # seconds: a quicker hint needs no word of waiting
THINKING = Note(later("The coach is thinking…"), "hint")


def _consequences(view: View, action: Action) -> list[str]:
    """What a legal play will do, the weightiest first."""
    if action.kind != "play":
        return []
    does = view.effects(action)
    revolt = say("ends the revolution") if view.table.revolution else say("starts a revolution")
    found = (
        say("you go out") * (action.cards == view.hand),
        revolt * does.reverses,
        say("clears the pile") * bool(does.clears),
        say("reverses the order") * does.jack_back,
        say("skips a player") * does.skips,
        say("locks the suit") * does.locks,
    )
    return list(filter(None, found))


class Seated(Protocol):
    """What a `Turn` needs of the session. A phone's seat has the same."""

    standing_passes: set[int]

    @property
    def view(self) -> View: ...

    @property
    def finished(self) -> bool: ...

    @property
    def pile_goes_on(self) -> bool: ...

    def objection(self, action: Action) -> Message | None: ...


class Turn:
    """It follows the true position, so it works while the table is still catching up."""

    def __init__(
        self, session: Seated, act: Callable[[Action], None], on_cards_used: Callable[[], None]
    ) -> None:
        """`on_cards_used` is called whenever the player selects or changes cards."""
        self.selection = Selection(session.objection)
        self.pointer = HandPointer(self.selection, self.click_card, self.commit_selection)
        self.note: Note | None = None
        self._pass_selected = False  # by a hint
        self._waited = 0.0  # for a hint
        self._session = session
        self._act = act
        self._on_cards_used = on_cards_used

    @property
    def mine(self) -> bool:
        return self._session.view.my_turn and not self._session.finished

    @property
    def must_pass(self) -> bool:
        return self.mine and self._session.view.legal_actions() == (PASS,)

    @property
    def remark(self) -> Note | None:
        """The note, or else a warning about what is selected."""
        view = self._session.view
        action = self.selection.action(view) if self.mine and self.note is None else None
        match view.demotion_risk(action) if action and view.refusal(action) is None else None:
            case "demotes":
                return Note(
                    later("Going out with this play drops you to the worst place still free."), "warning"
                )
            case "strands":
                text = later(
                    "After this play, any card that you go out on drops you to the worst place still free."
                )
                return Note(text, "warning")
        return self.note

    @property
    def can_change_stand_in(self) -> bool:
        return len(self.selection.readings(self._session.view)) > 1

    def change_stand_in(self, way: int) -> None:
        self._choose(partial(self.selection.step_reading, way=way))

    def reset(self) -> None:
        self.selection.clear()
        self.dismiss_advice()

    def dismiss_advice(self) -> None:
        self.note, self._pass_selected = None, False

    def await_advice(self, coming: bool, dt: float) -> bool:
        """Says so, once, when a hint is slow to come. True if the note has changed."""
        before, note = self._waited, self.note
        self._waited = before + dt if coming else 0
        if before < _PATIENCE <= self._waited:
            self.note = THINKING
        elif note is THINKING and not coming:
            self.note = None
        return self.note is not note

    def suggest(self, advice: Advice) -> None:
        """Selects it, so that Enter takes the advice."""
        if advice.action is None:
            self.note = Note(advice.reason, "hint")
            return
        self.selection.choose(advice.action)
        self._pass_selected = advice.action == PASS
        self.note = Note(advice.reason, "hint")
        self._on_cards_used()

    def _choose(self, change: Callable[[View], Message | None]) -> None:
        if self._session.view.hand and not self._session.finished:
            reason = change(self._session.view)
            self.note, self._pass_selected = Note(reason) if reason else None, False
            self._on_cards_used()

    def click_card(self, card: Card) -> None:
        if card in self._session.view.hand:
            self._choose(lambda view: self.selection.click(view, card))

    def commit_selection(self) -> None:
        if action := PASS if self._pass_selected else self.selection.action(self._session.view):
            self._commit(action)
        elif self._session.view.table.debts:
            self.note = Note(later("First choose what to give."))
        else:
            self.note = Note(later("First choose what to play."))

    def pass_turn(self) -> None:
        self._commit(PASS)

    def _commit(self, action: Action) -> bool:
        if reason := self._session.objection(action):
            self.note = Note(reason)
            return False
        self.reset()
        self._act(action)
        return True

    def pass_until_clear(self) -> None:
        seat = self._session.view.seat
        if self._commit(PASS) and seat is not None and self._session.pile_goes_on:
            self._session.standing_passes.add(seat)

    def offers(self) -> Offers:
        selection = self.selection
        changes: dict[Command, Callable[[View], Message | None]] = {
            **{key: partial(selection.press_rank, rank=rank) for rank, key in enumerate(commands.PICK_RANK)},
            commands.EARLIER_PLAY: partial(selection.step_rank, way=-1),
            commands.LATER_PLAY: partial(selection.step_rank, way=1),
            commands.MORE_CARDS: partial(selection.step_count, way=1),
            commands.FEWER_CARDS: partial(selection.step_count, way=-1),
        }
        rules = self._session.view.rules
        if rules.joker_count:
            changes[commands.JOKER] = partial(selection.press_rank, rank=JOKER)
            changes[commands.STAND_IN] = partial(selection.step_reading, way=1)
        if rules.runs != "no":
            changes[commands.NEXT_RUN] = selection.next_run
        offers: Offers = {commands.PASS: self.pass_turn if self.mine else None}
        if self._session.view.hand:
            offers |= {command: partial(self._choose, change) for command, change in changes.items()}
        return offers

    def answers(self) -> tuple[Answer, ...]:
        view = self._session.view
        action = self.selection.action(view)
        if action and view.refusal(action) is None:
            label = details(action_label(action), *_consequences(view, action)[:2])
            commit = Answer("play", label, self.commit_selection, commands.CONFIRM, usual=True)
        else:
            label = say_as("action", "Give") if view.table.debts else say_as("action", "Play")
            commit = Answer("play", label, None, commands.CONFIRM, usual=True)
        if PASS not in view.legal_actions():
            return (commit,)
        usual = self.must_pass or self._pass_selected
        return commit, Answer("pass", action_label(PASS), self.pass_turn, commands.PASS, usual)

    def standing_pass(self) -> Answer:
        command = commands.PASS_UNTIL_CLEAR
        return Answer(command.id, str(command.label), self.pass_until_clear, command)


_DRAG_STARTS = 16


class HandPointer:
    def __init__(self, selection: Selection, click: Callable[[Card], None], drop: Callable[[], None]) -> None:
        self.dragged_by: Point | None = None
        self.drop_line = 0.0  # cards let go above it are played
        self.double_click_plays = False
        self._selection = selection
        self._click = click
        self._drop = drop
        self._from: Point = (0, 0)
        self._was_selected = False
        self._picked_by_click = False

    @property
    def over_pile(self) -> bool:
        """Whether letting go now would play the cards."""
        return self.dragged_by is not None and self._from[1] + self.dragged_by[1] < self.drop_line

    def press(self, card: Card, point: Point, clicks: int) -> None:
        self._from, self._was_selected = point, card in self._selection.cards
        if clicks == 2 and self.double_click_plays and self._was_selected and self._picked_by_click:
            self._was_selected = False
            self._drop()
            return
        self._picked_by_click = not self._was_selected
        # A selected card waits for the release, since this may be the start of a drag.
        if not self._was_selected:
            self._click(card)

    def drag(self, card: Card, point: Point) -> None:
        if card in self._selection.cards and (self.dragged_by or math.dist(point, self._from) > _DRAG_STARTS):
            self.dragged_by = (point[0] - self._from[0], point[1] - self._from[1])

    def release(self, card: Card, point: Point | None) -> None:
        dropped, dragged, self.dragged_by = self.over_pile, self.dragged_by, None
        if point and dropped and card in self._selection.cards:
            self._drop()
        elif point and not dragged and self._was_selected:
            self._click(card)
