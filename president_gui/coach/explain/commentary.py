"""What to say of each move in a review, and of the deal as a whole."""

from collections.abc import Sequence

from president_gui.coach.advice import Candidate, GradedMove, Luck, luck_band
from president_gui.coach.analysis.grading import Assessment
from president_gui.coach.analysis.playouts import free_values
from president_gui.coach.explain.facts import Facts
from president_gui.coach.explain.faults import blame, fault
from president_gui.coach.explain.merits import merit, praise
from president_gui.coach.explain.reasons import name_of
from president_gui.engine.table import Table
from president_gui.engine.view import View
from president_gui.text import Message
from president_gui.text.coach import merits, review

MAX_EXPLANATION = 200  # characters of English, so that every language is told the same things
_CLOSE, _NEGLIGIBLE = 0.02, 0.005  # in value


def explanation(view: View, assessment: Assessment, names: Sequence[str]) -> Message:
    best, mine = assessment.candidates[0], assessment.played
    played, better = Facts(view, mine.action), Facts(view, best.action)
    if assessment.grade in ("best", "good"):
        return _approval(played, better, assessment, names)
    if assessment.hinted:
        said = review.hint_overruled(name_of(better))
    elif reason := fault(played, better, certain=best.action in assessment.proved):
        said = blame(played, better, reason, names)
    else:
        return _figures(view, best, mine)
    return _if_room(said, _fall(best, mine))


def _approval(played: Facts, best: Facts, assessment: Assessment, names: Sequence[str]) -> Message:
    if _hopeless(played.view.table, assessment.candidates[0]):
        return review.hopeless()
    reason = merit(played, certain=played.action in assessment.proved)
    said = None if reason.kind is merits.judgement else praise(played, reason, names, afterwards=True)
    if assessment.grade == "good":
        close = review.about_the_same if assessment.loss < _CLOSE else review.a_little_better
        return _if_room(said or review.reasonable(), close(name_of(best)))
    runner_up = assessment.candidates[1]
    if assessment.played.value - runner_up.value < _CLOSE:
        return said or review.little_to_choose(name_of(Facts(played.view, runner_up.action)))
    return said or _figures(played.view, assessment.played, runner_up)


def _hopeless(table: Table, best: Candidate) -> bool:
    """Whether even the best choice all but always takes the worst place left. Praise would ring false."""
    return best.value < free_values(table)[-1] + _NEGLIGIBLE


def _first_place_shows_gap(better: Candidate, worse: Candidate) -> bool:
    return better.first - worse.first >= better.value - worse.value


def _figures(view: View, better: Candidate, worse: Candidate) -> Message:
    best, move = name_of(Facts(view, better.action)), name_of(Facts(view, worse.action))
    if _first_place_shows_gap(better, worse):
        return review.chances(best, better.first, move, worse.first)
    return review.scores(best, better.value, move, worse.value)


def _fall(better: Candidate, worse: Candidate) -> Message:
    if _first_place_shows_gap(better, worse):
        return review.chance_fell(better.first, worse.first)
    return review.score_fell(better.value, worse.value)


def _if_room(said: Message, more: Message) -> Message:
    both = review.both(said, more)
    return both if len(both.english) <= MAX_EXPLANATION else said


def verdict(luck: Luck, moves: Sequence[GradedMove]) -> Message:
    """One sentence on the cards and one on the play."""
    return review.both(review.cards_dealt(luck_band(luck.stronger_than)), _play_verdict(moves))


def _play_verdict(moves: Sequence[GradedMove]) -> Message:
    grades = [move.grade for move in moves]
    if not moves:
        return review.no_choices()
    if serious := grades.count("mistake") + grades.count("blunder"):
        return review.costly_moves(serious)
    if slips := grades.count("inaccuracy"):
        return review.small_slips(slips)
    return review.no_slip()
