"""The coach's questions, findings and sayings, as plain data. The window uses them without numpy."""

from typing import Literal, NamedTuple

from president_gui.engine.actions import PASS, Action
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
INACCURACY = 0.05
_LOSSES: tuple[tuple[float, Grade], ...] = ((0.20, "blunder"), (0.12, "mistake"), (INACCURACY, "inaccuracy"))


def free_values(table: Table) -> list[float]:
    """The value of each place still free: 1 for the President, 0 for the last, and even steps between."""
    return [1 - place / (table.players - 1) for place in table.free_places]


class Candidate(NamedTuple):
    action: Action
    value: float  # the expected finishing place: 1 is President, 0 is last
    first: float  # the chance of finishing first


class Hint(NamedTuple):
    action: Action
    reason: Message
    comparison: Message | None = None  # with the runner-up, and the chances of both; None if there is none


class Prospects(NamedTuple):
    """What happened when an action was played out, each as a share of the play-outs."""

    next_lead: float  # the player led the next pile
    any_lead: float  # the player won a lead at some time after it
    two_leads: float  # the player won at least two
    out_next: tuple[float, ...]  # by seat: took the best place still free
    stuck: tuple[float, ...]  # by rank: the player still held one when another took that place


class Assessment(NamedTuple):
    """One move, in numbers."""

    candidates: tuple[Candidate, ...]  # the best first
    played: Candidate
    certain: bool = False  # the best is proved to make sure of the best place still free
    squandered: bool = False  # the move gave up most of what little there was left to play for
    prospects: tuple[Prospects, Prospects] | None = None  # of the best, and the played or else the runner-up

    @property
    def loss(self) -> float:
        return round(self.candidates[0].value - self.played.value, 3)

    @property
    def grade(self) -> Grade:
        if self.loss == 0:
            return "best"
        least: Grade = "inaccuracy" if self.squandered else "good"
        return next((grade for loss, grade in _LOSSES if self.loss >= loss), least)


class Luck(NamedTuple):
    """The hand as dealt, against others from that seat and title."""

    stronger_than: float  # the share of them, from 0 to 1
    value: float  # the finish to expect from this hand, well played, as in Candidate
    first: float


def luck_band(stronger_than: float) -> int:
    """Which fifth of all hands this one falls in, from 0 (very weak) to 4 (very strong)."""
    return sum(stronger_than >= least for least in (0.2, 0.4, 0.6, 0.8))


class Analysis(NamedTuple):
    """One seat's deal in numbers: all that is slow to work out, and so all that is stored."""

    luck: Luck
    assessments: tuple[Assessment, ...]  # one for each of the seat's decisions


class GradedMove(NamedTuple):
    number: int  # which of the deal's actions, from 0
    played: Action
    best: Action
    loss: float  # in value
    grade: Grade
    candidates: tuple[Candidate, ...]  # `best` first; `played` is always among them
    explanation: Message
    kind: MistakeKind | None = None  # for a marked move
    lost_cause: bool = False  # no choice was likely to improve the player's place


class TurningPoint(NamedTuple):
    """The greatest swing of a deal. A mistake is at the move, and luck is between it and the next."""

    number: int  # the seat's action, as in GradedMove
    move: int  # the same, as the review counts the seat's moves from 1
    cause: Literal["mistake", "bad luck", "good luck"]
    before: float  # in value
    after: float
    story: Message


class Review(NamedTuple):
    """One seat's deal, as far as it has been graded."""

    moves: tuple[GradedMove, ...]  # in the order played
    decisions: int  # how many there will be
    luck: Luck | None = None
    accuracy: float | None = None  # from 0 to 100; None until done, or if there was no real decision
    verdict: Message | None = None  # a sentence or two on luck against play, once done
    done: bool = False
    turning_point: TurningPoint | None = None  # once done, unless the deal ran much as expected
