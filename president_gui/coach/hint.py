"""The move that the coach suggests, from one seat's view alone."""

from collections.abc import Sequence

from president_gui.coach.advice import Hint
from president_gui.coach.analysis.grading import weigh
from president_gui.coach.explain.commentary import comparison, recommendation
from president_gui.coach.explain.facts import Facts
from president_gui.coach.explain.merits import merit
from president_gui.engine.view import View


def hint(view: View, names: Sequence[str] | None = None) -> Hint:
    """The same view always gets the same hint. Raises WeightsError, and ValueError out of turn."""
    if len(actions := view.legal_actions()) == 1:
        return Hint(actions[0], merit(Facts(view, actions[0]), names).hint)
    (pick, runner_up, *_), prior = weigh(view)
    reason = recommendation(view, pick, runner_up, prior.certain, names)
    return Hint(pick.action, reason, comparison(view, pick, runner_up))
