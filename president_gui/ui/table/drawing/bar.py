"""The bar above the hand: what to do now, the buttons to do it, and notes from the rules or the coach."""

from collections.abc import Sequence
from typing import NamedTuple

from president_gui.engine.actions import PASS
from president_gui.engine.events import Cleared, Dealt, Gave, Passed, Played
from president_gui.engine.view import View
from president_gui.text.cards import set_name
from president_gui.ui import theme
from president_gui.ui.core.canvas import Align, Canvas
from president_gui.ui.geometry import Box
from president_gui.ui.table.layout.plan import Plan
from president_gui.ui.widgets.buttons import Button

NOTE_ROOM = 74
# Buttons keep their places whatever their labels, so the pointer can rest on one.
_BUTTON_WIDTHS = (290, 128)


class Note(NamedTuple):
    text: str
    icon: str = "warning"
    colour: str = theme.WARNING


def _meanwhile(view: View, names: Sequence[str]) -> str:
    """While an event is being shown nobody has the turn, but the bar should not blink."""
    match view.events[-1]:
        case Dealt():
            return "Dealing the cards"
        case Gave():
            return "Exchanging cards"
        case Cleared():
            return "Clearing the pile"
        case Played(seat) | Passed(seat) if seat != view.seat:
            return f"Waiting for {names[seat]}"
    return ""


def prompt(view: View, names: Sequence[str]) -> str:
    table = view.table
    if table.turn is None:
        return "The deal is over" if table.over else _meanwhile(view, names)
    if not view.my_turn:
        return (
            f"{names[table.turn]} is choosing what to give back"
            if table.debts
            else f"Waiting for {names[table.turn]}"
        )
    if table.debts:
        debt = table.debts[0]
        return (
            f"Give one card back to {names[debt.receiver]}"
            if debt.cards == 1
            else f"Give two cards back to {names[debt.receiver]}"
        )
    if not view.to_beat:
        return "Lead one card, or several of a rank"
    if view.legal_actions() == (PASS,):
        return f"You can't beat {set_name(view.to_beat)}"
    if any(action.ranks[:1] == (view.to_beat[0].rank,) for action in view.legal_actions()):
        return f"Match or beat {set_name(view.to_beat)}, or pass"
    return f"Beat {set_name(view.to_beat)}, or pass"


def draw_bar(c: Canvas, plan: Plan, text: str, buttons: Sequence[Button], active: bool) -> None:
    """`buttons` run from the right. The bar is quieter while it is not this player's turn."""
    c.panel(plan.bar, theme.PANEL if active else theme.PANEL + "90", theme.EDGE if active else theme.LINE, 16)
    room, boxes = plan.bar.inset(10, 9), []
    for width in _BUTTON_WIDTHS[: len(buttons)]:
        box, room = room.cut_right(width, 10)
        boxes.append(box)
    for button, box in reversed(list(zip(buttons, boxes, strict=True))):
        button.draw(c, box)
    room, colour = room.inset(14, -6), theme.TEXT if active else theme.MUTED
    style = theme.HEADING if active else theme.Style("serif", 22)
    align: Align = "left" if buttons else "centre"
    if c.measure(text, style) * 0.8 <= room.w:
        c.text(text, room.x if buttons else room.cx, room.cy, style, colour, align, room.w)
    else:
        c.fitted(text, room, style, colour, align)


def draw_aside(c: Canvas, plan: Plan, button: Button) -> None:
    """A lesser button, to the right of the bar."""
    left = plan.bar.right + 12
    button.draw(c, Box(left, plan.bar.cy - 21, min(plan.header.right - left, button.width(c)), 42))


def _note_box(c: Canvas, plan: Plan, text: str, style: theme.Style, bottom: float) -> Box:
    width = min(plan.caption.w + 30, plan.bar.w + 60, c.measure(text, style) + 76)
    height = min(NOTE_ROOM - 6, c.paragraph_height(text, width - 72, style) + 18)
    return Box(plan.bar.cx - width / 2, bottom - height - 6, width, height)


def draw_note(c: Canvas, plan: Plan, note: Note, bottom: float) -> float:
    """Returns its top."""
    style = theme.Style("regular", 19)
    box = _note_box(c, plan, note.text, style, bottom)
    c.panel(box, theme.BACKDROP, note.colour, 12, 1.5)
    c.icon(note.icon, box.x + 28, box.cy, 24, note.colour)
    c.fitted(note.text, Box(box.x + 54, box.y + 2, box.w - 72, box.h - 4), style)
    return box.y


def draw_teaching(c: Canvas, plan: Plan, text: str) -> float:
    """On paper, so that it is the first thing read. Returns its top."""
    style = theme.Style("semibold", 21)
    box = _note_box(c, plan, text, style, plan.bar.y)
    c.panel(box, theme.PAPER, theme.GOLD, 12, 2)
    c.icon("learn", box.x + 28, box.cy, 24, theme.INK)
    c.fitted(text, Box(box.x + 54, box.y + 2, box.w - 72, box.h - 4), style, theme.INK)
    return box.y
