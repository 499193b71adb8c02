"""A review in words: each move, and the deal as a whole."""

from collections.abc import Sequence

from president_gui.coach.advice import Candidate, GradedMove, Luck, luck_band
from president_gui.coach.analysis.grading import Assessment
from president_gui.coach.analysis.playouts import free_values
from president_gui.coach.explain.facts import Facts, fill
from president_gui.coach.explain.faults import blame, fault
from president_gui.coach.explain.merits import merit, praise
from president_gui.engine.table import Table
from president_gui.engine.view import View

MAX_EXPLANATION = 200
_CLOSE, _NEGLIGIBLE = 0.02, 0.005  # in value

_FIRST = "You finish first about {high} of the time after {best}, and about {low} after {move}."
_SCORE = "Your finish score is about {high} after {best}, and about {low} after {move}."
_FIRST_BRIEFLY = "Your chance of finishing first fell from about {high} to {low}."
_SCORE_BRIEFLY = "Your finish score fell from about {high} to {low}."
_HINTED = "The hint suggests this move, but a longer look prefers {best}."
_CARDS = (
    "The cards were against you.",
    "The cards were on the weak side.",
    "The cards were about average.",
    "The cards were on the strong side.",
    "The cards were kind.",
)


def explanation(view: View, assessment: Assessment, names: Sequence[str]) -> str:
    best, mine = assessment.candidates[0], assessment.played
    played, better = Facts(view, mine.action), Facts(view, best.action)
    if assessment.grade in ("best", "good"):
        return _approval(played, better, assessment, names)
    if assessment.hinted:
        said = fill(_HINTED, {"best": better.name})
    elif reason := fault(played, better, certain=best.action in assessment.proved):
        said = blame(played, better, reason, names)
    else:
        return _figures(view, best, mine, briefly=False)
    return _if_room(said, _figures(view, best, mine, briefly=True))


def _approval(played: Facts, best: Facts, assessment: Assessment, names: Sequence[str]) -> str:
    if _hopeless(played.view.table, assessment.candidates[0]):
        return "By now, no choice looked likely to improve your place."
    reason = merit(played, certain=played.action in assessment.proved)
    said = "" if reason.kind == "judgement" else praise(played, reason, names, afterwards=True)
    if assessment.grade == "good":
        close = (
            "{Best} comes out about the same."
            if assessment.loss < _CLOSE
            else "{Best} may be a little better."
        )
        return _if_room(said or "This was a reasonable choice.", fill(close, {"best": best.name}))
    runner_up = assessment.candidates[1]
    if assessment.played.value - runner_up.value < _CLOSE:
        other = Facts(played.view, runner_up.action).name
        return said or f"There was little to choose between this and {other}."
    return said or _figures(played.view, assessment.played, runner_up, briefly=False)


def _hopeless(table: Table, best: Candidate) -> bool:
    """Whether even the best choice all but always takes the worst place left. Praise would ring false."""
    return best.value < free_values(table)[-1] + _NEGLIGIBLE


def _figures(view: View, better: Candidate, worse: Candidate, briefly: bool) -> str:
    """The chance of finishing first where that shows the gap, and otherwise the finish score."""
    words = {"best": Facts(view, better.action).name, "move": Facts(view, worse.action).name}
    if better.first - worse.first >= better.value - worse.value:
        high, low = (f"{candidate.first:.0%}" for candidate in (better, worse))
        return fill(_FIRST_BRIEFLY if briefly else _FIRST, words | {"high": high, "low": low})
    high, low = (f"{candidate.value * 100:.0f}" for candidate in (better, worse))
    return fill(_SCORE_BRIEFLY if briefly else _SCORE, words | {"high": high, "low": low})


def _if_room(text: str, more: str) -> str:
    return f"{text} {more}" if len(text) + len(more) < MAX_EXPLANATION else text


def verdict(luck: Luck, moves: Sequence[GradedMove]) -> str:
    """One sentence on the cards and one on the play."""
    return f"{_CARDS[luck_band(luck.stronger_than)]} {_play_verdict(moves)}"


def _play_verdict(moves: Sequence[GradedMove]) -> str:
    grades = [move.grade for move in moves]
    serious = grades.count("mistake") + grades.count("blunder")
    if not moves:
        return "You had no choices to make."
    if serious > 1:
        return f"There are {serious} costly moves to learn from."
    if serious:
        return "One costly move is worth a second look."
    if slips := grades.count("inaccuracy"):
        return "You made only one small slip." if slips == 1 else "You made only small slips."
    return "You played them without a slip."
