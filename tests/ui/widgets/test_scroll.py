import struct

import pygame
import pytest

from president_gui.ui.core import sdl
from president_gui.ui.core.screen import Screen
from president_gui.ui.widgets.scroll import Scroll


class LongPage(Screen):
    def __init__(self, services, go):
        super().__init__(services, go)
        self.scroll = Scroll("page")

    def draw(self, c):
        with self.scroll.area(c, "Page", c.box, 100_000):
            pass


def travel(d, strokes):
    """Sends strokes as SDL does, with fractions added up, and through the filter that posted events skip."""
    d.app.stack.push(page := LongPage(d.services, d.go))
    d.step()
    gathered = 0.0
    for stroke in strokes:
        whole = int(gathered + stroke)
        gathered += stroke - whole
        event = struct.pack("=4I2iI2f", pygame.MOUSEWHEEL, 0, 0, 0, 0, whole, 0, 0, stroke)
        assert sdl.library().SDL_PushEvent(event.ljust(56, b"\0")) >= 0
        d.step()
    return page.scroll.offset


@pytest.mark.parametrize("parts", [2, 8, 64])
def test_a_touchpad_scrolls_as_far_as_a_wheel(drive, parts):
    d = drive()
    assert travel(d, [-1 / parts] * 3 * parts) == travel(d, [-1] * 3) > 0
