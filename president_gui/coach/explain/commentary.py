"""What to say of one move, in a hint or a review."""

from collections.abc import Sequence

from president_gui.coach.advice import (
    INACCURACY,
    MARKED,
    Assessment,
    Candidate,
    GradedMove,
    MistakeKind,
    free_values,
)
from president_gui.coach.analysis.decisions import Decision
from president_gui.coach.explain.facts import Facts
from president_gui.coach.explain.faults import blame, fault, kind_of
from president_gui.coach.explain.merits import merit, praise
from president_gui.coach.explain.reasons import name_of
from president_gui.engine.view import View
from president_gui.text import Message
from president_gui.text.coach import merits, review

MAX_EXPLANATION = 200  # characters of English, so that every language is told the same things
_CLOSE = 0.02  # in value


def recommendation(pick: Facts, certain: bool, names: Sequence[str] | None) -> Message:
    return praise(pick, merit(pick, certain), names, afterwards=False)


def comparison(view: View, better: Candidate, worse: Candidate) -> Message:
    """The runner-up to a hint, and the chances of both."""
    best, other = name_of(Facts(view, better.action)), name_of(Facts(view, worse.action))
    if better.first >= INACCURACY and better.first >= worse.first:
        return review.next_best_chance(other, worse.first, best, better.first)
    return review.next_best_score(other, worse.value, best, better.value)


def commented(decision: Decision, assessment: Assessment, names: Sequence[str]) -> GradedMove:
    number, view, action = decision
    best, mine = assessment.candidates[0], assessment.played
    played, better = Facts(view, mine.action), Facts(view, best.action)
    lost_cause = best.value < free_values(view.table)[-1] + INACCURACY
    kind: MistakeKind | None = None
    if assessment.grade not in MARKED:
        said = review.hopeless() if lost_cause else _approval(played, better, assessment, names)
    elif reason := fault(played, better, assessment.certain):
        said, kind = (
            _if_room(blame(played, better, reason, names), _fall(best, mine)),
            kind_of(reason, played),
        )
    else:
        said, kind = _figures(view, best, mine), "judgement"
    return GradedMove(
        number,
        action,
        best.action,
        assessment.loss,
        assessment.grade,
        assessment.candidates,
        said,
        kind,
        lost_cause,
    )


def _approval(played: Facts, best: Facts, assessment: Assessment, names: Sequence[str]) -> Message:
    reason = merit(played, certain=assessment.certain and assessment.grade == "best")
    said = None if reason.kind is merits.judgement else praise(played, reason, names, afterwards=True)
    if assessment.grade == "good":
        close = review.about_the_same if assessment.loss < _CLOSE else review.a_little_better
        return _if_room(said or review.reasonable(), close(name_of(best)))
    runner_up = assessment.candidates[1]
    if assessment.played.value - runner_up.value < _CLOSE:
        return said or review.little_to_choose(name_of(Facts(played.view, runner_up.action)))
    return said or _figures(played.view, assessment.played, runner_up)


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
