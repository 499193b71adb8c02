"""The controls and badges that lie over the player's own cards."""

from functools import partial

from president_gui.engine.cards import Card
from president_gui.engine.view import View
from president_gui.text import say
from president_gui.text.spoken import phrases
from president_gui.text.spoken_table import card_label
from president_gui.ui import theme
from president_gui.ui.animation.sprites import Sprites
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.geometry import Box
from president_gui.ui.table.control.exchange import just_received
from president_gui.ui.table.control.pointer import HandPointer
from president_gui.ui.table.layout.scene import Marks, hand_poses, playable_cards


def card_id(card: Card) -> str:
    return f"card:{card}"


def add_card_controls(c: Canvas, shown: View, marks: Marks, pointer: HandPointer) -> None:
    with c.part(say("Your hand"), marks.plan.hand, as_drawn=True):
        _add_cards(c, shown, marks, pointer, _notes(shown) if c.transcript else {})


def _notes(shown: View) -> dict[Card, str]:
    """What dimming and badges tell the eye."""
    playable, received, notes = playable_cards(shown), just_received(shown), {}
    for card in shown.hand:
        state = say("Playable") if card in playable else say("Not playable")
        asked = shown.my_turn and not shown.table.debts
        notes[card] = phrases(state * asked, say("Just received") * (card in received))
    return notes


def _add_cards(c: Canvas, shown: View, marks: Marks, pointer: HandPointer, notes: dict[Card, str]) -> None:
    plan = marks.plan
    # Cards answer where they rest, so one that rises under the pointer does not slip away from it.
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
