"""What to say of one move: in a hint, in a review, or when it is tried again."""

from collections.abc import Sequence

from president_gui.coach.advice import (
    INACCURACY,
    MARKED,
    Assessment,
    Candidate,
    Decision,
    GradedMove,
    MistakeKind,
    Prospects,
    free_values,
)
from president_gui.coach.explain.contrasts import in_cost, in_plan, in_play
from president_gui.coach.explain.facts import Facts
from president_gui.coach.explain.faults import fault
from president_gui.coach.explain.merits import merit, sets_apart
from president_gui.coach.explain.phrases import name_of
from president_gui.coach.explain.summary import change
from president_gui.engine.actions import Action
from president_gui.engine.choices import choice_of
from president_gui.engine.view import View
from president_gui.text import Message, later, together
from president_gui.text.formats import out_of_100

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
        return later(
            "It is close, but the coach prefers {best.object} to {other.dative}.",
            best=name_of(mine),
            other=name_of(other),
        )
    return _figures(view, pick, runner_up)


def _advantage(
    mine: Facts, other: Facts, seen: Seen, certain: bool, names: Sequence[str] | None, *, afterwards: bool
) -> Message | None:
    """Why the best action beats the runner-up, or the cheapest play, which a player would try first."""
    merited = merit(mine, names, certain=certain)
    cheapest = min(mine.other_plays, key=lambda play: (play.breaks, play.cost), default=other)
    rivals = [cheapest, other] if mine.plays and cheapest.cost < mine.cost else [other]
    if all(sets_apart(merited, mine, rival) for rival in rivals):
        return merited.review if afterwards else merited.hint
    reason = (
        in_plan(mine, other)
        or (seen and in_play(mine, other, seen, names, marked=False))
        or in_cost(mine, other)
        or in_plan(mine, rivals[0])
    )
    return reason.text if reason else None


def comparison(view: View, better: Candidate, worse: Candidate) -> Message:
    """The runner-up to a hint, and the chances of both."""
    best, other = name_of(Facts(view, better.action)), name_of(Facts(view, worse.action))
    if better.first >= INACCURACY and out_of_100(better.first) > out_of_100(worse.first):
        return later(
            "Next best is {other.subject}, which wins {low}% of the time, against {high}% for {best.object}.",
            other=other,
            low=out_of_100(worse.first),
            best=best,
            high=out_of_100(better.first),
        )
    if out_of_100(better.value) > out_of_100(worse.value):
        return later(
            "Next best is {other.subject}, with a finish score of {low}, against {high} for {best.object}.",
            other=other,
            low=out_of_100(worse.value),
            best=best,
            high=out_of_100(better.value),
        )
    return later(
        "Next best is {other.subject}, which is about as good: both have a finish score of {score}.",
        other=other,
        score=out_of_100(better.value),
    )


def commented(decision: Decision, assessment: Assessment, names: Sequence[str]) -> GradedMove:
    number, view, action = decision
    best, mine = assessment.candidates[0], assessment.played
    played, better = Facts(view, mine.action), Facts(view, best.action)
    lost_cause = best.value < free_values(view.table)[-1] + INACCURACY
    kind: MistakeKind | None = None
    if assessment.grade in MARKED:
        said, kind = _criticism(played, better, assessment, names)
    elif lost_cause:
        said = later("By now, no choice looked likely to improve your place.")
    else:
        said = _approval(played, better, assessment, names)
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
    stated = fault(played, best, names, certain=assessment.certain) or in_plan(best, played)
    shown = seen and in_play(best, played, seen, names, marked=not stated)
    reason = stated or shown or in_cost(best, played)
    if reason is None:
        return _figures(played.view, assessment.candidates[0], assessment.played), "judgement"
    kind = _mistake_kind(reason.kind, played, best)
    backing = [shown.text, fall] if stated and shown and kind not in ("finish", "block") else [fall]
    return _with_first_that_fits(reason.text, *backing), kind


def _mistake_kind(shown: MistakeKind, played: Facts, best: Facts) -> MistakeKind:
    if played.gives:
        return "gift"
    # Leads that a pass would have won later were lost by spending cards now.
    return "waste" if best.passes and not best.keeps_lead and shown in ("lead", "shed") else shown


