"""What the player does with their cards, by pointer, key or button, and why a choice was refused."""

from collections.abc import Callable

import pygame
from pygame import Event

from president_gui.engine.actions import PASS, Action
from president_gui.engine.cards import RANKS, Card
from president_gui.engine.view import View
from president_gui.session.live import Session
from president_gui.text.cards import action_label
from president_gui.ui.core.controls import ARROWS, Controls
from president_gui.ui.table.control.selection import Selection
from president_gui.ui.table.drawing.bar import Note
from president_gui.ui.table.drawing.hand import HandPointer
from president_gui.ui.table.shortcuts import rank_of
from president_gui.ui.widgets.buttons import Button, Kind


class Turn:
    """It follows the true position, so it works while the table is still catching up."""

    def __init__(
        self, session: Session, controls: Controls, act: Callable[[Action], None], hurry: Callable[[], None]
    ) -> None:
        self.selection = Selection(session.objection)
        self.pointer = HandPointer(self.selection, self._click_card, self._commit_selection)
        self.note: Note | None = None
        self._pass_selected = False  # by a hint
        self._session = session
        self._controls = controls
        self._act = act
        self._hurry = hurry

    @property
    def mine(self) -> bool:
        return self._session.view.my_turn and not self._session.finished

    @property
    def must_pass(self) -> bool:
        return self.mine and self._session.view.legal_actions() == (PASS,)

    def reset(self) -> None:
        self.selection.clear()
        self.dismiss_advice()

    def dismiss_advice(self) -> None:
        self.note, self._pass_selected = None, False

    def suggest(self, action: Action, note: Note) -> None:
        """Selects it, so that Enter takes the advice."""
        self.selection.cards, self._pass_selected, self.note = action.cards, action == PASS, note
        self._controls.focus = None

    def _choose(self, change: Callable[[View], str | None]) -> None:
        if self._session.view.hand and not self._session.finished:
            reason = change(self._session.view)
            self.note = Note(reason) if reason else None
            self._pass_selected, self._controls.focus = False, None
        if self.mine:
            self._hurry()

    def _click_card(self, card: Card) -> None:
        if card in self._session.view.hand:
            self._choose(lambda view: self.selection.click(view, card))

    def _commit_selection(self) -> None:
        if action := PASS if self._pass_selected else self.selection.action(self._session.view):
            self._commit(action)
        else:
            giving = self._session.view.table.debts
            self.note = Note("First choose what to give." if giving else "First choose what to play.")

    def pass_turn(self) -> None:
        self._commit(PASS)

    def _commit(self, action: Action) -> bool:
        if reason := self._session.objection(action):
            self.note = Note(reason)
            return False
        self.reset()
        self._act(action)
        return True

    def _pass_until_clear(self) -> None:
        seat = self._session.turn
        if self._commit(PASS) and seat is not None and self._session.view.table.pile:
            self._session.standing_passes.add(seat)

    def key(self, event: Event) -> bool:
        key = event.key
        if (rank := rank_of(event)) is not None:
            self._choose(lambda view: self.selection.press_rank(view, RANKS.index(rank)))
        elif key in ARROWS and self._session.view.hand and self._controls.focused is None:
            sideways, upward = ARROWS[key][0], -ARROWS[key][1]
            step = self.selection.step_rank if sideways else self.selection.step_count
            self._choose(lambda view: step(view, sideways or upward))
        elif key == pygame.K_ESCAPE and self.selection.cards:
            self.reset()
        elif key == pygame.K_RETURN and self.mine and not self.must_pass:
            self._commit_selection()
        elif key == pygame.K_p and self.mine:
            self.pass_turn()
        else:
            return False
        return True

    def buttons(self) -> list[Button]:
        """For the bar, from the right."""
        view = self._session.view
        action, legal = self.selection.action(view), view.legal_actions()
        ready = action is not None and view.refusal(action) is None
        label = action_label(action) if action and ready else "Give" if view.table.debts else "Play"
        commit = self._commit_selection if ready else None
        buttons = [Button(label, commit, "primary", key=pygame.K_RETURN, id="Play")]
        if PASS in legal:
            kind: Kind = "primary" if self.must_pass or self._pass_selected else "normal"
            buttons.append(Button("Pass", self.pass_turn, kind, key=pygame.K_p, once=True))
        return buttons

    def standing_pass_button(self) -> Button:
        return Button("Pass until it clears", self._pass_until_clear, "quiet", key=pygame.K_x, once=True)
