"""Which moves of a deal can be taken back, and made again."""

from collections.abc import Collection

from president_gui.record.match import DealRecord


class Decisions:
    """The moves that people chose. Forced passes and the bots' answers are undone along with them."""

    def __init__(self) -> None:
        self.undone: list[DealRecord] = []  # what redo returns to, the nearest last
        self._seats: dict[int, int] = {}  # by the action's number

    def note(self, action: int, seat: int | None) -> None:
        """`seat` is None for a move that was no decision."""
        self._seats.pop(action, None)
        if seat is not None:
            self._seats[action] = seat

    def keep_only(self, seats: Collection[int]) -> None:
        self._seats = {action: seat for action, seat in self._seats.items() if seat in seats}

    def last(self, played: int) -> int | None:
        """The number of the last decision among this many actions."""
        return max((action for action in self._seats if action < played), default=None)
