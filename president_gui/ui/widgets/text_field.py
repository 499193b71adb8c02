"""A one-line text field with a caret, a selection, the clipboard and input methods."""

import contextlib
import re
import unicodedata
from collections.abc import Callable

import pygame
from pygame import Event

from president_gui.text import say_count
from president_gui.ui import theme
from president_gui.ui.commands import Run
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.core.keyboard import Key
from president_gui.ui.core.services import Toast
from president_gui.ui.geometry import Box, Point, clamp

_PASSED_ON = ("tab", "enter", "escape", "up", "down")
_STYLE = theme.LEAD


class TextField:
    def __init__(
        self, id: str, text: str, limit: int, toast: Toast, allowed: Callable[[str], bool] = str.isprintable
    ) -> None:
        self.id = id
        self.limit = limit
        self._toast = toast
        self._allowed = allowed
        self._composing = ""
        self._focused = False
        self._scroll = 0.0
        self.set(text)

    def set(self, text: str) -> None:
        self.text = text
        self._anchor = self._caret = len(text)

    def select_all(self) -> None:
        """Selects the whole text, so that typing replaces it."""
        self._anchor, self._caret = 0, len(self.text)

    @property
    def _span(self) -> tuple[int, int]:
        return min(self._anchor, self._caret), max(self._anchor, self._caret)

    def _insert(self, typed: str) -> None:
        start, end = self._span
        typed = "".join(filter(self._allowed, unicodedata.normalize("NFC", re.sub(r"\s+", " ", typed))))
        room = max(0, self.limit - len(self.text) + end - start)
        if len(typed) > room:
            typed = typed[:room]
            self._toast.show(
                say_count(
                    "There is room here for {count} character.",
                    "There is room here for {count} characters.",
                    self.limit,
                )
            )
        self.text = self.text[:start] + typed + self.text[end:]
        self._anchor = self._caret = start + len(typed)

    def _replace(self, text: str | float) -> None:
        self.select_all()
        self._insert(str(text))

    def _on_text(self, event: Event) -> None:
        self._composing = event.text if event.type == pygame.TEXTEDITING else ""
        if event.type == pygame.TEXTINPUT:
            self._insert(event.text)

    def _step(self, way: int, by_word: bool) -> int:
        if not by_word:
            return int(clamp(self._caret + way, 0, len(self.text)))
        stops = [0, *(word.start() for word in re.finditer(r"\S+", self.text)), len(self.text)]
        ahead = [stop for stop in stops[::way] if (stop - self._caret) * way > 0]
        return ahead[0] if ahead else self._caret

    def _on_key(self, key: Key, on_enter: Run | None) -> bool:
        if self._composing:
            # Keys belong to the input method while it composes, but some never finish, so Esc ends it.
            self._composing = "" if key.name == "escape" else self._composing
            return True
        if on_enter and key.chord == "enter":
            on_enter()
            return True
        start, end = self._span
        command = key.ctrl and not key.alt  # AltGr arrives as Ctrl and Alt, and types letters
        if key.name in ("left", "right", "home", "end"):
            way = -1 if key.name in ("left", "home") else 1
            if key.name in ("home", "end"):
                self._caret = 0 if way < 0 else len(self.text)
            elif start != end and not key.shift:
                self._caret = start if way < 0 else end
            else:
                self._caret = self._step(way, command)
            self._anchor = self._anchor if key.shift else self._caret
        elif key.name in ("backspace", "delete"):
            if start == end:
                self._caret = self._step(-1 if key.name == "backspace" else 1, command)
            self._insert("")
        elif command:
            with contextlib.suppress(pygame.error):  # there may be no clipboard
                self._command(key.name, self.text[start:end])
        return key.name not in _PASSED_ON

    def _command(self, letter: str, selected: str) -> None:
        if letter == "a":
            self.select_all()
        elif letter == "v":
            self._insert(pygame.scrap.get_text()[:1000].strip())
        elif letter in ("c", "x") and selected:
            pygame.scrap.put_text(selected)
            if letter == "x":
                self._insert("")

    def draw(
        self, c: Canvas, name: str, box: Box, placeholder: str = "", on_enter: Run | None = None
    ) -> None:
        """Without `on_enter`, Enter presses the screen's gold button."""
        inner = box.inset(12, 2)

        def drag(point: Point) -> None:
            x = point[0] - inner.x + self._scroll
            self._caret = min(
                range(len(self.text) + 1), key=lambda n: abs(c.measure(self.text[:n], _STYLE) - x)
            )

        def press(point: Point, clicks: int) -> None:
            drag(point)
            self._focused = True
            self._anchor, self._caret = (0, len(self.text)) if clicks > 1 else (self._caret, self._caret)

        state = c.control(
            control := Control(
                self.id,
                "text field",
                name,
                box,
                value=self.text,
                cursor=pygame.SYSTEM_CURSOR_IBEAM,
                on_press=press,
                on_drag=drag,
                on_key=lambda key: self._on_key(key, on_enter),
                on_text=self._on_text,
                set_value=self._replace,
            )
        )
        if state.focused != self._focused:
            # Arriving by keyboard selects everything, so that typing replaces it.
            self._focused, self._composing = state.focused, ""
            self.select_all()
        control.selection = self._anchor, self._caret
        border = theme.FOCUS if state.focused else theme.MUTED if state.hovered else theme.EDGE
        c.panel(box, theme.BACKDROP, border, theme.CONTROL_RADIUS, 2 if state.focused else 1)
        if state.focused:
            if not (self.text or self._composing):
                c.text(placeholder, inner.x + 3, inner.cy, _STYLE, theme.DISABLED, width=inner.w - 3)
            self._draw_editing(c, inner)
        else:
            self._scroll = 0
            colour = theme.TEXT if self.text else theme.DISABLED
            c.text(self.text or placeholder, inner.x, inner.cy, _STYLE, colour, width=inner.w)

    def _draw_editing(self, c: Canvas, inner: Box) -> None:
        before = self.text[: self._caret]
        caret = c.measure(before + self._composing, _STYLE)
        self._scroll = max(0, clamp(self._scroll, caret - inner.w + 2, caret))
        x = inner.x - self._scroll
        left, right = (x + c.measure(self.text[:n], _STYLE) for n in self._span)
        with c.clipped(inner.inset(-2, 0)):
            if self._composing:
                start = c.measure(before, _STYLE)
                c.line(x + start, inner.cy + 12, caret - start, 1.5, theme.GOLD)
            elif right > left:
                c.line(left, inner.cy - 14, right - left, 28, theme.SELECTED_TEXT)
            c.text(before + self._composing + self.text[self._caret :], x, inner.cy, _STYLE)
            c.line(x + caret, inner.cy - 13, 1.5, 26, theme.GOLD)
