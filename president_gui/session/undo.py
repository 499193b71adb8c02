"""Which moves of a deal can be taken back, and made again."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from president_gui.engine.actions import PASS
from president_gui.record.match import DealRecord


class Decision(NamedTuple):
    """A move that a person chose."""

    seat: int
    looked: bool = True  # False for a pass from the cover, which anyone may have pressed


class UndoHistory:
    """Undo goes back to a decision. The forced passes and the bots' answers since then go with it."""

    def __init__(self) -> None:
        self._decisions: dict[int, Decision] = {}  # by the action's number
        self._undone: list[DealRecord] = []  # what redo returns to, the nearest last

    @classmethod
    def recalled(cls, record: DealRecord, seat: int) -> "UndoHistory":
        """For a lone player's saved deal, back to its last takeover.

        A file does not mark standing passes, so passes in a row on one pile count as one decision.
        """
        history, passing = cls(), False
        since = record.takeovers[-1].action if record.takeovers else 0
        positions = record.positions()
        for number, action in enumerate(record.actions[since:], since):
            deal = positions[number]
            if not deal.table.pile or (deal.turn == seat and action != PASS):
                passing = False
            if deal.turn == seat and not passing and deal.legal_actions() != (PASS,):
                history.note(number, Decision(seat))
                passing = action == PASS
        return history

    def note(self, action: int, decision: Decision | None) -> None:
        """`decision` is None for a move that nobody chose."""
        self._decisions.pop(action, None)
        if decision:
            self._decisions[action] = decision

    def keep_only(self, seats: Collection[int]) -> None:
        self._decisions = {action: each for action, each in self._decisions.items() if each.seat in seats}

    def forget_redo(self) -> None:
        self._undone.clear()

    def _last_decision(self, record: DealRecord) -> int | None:
        return max((action for action in self._decisions if action < len(record.actions)), default=None)

    def can_undo(self, record: DealRecord) -> bool:
        return self._last_decision(record) is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self, record: DealRecord) -> DealRecord:
        """The deal before its last decision. Only a player's own undo makes it assisted for them."""
        point = self._last_decision(record)
        assert point is not None
        self._undone.append(record)
        seat, looked = self._decisions[point]
        # Whoever has a seat now keeps it.
        takeovers = tuple(each._replace(action=min(each.action, point)) for each in record.takeovers)
        return replace(record.rewound(point), takeovers=takeovers).with_assisted([seat] if looked else [])

    def redo(self, record: DealRecord) -> DealRecord:
        return self._undone.pop().with_assisted(record.assisted)
