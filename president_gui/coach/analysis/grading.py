"""The worth of the choices at one decision, from the view of the seat that made it."""

from typing import NamedTuple

import numpy as np

from president_gui.bots.solver.search import keeps_win
from president_gui.coach.advice import Candidate, Grade
from president_gui.coach.analysis.opinion import Opinion, opinion
from president_gui.coach.analysis.playouts import Values, free_values, seeded_by, values_after
from president_gui.engine.actions import Action
from president_gui.engine.choices import choice_of
from president_gui.engine.rules import Rules
from president_gui.engine.table import Table
from president_gui.engine.view import View

_INACCURACY, _ROUNDING = 0.05, 0.001
# Wider than the 0.10 and 0.15 of lichess, at which 3% of the expert's own moves count as mistakes.
_LOSSES: tuple[tuple[float, Grade], ...] = ((0.20, "blunder"), (0.12, "mistake"), (_INACCURACY, "inaccuracy"))
_SHORTLIST = 4
_PICKING, _MEASURING = 48, 192  # determinisations, at the start of a deal
_MOST_EFFORT = 2.5  # times as many, as the hands shrink and playing them out gets cheaper
_STANDARD_ERRORS = 2.0
# What the network's scores say about a gap in value, before any deal is played out.
_GAP_PER_SCORE, _DOUBT, _DOUBT_PER_GAP = 0.005, 0.035, 0.8


class Assessment(NamedTuple):
    candidates: tuple[Candidate, ...]  # the best first
    played: Candidate
    proved: frozenset[Action]  # sure of the best place still free
    hinted: bool  # the hint suggests the action played

    @property
    def loss(self) -> float:
        return round(self.candidates[0].value - self.played.value, 3)

    @property
    def grade(self) -> Grade:
        if self.loss == 0:
            return "best"
        return next((grade for least, grade in _LOSSES if self.loss >= least), "good")


def assess(view: View, played: Action) -> Assessment:
    """Compare a legal action with its rivals. The view seeds every sample, and no clock is read."""
    prior = _with_suits_of(played, opinion(view), view.rules)
    by_score = sorted(prior.scores, key=prior.scores.__getitem__, reverse=True)
    shortlist = list(dict.fromkeys([prior.choice, played, *by_score]))[:_SHORTLIST]
    proved = frozenset(a for a in shortlist if prior.certain and (a == prior.choice or keeps_win(view, a)))
    trial = _Trial(view, proved)

    rough = _rough_figures(shortlist, trial.run(shortlist, _PICKING), prior)
    pick = prior.choice if prior.certain else max(rough, key=lambda candidate: candidate.value).action
    measured = trial.measure(pick, played)
    # The rest are placed by how far behind the pick they came on the hands that they shared with it.
    anchor = rough[shortlist.index(pick)]
    figures = {c.action: _shifted(c, anchor, measured[pick]) for c in rough} | measured
    possible = [_possible(figure, view.table) for figure in figures.values()]
    ranked = sorted(possible, key=lambda c: (-c.value, c.action != played, c.action != pick))
    return Assessment(tuple(ranked), possible[shortlist.index(played)], proved, played == prior.choice)


class _Trial:
    """Plays actions out from one view. Each run draws fresh determinisations, which its actions share."""

    def __init__(self, view: View, proved: frozenset[Action]) -> None:
        self._view, self._proved = view, proved
        self._rng = seeded_by(view.seat, view.hand, view.counts, view.events)
        self._effort = min(_MOST_EFFORT, 52 / sum(view.counts))

    def run(self, actions: list[Action], samples: int) -> Values:
        count = int(samples * self._effort)
        values = np.full((len(actions), count), free_values(self._view.table)[0])
        if rows := [row for row, action in enumerate(actions) if action not in self._proved]:
            values[rows] = values_after(self._view, [actions[row] for row in rows], count, self._rng)
        return values

    def measure(self, pick: Action, played: Action) -> dict[Action, Candidate]:
        """Sample until the gap is either too small to mark, or beyond sampling error."""
        actions = list(dict.fromkeys([pick, played]))
        values = self.run(actions, _MEASURING)
        # A gap lies between -1 and 1, so this ends by about 1,700 samples.
        while _in_doubt(values[0] - values[-1]):
            values = np.hstack([values, self.run(actions, _MEASURING)])
        return {
            action: Candidate(action, row.mean(), (row == 1).mean())
            for action, row in zip(actions, values, strict=True)
        }


def _in_doubt(gaps: Values) -> bool:
    return bool(_INACCURACY - _ROUNDING <= gaps.mean() < _STANDARD_ERRORS * _error(gaps))


def _error(gaps: Values) -> float:
    return float(gaps.std() / len(gaps) ** 0.5)


def _rough_figures(actions: list[Action], values: Values, prior: Opinion) -> list[Candidate]:
    """A small sample is noisy, so each gap to the first action is drawn towards what the network expects."""
    figures = []
    for action, row in zip(actions, values, strict=True):
        gaps, first_gap = values[0] - row, (values[0] == 1).mean() - (row == 1).mean()
        expected = _GAP_PER_SCORE * max(0, prior.scores[actions[0]] - prior.scores[action])
        doubt = (_DOUBT + _DOUBT_PER_GAP * expected) ** 2
        trust = 1 if prior.certain else doubt / (doubt + _error(gaps) ** 2)
        pull = (1 - trust) * expected
        value = values[0].mean() - trust * gaps.mean() - pull
        first = (values[0] == 1).mean() - trust * first_gap - pull
        figures.append(Candidate(action, value, first))
    return figures


def _shifted(rough: Candidate, anchor: Candidate, measured: Candidate) -> Candidate:
    first = measured.first + rough.first - anchor.first if measured.first or rough.first > 0 else 0
    return Candidate(rough.action, measured.value + rough.value - anchor.value, first)


def _possible(figure: Candidate, table: Table) -> Candidate:
    """Rounded, and within what the free places allow, which a shifted figure need not be."""
    free = free_values(table)
    value = min(free[0], max(free[-1], float(figure.value)))
    first = min(value, max(0.0, float(figure.first), 1 - (1 - value) * (table.players - 1)))
    return Candidate(figure.action, round(value, 3), round(first, 3))


def _with_suits_of(played: Action, prior: Opinion, rules: Rules) -> Opinion:
    """The legal actions name one choice of suits, which need not be the player's."""

    def own(action: Action) -> Action:
        return played if choice_of(rules, action) == choice_of(rules, played) else action

    return Opinion(own(prior.choice), prior.certain, {own(a): s for a, s in prior.scores.items()})
