"""The coach's questions, findings and sayings, as plain data. The window uses them without numpy."""

from collections.abc import Sequence
from math import sqrt
from typing import Literal, NamedTuple, Self

from president_gui.engine.actions import PASS, Action
from president_gui.engine.cards import Cards
from president_gui.engine.legality import judged
from president_gui.engine.table import Table
from president_gui.engine.view import View
from president_gui.record.match import DealRecord
from president_gui.text import Message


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


Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
MistakeKind = Literal["finish", "block", "lead", "split", "waste", "shed", "gift", "judgement"]

MARKED: tuple[Grade, ...] = ("inaccuracy", "mistake", "blunder")
INACCURACY = 0.55  # of the stakes
_SHARES: tuple[tuple[float, Grade], ...] = ((1, "blunder"), (0.75, "mistake"), (INACCURACY, "inaccuracy"))
ALIKE = 0.01  # in value: the play-outs cannot tell closer moves apart
FULL_STAKES = 0.1  # in value: what one move can throw away in an open deal for four
CROWDING = 0.5  # how fast losses shrink as the table grows, as a power of its size
_LEAST_OPEN = 0.25  # even a sure place can be thrown away


def free_values(table: Table) -> list[float]:
    """The value of each place still free: 1 for the President, 0 for the last, and even steps between."""
    return [1 - place / (table.players - 1) for place in table.free_places]


def expected_place(value: float, players: int) -> float:
    """Counted from 0, like any place."""
    return (1 - value) * (players - 1)


def stakes_at(table: Table, value: float) -> float:
    """The loss that gives up everything, for a player who can expect this value.

    It is greatest while the deal could go either way. A weak hand has little to lose, so a small loss is a
    large share of it.
    """
    best, *_, worst = free_values(table)
    spread = max(_LEAST_OPEN * (best - worst), 2 * sqrt(max(0, (best - value) * (value - worst))))
    stakes: float = FULL_STAKES * spread * (4 / table.players) ** CROWDING
    return round(stakes, 4)


class Candidate(NamedTuple):
    action: Action
    value: float  # the expected finishing place: 1 is President, 0 is last


class Hint(NamedTuple):
    action: Action
    reason: Message
    comparison: Message | None = None  # with the runner-up; None if there is none


class Assessment(NamedTuple):
    """One move, in numbers. Its grade, the deal's accuracy and the rating all come from its `share`."""

    candidates: tuple[Candidate, ...]  # the best first
    played: Candidate
    stakes: float  # 0 if the choice made no difference
    certain: bool = False  # the best is proved to make sure of the best place still free

    @classmethod
    def of(cls, table: Table, candidates: Sequence[Candidate], played: Candidate, certain: bool) -> Self:
        matters = round(candidates[0].value - min(each.value for each in candidates), 3) >= ALIKE
        return cls(tuple(candidates), played, stakes_at(table, candidates[0].value) * matters, certain)

    @property
    def loss(self) -> float:
        return round(self.candidates[0].value - self.played.value, 3)

    @property
    def share(self) -> float:
        """Of the stakes, given up. The root keeps one unlucky position from outweighing many small errors."""
        return min(1, sqrt(self.loss / self.stakes)) if self.stakes else 0

    @property
    def grade(self) -> Grade:
        if self.loss < ALIKE:
            return "good" if self.loss else "best"
        return next((grade for share, grade in _SHARES if self.share >= share), "good")


class Performance(NamedTuple):
    """One deal: how much hung on the player's choices, and how much of that they gave up."""

    lost: float
    stakes: float  # a move in an open deal counts 1

    @classmethod
    def of(cls, moves: Sequence[Assessment]) -> Self:
        lost, stakes = sum(move.share * move.stakes for move in moves), sum(move.stakes for move in moves)
        return cls(round(lost / FULL_STAKES, 3), round(stakes / FULL_STAKES, 3))

    @property
    def accuracy(self) -> float | None:
        """From 0 to 100, or None if nothing was at stake."""
        return round(100 * (1 - self.lost / self.stakes), 1) if self.stakes else None


class Luck(NamedTuple):
    """The hand as dealt, against others from that seat and title."""

    stronger_than: float  # the share of them, from 0 to 1
    value: float  # the finish to expect from this hand, well played, as in Candidate


class Analysis(NamedTuple):
    """One seat's deal in numbers: all that is slow to work out, and so all that is stored."""

    luck: Luck
    assessments: tuple[Assessment, ...]  # one for each of the seat's decisions


class Evidence(NamedTuple):
    """The cards that a reason is about, to be pictured."""

    caption: Message
    groups: tuple[Cards, ...]
    threat: bool = False  # they are unseen cards; otherwise they are the player's own


class GradedMove(NamedTuple):
    number: int  # which of the deal's actions, from 0
    played: Action
    assessment: Assessment
    explanation: Message
    kind: MistakeKind | None = None  # for a marked move
    evidence: Evidence | None = None

    @property
    def best(self) -> Action:
        return self.assessment.candidates[0].action

    @property
    def loss(self) -> float:
        return self.assessment.loss

    @property
    def grade(self) -> Grade:
        return self.assessment.grade


class Review(NamedTuple):
    """One seat's deal, as far as it has been graded."""

    moves: tuple[GradedMove, ...]  # in the order played
    decisions: int  # how many there will be
    luck: Luck | None = None
    verdict: Message | None = None  # one sentence on luck against play, once every move is graded

    @property
    def done(self) -> bool:
        return self.verdict is not None

    @property
    def performance(self) -> Performance:
        return Performance.of([move.assessment for move in self.moves])


def to_learn_from(move: GradedMove) -> tuple[bool, bool, float]:
    """Sorts moves by how much they teach: a marked one with a reason, and then the costliest."""
    return move.grade in MARKED, move.kind != "judgement", move.loss
