"""What screens need when they first open, fetched a little at a time in frames that have nothing to draw."""

import string
from collections.abc import Iterator
from importlib import import_module

from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas

# Each comes after those that make it slow, so that none takes more than a few milliseconds.
MODULES = """
engine.events engine.deal record.reader bots.bot bots.levels coach.advice session.grader session.live
coach.explain.facts bots.solver.search coach.learn.puzzle ui.table.control.hints ui.table.control.mode
ui.table.control.match_mode ui.table.control.daily_mode ui.animation.stage ui.table.layout.scene
ui.table.control.controller ui.table.drawing.seats ui.table.screen ui.table.dialogs.pause
ui.table.dialogs.results ui.table.dialogs.log ui.table.dialogs.players ui.menus.settings ui.menus.rules
ui.menus.setup.screen ui.menus.house_rules coach.learn.curriculum ui.menus.learn ui.menus.daily.screen
ui.menus.practice storage.library.index ui.library.history storage.statistics.players ui.library.statistics
coach.rating session.ladder coach.report coach.explain.commentary session.reports ui.menus.ladder
ui.review.replay ui.review.review ui.report.screen
""".split()  # noqa: SIM905
_LETTERS = (string.ascii_lowercase, string.ascii_uppercase + string.digits + ".,:’·%")


def warm_up(c: Canvas) -> Iterator[bool]:
    """Yields True after each step."""
    for name in MODULES:
        import_module(f"president_gui.{name}")
        yield True
    # A font takes far longer over a letter that it has not met.
    for style in vars(theme).values():
        for letters in _LETTERS if isinstance(style, theme.Style) and style.size <= theme.TITLE.size else ():
            c.measure(letters, style)
            yield True
