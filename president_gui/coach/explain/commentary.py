"""What to say of one move, in a hint, in a review or when it is tried again, and of a whole deal."""

from collections.abc import Sequence

from president_gui.coach.advice import (
    ALIKE,
    MARKED,
    Analysis,
    Assessment,
    Candidate,
    Decision,
    GradedMove,
    MistakeKind,
    Performance,
    free_values,
)
from president_gui.coach.explain.contrasts import evidence, in_cards, in_plan, threats_to, way_out
from president_gui.coach.explain.facts import Facts
from president_gui.coach.explain.faults import Reason, fault
from president_gui.coach.explain.merits import merit, sets_apart
from president_gui.coach.explain.phrases import HANDS, name_of
from president_gui.engine.actions import Action
from president_gui.engine.choices import choice_of
from president_gui.engine.view import View
from president_gui.text import Message, later, together

_MOSTLY_WELL = 70  # accuracy


def recommendation(
    view: View, pick: Candidate, runner_up: Candidate, certain: bool, names: Sequence[str] | None
) -> Message:
    mine, other = Facts(view, pick.action), Facts(view, runner_up.action)
    if said := _advantage(mine, other, certain, names, afterwards=False):
        return said
    if pick.value - runner_up.value < 2 * ALIKE:
        return later(
            "{best.subject:capital} is a fine choice, and {other.subject} is about as good.",
            best=name_of(mine),
            other=name_of(other),
        )
    return _by_play_outs(mine)


def _advantage(
    mine: Facts, other: Facts, certain: bool, names: Sequence[str] | None, *, afterwards: bool
) -> Message | None:
    """Why the best action beats the runner-up, or the cheapest play, which a player would try first."""
    if (route := way_out(mine)) and (certain or not way_out(other)):
        return route.text
    merited = merit(mine, names, certain=certain)
    cheapest = min(mine.other_plays, key=lambda play: (play.breaks, play.cost), default=other)
    rivals = [cheapest, other] if mine.plays and cheapest.cost < mine.cost else [other]
    if all(sets_apart(merited, mine, rival) for rival in rivals):
        return merited.review if afterwards else merited.hint
    reason = next(filter(None, (_contrast(mine, rival) for rival in rivals)), None)
    return reason.text if reason else None


def _contrast(better: Facts, worse: Facts) -> Reason | None:
    return in_plan(better, worse) or in_cards(better, worse)


def _by_play_outs(best: Facts) -> Message:
    return later(
        "No simple rule decides this one. When the coach plays the deal out many times, {best.subject} "
        "does best.",
        best=name_of(best),
    )


def comparison(view: View, better: Candidate, worse: Candidate) -> Message:
    """The runner-up to a hint, on the scale that a review would grade it by."""
    other, found = (
        name_of(Facts(view, worse.action)),
        Assessment.of(view.table, [better, worse], worse, False),
    )
    if found.loss < ALIKE:
        return later("Next best is {other.subject}, which is about as good.", other=other)
    if found.grade in MARKED:
        return later("Next best is {other.subject}, which looks clearly worse.", other=other)
    return later("Next best is {other.subject}, which looks only a little worse.", other=other)


def commented(decision: Decision, assessment: Assessment, names: Sequence[str]) -> GradedMove:
    number, view, action = decision
    played, best = Facts(view, assessment.played.action), Facts(view, assessment.candidates[0].action)
    if assessment.grade not in MARKED:
        shown = threats_to(played) if assessment.stakes and assessment.grade == "best" else None
        return GradedMove(number, action, assessment, _approval(played, best, assessment, names), None, shown)
    reason = _criticism(played, best, assessment.certain, names) or Reason("judgement", _by_play_outs(best))
    kind, shown = _mistake_kind(reason.kind, played, best), evidence(reason.kind, best, played)
    return GradedMove(number, action, assessment, reason.text, kind, shown)


def _criticism(played: Facts, best: Facts, certain: bool, names: Sequence[str]) -> Reason | None:
    stated = fault(played, best, names, certain=certain)
    urgent = stated and (stated.kind == "block" or best.goes_out or played.strands)
    if not urgent and (route := way_out(best)) and (certain or not way_out(played) or not stated):
        return route
    planned = in_plan(best, played)
    if stated and planned and stated.kind == planned.kind == "waste":
        return planned  # it says what the cards were needed for
    return stated or planned or in_cards(best, played)


def _mistake_kind(shown: MistakeKind, played: Facts, best: Facts) -> MistakeKind:
    if played.gives:
        return "gift"
    # Leads that a pass would have won later were lost by spending cards now.
    return "waste" if best.passes and not best.keeps_lead and shown in ("lead", "shed") else shown


def _approval(played: Facts, best: Facts, assessment: Assessment, names: Sequence[str]) -> Message:
    if not assessment.stakes and not played.goes_out:
        if assessment.candidates[0].value < free_values(played.view.table)[-1] + ALIKE:
            return later("By now, no choice looked likely to improve your place.")
        other = next(each for each in assessment.candidates if each != assessment.played)
        return later(
            "{other.subject:capital} would have come to much the same.",
            other=name_of(Facts(played.view, other.action)),
        )
    if assessment.grade == "best":
        runner_up = Facts(played.view, assessment.candidates[1].action)
        return _advantage(played, runner_up, assessment.certain, names, afterwards=True) or _by_play_outs(
            played
        )
    if assessment.loss < ALIKE and not assessment.certain:
        return later("{best.subject:capital} comes out about the same.", best=name_of(best))
    remark = later("{best.subject:capital} was a little better.", best=name_of(best))
    reason = _criticism(played, best, assessment.certain, names)
    return Message(together, later("This was a reasonable choice."), reason.text if reason else remark)


def without_a_look(view: View, old: GradedMove, action: Action) -> Message | None:
    """For the two moves that the review has already compared."""
    choice = choice_of(view.rules, action)
    if choice == choice_of(view.rules, old.played):
        return later("That is the move you made in the match.")
    if choice == choice_of(view.rules, old.best):
        return _tried_again(Facts(view, action), old.loss, 0)
    return None


def compared(view: View, old: GradedMove, new: GradedMove) -> Message:
    """A move tried again, against the one that was made in the match."""
    return _tried_again(Facts(view, new.played), old.loss, new.loss, marked=new.grade in MARKED)


def _tried_again(facts: Facts, before: float, now: float, marked: bool = False) -> Message:
    """`before` and `now` are the two moves' losses."""
    move = name_of(facts)
    if abs(now - before) < ALIKE:
        return later("{move.subject:capital} is about as good as your move in the match.", move=move)
    if now > before:
        return later("{move.subject:capital} is worse than your move in the match.", move=move)
    said = later("{move.subject:capital} is better than your move in the match.", move=move)
    if marked:
        return Message(together, said, later("There is a better move still."))
    return said if now else Message(together, said, later("It is the best move."))


def verdict(analysis: Analysis) -> Message:
    """Luck against play, in one sentence."""
    cards = HANDS[int(analysis.luck.stronger_than * len(HANDS))]
    accuracy = Performance.of(analysis.assessments).accuracy
    if accuracy is None:
        return later("You had {cards.object}, and no choice made much difference.", cards=cards)
    if not any(move.grade in MARKED for move in analysis.assessments):
        return later("You had {cards.object}, and played them well.", cards=cards)
    if accuracy >= _MOSTLY_WELL:
        return later("You had {cards.object}, and played most of them well.", cards=cards)
    return later("You had {cards.object}, and could have got much more out of them.", cards=cards)
