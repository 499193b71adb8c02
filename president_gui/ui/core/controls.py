"""The pointer and the keyboard focus, applied to the controls of the last frame drawn."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame import Event

from president_gui.ui.geometry import Box, Point

DOUBLE_CLICK = 0.35  # seconds
ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}


@dataclass(slots=True)
class Control:
    """Something that answers input. `id` stays the same from frame to frame."""

    id: str
    box: Box
    activate: Callable[[], object] | None = None  # a click, or Enter or Space with the focus
    shortcut: int | None = None
    focusable: bool = True
    once: bool = False  # a double click activates it once
    cursor: int = pygame.SYSTEM_CURSOR_HAND
    on_press: Callable[[Point, int], object] | None = None  # the point, and how many quick clicks so far
    on_drag: Callable[[Point], object] | None = None
    on_release: Callable[[Point | None], object] | None = None  # None if the press was interrupted
    on_key: Callable[[Event], bool] | None = None  # with the focus; True if it used the key
    on_text: Callable[[Event], object] | None = None
    on_scroll: Callable[[float], object] | None = None  # in lines, downward
    reveal: Callable[[Box], object] | None = None  # scrolls it into sight
    clip: Box | None = None

    def is_under(self, point: Point) -> bool:
        return self.box.holds(point) and (self.clip is None or self.clip.holds(point))


class State(NamedTuple):
    hovered: bool = False
    pressed: bool = False
    focused: bool = False


class Controls:
    def __init__(self) -> None:
        self.current: dict[str, Control] = {}
        self.pointer: Point | None = None
        self.hovered: str | None = None
        self.focus: str | None = None
        self._pressed: Control | None = None
        self._clicks = 0
        self._last_press: tuple[float, Point] = (-math.inf, (0, 0))
        self._last_activated: str | None = None

    @property
    def focused(self) -> Control | None:
        return self.current.get(self.focus or "")

    def state(self, id: str) -> State:
        hovered = id == self.hovered
        return State(
            hovered, hovered and self._pressed is not None and self._pressed.id == id, id == self.focus
        )

    def adopt(self, controls: list[Control]) -> bool:
        """Take a new frame's controls. True if the one under the pointer is not the one drawn as such."""
        self.current = {control.id: control for control in controls}
        return self.point_at(self.pointer)

    def at(self, point: Point | None) -> Control | None:
        if point is None:
            return None
        return next((c for c in reversed(self.current.values()) if c.is_under(point)), None)

    def point_at(self, point: Point | None) -> bool:
        """True if that changes which control is hovered."""
        before, self.pointer, under = self.hovered, point, self.at(point)
        self.hovered = under.id if under else None
        return self.hovered != before

    def move(self, point: Point) -> bool:
        """True if the picture may change."""
        changed = self.point_at(point)
        if self._pressed and self._pressed.on_drag:
            self._pressed.on_drag(point)
            return True
        return changed

    def press(self, point: Point, now: float) -> bool:
        """True if the press was on a control."""
        self.point_at(point)
        then, there = self._last_press
        self._clicks = self._clicks + 1 if now - then < DOUBLE_CLICK and math.dist(point, there) < 8 else 1
        self._last_press = (now, point)
        control, activated = self.at(point), self._last_activated
        self._last_activated = None
        if control and self._clicks > 1 and activated and (control.once or activated != control.id):
            return True  # the second half of a double click must not reach whatever the first half uncovered
        self._pressed = control
        self.focus = control.id if control and control.on_text else None
        if control and control.on_press:
            control.on_press(point, self._clicks)
        return control is not None

    def release(self, point: Point | None) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed and pressed.on_release:
            pressed.on_release(point)
        under = self.at(point)
        if pressed and under and under.id == pressed.id and under.activate:
            self._last_activated = under.id
            under.activate()

    def scroll(self, lines: float) -> None:
        """Scroll the area under the pointer, or else the first one."""
        areas = [control for control in self.current.values() if control.on_scroll]
        area = next(
            (a for a in areas if self.pointer and a.is_under(self.pointer)), areas[0] if areas else None
        )
        if area and area.on_scroll:
            area.on_scroll(lines)

    def key_for_focus(self, event: Event) -> bool:
        control = self.focused
        if control is None:
            return False
        if control.on_key and control.on_key(event):
            return True
        if control.activate and event.key in (pygame.K_RETURN, pygame.K_SPACE):
            control.activate()
            return True
        return False

    def shortcut(self, key: int) -> bool:
        for control in self.current.values():
            if control.shortcut == key and control.activate:
                control.activate()
                return True
        return False

    def navigate(self, event: Event) -> None:
        """Tab goes in drawing order, the arrows by position."""
        stops = [control for control in self.current.values() if control.focusable]
        if event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self.scroll(-8 if event.key == pygame.K_PAGEUP else 8)
        if not stops or (event.key != pygame.K_TAB and event.key not in ARROWS):
            return
        origin = self.focused if self.focused in stops else None
        if event.key == pygame.K_TAB:
            step = -1 if event.mod & pygame.KMOD_SHIFT else 1
            target = stops[(stops.index(origin) + step) % len(stops) if origin else min(step, 0)]
        elif origin := origin or next((c for c in stops if c.shortcut == pygame.K_RETURN), None):
            target = _nearest(origin, stops, ARROWS[event.key])
        else:
            target = stops[0]
        self.focus = target.id
        if target.reveal:
            target.reveal(target.box)


def _nearest(origin: Control, stops: list[Control], direction: tuple[int, int]) -> Control:
    a = origin.box

    def distance(control: Control) -> float:
        b = control.box
        gap_x, gap_y = max(b.x - a.right, a.x - b.right), max(b.y - a.bottom, a.y - b.bottom)
        along, across = (gap_x, gap_y) if direction[0] else (gap_y, gap_x)
        if along < -2 or (b.cx - a.cx) * direction[0] + (b.cy - a.cy) * direction[1] <= 0:
            return math.inf
        # Rows scrolled out of sight lie over other controls, so stay within a scroll area while it has more.
        leaving = 2000 if origin.reveal and control.reveal != origin.reveal and direction[1] else 0
        return along + 3 * max(0, across) + math.dist((a.cx, a.cy), (b.cx, b.cy)) / 100 + leaving

    best = min(stops, key=distance)
    return best if distance(best) < math.inf else origin
