import itertools
from contextlib import contextmanager

import pygame
import pytest

from president_gui.ui.core.canvas import Canvas
from president_gui.ui.graphics import fonts
from president_gui.ui.graphics.cards import CardArt
from president_gui.ui.graphics.compositor import Compositor
from tools.driver import Driver


@pytest.fixture
def drive(tmp_path):
    """Opens the app. Opening it again closes the last one first, as a player who comes back later would."""
    opened, fresh = [], itertools.count()

    def start(match=None, *, new_user=False, **options):
        if opened:
            opened.pop().close()
        folder = tmp_path / (f"user{next(fresh)}" if new_user else "data")
        opened.append(Driver(folder, match, **options))
        return opened[-1]

    yield start
    if opened:
        opened.pop().close()


class WithoutPictures:
    """Everything is measured and placed as usual, but not painted, which is most of a frame's cost."""

    def __init__(self, monkeypatch):
        self._painting, dot = False, pygame.Surface((1, 1))

        def invisible(text, face, pixels, colour):
            return pygame.Surface((max(1, fonts.measure(text, face, pixels)), 1), pygame.SRCALPHA)

        monkeypatch.setattr(fonts, "render", invisible)
        for owner, name, instead in (
            (Canvas, "drawing", None),
            (CardArt, "image", dot),
            (CardArt, "prepare_one", None),
            (Compositor, "paint", False),
        ):
            monkeypatch.setattr(owner, name, self._only_when_painting(getattr(owner, name), instead))

    def _only_when_painting(self, real, instead):
        return lambda *args: real(*args) if self._painting else instead

    @contextmanager
    def backgrounds(self):
        """All but the text is painted."""
        self._painting = True
        yield
        self._painting = False


@pytest.fixture
def without_pictures(monkeypatch):
    return WithoutPictures(monkeypatch)
