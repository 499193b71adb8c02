"""One seat's deal, graded move by move from what that seat could know at the time."""

from collections.abc import Iterator, Sequence
from math import exp

from president_gui.coach.advice import GradedMove, Review
from president_gui.coach.analysis.grading import assess
from president_gui.coach.analysis.luck import luck_of
from president_gui.coach.explain.commentary import explanation, verdict
from president_gui.coach.explain.facts import Facts
from president_gui.engine.actions import Action
from president_gui.engine.view import View
from president_gui.record.match import DealRecord

_ACCURACY_SCALE = 0.1  # the loss that scores 37 out of 100


def review_steps(record: DealRecord, seat: int, names: Sequence[str]) -> Iterator[Review]:
    """Growing snapshots; the last is `done`. An unfinished deal is graded as far as it goes."""
    as_dealt, choices = record.state.view_as_dealt(seat), decisions(record, seat)
    moves: tuple[GradedMove, ...] = ()
    luck = None
    for number, view in choices:
        moves += (graded(number, view, record.actions[number], names),)
        yield Review(moves, len(choices), luck)
        luck = luck or luck_of(as_dealt)  # after the first move, so that there is something to read
    luck = luck or luck_of(as_dealt)
    yield Review(
        moves, len(choices), luck, accuracy([m.loss for m in moves]), verdict(luck, moves), done=True
    )


def decisions(record: DealRecord, seat: int) -> list[tuple[int, View]]:
    """Each action at which the seat had a choice: its number, and what the seat could see.

    If a person had the seat, the moves that a bot made for them are left out.
    """
    shared = bool(record.takeovers) and seat in record.people
    return [
        (number, deal.view(seat))
        for number, deal in enumerate(record.positions()[:-1])
        if deal.turn == seat
        and len(deal.legal_actions()) > 1
        and not (shared and record.bot_at(number, seat))
    ]


def graded(number: int, view: View, played: Action, names: Sequence[str]) -> GradedMove:
    played = Facts(view, played).action  # a file need not say what a joker in a set stands for
    found = assess(view, played)
    best = found.candidates[0].action
    return GradedMove(
        number, played, best, found.loss, found.grade, found.candidates, explanation(view, found, names)
    )


def accuracy(losses: Sequence[float]) -> float | None:
    if not losses:
        return None
    return round(100 * sum(exp(-loss / _ACCURACY_SCALE) for loss in losses) / len(losses), 1)
