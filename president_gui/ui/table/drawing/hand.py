"""The player's side of the table: the controls over their cards, the buttons, and the hot-seat cover."""

from collections.abc import Sequence
from functools import partial

from president_gui.engine.cards import Card
from president_gui.engine.events import Gave, Passed, Played
from president_gui.engine.view import View
from president_gui.text import say, say_count
from president_gui.text.narration import narrate, subject
from president_gui.text.places import Titles
from president_gui.text.spoken import card_label, labelled
from president_gui.ui import commands, theme
from president_gui.ui.animation.sprites import Sprites
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.geometry import Box, clamp
from president_gui.ui.table.control.prompt import (
    Answer,
    Choosing,
    Covered,
    Ended,
    Note,
    Waiting,
    card_notes,
    just_received,
)
from president_gui.ui.table.control.turn import HandPointer
from president_gui.ui.table.layout.plan import NOTE_HEIGHT, FullPlan
from president_gui.ui.table.layout.scene import Marks, hand_poses
from president_gui.ui.widgets.buttons import Button, Kind
from president_gui.ui.widgets.portraits import avatar


def card_id(card: Card) -> str:
    return f"card:{card}"


def add_card_controls(c: Canvas, shown: View, marks: Marks, pointer: HandPointer) -> None:
    with c.part(say("Your hand"), marks.plan.hand, as_drawn=True):
        _add_cards(c, shown, marks, pointer, card_notes(shown) if c.transcript else {})


def _add_cards(c: Canvas, shown: View, marks: Marks, pointer: HandPointer, notes: dict[Card, str]) -> None:
    plan = marks.plan
    # A card takes clicks at its resting place, so that rising does not move it from under the pointer.
    for card, pose in hand_poses(shown, marks._replace(hovered=None, dragged_by=None)).items():
        box = Box.around(pose.x, pose.y, plan.card_width, plan.card_height)
        if card in marks.cards:
            box = box._replace(h=box.h + plan.lift)
        c.control(
            Control(
                card_id(card),
                "card",
                card_label(card),
                box,
                value=card in marks.cards,
                focusable=False,
                note=notes.get(card, ""),
                on_press=partial(pointer.press, card),
                on_drag=partial(pointer.drag, card),
                on_release=partial(pointer.release, card),
            )
        )


def mark_received(c: Canvas, sprites: Sprites, view: View) -> None:
    """A badge low on each card's left edge, which no neighbour covers."""
    for card in just_received(view):
        if (pose := sprites[card].pose).face == 1:
            x, y = pose.x - pose.width * 0.36, pose.y + pose.width * 0.2
            c.panel(Box.around(x, y, 28, 28), theme.INACCURACY, None, 14)
            c.icon("plus", x, y, 20, theme.BACKDROP)


# Buttons keep their places whatever their labels, so the pointer can rest on one.
_BUTTON_WIDTHS = (390, 128)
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
    """From the right. The last usual answer that is enabled is gold."""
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
    """On a light panel, so that it is the first thing read. Returns its top."""
    box = _note_box(c, plan, text, _TEACHING, plan.bar.y)
    c.panel(box, theme.PAPER, theme.GOLD, theme.NOTE_RADIUS, 2)
    c.icon("learn", box.x + 28, box.cy, 24, theme.INK)
    with c.part("", box):
        c.fitted(text, Box(box.x + 54, box.y + 2, box.w - 72, box.h - 4), _TEACHING, theme.INK)
    return box.y


_BUTTON_HEIGHT = 54


def _own_last_event(view: View, seat: int) -> int:
    """Its index, or -1 if the seat has not had a turn yet."""
    for index, event in reversed(list(enumerate(view.events))):
        chosen = isinstance(event, Played | Passed) or (isinstance(event, Gave) and event.returned)
        if chosen and subject(event) == seat:
            return index
    return -1


def _cover_button(answer: Answer, primary: bool = False) -> Button:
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
    _cover_button(cover.lift, primary=True).draw(c, buttons)
    c.line(right.x - 16, right.y, h=right.h)
    if cover.instead:
        # At the other corner, because a slip here costs a turn.
        other, right = right.cut_bottom(40, 6)
        button = _cover_button(cover.instead)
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
