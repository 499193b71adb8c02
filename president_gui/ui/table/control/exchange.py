"""Reminders of what came and went in the exchange, kept until the player first plays a card."""

from collections.abc import Sequence

from president_gui.engine.cards import Card
from president_gui.engine.events import Gave, Played
from president_gui.engine.view import View
from president_gui.text import together
from president_gui.text.narration import narrate
from president_gui.ui.table.control.prompt import situation


def _recent_gifts(view: View) -> list[Gave]:
    if any(isinstance(event, Played) and event.seat == view.seat for event in view.events):
        return []
    return [event for event in view.events if isinstance(event, Gave) and event.cards]


def exchange_story(view: View, names: Sequence[str]) -> str:
    """It may have gone by under the hot-seat cover, or at instant speed."""
    return together(*(narrate(gift, names, view.seat) for gift in _recent_gifts(view)))


def exchange_note(view: View, names: Sequence[str], with_task: bool) -> str:
    """It takes the place of the line under the pile, so it must say what is to be given back."""
    task = situation(view, names) if with_task and view.table.debts else ""
    return together(exchange_story(view, names), task)


def just_received(view: View) -> list[Card]:
    gifts = (gift for gift in _recent_gifts(view) if gift.receiver == view.seat)
    return [card for gift in gifts for card in gift.cards if card in view.hand]
