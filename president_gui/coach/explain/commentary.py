"""What to say of one move, in a hint or a review."""

from collections.abc import Sequence

from president_gui.coach.advice import (
    INACCURACY,
    MARKED,
    Assessment,
    Candidate,
    GradedMove,
    MistakeKind,
    Prospects,
    free_values,
)
from president_gui.coach.analysis.decisions import Decision
from president_gui.coach.explain.contrasts import in_cost, in_plan, in_play
from president_gui.coach.explain.facts import Facts
from president_gui.coach.explain.faults import blame, fault, kind_of
from president_gui.coach.explain.merits import merit, praise, sets_apart
from president_gui.coach.explain.reasons import name_of
from president_gui.engine.view import View
from president_gui.text import Message
from president_gui.text.coach import review

MAX_EXPLANATION = 200  # characters of English, so that every language is told the same things
_CLOSE = 0.02  # in value


Seen = tuple[Prospects, Prospects] | None


def recommendation(
    view: View, pick: Candidate, runner_up: Candidate, seen: Seen, certain: bool, names: Sequence[str] | None
) -> Message:
    mine, other = Facts(view, pick.action), Facts(view, runner_up.action)
    if said := _advantage(mine, other, seen, certain, names, afterwards=False):
        return said
    if pick.value - runner_up.value < _CLOSE:
        return review.close_call(name_of(mine), name_of(other))
    return _figures(view, pick, runner_up)


def _advantage(
    mine: Facts, other: Facts, seen: Seen, certain: bool, names: Sequence[str] | None, *, afterwards: bool
) -> Message | None:
    """Why the best action, and not the runner-up, nor the cheapest play, which is what a player would try."""
    reason = merit(mine, certain)
    cheapest = min(mine.other_plays, key=lambda play: (play.breaks, play.cost), default=other)
    rivals = [cheapest, other] if mine.plays and cheapest.cost < mine.cost else [other]
    if all(sets_apart(reason, mine, rival) for rival in rivals):
        return praise(mine, reason, names, afterwards=afterwards)
    return (
        in_plan(mine, other)
        or (seen and in_play(mine, other, seen, names, marked=False))
        or in_cost(mine, other)
        or in_plan(mine, rivals[0])
    )


def comparison(view: View, better: Candidate, worse: Candidate) -> Message:
    """The runner-up to a hint, and the chances of both."""
    best, other = name_of(Facts(view, better.action)), name_of(Facts(view, worse.action))
    shown = review.out_of_100
    if better.first >= INACCURACY and shown(better.first) > shown(worse.first):
        return review.next_best_chance(other, worse.first, best, better.first)
    if shown(better.value) > shown(worse.value):
        return review.next_best_score(other, worse.value, best, better.value)
    return review.next_best_level(other, better.value)


def commented(decision: Decision, assessment: Assessment, names: Sequence[str]) -> GradedMove:
    number, view, action = decision
    best, mine = assessment.candidates[0], assessment.played
    played, better = Facts(view, mine.action), Facts(view, best.action)
    lost_cause = best.value < free_values(view.table)[-1] + INACCURACY
    kind: MistakeKind | None = None
    if assessment.grade not in MARKED:
        said = review.hopeless() if lost_cause else _approval(played, better, assessment, names)
    else:
        said, kind = _criticism(played, better, assessment, names)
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


def _criticism(
    played: Facts, best: Facts, assessment: Assessment, names: Sequence[str]
) -> tuple[Message, MistakeKind]:
    """A plain fact if there is one, backed by what the play-outs showed, or else by the figures."""
    fall, seen = _fall(assessment.candidates[0], assessment.played), assessment.prospects
    reason = fault(played, best, assessment.certain)
    stated = blame(played, best, reason, names) if reason else in_plan(best, played)
    shown = seen and in_play(best, played, seen, names, marked=not stated)
    said = stated or shown or in_cost(best, played)
    if said is None:
        return _figures(played.view, assessment.candidates[0], assessment.played), "judgement"
    kind = kind_of(said.kind, played, best)
    backed = _if_room(said, shown) if stated and shown and kind not in ("finish", "block") else said
    return _if_room(said, fall) if backed is said else backed, kind


def _approval(played: Facts, best: Facts, assessment: Assessment, names: Sequence[str]) -> Message:
    if assessment.grade == "good":
        # However little it cost, a sure finish that was let go is not to be praised.
        if (best.goes_out or assessment.certain) and (missed := fault(played, best, assessment.certain)):
            return blame(played, best, missed, names)
        reason = merit(played, certain=False)
        own = sets_apart(reason, played, best)
        close = review.about_the_same if assessment.loss < _CLOSE else review.a_little_better
        return _if_room(
            praise(played, reason, names, afterwards=True) if own else review.reasonable(),
            close(name_of(best)),
        )
    runner_up = assessment.candidates[1]
    other = Facts(played.view, runner_up.action)
    if said := _advantage(played, other, assessment.prospects, assessment.certain, names, afterwards=True):
        return said
    if assessment.played.value - runner_up.value < _CLOSE:
        return review.little_to_choose(name_of(other))
    return _figures(played.view, assessment.played, runner_up)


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
