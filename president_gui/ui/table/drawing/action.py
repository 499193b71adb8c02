"""One line under the pile, the buttons that answer it, and notes from the rules or the coach."""

from collections.abc import Sequence

from president_gui.ui import commands, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box, clamp
from president_gui.ui.table.control.prompt import Answer, Choosing, Ended, Note, Waiting
from president_gui.ui.table.layout.plan import NOTE_HEIGHT, FullPlan
from president_gui.ui.widgets.buttons import Button, Kind
from president_gui.ui.widgets.portraits import avatar

# Buttons keep their places whatever their labels, so the pointer can rest on one.
_BUTTON_WIDTHS = (270, 128)
_FACE = 30
_NOTE_MARKS = {
    "refusal": ("warning", theme.WARNING),
    "warning": ("warning", theme.MISTAKE),
    "hint": ("hint", theme.GOOD),
    "exchange": ("swap", theme.GOLD),
}
_TEACHING = theme.Style("semibold", 21)


def _button(answer: Answer, kind: Kind) -> Button:
    # A double click passes once, even if the turn comes straight back.
    once = answer.command in (commands.PASS, commands.PASS_UNTIL_CLEAR)
    return Button(answer.id, answer.label, answer.run, kind, None, answer.command, once=once)


def draw_answers(c: Canvas, plan: FullPlan, prompt: Choosing | Waiting | Ended, corner_is_free: bool) -> None:
    """From the right. Gold goes to the last that is usual and can be given."""
    gold = next((answer for answer in reversed(prompt.answers) if answer.usual and answer.run), None)
    buttons = [_button(answer, "primary" if answer is gold else "normal") for answer in prompt.answers]
    widths = [
        max(least, button.width(c) - 16) for button, least in zip(buttons, _BUTTON_WIDTHS, strict=False)
    ]
    x = plan.bar.cx - (sum(widths) + theme.GAP * (len(widths) - 1)) / 2
    for button, width in reversed(list(zip(buttons, widths, strict=True))):
        button.draw(c, Box(x, plan.bar.y, width, plan.bar.h))
        x += width + theme.GAP
    if isinstance(prompt, Choosing) and prompt.aside:
        button = _button(prompt.aside, "quiet")
        room = plan.corner.cut_bottom(theme.FIELD_HEIGHT)[0] if corner_is_free else plan.aside
        button.draw(c, room.cut_right(min(room.w, button.width(c)))[0])


def draw_line(
    c: Canvas, plan: FullPlan, text: str, names: Sequence[str], seat: int | None, piled: bool = True
) -> None:
    """With the face of the seat that it begins with. Unless cards are `piled` above, it may grow upward."""
    box, face = plan.caption, 0 if seat is None else _FACE + theme.GAP
    if not piled:
        height = clamp(c.paragraph_height(text, box.w - face, theme.LEAD) + 4, box.h, NOTE_HEIGHT)
        box = box._replace(y=box.bottom - height, h=height)
    width = min(box.w - face, c.measure(text, theme.LEAD) + 1)
    left = box.cx - (width + face) / 2
    if seat is not None:
        avatar(c, names, seat, left + _FACE / 2, box.cy, _FACE)
    c.fitted(text, Box(left + face, box.y, width, box.h), theme.LEAD)


def _note_box(c: Canvas, plan: FullPlan, text: str, style: theme.Style, bottom: float) -> Box:
    width = min(plan.caption.w, c.measure(text, style) + 76)
    height = min(NOTE_HEIGHT, c.paragraph_height(text, width - 72, style) + 18)
    return Box(plan.bar.cx - width / 2, bottom - height - 6, width, height)


def draw_note(c: Canvas, plan: FullPlan, note: Note, bottom: float) -> float:
    """Returns its top."""
    icon, colour = _NOTE_MARKS[note.kind]
    box = _note_box(c, plan, note.text, theme.PROSE, bottom)
    c.panel(box, theme.BACKDROP, colour, theme.NOTE_RADIUS, 1.5)
    c.icon(icon, box.x + 28, box.cy, 24, colour)
    c.fitted(note.text, Box(box.x + 54, box.y + 2, box.w - 72, box.h - 4), theme.PROSE)
    return box.y


def draw_teaching(c: Canvas, plan: FullPlan, text: str) -> float:
    """On paper, so that it is the first thing read. Returns its top."""
    box = _note_box(c, plan, text, _TEACHING, plan.bar.y)
    c.panel(box, theme.PAPER, theme.GOLD, theme.NOTE_RADIUS, 2)
    c.icon("learn", box.x + 28, box.cy, 24, theme.INK)
    with c.part("", box):
        c.fitted(text, Box(box.x + 54, box.y + 2, box.w - 72, box.h - 4), _TEACHING, theme.INK)
    return box.y
