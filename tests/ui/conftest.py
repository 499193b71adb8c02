import io
import itertools
from contextlib import contextmanager
from functools import lru_cache

import pygame
import pytest

from president_gui.ui.core.canvas import Canvas
from president_gui.ui.graphics import fonts
from president_gui.ui.graphics.compositor import Compositor
from president_gui.ui.table import screen as table_screen
from tools.driver import Driver

_load_svg = pygame.image.load_sized_svg


@pytest.fixture
def drive(tmp_path, easel):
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


@lru_cache(maxsize=500)
def _art(markup, size):
    return _load_svg(io.BytesIO(markup), size)


class Easel:
    """Everything is measured and placed as usual, but nothing is painted unless a test asks for that."""

    def __init__(self, monkeypatch):
        self.painting = self.lettering = False
        dot, render = pygame.Surface((1, 1)), fonts.render

        def letter(text, face, pixels, colour):
            if self.lettering:
                return render(text, face, pixels, colour)
            return pygame.Surface((max(1, fonts.measure(text, face, pixels)), 1), pygame.SRCALPHA)

        def pixels(d, real=Driver.pixels):
            assert self.lettering, "A test that looks at pixels needs the `pictures` fixture."
            return real(d)

        def cards(c, sprites, outlines, seats, *more, real=table_screen.draw_cards):
            real(c, sprites, outlines, seats, *more) if self.painting else seats()

        monkeypatch.setattr(fonts, "render", letter)
        monkeypatch.setattr(table_screen, "draw_cards", cards)
        monkeypatch.setattr(Driver, "pixels", pixels)
        # Each app would otherwise rasterise the same art again. The game only ever uses a copy of it.
        monkeypatch.setattr(pygame.image, "load_sized_svg", lambda file, size: _art(file.read(), tuple(size)))
        for owner, name, instead in (
            (Canvas, "drawing", None),
            (Canvas, "card_image", dot),
            (Compositor, "paint", True),  # so no test can take a frame for unchanged without looking
        ):
            monkeypatch.setattr(owner, name, self._only_when_painting(getattr(owner, name), instead))

    def _only_when_painting(self, real, instead):
        return lambda *args: real(*args) if self.painting else instead

    @contextmanager
    def backgrounds(self):
        """All but the text is painted."""
        self.painting = True
        yield
        self.painting = False


@pytest.fixture
def easel(monkeypatch):
    return Easel(monkeypatch)


@pytest.fixture
def pictures(easel):
    easel.painting = easel.lettering = True
