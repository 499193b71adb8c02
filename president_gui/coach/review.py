"""One seat's deal, graded move by move from what that seat could know at the time.

Putting an analysis into words needs no numpy, so the window can read a stored one by itself.
"""

from collections.abc import Sequence

from president_gui.coach.advice import Analysis, GradedMove, Review, decision, decisions
from president_gui.coach.explain.commentary import commented, verdict
from president_gui.engine.actions import Action
from president_gui.engine.view import View
from president_gui.record.match import DealRecord


def analyse(record: DealRecord, seat: int, moves: int | None = None) -> Analysis:
    """The luck of the deal, and the seat's first `moves` decisions or all of them. Raises WeightsError."""
    from president_gui.coach.analysis.grading import assess  # late, because these bring in numpy
    from president_gui.coach.analysis.luck import luck_of

    luck = luck_of(record.state.view_as_dealt(seat))
    return Analysis(luck, tuple(assess(view, played) for _, view, played in decisions(record, seat)[:moves]))


def partial_review(record: DealRecord, seat: int, names: Sequence[str], moves: int) -> Review:
    """Of the first `moves` decisions, to show while the rest are graded."""
    choices, analysis = decisions(record, seat), analyse(record, seat, moves)
    pairs = zip(choices[:moves], analysis.assessments, strict=True)
    return Review(tuple(commented(*pair, names) for pair in pairs), len(choices), analysis.luck)


def told(record: DealRecord, seat: int, names: Sequence[str], analysis: Analysis) -> Review:
    pairs = zip(decisions(record, seat), analysis.assessments, strict=True)
    moves = tuple(commented(choice, assessment, names) for choice, assessment in pairs)
    return Review(moves, len(moves), analysis.luck, verdict(analysis))


def review(record: DealRecord, seat: int, names: Sequence[str]) -> Review:
    """An unfinished deal is graded as far as it goes. Raises WeightsError."""
    return told(record, seat, names, analyse(record, seat))


def graded(number: int, view: View, played: Action, names: Sequence[str]) -> GradedMove:
    from president_gui.coach.analysis.grading import assess

    choice = decision(number, view, played)
    return commented(choice, assess(view, choice.played), names)
