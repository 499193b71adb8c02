"""Chores for frames that have nothing to draw, a little at a time, so that no other frame has to do them."""

import gc
import sys
from collections.abc import Iterator
from importlib import import_module

from president_gui.session.worker_process import do_without_openssl, give_back_memory
from president_gui.text import catalogues, locales
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas

# Each module comes after those that make it slow, so that none takes more than a few milliseconds.
_FOR_THE_TABLE = """
engine.events engine.deal record.reader bots.bot bots.levels coach.advice session.grader session.live
coach.explain.facts bots.solver.search coach.learn.puzzle ui.table.control.hints ui.table.control.prompt
ui.table.control.mode ui.table.control.match_mode ui.table.control.daily_mode ui.animation.stage
ui.table.layout.plan ui.table.layout.scene ui.table.control.controller ui.table.drawing.seats
ui.table.screen ui.library.opening ui.menus.waiting
"""
_FOR_THE_REST = """
ui.table.dialogs.pause ui.table.dialogs.results ui.table.dialogs.log ui.table.dialogs.players ui.menus.keys
ui.menus.settings ui.menus.rules ui.menus.setup.screen ui.menus.house_rules coach.learn.exercise
coach.learn.lesson coach.learn.curriculum ui.menus.learn ui.menus.daily.screen ui.menus.practice
storage.library.index ui.library.history storage.statistics.players ui.library.statistics coach.rating
session.ladder coach.report coach.explain.commentary session.reports ui.menus.ladder ui.review.replay
ui.review.review ui.report.screen
"""
_FOR_ABOUT = (
    "socket",
    "email.charset",
    "email.utils",
    "email.message",
    "csv",
    "zipfile",
    "importlib.metadata",
)
_LETTERS = ("abcdefghijklm", "nopqrstuvwxyz", "ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "0123456789.,:’·%")
# New objects before the collector interrupts a frame, and before it is given a spare one.
_OVERDUE, _DUE = 20_000, 500
_PASSES_TO_A_WHOLE_ONE = 50
_LONGEST_TURN = 0.002  # seconds for which a busy thread can keep a frame from the interpreter


def chores(c: Canvas) -> Iterator[bool]:
    """Each step is short. It yields whether there is another to do now, and never ends."""
    gc.set_threshold(_OVERDUE)
    sys.setswitchinterval(_LONGEST_TURN)
    do_without_openssl()
    return _chores(c)


def _chores(c: Canvas) -> Iterator[bool]:
    for _ in _warm_up(c):
        gc.freeze()  # all of this is kept, and would only make the collector's passes long
        yield True
    while True:
        give_back_memory()
        for generation in (*[1] * _PASSES_TO_A_WHOLE_ONE, 2):
            while gc.get_count()[0] < _DUE:
                yield False
            gc.collect(generation)
        yield False


def _imports(names: str) -> Iterator[object]:
    return (import_module(f"president_gui.{name}") for name in names.split())


def _warm_up(c: Canvas) -> Iterator[object]:
    """What screens need when they first open."""
    yield from _imports(_FOR_THE_TABLE)
    # A font takes far longer over a letter that it has not met.
    styles = [each for each in vars(theme).values() if isinstance(each, theme.Style)]
    for style in sorted(styles, key=lambda style: style.size):
        yield from (c.measure(letters, style) for letters in _LETTERS if style.size <= theme.TITLE.size)
    yield c.measure(_LETTERS[-1], theme.COUNT)
    yield from _imports(_FOR_THE_REST)
    yield from map(locales.own_name, catalogues.codes())
    yield from map(import_module, _FOR_ABOUT)
    yield from _imports("ui.menus.about")
