"""The bar above the hand: what to do now, the buttons to do it, and notes from the rules or the coach."""

from president_gui.ui import commands, theme
from president_gui.ui.core.canvas import Align, Canvas
from president_gui.ui.geometry import Box
from president_gui.ui.table.control.prompt import Announcing, Answer, Choosing, Ended, Note, Waiting
from president_gui.ui.table.layout.plan import NOTE_HEIGHT, FullPlan
from president_gui.ui.widgets.buttons import Button, Kind

# Buttons keep their places whatever their labels, so the pointer can rest on one.
_BUTTON_WIDTHS = (290, 128)
_NOTE_MARKS = {
    "refusal": ("warning", theme.WARNING),
    "hint": ("hint", theme.GOOD),
    "warning": ("warning", theme.MISTAKE),
    "exchange": ("swap", theme.GOLD),
}
_TEACHING = theme.Style("semibold", 21)


def _button(answer: Answer, kind: Kind = "normal") -> Button:
    # A double click passes once, even if the turn comes straight back.
    once = answer.command in (commands.PASS, commands.PASS_UNTIL_CLEAR)
    return Button(
        answer.id,
        answer.label,
        answer.run,
        "primary" if answer.usual else kind,
        None,
        answer.command,
        once=once,
    )


def draw_bar(
    c: Canvas, plan: FullPlan, prompt: Choosing | Waiting | Announcing | Ended, active: bool
) -> None:
    """The bar is quieter while it is not this player's turn, and empty under an announcement."""
    if isinstance(prompt, Choosing) and prompt.aside:
        _draw_aside(c, plan, _button(prompt.aside, "quiet"))
    fill, border = (theme.PANEL, theme.EDGE) if active else (theme.PANEL + "90", theme.LINE)
    c.panel(plan.bar, fill, border, theme.PANEL_RADIUS)
    if isinstance(prompt, Announcing):
        return
    text, buttons = prompt.text, [_button(answer) for answer in prompt.answers]
    room, boxes = plan.bar.inset(theme.GAP, 9), []
    for width in _BUTTON_WIDTHS[: len(buttons)]:
        box, room = room.cut_right(width, theme.GAP)
        boxes.append(box)
    for button, box in reversed(list(zip(buttons, boxes, strict=True))):
        button.draw(c, box)
    room, colour = room.inset(14, -6), theme.TEXT if active else theme.MUTED
    style = theme.HEADING if active else theme.QUIET_HEADING
    align: Align = "left" if buttons else "centre"
    if c.measure(text, style) * 0.8 <= room.w:
        c.text(text, room.x if buttons else room.cx, room.cy, style, colour, align, room.w)
    else:
        c.fitted(text, room, style, colour, align)


def _draw_aside(c: Canvas, plan: FullPlan, button: Button) -> None:
    """A lesser button, to the right of the bar."""
    left = plan.bar.right + 12
    button.draw(c, Box(left, plan.bar.cy - 21, min(plan.header.right - left, button.width(c)), 42))


def _note_box(c: Canvas, plan: FullPlan, text: str, style: theme.Style, bottom: float) -> Box:
    width = min(plan.caption.w + 30, plan.bar.w + 60, c.measure(text, style) + 76)
    height = min(NOTE_HEIGHT, c.paragraph_height(text, width - 72, style) + 18)
    return Box(plan.bar.cx - width / 2, bottom - height - 6, width, height)


def draw_note(c: Canvas, plan: FullPlan, note: Note, bottom: float) -> float:
    """Returns its top."""
    style, (icon, colour) = theme.PROSE, _NOTE_MARKS[note.kind]
    box = _note_box(c, plan, note.text, style, bottom)
    c.panel(box, theme.BACKDROP, colour, theme.NOTE_RADIUS, 1.5)
    c.icon(icon, box.x + 28, box.cy, 24, colour)
    c.fitted(note.text, Box(box.x + 54, box.y + 2, box.w - 72, box.h - 4), style)
    return box.y


def draw_teaching(c: Canvas, plan: FullPlan, text: str) -> float:
    """On paper, so that it is the first thing read. Returns its top."""
    style = _TEACHING
    box = _note_box(c, plan, text, style, plan.bar.y)
    c.panel(box, theme.PAPER, theme.GOLD, theme.NOTE_RADIUS, 2)
    c.icon("learn", box.x + 28, box.cy, 24, theme.INK)
    c.fitted(text, Box(box.x + 54, box.y + 2, box.w - 72, box.h - 4), style, theme.INK)
    return box.y
