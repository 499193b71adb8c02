"""What must hold whatever the input. Each raises if it does not."""

from contextlib import suppress
from typing import Any

import pygame

from president_gui.record import load_match
from president_gui.session.live import Session
from president_gui.ui.geometry import MIN_WINDOW
from president_gui.ui.reader.bridge import Page
from president_gui.ui.table.screen import TableScreen
from tools.driver import DT, Driver
from tools.monkey.late import LateDriver


class WatchedDriver(LateDriver):
    """Checks after each frame that no hand is on show which its player has not asked for."""

    asked = False  # since the last frame, by Space, a click or a screen reader
    _on_show: tuple[Session, int | None] | None = None

    def post(self, kind: int, **fields: Any) -> None:
        space = kind == pygame.KEYDOWN and fields["key"] == pygame.K_SPACE
        self.asked |= space or kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        super().post(kind, **fields)

    def step(self, frames: int = 1, dt: float = DT) -> None:
        for _ in range(frames):
            super().step(dt=dt)
            if any(isinstance(screen, TableScreen) for screen in self.app.stack.visible()):
                self._check_the_hand(self.table.session, self.table.shown.seat)
            self.asked = False

    def _check_the_hand(self, session: Session, seat: int | None) -> None:
        before, self._on_show = self._on_show, (session, seat)
        if seat is None or not session.hot_seat or session.match.open_hands:
            return
        assert self.asked or before == self._on_show, "A hand appeared that nobody had asked for"
        debts = session.view.table.debts
        waits_for_bots = debts and not any(debt.seat in session.humans for debt in debts)
        allowed = (session.turn, session.visitor, session.match.lone_human)
        assert seat in allowed or waits_for_bots, "A hand is on show out of turn"


def check_tree(page: Page) -> None:
    """AccessKit would answer any of these faults with a panic."""
    with suppress(ImportError):  # it is optional
        from president_gui.ui.reader.nodes import Translator

        update = Translator().update(page)
        ids = [id for id, _ in update.nodes]
        children = [child for _, node in update.nodes for child in node.children]
        assert len(set(ids)) == len(ids) and update.focus in ids
        assert sorted(children) == sorted(set(ids) - {update.tree.root})


def check_not_stuck(d: Driver) -> None:
    """A game on the table can be played on, and the title screen can be reached. It ends there."""
    d.post(pygame.WINDOWFOCUSLOST)
    d.resize(MIN_WINDOW)
    for _ in range(40):
        if d.at_table and (table := d.table).session.file and table.session.humans:
            d.app.top.focus = None
            table.session.hide_hand()
            d.until_needed(dt=0.4)
            if d.at_table and not table.session.finished:
                before = table.session.match
                d.take_turn()
                assert table.session.match is not before, "A legal move was not taken"
        if len(d.app.stack.screens) == 1:
            return
        if not d.offers("main-menu"):
            d.press("escape")
        if d.offers("main-menu"):
            d.step(dt=0.4)  # past a double click; slow work may end meanwhile and open something else
        if d.offers("main-menu"):
            d.click_at(d.point_on("main-menu"))
    raise AssertionError(f"There is no way out of {type(d.app.top).__name__}")


def check_saved_matches(d: Driver) -> None:
    d.services.library.flush()
    for path in d.services.data_dir.glob("matches/*.president"):
        load_match(path)  # replays every move through the engine
