"""What the reviews of a match's deals come to, for one player."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from president_gui.coach.advice import GradedMove, MistakeKind, Review, TurningPoint
from president_gui.coach.explain.summary import CAUSE_WEIGHTS
from president_gui.coach.rating import Performance, advantage, performance, strength_of
from president_gui.record.match import DealRecord, Match, identities, shown_names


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
    move: GradedMove


class Habit(NamedTuple):
    """The kind of mistake that was made most."""

    kind: MistakeKind
    times: int
    worst: Moment


class Report(NamedTuple):
    lines: tuple[DealLine, ...]
    turning_point: tuple[Moment, TurningPoint] | None = None
    habit: Habit | None = None

    @property
    def waiting(self) -> int:
        """How many deals have not been analysed yet."""
        return sum(line.luck is None for line in self.lines)

    @property
    def luck(self) -> float:
        return sum(line.luck or 0 for line in self.lines)

    @property
    def play(self) -> float:
        return sum(line.play or 0 for line in self.lines)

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
    moments = [
        Moment(line.deal, line.seat, move)
        for line in lines
        if line.deal in reviews
        for move in reviews[line.deal].moves
    ]
    turns = [
        (moment, turn)
        for moment in moments
        if (turn := reviews[moment.deal].turning_point) and turn.number == moment.move.number
    ]
    won = {line.deal for line in lines if line.place == 0}
    turn_of_match = max(turns, key=lambda pair: _importance(pair[1], pair[0].deal in won), default=None)
    return Report(lines, turn_of_match, _habit(moments))


def _line(record: DealRecord, deal: int, seat: int, review: Review | None) -> DealLine:
    assisted = seat in record.assisted or record.credited[seat].bot is not None
    line = DealLine(deal, seat, record.state.finish_order.index(seat), assisted)
    if review is None or review.luck is None:
        return line
    shown = performance(review.moves, len(record.seats))
    rivals = [strength_of(other.bot) for at, other in enumerate(record.credited) if at != seat]
    luck = (review.luck.value - 0.5) * len(rivals)
    return line._replace(luck=luck, play=advantage(shown, rivals), performance=shown)


def _importance(turn: TurningPoint, won: bool) -> float:
    """A fall in a deal that was won all the same turned nothing."""
    swing = turn.after - turn.before
    return 0 if won and swing < 0 else CAUSE_WEIGHTS[turn.cause] * abs(swing)


def _habit(moments: list[Moment]) -> Habit | None:
    """A kind that has a name comes before plain misjudgement, which says nothing about what to change."""
    slips = sorted((each for each in moments if each.move.kind), key=lambda each: -each.move.loss)
    named = [each for each in slips if each.move.kind != "judgement"] or slips
    for kind, times in Counter(each.move.kind for each in named if each.move.kind).most_common(1):
        return Habit(kind, times, next(each for each in named if each.move.kind == kind))
    return None
