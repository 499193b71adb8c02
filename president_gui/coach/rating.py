"""A player's strength, from the choices that they made and not from where the cards let them finish.

`python -m tools.bench_rating fit` gives the measured constants here.
"""

from bisect import bisect
from collections.abc import Sequence
from math import hypot, sqrt
from typing import NamedTuple, Protocol

from president_gui.coach.advice import Candidate

TENFOLD = 1000  # a player rated this much higher finishes ahead ten times as often as behind
STRENGTHS = {"random": 260, "greedy": 1030, "easy": 1080, "medium": 1200, "hard": 1340, "expert": 1430}
STRENGTHS["master"] = 1450  # estimated from its small gain on the expert
# The share of the stakes that each kind of play gives up, the strongest first.
ANCHORS = ((0.027, STRENGTHS["expert"]), (0.102, STRENGTHS["greedy"]), (0.186, STRENGTHS["random"]))
USUAL_STAKES = 5.9  # of a deal
CROWDING = 0.5  # how fast losses shrink as the table grows, as a power of its size
NOISE = 0.13  # the standard deviation of what is given up, for each unit of stakes

REMEMBERED = 150  # deals
HALF_LIFE = 50  # deals
SETTLED_AFTER = 24  # deals
_START = 0.095  # the share that a newcomer is taken to give up, with the weight of one deal
_ANCHOR_DOUBT = 120  # the margin of the anchors themselves, which no number of deals removes
_Z_95 = 1.96
_LOWEST = 100


class Weighed(Protocol):
    """A graded move, or the assessment behind it."""

    @property
    def loss(self) -> float: ...

    @property
    def candidates(self) -> tuple[Candidate, ...]: ...


class Performance(NamedTuple):
    """One deal: how much hung on the player's choices, and how much of that they gave up.

    A hand that wins or loses whatever is played has no stakes, so it moves no rating.
    """

    lost: float
    stakes: float


class Rating(NamedTuple):
    value: int
    margin: int  # half of the 95% interval
    deals: int

    @property
    def provisional(self) -> bool:
        return self.deals < SETTLED_AFTER


def performance(moves: Sequence[Weighed], players: int) -> Performance:
    """A loss counts by its square root, since what an error costs depends largely on the position."""
    stakes = sum(_at_stake(move.candidates) for move in moves) * (4 / players) ** CROWDING
    return Performance(round(sum(sqrt(max(0, move.loss)) for move in moves), 3), round(stakes, 3))


def _at_stake(options: Sequence[Candidate]) -> float:
    """1 while the deal hangs in the balance, and 0 once it is won or lost whatever is played."""
    best = options[0].value
    return 2 * sqrt(max(0, best * (1 - best))) if best > options[-1].value else 0


def rate(performances: Sequence[Performance]) -> Rating:
    """Oldest first. Older deals fade, so that the rating follows a player who improves."""
    lost, stakes, variance = _START * USUAL_STAKES, USUAL_STAKES, USUAL_STAKES
    for age, deal in enumerate(reversed(performances[-REMEMBERED:])):
        weight = 0.5 ** (age / HALF_LIFE)
        lost += weight * deal.lost
        stakes += weight * deal.stakes
        variance += weight**2 * deal.stakes
    share, doubt = lost / stakes, _Z_95 * NOISE * sqrt(variance) / stakes
    margin = hypot((strength(share - doubt) - strength(share + doubt)) / 2, _ANCHOR_DOUBT)
    return Rating(round(strength(share)), round(margin), len(performances))


def strength(share: float) -> float:
    """Of a player who gives up this share of the stakes: on the line between the nearest two anchors."""
    after = min(len(ANCHORS) - 1, max(1, bisect([anchor for anchor, _ in ANCHORS], share)))
    (low, stronger), (high, weaker) = ANCHORS[after - 1 : after + 1]
    return max(_LOWEST, stronger + (weaker - stronger) * (share - low) / (high - low))


def strength_of(level: str | None) -> int:
    """A person is taken to be a medium player."""
    return STRENGTHS[level or "medium"]


def chance_ahead(rating: float, rival: float) -> float:
    """Of finishing a deal ahead of one rival."""
    return 1 / (1 + 10 ** ((rival - rating) / TENFOLD))


def advantage(deal: Performance, rivals: Sequence[float]) -> float:
    """The places that play like this gains on these rivals, in a deal with so much at stake."""
    stakes = max(deal.stakes, deal.lost)  # a sure win has no stakes, but can be thrown away
    if not stakes:
        return 0
    played = strength(deal.lost / stakes)
    return sum(chance_ahead(played, rival) - 0.5 for rival in rivals) * stakes / USUAL_STAKES
