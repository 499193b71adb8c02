"""The hot-seat cover, which lies where the next player's hand will be."""

from collections.abc import Sequence

from president_gui.engine.events import Gave, Passed, Played
from president_gui.engine.view import View
from president_gui.text import say, say_count
from president_gui.text.narration import narrate, subject
from president_gui.text.places import Titles
from president_gui.text.spoken import labelled
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box
from president_gui.ui.table.control.prompt import Answer, Covered
from president_gui.ui.widgets.buttons import Button, Kind
from president_gui.ui.widgets.portraits import avatar

_BUTTON_HEIGHT = 54


def _own_last_event(view: View, seat: int) -> int:
    """Its index, or -1 if the seat has not had a turn yet."""
    for index, event in reversed(list(enumerate(view.events))):
        chosen = isinstance(event, Played | Passed) or (isinstance(event, Gave) and event.returned)
        if chosen and subject(event) == seat:
            return index
    return -1


def _button(answer: Answer, primary: bool = False) -> Button:
    """Each has a key, and takes no focus: Enter must never lift the cover."""
    kind: Kind = "primary" if primary else "normal"
    return Button(answer.id, answer.label, answer.run, kind, None, answer.command, once=True, focusable=False)


def draw_cover(c: Canvas, box: Box, cover: Covered, view: View, names: Sequence[str], titles: Titles) -> None:
    """It is given an onlooker's view, so it can tell nothing private."""
    c.panel(box, theme.PANEL, theme.GOLD, theme.DIALOG_RADIUS, 2)
    left, right = box.inset(24, 20).cut_left(box.w * 0.47, 32)
    # The buttons are far from Play and Pass, so no stray second click can land on them.
    buttons, top = left.cut_bottom(_BUTTON_HEIGHT, 10)
    avatar(c, names, cover.seat, top.x + 28, top.y + 30, 56)
    with c.read_as(labelled(cover.task, names[cover.seat])):
        c.text(cover.task, top.x + 70, top.y + 12, theme.CAPTION, theme.MUTED, width=top.w - 70)
        c.text(names[cover.seat], top.x + 70, top.y + 42, theme.TITLE, width=top.w - 70)
    advice = say("Pass the computer over. Everyone else, please look away.")
    c.fitted(advice, top.cut_top(68)[1], colour=theme.MUTED)
    _button(cover.lift, primary=True).draw(c, buttons)
    c.line(right.x - 16, right.y, h=right.h)
    if cover.instead:
        # At the other corner, because a slip here costs a turn.
        other, right = right.cut_bottom(40, 6)
        button = _button(cover.instead)
        button.draw(c, other.cut_left(min(other.w, button.width(c)))[0])
    _draw_recap(c, right, view, cover.seat, names, titles)


def _draw_recap(c: Canvas, box: Box, view: View, seat: int, names: Sequence[str], titles: Titles) -> None:
    """As many of the latest sentences as fit whole."""
    heading, story = box.cut_top(24, 4)
    last = _own_last_event(view, seat)
    lines = [narrate(event, names, None, titles) for event in view.events[last + 1 :]]
    left_out = next(
        (at for at in range(len(lines)) if c.paragraph_height("\n".join(lines[at:]), story.w) <= story.h),
        len(lines),
    )
    title = say("Since your last turn") if last >= 0 else say("So far in this deal")
    right = c.text(title, heading.x, heading.cy, theme.STRONG, theme.GOLD, width=heading.w).right
    if left_out:
        more = say_count("{count} more in the log", "{count} more in the log", left_out)
        if c.fits(more, theme.CAPTION, room := heading.right - right - theme.GAP):
            c.text(more, heading.right, heading.cy, theme.CAPTION, theme.MUTED, "right", room)
    if lines:
        c.paragraph("\n".join(lines[left_out:]), story)
    else:
        c.paragraph(say("Nobody has moved."), story, colour=theme.MUTED)
