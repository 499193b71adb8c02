"""One seat's deal, graded move by move from what that seat could know at the time.

Putting an analysis into words needs no numpy, so the window can read a stored one by itself.
"""

from collections.abc import Generator, Sequence
from math import exp

from president_gui.coach.advice import Analysis, Assessment, GradedMove, Review
from president_gui.coach.analysis.decisions import decision, decisions
from president_gui.coach.analysis.work import Work, finish
from president_gui.coach.explain.commentary import commented
from president_gui.coach.explain.summary import turning_point, verdict
from president_gui.engine.actions import Action
from president_gui.engine.view import View
from president_gui.record.match import DealRecord

_ACCURACY_SCALE = 0.1  # the loss that scores 37 out of 100


def reviewing(
    record: DealRecord, seat: int, names: Sequence[str]
) -> Generator[Review | None, None, Analysis]:
    """Yields the review so far as it grows, and None at each pause. `told` makes the finished one."""
    from president_gui.coach.analysis.grading import assess  # late, because these bring in numpy
    from president_gui.coach.analysis.luck import luck_of

    choices, assessments = decisions(record, seat), list[Assessment]()
    moves: tuple[GradedMove, ...] = ()
    luck = yield from luck_of(record.state.view_as_dealt(seat))
    for choice in choices:
        yield Review(moves, len(choices), luck)
        assessments.append((yield from assess(choice.view, choice.played)))
        moves += (commented(choice, assessments[-1], names),)
    return Analysis(luck, tuple(assessments))


def told(record: DealRecord, seat: int, names: Sequence[str], analysis: Analysis) -> Review:
    pairs = zip(decisions(record, seat), analysis.assessments, strict=True)
    moves = tuple(commented(choice, assessment, names) for choice, assessment in pairs)
    turn = turning_point(record, seat, names, moves)
    score = accuracy([move.loss for move in moves])
    return Review(moves, len(moves), analysis.luck, score, verdict(analysis.luck, moves, turn), True, turn)


def review(record: DealRecord, seat: int, names: Sequence[str]) -> Review:
    """An unfinished deal is graded as far as it goes. Raises WeightsError."""
    return told(record, seat, names, finish(reviewing(record, seat, names)))


def grading(number: int, view: View, played: Action, names: Sequence[str]) -> Work[GradedMove]:
    from president_gui.coach.analysis.grading import assess

    choice = decision(number, view, played)
    return commented(choice, (yield from assess(view, choice.played)), names)


def graded(number: int, view: View, played: Action, names: Sequence[str]) -> GradedMove:
    return finish(grading(number, view, played, names))


def accuracy(losses: Sequence[float]) -> float | None:
    if not losses:
        return None
    return round(100 * sum(exp(-loss / _ACCURACY_SCALE) for loss in losses) / len(losses), 1)
