import ctypes
import sys

import pygame
import pytest

from president_gui.ui.core import sdl
from tests.matches import scripted


def missing(*_):
    raise OSError("not found")


def another_library(*_):
    return ctypes.CDLL("kernel32" if sys.platform == "win32" else None)


def test_the_sdl_that_is_reached_is_the_one_with_pygames_window(drive):
    window = drive().app.window.native
    assert sdl.core().SDL_GetWindowFromID(window.id)
    assert sdl.mixer().Mix_QuerySpec(None, None, None) == 0


@pytest.mark.parametrize("loaded", [missing, another_library])
def test_without_sdl_the_window_opens_and_the_game_is_silent(drive, monkeypatch, loaded):
    monkeypatch.setattr(sdl, "_loaded", loaded)
    for name in ("core", "mixer"):
        monkeypatch.setattr(sdl, name, getattr(sdl, name).__wrapped__)  # without what it has found before
    failures = []
    monkeypatch.setattr("threading.excepthook", failures.append)
    d = drive(scripted(["3C 9C", "5D 7D", "6H 7H"]), size=None)
    d.app.sounds.start()
    d.app.sounds.play("win")
    d.press("f11")
    d.wait(1)
    d.app.sounds.close()
    assert d.app.window.fullscreen and not failures
    assert sdl.work_areas() == [pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])]
