"""The move that the coach suggests, from one seat's view alone."""

from collections.abc import Sequence

from president_gui.coach.advice import Hint
from president_gui.coach.analysis.opinion import opinion
from president_gui.coach.explain.facts import Facts
from president_gui.coach.explain.merits import merit, praise
from president_gui.engine.view import View


def hint(view: View, names: Sequence[str] | None = None) -> Hint:
    """The same view always gets the same hint. Raises WeightsError, and ValueError out of turn."""
    choice, certain, _ = opinion(view)
    facts = Facts(view, choice)
    return Hint(choice, praise(facts, merit(facts, certain), names, afterwards=False))
