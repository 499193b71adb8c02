"""How much a move lost against the coach's pick, from the view of the seat that made it."""

from functools import lru_cache

from president_gui.coach.advice import INACCURACY, Assessment, Candidate, free_values
from president_gui.coach.analysis.playouts import Outcomes, seeded_by
from president_gui.coach.analysis.weighing import (
    Weighing,
    candidate,
    clamped,
    gap_between,
    play_out,
    proved,
    standard_error,
    weigh,
)
from president_gui.engine.actions import Action
from president_gui.engine.choices import choice_of
from president_gui.engine.view import View

_GUESSES = 200  # at the start of a deal; twice as many more if the move may be marked
_STANDARD_ERRORS = 2.0
_LEAST_SQUANDERED = 0.01  # in value


@lru_cache(maxsize=256)  # enough for a deal in which every seat is a person
def assess(view: View, played: Action) -> Assessment:
    """`played` is legal, with its jokers named. If it is the coach's pick, it is the best."""
    weighing = weigh(view)
    # The legal actions name one choice of suits, which need not be the player's.
    choice = choice_of(view.rules, played)
    listed = next(action for action in weighing.prior.scores if choice_of(view.rules, action) == choice)
    if listed == weighing.pick:
        mine = weighing.candidates[0]._replace(action=played)
        seen = weighing.prospects[0], weighing.prospects[1]
        return Assessment((mine, *weighing.candidates[1:]), mine, weighing.prior.certain, prospects=seen)
    outcomes = _compared(view, weighing, listed)
    return _assessment(view, weighing, listed, played, outcomes)


def _compared(view: View, weighing: Weighing, played: Action) -> Outcomes:
    """Plays both out on new guesses, since the pick may have been lucky on those that chose it."""
    rng = seeded_by("comparing", view.seat, view.hand, view.counts, view.events)
    actions = [weighing.pick, played]
    outcomes = play_out(view, weighing.prior, actions, _GUESSES, rng)
    gaps = outcomes.values[0] - outcomes.values[1]
    if (error := standard_error(gaps)) and gaps.mean() + error > _least_marked(view, outcomes):
        outcomes = outcomes.joined(play_out(view, weighing.prior, actions, 2 * _GUESSES, rng))
    return outcomes


def _least_marked(view: View, outcomes: Outcomes) -> float:
    """The smallest loss that is marked. With little left to play for, that is half of what is left."""
    hope = float(outcomes.values[0].mean()) - free_values(view.table)[-1]
    return max(_LEAST_SQUANDERED, min(INACCURACY, hope / 2))


def _assessment(
    view: View, weighing: Weighing, listed: Action, played: Action, outcomes: Outcomes
) -> Assessment:
    (picks, mine), prior, table = outcomes.values, weighing.prior, view.table
    gaps = picks - mine
    gap = gap_between(prior, weighing.pick, listed, gaps)
    clear = gaps.mean() > _STANDARD_ERRORS * standard_error(gaps)
    own = candidate(played, mine, mine.mean(), table)
    pick = candidate(weighing.pick, picks, own.value + gap if not prior.certain else picks.mean(), table)

    rough = weighing.candidates[0]
    others = [
        clamped(
            Candidate(action, value + pick.value - rough.value, first and first + pick.first - rough.first),
            table,
        )
        for action, value, first in weighing.candidates[1:]
        if action != listed
    ]
    ranked = sorted([own, pick, *others], key=lambda option: -option.value)
    if ranked[0] is own:
        return Assessment(tuple(ranked), own, proved(view, prior, listed))
    squandered = clear and pick.value - own.value >= _least_marked(view, outcomes)
    prospects = outcomes.prospects(0, view), outcomes.prospects(1, view)
    return Assessment(tuple(ranked), own, prior.certain, bool(squandered), prospects)
