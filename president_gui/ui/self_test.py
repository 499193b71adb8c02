"""`president --self-test`: shows that a build can open its window, draw a table and use a worker."""

import os
import sys
import tempfile
from pathlib import Path

import pygame

from president_gui.bots import make_bot
from president_gui.engine.actions import Action
from president_gui.engine.view import View
from president_gui.session import lineup
from president_gui.ui.app import App
from president_gui.ui.geometry import MIN_WINDOW
from president_gui.ui.run import Start, run


def self_test() -> str | None:
    """Returns what went wrong, if anything did. Its files go in a temporary folder."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        failure = run(Path(folder), MIN_WINDOW, "instant", Start(), loop=_check)
        # The game survives some errors, such as AccessKit's, and only logs them.
        logs = [log.read_text(encoding="utf-8") for log in Path(folder).glob("logs/*.log")]
    return "\n".join(logs) or failure


def _check(app: App) -> None:
    if getattr(sys, "frozen", False):
        import accesskit  # noqa: F401 (the game would start without it, but a build must have it)

    match = lineup.new_match(lineup.DEFAULT_SETUP, 1).with_next_deal()
    app.go.play(match)
    if not app.frame(0):
        raise RuntimeError("The table was not drawn.")
    deal = match.deals[-1].state
    move = app.services.workers.foreground.submit(_choose_a_move, deal.view(deal.turn))
    clock = pygame.time.Clock()
    while not move.done():  # the worker has a time limit
        app.frame(clock.tick(60) / 1000)
    action, process = move.result()
    if process == os.getpid():
        raise RuntimeError("No worker process could make a move.")
    deal.apply(action)


def _choose_a_move(view: View) -> tuple[Action, int]:
    """With the id of the process that chose it. An expert needs numpy and the network's weights."""
    return make_bot("expert", 0).choose(view), os.getpid()
