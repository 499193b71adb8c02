"""The hot-seat cover, which lies where the next player's hand will be."""

from collections.abc import Callable, Sequence

import pygame

from president_gui.engine.events import Gave, Passed, Played
from president_gui.engine.view import View
from president_gui.text.narration import narrate, subject
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.badges import avatar
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.scroll import Scroll

_SETTLING = 1.0  # seconds


def _own_last_event(view: View, seat: int) -> int:
    """Its index, or -1 if the seat has not had a turn yet."""
    for index, event in reversed(list(enumerate(view.events))):
        chosen = isinstance(event, Played | Passed) or (isinstance(event, Gave) and event.returned)
        if chosen and subject(event) == seat:
            return index
    return -1


class Cover:
    """It is given an onlooker's view, so it can tell nothing private."""

    def __init__(self) -> None:
        self._scroll = Scroll("cover")
        self._view: View | None = None
        self._ready_at = 0.0

    def note_impatience(self, now: float) -> None:
        """Someone tapping to hurry the table must not tap straight into the next player's hand."""
        self._ready_at = now + _SETTLING

    def accepts(self, now: float) -> bool:
        return now >= self._ready_at

    def draw(
        self, c: Canvas, box: Box, view: View, seat: int, names: Sequence[str], reveal: Callable[[], object]
    ) -> None:
        if view is not self._view:
            self._view, self._scroll.offset = view, float("inf")
        c.panel(box, theme.PANEL, theme.GOLD, 18, 2)
        left, right = box.inset(24, 20).cut_left(box.w * 0.4, 40)
        # The button is far from Play and Pass, so no stray second click can land on it.
        button, top = left.cut_bottom(54, 10)
        avatar(c, names[seat], seat, top.x + 28, top.y + 30, 56)
        c.text("Next to play", top.x + 70, top.y + 12, theme.CAPTION, theme.MUTED)
        c.text(names[seat], top.x + 70, top.y + 42, theme.Style("serif", 32), width=top.w - 70)
        advice = "Pass the computer over. Everyone else, please look away."
        c.fitted(advice, top.cut_top(68)[1], colour=theme.MUTED)
        Button("Show my cards", reveal, "primary", key=pygame.K_RETURN, once=True).draw(c, button)

        c.line(right.x - 20, right.y, h=right.h)
        heading, story = right.cut_top(24, 6)
        last = _own_last_event(view, seat)
        c.text(
            "Since your last turn" if last >= 0 else "So far in this deal",
            heading.x,
            heading.cy,
            theme.STRONG,
            theme.GOLD,
        )
        lines = "\n".join(narrate(event, names) for event in view.events[last + 1 :])
        with self._scroll.area(c, story, c.paragraph_height(lines, story.w - 18), focusable=True) as content:
            c.paragraph(lines, content)
