"""The hot-seat cover, which lies where the next player's hand will be."""

from collections.abc import Callable, Sequence

from president_gui.engine.events import Gave, Passed, Played
from president_gui.engine.view import View
from president_gui.text import say
from president_gui.text.narration import narrate, subject
from president_gui.ui import commands, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.portraits import avatar
from president_gui.ui.widgets.scroll import BAR_ROOM, Scroll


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

    def follow(self, view: View) -> None:
        """Each cover opens at the latest news."""
        if view is not self._view:
            self._view, self._scroll.offset = view, float("inf")

    def draw(
        self, c: Canvas, box: Box, view: View, seat: int, names: Sequence[str], reveal: Callable[[], object]
    ) -> None:
        c.panel(box, theme.PANEL, theme.GOLD, theme.DIALOG_RADIUS, 2)
        left, right = box.inset(24, 20).cut_left(box.w * 0.4, 40)
        # The button is far from Play and Pass, so no stray second click can land on it.
        button, top = left.cut_bottom(54, 10)
        avatar(c, names, seat, top.x + 28, top.y + 30, 56)
        c.text(say("Next to play"), top.x + 70, top.y + 12, theme.CAPTION, theme.MUTED)
        c.text(names[seat], top.x + 70, top.y + 42, theme.TITLE, width=top.w - 70)
        advice = say("Pass the computer over. Everyone else, please look away.")
        c.fitted(advice, top.cut_top(68)[1], colour=theme.MUTED)
        Button(
            "show-cards", say("Show my cards"), reveal, "primary", command=commands.CONFIRM, once=True
        ).draw(c, button)

        c.line(right.x - 20, right.y, h=right.h)
        heading, story = right.cut_top(24, 6)
        last = _own_last_event(view, seat)
        title = say("Since your last turn") if last >= 0 else say("So far in this deal")
        c.text(title, heading.x, heading.cy, theme.STRONG, theme.GOLD, width=heading.w)
        lines = "\n".join(narrate(event, names) for event in view.events[last + 1 :])
        with self._scroll.area(
            c, title, story, c.paragraph_height(lines, story.w - BAR_ROOM), focusable=True
        ) as content:
            c.paragraph(lines, content)