def _approval(played: Facts, best: Facts, assessment: Assessment, names: Sequence[str]) -> Message:
    if assessment.grade == "good":
        # Never praise a move that gave up a sure finish, however little it cost.
        sure = best.goes_out or assessment.certain
        if sure and (missed := fault(played, best, names, certain=assessment.certain)):
            return missed.text
        merited = merit(played, names)
        praise = (
            merited.review if sets_apart(merited, played, best) else later("This was a reasonable choice.")
        )
        if assessment.loss < _CLOSE:
            remark = later("{best.subject:capital} comes out about the same.", best=name_of(best))
        else:
            remark = later("{best.subject:capital} may be a little better.", best=name_of(best))
        return _with_first_that_fits(praise, remark)
    runner_up = assessment.candidates[1]
    other = Facts(played.view, runner_up.action)
    if said := _advantage(played, other, assessment.prospects, assessment.certain, names, afterwards=True):
        return said
    if assessment.played.value - runner_up.value < _CLOSE:
        return later("There was little to choose between this and {other.dative}.", other=name_of(other))
    return _figures(played.view, assessment.played, runner_up)


def _first_place_shows_gap(better: Candidate, worse: Candidate) -> bool:
    return better.first - worse.first >= better.value - worse.value


def _figures(view: View, better: Candidate, worse: Candidate) -> Message:
    best, move = name_of(Facts(view, better.action)), name_of(Facts(view, worse.action))
    if _first_place_shows_gap(better, worse):
        return later(
            "You finish first about {high}% of the time after {best.dative}, and about {low}% after "
            "{move.dative}.",
            best=best,
            high=out_of_100(better.first),
            move=move,
            low=out_of_100(worse.first),
        )
    return later(
        "Your finish score is about {high} after {best.dative}, and about {low} after {move.dative}.",
        best=best,
        high=out_of_100(better.value),
        move=move,
        low=out_of_100(worse.value),
    )


def _fall(better: Candidate, worse: Candidate) -> Message:
    if _first_place_shows_gap(better, worse):
        return change(better.first, worse.first, in_chance=True)
    return change(better.value, worse.value, in_chance=False)


def _with_first_that_fits(said: Message, *additions: Message) -> Message:
    longer = (Message(together, said, more) for more in additions)
    return next((each for each in longer if len(each.english) <= MAX_EXPLANATION), said)


_ALIKE = 0.02  # in value


def without_a_look(view: View, old: GradedMove, action: Action) -> Message | None:
    """For the two moves that the review has already compared."""
    choice = choice_of(view.rules, action)
    if choice == choice_of(view.rules, old.played):
        return later("That is the move you made in the match.")
    if choice == choice_of(view.rules, old.best):
        return compared(view, old, old._replace(played=action, loss=0, grade="best"))
    return None


def compared(view: View, old: GradedMove, new: GradedMove) -> Message:
    """It quotes the same figures that the review's screen shows."""
    best = old.candidates[0].value
    before, now = best - old.loss, min(best, max(0, _value_in_review(view, old, new)))
    move = name_of(Facts(view, new.played))
    if abs(now - before) < _ALIKE:
        said = later(
            "{move.subject:capital} is about as good as your move in the match: a finish score of {now}, "
            "against {before}.",
            move=move,
            now=out_of_100(now),
            before=out_of_100(before),
        )
    elif now > before:
        said = later(
            "{move.subject:capital} is better than your move in the match: a finish score of {now}, against "
            "{before}.",
            move=move,
            now=out_of_100(now),
            before=out_of_100(before),
        )
    else:
        said = later(
            "{move.subject:capital} is worse than your move in the match: a finish score of {now}, against "
            "{before}.",
            move=move,
            now=out_of_100(now),
            before=out_of_100(before),
        )
    if new.grade == "best" and now >= best:
        return Message(together, said, later("It is the best move."))
    if new.grade in MARKED and now > before:
        return Message(together, said, later("There is a better move still."))
    return said


def _value_in_review(view: View, old: GradedMove, new: GradedMove) -> float:
    """A move that the review does not list is placed by its gap to the best one that both list."""
    listed, fresh = (
        {choice_of(view.rules, each.action): each.value for each in move.candidates} for move in (old, new)
    )
    if (tried := choice_of(view.rules, new.played)) in listed:
        return listed[tried]
    shared = next((choice for choice in fresh if choice in listed), None)
    if shared is None:
        return old.candidates[0].value - new.loss
    return listed[shared] + fresh[tried] - fresh[shared]
