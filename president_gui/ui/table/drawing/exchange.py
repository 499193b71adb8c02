"""Reminders of what came and went in the exchange, kept until the player first plays a card."""

from collections.abc import Sequence

from president_gui.engine.cards import Card
from president_gui.engine.events import Gave, Played
from president_gui.engine.view import View
from president_gui.text.narration import narrate
from president_gui.ui import theme
from president_gui.ui.animation.sprites import Sprites
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box


def _recent_gifts(view: View) -> list[Gave]:
    if any(isinstance(event, Played) and event.seat == view.seat for event in view.events):
        return []
    return [event for event in view.events if isinstance(event, Gave) and event.cards]


def exchange_story(view: View, names: Sequence[str]) -> str:
    """It may have gone by under the hot-seat cover, or at instant speed."""
    return " ".join(narrate(gift, names, view.seat) for gift in _recent_gifts(view))


def _just_received(view: View) -> list[Card]:
    gifts = (gift for gift in _recent_gifts(view) if gift.receiver == view.seat)
    return [card for gift in gifts for card in gift.cards if card in view.hand]


def mark_received(c: Canvas, sprites: Sprites, view: View) -> None:
    """A badge low on each card's left edge, which no neighbour covers."""
    for card in _just_received(view):
        if (pose := sprites[card].pose).face == 1:
            x, y = pose.x - pose.width * 0.36, pose.y + pose.width * 0.2
            c.panel(Box.around(x, y, 28, 28), theme.INACCURACY, None, 14)
            c.icon("plus", x, y, 20, theme.BACKDROP)
