"""What the coach has to say, as plain data. The window reads these without loading numpy."""

from typing import Literal, NamedTuple

from president_gui.engine.actions import Action
from president_gui.text import Message

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]


class Hint(NamedTuple):
    action: Action
    reason: Message  # one sentence


class Candidate(NamedTuple):
    action: Action
    value: float  # the expected finishing place: 1 is President, 0 is last
    first: float  # the chance of finishing first


class GradedMove(NamedTuple):
    number: int  # which of the deal's actions, from 0
    played: Action
    best: Action
    loss: float  # in value
    grade: Grade
    candidates: tuple[Candidate, ...]  # `best` first; `played` is always among them
    explanation: Message


class Luck(NamedTuple):
    """The hand as dealt, against others from that seat and title."""

    stronger_than: float  # the share of them, from 0 to 1
    value: float  # what this hand is worth in expert hands, as in Candidate
    first: float


def luck_band(stronger_than: float) -> int:
    """Which fifth of all hands this one falls in, from 0 (very weak) to 4 (very strong)."""
    return sum(stronger_than >= least for least in (0.2, 0.4, 0.6, 0.8))


class Review(NamedTuple):
    """One seat's deal, as far as it has been graded."""

    moves: tuple[GradedMove, ...]  # in the order played
    decisions: int  # how many there will be
    luck: Luck | None = None
    accuracy: float | None = None  # from 0 to 100; None until done, or if there was no real decision
    verdict: Message | None = None  # a sentence or two on luck against play, once done
    done: bool = False
