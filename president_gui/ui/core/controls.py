"""The pointer and the keyboard focus, applied to the controls of the last frame drawn."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

import pygame
from pygame import Event

from president_gui.ui import commands
from president_gui.ui.animation.timing import DOUBLE_CLICK
from president_gui.ui.commands import Command, Offers
from president_gui.ui.core.keyboard import ARROWS, Key
from president_gui.ui.geometry import Box, Point

Role = Literal[
    "button",
    "switch",
    "slider",
    "choices",
    "choice",
    "text field",
    "row",
    "card",
    "area",
    "scroll bar",
    "dialog",
]
_PAGE = 8  # lines


@dataclass(eq=False, repr=False)
class Control:
    """Something that answers input. `id` is the same in every frame and every language."""

    id: str
    role: Role
    name: str  # as a player would call it
    box: Box
    activate: Callable[[], object] | None = None  # a click, or Enter or Space with the focus
    command: Command | None = None  # whose keys activate it
    value: bool | int | str | None = None
    enabled: bool = True
    focusable: bool = True
    tooltip: bool = False  # its name is shown while it is pointed at or has the focus
    once: bool = False  # a double click activates it once
    cursor: int = pygame.SYSTEM_CURSOR_HAND
    on_press: Callable[[Point, int], object] | None = None  # the point, and how many quick clicks so far
    on_drag: Callable[[Point], object] | None = None
    on_release: Callable[[Point | None], object] | None = None  # None if the press was interrupted
    on_key: Callable[[Key], bool] | None = None  # with the focus; True if it used the key
    on_text: Callable[[Event], object] | None = None
    on_scroll: Callable[[float], object] | None = None  # in lines, downward
    note: str = ""  # for a screen reader: what only its look tells
    set_value: Callable[[str | float], object] | None = None  # at a screen reader's request
    limits: tuple[int, int] = (0, 1)  # a slider's most, and its step
    selection: tuple[int, int] = (0, 0)  # a field's anchor and caret
    reveal: Callable[[Box], object] | None = None  # scrolls it into sight
    clip: Box | None = None

    def is_under(self, point: Point) -> bool:
        return self.box.holds(point) and (self.clip is None or self.clip.holds(point))


class State(NamedTuple):
    hovered: bool = False
    pressed: bool = False
    focused: bool = False


class Owner(Protocol):
    """The screen whose controls these are."""

    focus: str | None
    hovered: str | None
    has_text_field: bool
    passes_focus_on: bool


class _Nobody:
    focus: str | None = None
    hovered: str | None = None
    has_text_field: bool = False
    passes_focus_on: bool = False


class Controls:
    def __init__(self) -> None:
        self.current: dict[str, Control] = {}  # those that are enabled
        self.pointer: Point | None = None
        self._all: dict[str, Control] = {}
        self._owner: Owner = _Nobody()
        self._pressed: Control | None = None
        self._clicks = 0
        self._last_press: tuple[float, Point] = (-math.inf, (0, 0))
        self._last_activated: str | None = None

    def serve(self, owner: Owner) -> None:
        """Call this when another screen comes to the top."""
        self.release(None)
        self._owner.hovered = None
        self._owner, self._all = owner, {}

    @property
    def focused(self) -> Control | None:
        """A control keeps the focus while it is disabled, so that the player keeps their place."""
        return self._all.get(self._owner.focus or "")

    def state(self, id: str) -> State:
        hovered = id == self._owner.hovered
        pressed = hovered and self._pressed is not None and self._pressed.id == id
        return State(hovered, pressed, id == self._owner.focus)

    def adopt(self, controls: list[Control]) -> bool:
        """Take a new frame's controls. True if the hovered or the focused one is not drawn as such."""
        before = self.focused
        self._all = {control.id: control for control in controls}
        self.current = {control.id: control for control in controls if control.enabled}
        self._owner.has_text_field = any(control.on_text for control in controls)
        # A row that has only scrolled out of sight has not gone.
        lost = before is not None and before.id not in self._all and before.reveal is None
        if before and lost:
            stops = [stop for stop in self.current.values() if stop.focusable and self._owner.passes_focus_on]
            heir = min(stops, key=lambda stop: _apart(before.box, stop.box), default=None)
            self._owner.focus = heir.id if heir else None
        return self.point_at(self.pointer) or lost

    def at(self, point: Point | None) -> Control | None:
        if point is None:
            return None
        return next((c for c in reversed(self.current.values()) if c.is_under(point)), None)

    def point_at(self, point: Point | None) -> bool:
        """True if that changes which control is hovered."""
        before, self.pointer, under = self._owner.hovered, point, self.at(point)
        self._owner.hovered = under.id if under else None
        return self._owner.hovered != before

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
        self._owner.focus = control.id if control and control.on_text else None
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

    def key_for_focus(self, key: Key) -> bool:
        control = self.focused
        if control is None:
            return False
        if control.on_key and control.on_key(key):
            return True
        if key.chord not in ("enter", "space") or (control.enabled and not control.activate):
            return False
        if control.activate:
            control.activate()
        return True

    def offers(self) -> Offers:
        """The commands of the buttons on show, and paging."""
        paging: Offers = {
            commands.PAGE_UP: lambda: self.scroll(-_PAGE),
            commands.PAGE_DOWN: lambda: self.scroll(_PAGE),
        }
        return paging | {each.command: each.activate for each in self.current.values() if each.command}

    def navigate(self, key: Key) -> None:
        """Tab goes in drawing order, the arrows by position."""
        focused = self.focused
        stops = [each for each in self._all.values() if each.focusable and (each.enabled or each is focused)]
        step = (key.chord in commands.NEXT_CONTROL.keys) - (key.chord in commands.PREVIOUS_CONTROL.keys)
        if not stops or not (step or key.chord in ARROWS):
            return
        origin = focused if focused in stops else None
        chosen = next((each for each in stops if each.role == "row" and each.value is True), None)
        if step:
            target = stops[(stops.index(origin) + step) % len(stops) if origin else min(step, 0)]
        elif chosen and origin is None and ARROWS[key.chord][1]:
            target = chosen  # a list is entered where its highlight is
        elif origin := origin or next((each for each in stops if each.command == commands.CONFIRM), None):
            target = _nearest(origin, stops, ARROWS[key.chord])
        else:
            target = stops[0]
        self._owner.focus = target.id
        if target.reveal:
            target.reveal(target.box)


def _apart(a: Box, b: Box) -> float:
    return math.dist((a.cx, a.cy), (b.cx, b.cy))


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
        return along + 3 * max(0, across) + _apart(a, b) / 100 + leaving

    best = min(stops, key=distance)
    return best if distance(best) < math.inf else origin
