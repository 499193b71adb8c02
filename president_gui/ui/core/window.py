"""The desktop window: its size and place, full screen, pixel density and cursor."""

import contextlib
import os
import sys
import threading
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from president_gui.storage.settings import SettingsStore
from president_gui.ui.core import sdl
from president_gui.ui.geometry import MIN_WINDOW, Point
from president_gui.ui.graphics import shapes

Size = tuple[int, int]

TITLE_BAR = 30  # room kept above the window, since its frame cannot be measured before it opens
_SETTLING = 0.5  # a desktop changes the size and says "maximised" in separate steps, in either order
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_ICON_SIDE = 512 if sys.platform == "darwin" else 64  # there it replaces the app's own icon in the Dock


class NoDisplayError(Exception):
    """SDL found no display, and would draw where nobody can see."""


class _Placement(NamedTuple):
    size: Size
    position: tuple[int, int]
    maximised: bool


def first_size(desktop: Size, remembered: Size | None) -> Size:
    """The remembered size if the desktop has room for it, and otherwise most of the desktop at 16:9."""
    if remembered and remembered[0] <= desktop[0] and remembered[1] <= desktop[1]:
        return remembered
    width = round(min(desktop[0] * 0.85, desktop[1] * 0.85 * 16 / 9))
    return width, width * 9 // 16


def first_place(areas: Sequence[Rect], size: Size | None, position: tuple[int, int] | None) -> Rect:
    """Where the window was, brought onto the display that held most of it, or else centred on the first."""
    before = Rect(position, size or MIN_WINDOW) if position else Rect(0, 0, 0, 0)
    area = max(areas, key=lambda each: each.clip(before).w * each.clip(before).h)
    room = Rect(area.x, area.y + TITLE_BAR, area.w, area.h - TITLE_BAR)
    width, height = first_size(area.size, size)
    place = Rect(before.topleft, (max(width, MIN_WINDOW[0]), max(min(height, room.h), MIN_WINDOW[1])))
    if not area.colliderect(before):
        place.center = room.center
    # On a display smaller than the smallest window, the title bar is the part to keep in reach.
    place.x = max(room.x, min(place.x, room.right - place.w))
    place.y = max(room.y, min(place.y, room.bottom - place.h))
    return place


def _require_display() -> None:
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower().split(","):
        raise NoDisplayError


def _set_hints() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    # A Linux desktop finds the launcher by this. Importing pygame has set it to the program's file name.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "President"


def connect_while(work: Callable[[], object]) -> None:
    """Connect to the display, which is slow and must be on the main thread, while another does `work`."""
    _set_hints()
    thread = threading.Thread(target=work, name="launch", daemon=True)
    thread.start()
    sdl.start_video()
    thread.join()


class Window:
    def __init__(
        self,
        store: SettingsStore,
        size: Size | None,
        prepare: Callable[[pygame.Window], object] | None = None,
    ) -> None:
        """With a `size`, the remembered placement is neither used nor changed.

        `prepare` is given the window before it is first shown.
        """
        settings = store.current
        _set_hints()
        pygame.display.init()
        _require_display()
        pygame.font.init()
        if size:
            opening = max(size[0], MIN_WINDOW[0]), max(size[1], MIN_WINDOW[1])
            self.native = pygame.Window(
                "President", opening, resizable=True, allow_high_dpi=True, hidden=bool(prepare)
            )
        else:
            place = first_place(sdl.work_areas(), settings.window, settings.position)
            self.native = pygame.Window(
                "President",
                place.size,
                place.topleft,
                resizable=True,
                allow_high_dpi=True,
                hidden=bool(prepare),
            )
            # X11 first places the frame's corner, not the window's, so it would move down at each launch.
            self.native.position = place.topleft
        if prepare:
            prepare(self.native)
            self.native.show()
        self.native.minimum_size = MIN_WINDOW
        self.native.set_icon(shapes.rasterise(shapes.art("icon"), (_ICON_SIDE, _ICON_SIDE)))
        self._cursor = pygame.SYSTEM_CURSOR_ARROW
        self._typing_area: pygame.Rect | None = None
        pygame.key.set_repeat(400, 45)
        pygame.key.stop_text_input()
        if settings.maximised and size is None:
            self.native.maximize()
        if settings.fullscreen and size is None:
            self.set_fullscreen(True)
        self._back_to_maximised = settings.maximised and size is None
        self._store = None if size else store
        self._placement = self._read_placement()
        self._unsettled = 0.0

    def update(self, dt: float) -> None:
        """Remembers where the window is, once it has stayed there for a moment."""
        if (placement := self._read_placement()) != self._placement:
            self._placement, self._unsettled = placement, _SETTLING
        elif self._unsettled > 0:
            self._unsettled -= dt
            if self._unsettled <= 0:
                self._remember()

    def hide(self) -> None:
        if self._unsettled > 0:
            self._remember()
        self.native.hide()

    def close(self) -> None:
        self.native.destroy()

    def _read_placement(self) -> _Placement | None:
        if self.fullscreen or sdl.is_minimised(self.native):
            return None
        return _Placement(self.native.size, self.native.position, sdl.is_maximised(self.native))

    def _remember(self) -> None:
        if self._store and (placement := self._placement):
            if placement.maximised:
                self._store.update(maximised=True)
            else:
                self._store.update(window=placement.size, position=placement.position, maximised=False)

    @property
    def surface(self) -> Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        """Pixels to a pointer unit: 2 on a Retina display."""
        return self.surface.width / self.native.size[0]

    def to_pixels(self, position: Point) -> Point:
        return position[0] * self.density, position[1] * self.density

    @property
    def handle(self) -> int:
        return self.native.handle

    @property
    def fullscreen(self) -> bool:
        return sdl.is_fullscreen(self.native)

    def set_fullscreen(self, fullscreen: bool) -> None:
        with contextlib.suppress(pygame.error):
            if fullscreen:
                self._back_to_maximised = sdl.is_maximised(self.native)
                self.native.set_fullscreen(desktop=True)
            else:
                # SDL leaves only a full screen that it has entered, and the green button's is not one.
                self.native.set_fullscreen(desktop=True)
                self.native.set_windowed()
                if self._back_to_maximised:  # some desktops forget that during full screen
                    self.native.maximize()

    def set_cursor(self, cursor: int) -> None:
        if cursor != self._cursor:
            self._cursor = cursor
            with contextlib.suppress(pygame.error):  # not every video driver has cursors
                pygame.mouse.set_cursor(cursor)

    def set_typing_area(self, pixels: tuple[int, int, int, int] | None) -> None:
        """Text input is on only inside a field, so that an input method never swallows the table's keys."""
        area = pygame.Rect([round(value / self.density) for value in pixels]) if pixels else None
        if area != self._typing_area:
            self._typing_area = area
            if area:
                pygame.key.set_text_input_rect(area)
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()
