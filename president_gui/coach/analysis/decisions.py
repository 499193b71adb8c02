"""The moments of a deal that are graded."""

from typing import NamedTuple

from president_gui.engine.actions import PASS, Action
from president_gui.engine.legality import judged
from president_gui.engine.view import View
from president_gui.record.match import DealRecord


class Decision(NamedTuple):
    number: int  # which of the deal's actions, from 0
    view: View
    played: Action


def decision(number: int, view: View, played: Action) -> Decision:
    named = judged(view.table, view.hand, played)  # a file need not say what a joker in a set stands for
    assert isinstance(named, Action)
    return Decision(number, view, named)


def decisions(record: DealRecord, seat: int) -> list[Decision]:
    """Each action at which the seat had a choice. If a person had the seat, a bot's moves are left out."""
    shared = bool(record.takeovers) and seat in record.people
    return [
        decision(number, deal.view(seat), record.actions[number])
        for number, deal in enumerate(record.positions()[:-1])
        if deal.turn == seat
        and len(deal.legal_actions()) > 1
        and not (shared and record.bot_at(number, seat))
    ]


def listed_moves(record: DealRecord, seat: int) -> list[int]:
    """The seat's actions but for its forced passes. A review numbers them from 1."""
    return [
        number
        for number, deal in enumerate(record.positions()[:-1])
        if deal.turn == seat and deal.legal_actions() != (PASS,)
    ]
