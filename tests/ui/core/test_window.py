import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from president_gui.ui.core import sdl
from president_gui.ui.core.window import TITLE_BAR, first_place, first_size
from president_gui.ui.geometry import MIN_WINDOW

MAIN, LEFT = Rect(0, 0, 1920, 1040), Rect(-2560, -200, 2560, 1440)


@pytest.fixture
def desktop(monkeypatch):
    """A window manager, which the dummy driver lacks. The set holds the windows that it has maximised."""
    maximised = set()

    class Managed(pygame.Window):
        def __init__(self, *args, **options):
            super().__init__(*args, **options)
            self.position = self.position[0] + 1, self.position[1] + 20  # as X11 makes room for its frame

        def maximize(self):
            maximised.add(self.id)

    monkeypatch.setattr(pygame, "Window", Managed)
    monkeypatch.setattr(sdl, "work_areas", lambda: [MAIN, LEFT])
    monkeypatch.setattr(sdl, "is_maximised", lambda window: window.id in maximised)
    return maximised


def put(d, position, size):
    d.app.window.native.position = position
    d.resize(size)


def place_of(d):
    return d.app.window.native.position, d.app.window.native.size


def test_the_place_is_remembered_unless_a_flag_set_the_size(drive, desktop):
    put(drive(size=None), (-2000, 50), (1024, 700))
    put(drive(size=(1100, 650)), (5, 90), (1200, 610))
    assert place_of(drive(size=None)) == ((-2000, 50), (1024, 700))


def test_a_maximised_window_reopens_so_and_keeps_its_ordinary_place(drive, desktop):
    d = drive(size=None)
    put(d, (200, 100), (1100, 700))
    d.wait(1)
    put(d, MAIN.topleft, MAIN.size)  # the new size can come before the word that it is maximised
    d.app.window.native.maximize()
    d.step()
    d = drive(size=None)
    assert d.app.window.native.id in desktop
    assert place_of(d) == ((200, 100), (1100, 700))
    desktop.clear()
    d.wait(1)
    assert drive(size=None) and not desktop


def test_full_screen_is_not_taken_for_the_size(drive, desktop):
    d = drive(size=None)
    put(d, (200, 100), (1100, 700))
    d.wait(1)
    d.press("f11")
    d.wait(1)
    assert (d.services.settings.position, d.services.settings.window) == ((200, 100), (1100, 700))


def test_leaving_full_screen_goes_back_to_maximised(drive, desktop):
    d = drive(size=None)
    d.app.window.native.maximize()
    d.press("f11")
    desktop.clear()
    d.press("f11")
    assert desktop == {d.app.window.native.id}


def test_the_full_screen_of_a_macs_green_button_is_seen_and_left_at_the_first_try(drive, monkeypatch):
    class OnAMac(pygame.Window):
        style = 0

        def set_windowed(self):
            if sdl._flags(self) & 1:  # otherwise SDL sees nothing to leave
                self.style = 0
            super().set_windowed()

    monkeypatch.setattr(pygame, "Window", OnAMac)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "cocoa")
    monkeypatch.setattr(sdl, "_cocoa_style", lambda window: window.style)
    d = drive()
    assert not d.app.window.fullscreen
    d.app.window.native.style = 1 << 14
    assert d.app.window.fullscreen
    d.services.toggle_fullscreen()
    assert not d.app.window.fullscreen and not d.services.settings.fullscreen


@given(
    st.sampled_from([[MAIN], [MAIN, LEFT], [Rect(70, 30, 1296, 738)]]),
    st.none() | st.tuples(st.integers(1, 5000), st.integers(1, 3000)),
    st.none() | st.tuples(st.integers(-5000, 5000), st.integers(-3000, 3000)),
)
def test_a_window_opens_whole_on_one_display_with_its_title_bar(areas, size, position):
    place = first_place(areas, size, position)
    assert any(area.contains(place.union(place.move(0, -TITLE_BAR))) for area in areas)
    assert place.w >= MIN_WINDOW[0] and place.h >= MIN_WINDOW[1]


def test_a_window_from_an_unplugged_display_comes_to_the_middle():
    assert first_place([MAIN], (1200, 700), (-2000, 50)).centerx == MAIN.centerx


def test_the_title_bar_is_in_reach_on_a_tiny_display():
    assert first_place([Rect(0, 0, 800, 480)], None, None).topleft == (0, TITLE_BAR)


@pytest.mark.parametrize("size", [(1366, 768), (1920, 1080), (3840, 2160), (5120, 1440), (1200, 1920)])
def test_the_first_size_fits_the_desktop(size):
    for remembered in (None, (6000, 3000)):
        width, height = first_size(size, remembered)
        assert 0.8 < max(width / size[0], height / size[1]) < 0.9


@pytest.mark.skipif(sys.platform != "linux", reason="Windows and macOS always have a display")
@pytest.mark.parametrize("asked_for", [False, True])
def test_with_no_display_the_game_says_so_unless_that_was_asked_for(tmp_path, asked_for):
    script = (
        "import sys, pygame; from president_gui.launch import main;"
        "pygame.event.get = lambda: [pygame.Event(pygame.QUIT)]; sys.exit(main(sys.argv[1:]))"
    )
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    ended = subprocess.run(
        [sys.executable, "-c", script, "--data-dir", tmp_path],
        cwd=Path(__file__).parents[3],
        env=environment | ({"SDL_VIDEODRIVER": "offscreen"} if asked_for else {}),
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (ended.returncode, "There is no display" in ended.stderr) == (
        (0, False) if asked_for else (1, True)
    )
