"""A player's strength, from the choices that they made and not from where the cards let them finish.

`python -m tools.bench_rating fit` gives the measured constants here.
"""

from bisect import bisect
from collections.abc import Sequence
from math import hypot, sqrt
from typing import NamedTuple

from president_gui.coach.advice import Performance
from president_gui.record.levels import LEVELS

TENFOLD = 1000  # a player rated this much higher finishes ahead ten times as often as behind
STRENGTHS = {"random": 260, "greedy": 1030} | {name: level.rating for name, level in LEVELS.items()}
RANKS = (1000, 1100, 1200, 1300, 1400)  # where each rank above the first begins
# The share of the stakes that each kind of play gives up, the strongest first.
ANCHORS = ((0.079, STRENGTHS["expert"]), (0.31, STRENGTHS["greedy"]), (0.548, STRENGTHS["random"]))
USUAL_STAKES = 5.0  # of a deal
NOISE = 0.33  # the standard deviation of what is given up, for each unit of stakes

REMEMBERED = 150  # deals
HALF_LIFE = 50  # deals
RATED_AFTER = 10  # deals
_START = 0.29  # the share that a newcomer is taken to give up, with the weight of one deal
_ANCHOR_DOUBT = 120  # the margin of the anchors themselves, which no number of deals removes
_Z_95 = 1.96
_LOWEST = 100


class Rating(NamedTuple):
    value: int
    margin: int  # half of the 95% interval
    deals: int

    @property
    def provisional(self) -> bool:
        """It rests on too few deals to be shown."""
        return self.deals < RATED_AFTER


def rank_of(rating: int) -> int:
    """0 for a citizen, and one more for each of `RANKS` that has been reached."""
    return bisect(RANKS, rating)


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
    if not deal.stakes:
        return 0
    played = strength(deal.lost / deal.stakes)
    return sum(chance_ahead(played, rival) - 0.5 for rival in rivals) * deal.stakes / USUAL_STAKES
