"""How a move tried again compares with the one that was made in the match."""

from president_gui.coach.advice import MARKED, GradedMove
from president_gui.coach.explain.facts import Facts
from president_gui.coach.explain.phrases import (
    name_of,
)
from president_gui.engine.actions import Action
from president_gui.engine.choices import choice_of
from president_gui.engine.view import View
from president_gui.text import Message, later, together
from president_gui.text.figures import out_of_100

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
