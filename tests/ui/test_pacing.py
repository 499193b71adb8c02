"""Work that is spread over frames, or left to a thread, must end in the same picture."""

import itertools
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from president_gui.ui.core import presenter
from tools import samples


@pytest.fixture(autouse=True)
def no_time_to_make_images(monkeypatch):
    """So that no test here depends on how fast the computer is."""
    monkeypatch.setattr(presenter, "_TIME_TO_MAKE", -1)
    monkeypatch.setattr(presenter, "_TIME_TO_OPEN", 60)
    monkeypatch.setattr(presenter, "_TIME_TO_PAINT", 60)


def finish_images(d):
    while d.app.workshop.busy:
        d.app.workshop.collect()


def settle(d):
    d.step(dt=0)
    d.until(
        lambda: finish_images(d) or not (d.app.presenter.waiting or d.app.canvas.unfinished), frames=100, dt=0
    )


def drawn_afresh(d):
    d.post(pygame.WINDOWEXPOSED)
    settle(d)
    return d.pixels()


def test_what_the_table_keeps_between_frames_is_never_out_of_date(drive, pictures):
    d = drive(samples.played(samples.seats_of(3), 1).with_next_deal(), speed="fast")
    for frame in itertools.count():
        table = d.table
        if table.stage.waiting:
            d.press("return")
        elif table.turn.mine and not table.turn.must_pass and not table.stage.busy:
            d.take_turn()
        d.step(dt=0.11)
        if not d.at_table:
            break
        if frame % 2:
            settle(d)
            kept = d.app.canvas.stamps, d.text, list(d.app.controls.current)
            d.post(pygame.WINDOWFOCUSLOST)  # like any input, it has everything described again
            settle(d)
            fresh = d.app.canvas.stamps, d.text, list(d.app.controls.current)
            assert [[stamp[1:] for stamp in kept[0]], *kept[1:]] == [
                [each[1:] for each in fresh[0]],
                *fresh[1:],
            ]
    assert frame > 50


def test_input_never_meets_a_button_that_is_a_frame_behind(drive, pictures):
    d = drive(samples.played(samples.seats_of(3), 0), speed="normal")
    d.until_needed()
    d.take_turn()
    d.until(lambda: d.table.turn.mine and not d.table.stage.busy)
    settle(d)
    place = d.point_on("pass")
    d.mouse(pygame.MOUSEMOTION, place)
    settle(d)
    d.table.session.act(d.table.session.view.legal_actions()[0])
    d.step()
    assert d.offers("pass")
    d.mouse(pygame.MOUSEBUTTONDOWN, place)
    d.mouse(pygame.MOUSEBUTTONUP, place)
    moves = d.table.session.match.deals[-1].actions
    d.step(dt=0)
    assert d.table.session.match.deals[-1].actions == moves and not d.offers("pass")


@pytest.mark.parametrize("opens", ["play", "settings", "rules"])
def test_a_screen_is_shown_only_once_the_workshop_has_made_it_whole(drive, pictures, opens):
    d = drive()
    d.wait(1)
    d.app.workshop.threaded = True
    for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
        d.mouse(kind, d.point_on(opens))
    settle(d)
    title = d.pixels()
    d.mouse(pygame.MOUSEBUTTONUP, d.point_on(opens))
    d.step()
    assert d.app.presenter.waiting and d.pixels() == title
    settle(d)
    assert title != d.pixels() == drawn_afresh(d)


def test_a_window_that_has_lost_its_picture_never_waits(drive, pictures):
    d = drive()
    d.app.workshop.threaded = True
    d.go.settings()
    d.step()
    assert d.app.presenter.waiting
    d.resize((1280, 720))
    assert not d.app.presenter.waiting and not d.app.canvas.unfinished


def test_chores_import_the_screens_but_not_numpy_and_then_collect_the_garbage():
    program = """
import gc, sys, weakref, pygame
from president_gui.ui.chores import chores
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Controls
pygame.font.init()
steps = chores(Canvas(Controls()))
for _ in range(300): next(steps)
class Knot: pass
for _ in range(1000): knot = Knot(); knot.itself = knot
gone = weakref.ref(knot); del knot
assert gone()
next(steps)
assert not gone() and "president_gui.ui.table.screen" in sys.modules and "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], cwd=Path(__file__).parents[2], check=True)
