"""What must hold whatever the input. Each raises if it does not."""

from contextlib import suppress

import pygame

from president_gui.record import load_match
from president_gui.ui.geometry import MIN_WINDOW
from president_gui.ui.reader.bridge import Page
from tools.driver import Driver


def check_privacy(d: Driver) -> None:
    if d.at_table and (table := d.table).session.hot_seat:
        session = table.session
        allowed = (None, session.turn, session.visitor, session.lone_human)
        assert session.match.open_hands or table.stage.shown.seat in allowed, "A hand is on show out of turn"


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
            table.session.put_down()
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
