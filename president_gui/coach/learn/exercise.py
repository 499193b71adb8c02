"""What lessons and puzzles have in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal

from president_gui.engine.actions import PASS, Action
from president_gui.engine.deal import Deal
from president_gui.engine.notation import parse_action
from president_gui.engine.rules import Rules
from president_gui.text import Message

LEARNER = 0
_STANDARD = Rules()

Outcome = Literal["solved", "failed"]
Actions = tuple[Action, ...]


@dataclass(frozen=True)
class Exercise(ABC):
    """The methods take every seat's actions since `start`, and the deal that those led to."""

    id: str  # progress is saved under it, so it never changes
    title: Message
    summary: Message
    start: Deal

    @abstractmethod
    def instruction(self, actions: Actions, deal: Deal) -> Message: ...

    @abstractmethod
    def objection(self, actions: Actions, deal: Deal, action: Action) -> Message | None: ...

    @abstractmethod
    def next_action(self, actions: Actions, deal: Deal) -> Action | None:
        """What the seat to act should do. Only the learner can be left with no good action."""

    @abstractmethod
    def outcome(self, actions: Actions, deal: Deal) -> Outcome | None: ...

    @abstractmethod
    def closing(self, actions: Actions, deal: Deal) -> Message: ...


def position(
    *hands: str,
    leader: int = LEARNER,
    lead: str = "",
    rules: Rules = _STANDARD,
    previous: tuple[int, ...] | None = None,
) -> Deal:
    """The learner's turn: to lead, or to answer `lead` (not part of `hands`) after any passes between."""
    dealt = [f"{hand} {lead}" if seat == leader else hand for seat, hand in enumerate(hands)]
    deal = Deal.from_hands(dealt, (leader - 1) % len(hands), rules, previous)
    while deal.turn != LEARNER:
        deal = deal.apply(PASS if deal.table.pile else parse_action(lead))
    return deal
