"""What the reviews of a match's deals come to, for one player."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from president_gui.coach.advice import (
    MARKED,
    GradedMove,
    MistakeKind,
    Performance,
    Review,
    listed_moves,
    to_learn_from,
)
from president_gui.coach.rating import advantage, strength_of
from president_gui.record.match import DealRecord, Match, identities, shown_names

Cause = Literal["mistake", "bad luck", "good luck"]

_LEAST_LUCK = 0.15  # in value: a smaller swing is the ordinary run of a deal
# Mistakes count most, since a player can learn from them, and then bad luck more than good.
_CAUSE_WEIGHTS: dict[Cause, float] = {"mistake": 2, "bad luck": 1, "good luck": 0.4}


class DealLine(NamedTuple):
    """`luck` and `play` are in places, above an average seat. They are None until the deal is analysed."""

    deal: int
    seat: int
    place: int
    assisted: bool
    luck: float | None = None
    play: float | None = None
    performance: Performance | None = None


class Moment(NamedTuple):
    deal: int
    seat: int
    listed_as: int  # which of the seat's moves, from 1, as a review lists them
    move: GradedMove


class Habit(NamedTuple):
    """The kind of mistake that was made most."""

    kind: MistakeKind
    times: int
    worst: Moment


class Swing(NamedTuple):
    """A mistake is at the move, and luck is between it and the next."""

    moment: Moment
    cause: Cause
    size: float  # in value


class Report(NamedTuple):
    lines: tuple[DealLine, ...]
    lesson: Moment | None = None  # the marked move with most to teach
    turning_point: Swing | None = None
    habit: Habit | None = None

    @property
    def waiting(self) -> int:
        """How many deals have not been analysed yet."""
        return sum(line.luck is None for line in self.lines)

    @property
    def performances(self) -> list[Performance]:
        """Of the deals that count for a rating."""
        return [line.performance for line in self.lines if line.performance and not line.assisted]


def people(match: Match) -> dict[int, str]:
    """Whoever played a finished deal in person, by identity, with their last name as it is shown."""
    return {
        identities(deal.seats)[seat]: shown_names(deal.credited)[seat]
        for deal in match.deals[: len(match.results)]
        for seat in deal.people
    }


def sittings(match: Match, player: int) -> list[tuple[int, int]]:
    """Each finished deal that this player had a hand in, with their seat."""
    return [
        (number, seat)
        for number, deal in enumerate(match.deals[: len(match.results)])
        for seat in deal.people
        if identities(deal.seats)[seat] == player
    ]


def report(match: Match, player: int, reviews: Mapping[int, Review]) -> Report:
    """`reviews` are the player's, by deal. Any may be missing."""
    lines = tuple(
        _line(match.deals[deal], deal, seat, reviews.get(deal)) for deal, seat in sittings(match, player)
    )
    moments: list[Moment] = []
    swings: list[Swing] = []
    for line in lines:
        if line.deal in reviews:
            record = match.deals[line.deal]
            listed = listed_moves(record, line.seat)
            own = [
                Moment(line.deal, line.seat, listed.index(move.number) + 1, move)
                for move in reviews[line.deal].moves
            ]
            moments += own
            swings += _swings(own, line.place, len(record.seats))
    marked = [moment for moment in moments if moment.move.grade in MARKED]
    return Report(
        lines,
        max(marked, key=lambda moment: to_learn_from(moment.move), default=None),
        max(swings, key=lambda swing: _CAUSE_WEIGHTS[swing.cause] * swing.size, default=None),
        _habit(marked),
    )


def _line(record: DealRecord, deal: int, seat: int, review: Review | None) -> DealLine:
    assisted = seat in record.assisted or record.credited[seat].bot is not None
    line = DealLine(deal, seat, record.state.finish_order.index(seat), assisted)
    if review is None or review.luck is None:
        return line
    rivals = [strength_of(other.bot) for at, other in enumerate(record.credited) if at != seat]
    luck = (review.luck.value - 0.5) * len(rivals)
    return line._replace(
        luck=luck, play=advantage(review.performance, rivals), performance=review.performance
    )


def _swings(moments: list[Moment], place: int, players: int) -> Iterator[Swing]:
    """Of one deal. If it was won, no fall turned it."""
    values = [moment.move.assessment.candidates[0].value for moment in moments] + [1 - place / (players - 1)]
    for moment, after in zip(moments, values[1:], strict=True):
        luck = after - moment.move.assessment.played.value
        if place and moment.move.grade in MARKED:
            yield Swing(moment, "mistake", moment.move.loss)
        if luck >= _LEAST_LUCK or (place and luck <= -_LEAST_LUCK):
            yield Swing(moment, "good luck" if luck > 0 else "bad luck", abs(luck))


def _habit(marked: list[Moment]) -> Habit | None:
    """A kind that has a name comes before plain misjudgement, which says nothing about what to change."""
    slips = sorted(marked, key=lambda each: -each.move.loss)
    named = [each for each in slips if each.move.kind != "judgement"] or slips
    for kind, times in Counter(each.move.kind for each in named if each.move.kind).most_common(1):
        return Habit(kind, times, next(each for each in named if each.move.kind == kind))
    return None
