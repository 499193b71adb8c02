"""Picks the best move in a position, and measures what another move loses against it."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from president_gui.bots.lookahead import QUICK, effort
from president_gui.bots.neural.players import NetworkBot
from president_gui.bots.solver.search import certain_win, keeps_win
from president_gui.bots.tactics import safe_actions, strands
from president_gui.coach.advice import ALIKE, INACCURACY, Assessment, Candidate, free_values, stakes_at
from president_gui.coach.analysis.playouts import Values, seeded_by, values_after
from president_gui.engine.actions import Action
from president_gui.engine.choices import choice_of
from president_gui.engine.table import Table
from president_gui.engine.view import View

_SHORTLIST = 3
_PLAUSIBLE = -7.0  # in score: an action that the network likes less is tried only as the runner-up
_GUESSES = 200  # to compare a move with the pick; twice as many more if it may be marked
_OVERRULING = 0.01  # in value: for less than this, the network's own choice stands

# The gap in value that the network's scores predict, and the standard deviation of that prediction.
_GAP_PER_SCORE, _MOST_EXPECTED = 0.004, 0.1
_DOUBT, _DOUBT_PER_GAP = 0.035, 0.8
# The play-outs' opponents are not the real ones, so this share of their spread never averages out.
_MODEL_ERROR = 0.07
# A gap that varies this much depends on the opponents, and only this share of it holds against others.
_CARRIES_OVER, _DEPENDENT_SPREAD = 0.6, 0.15


class Opinion(NamedTuple):
    """What the network and the solver say, before any deal is played out."""

    choice: Action
    certain: bool  # the choice is proved to make sure of the best place still free
    scores: dict[Action, float]  # for every legal action, the network's log-odds against its favourite


def opinion(view: View) -> Opinion:
    actions = view.legal_actions()
    if not actions:
        raise ValueError("A hint can only be given to the player whose turn it is.")
    scores = NetworkBot(0).scores([view], [actions])[0]
    favourite = max(safe_actions(view, actions), key=scores.__getitem__)
    winning = certain_win(view)
    if winning is None:
        return Opinion(favourite, False, scores)
    # Of several ways to win, the plainest is to go out now.
    out = [action for action in actions if action.cards == view.hand and not strands(view, action)]
    plainest = next((action for action in out if action.kind == "play"), favourite)
    return Opinion(plainest if plainest == winning or keeps_win(view, plainest) else winning, True, scores)


def standard_error(gaps: Values) -> float:
    return float(gaps.std() / len(gaps) ** 0.5)


def estimated_gap(gaps: Values, score_gap: float) -> float:
    """The best estimate of how much better one action is than another, given each play-out's difference.

    The best of several noisy means tends to be a lucky one. So the mean is averaged with the network's
    prediction, and the noisier it is, the less it counts. A gap that is the same in every play-out is kept.
    """
    expected = max(-_MOST_EXPECTED, min(_MOST_EXPECTED, _GAP_PER_SCORE * score_gap))
    doubt = (_DOUBT + _DOUBT_PER_GAP * abs(expected)) ** 2
    noise = standard_error(gaps) ** 2 + (_MODEL_ERROR * float(gaps.std())) ** 2
    blended = expected + (float(gaps.mean()) - expected) * doubt / (doubt + noise)
    return blended * (1 - (1 - _CARRIES_OVER) * min(1, float(gaps.std()) / _DEPENDENT_SPREAD))


class Weighing(NamedTuple):
    candidates: tuple[Candidate, ...]  # the pick first
    prior: Opinion

    @property
    def pick(self) -> Action:
        return self.candidates[0].action


@lru_cache
def weigh(view: View) -> Weighing:
    """The view seeds every sample and no clock is read, so a position always gets the same opinion."""
    prior = opinion(view)
    shortlist = _shortlist(view, prior)
    rng = seeded_by("weighing", view.seat, view.hand, view.counts, view.events)
    values = play_out(view, prior, shortlist, QUICK // len(shortlist), rng)
    safe = safe_actions(view, view.legal_actions())
    gaps = [
        gap_between(prior, prior.choice, action, values[0] - row)
        for action, row in zip(shortlist, values, strict=True)
    ]
    allowed = [0] if prior.certain else [index for index, action in enumerate(shortlist) if action in safe]
    pick = min(allowed, key=lambda index: gaps[index] + _OVERRULING * bool(index))
    order = sorted(range(len(shortlist)), key=lambda index: (index != pick, gaps[index]))
    # Measure from the network's choice: it was chosen before the play-outs, so its mean is unbiased.
    worth = [float(values[0].mean()) - max(gap, gaps[pick]) for gap in gaps]
    return Weighing(tuple(candidate(shortlist[index], worth[index], view.table) for index in order), prior)


def _shortlist(view: View, prior: Opinion) -> list[Action]:
    others = sorted((a for a in prior.scores if a != prior.choice), key=lambda a: -prior.scores[a])
    more = [action for action in others[1 : _SHORTLIST - 1] if prior.scores[action] > _PLAUSIBLE]
    return [prior.choice, *others[:1], *more]


def gap_between(prior: Opinion, better: Action, worse: Action, gaps: Values) -> float:
    """How much better `better` is. If it is a proved win, the plain mean needs no correction."""
    return (
        float(gaps.mean())
        if prior.certain
        else estimated_gap(gaps, prior.scores[better] - prior.scores[worse])
    )


def proved(view: View, prior: Opinion, action: Action) -> bool:
    """Whether it makes sure of the best place still free."""
    return prior.certain and (action == prior.choice or keeps_win(view, action))


def play_out(
    view: View, prior: Opinion, actions: list[Action], guesses: int, rng: np.random.Generator
) -> Values:
    """`guesses` deals for each action. A proved win counts as one even where a play-out went wrong."""
    values = values_after(view, actions, max(2, int(guesses * effort(view))), rng)
    for row, action in zip(values, actions, strict=True):
        if proved(view, prior, action):
            row[:] = free_values(view.table)[0]
    return values


def candidate(action: Action, value: float, table: Table) -> Candidate:
    """Rounds the value, and keeps it within what the free places allow."""
    free = free_values(table)
    return Candidate(action, round(min(free[0], max(free[-1], float(value))), 3))


@lru_cache(maxsize=256)  # enough for a deal in which every seat is a person
def assess(view: View, played: Action) -> Assessment:
    """`played` is legal, with its jokers named. If it is the coach's pick, it is the best."""
    weighing, table = weigh(view), view.table
    prior, (rough, *others) = weighing.prior, weighing.candidates
    # The legal actions name one choice of suits, which need not be the player's.
    choice = choice_of(view.rules, played)
    listed = next(action for action in prior.scores if choice_of(view.rules, action) == choice)
    if listed == weighing.pick:
        own = rough._replace(action=played)
        return Assessment.of(table, [own, *others], own, prior.certain)

    picks, mine = _compared(view, weighing, listed)
    own = candidate(played, mine.mean(), table)
    pick = candidate(
        weighing.pick, mine.mean() + gap_between(prior, weighing.pick, listed, picks - mine), table
    )
    shifted = [
        candidate(action, value + pick.value - rough.value, table)
        for action, value in others
        if action != listed
    ]
    ranked = sorted([own, pick, *shifted], key=lambda option: -option.value)
    return Assessment.of(
        table, ranked, own, proved(view, prior, listed) if ranked[0] is own else prior.certain
    )


def _compared(view: View, weighing: Weighing, played: Action) -> Values:
    """Plays both out on new guesses, since the pick may have been lucky on those that chose it."""
    rng = seeded_by("comparing", view.seat, view.hand, view.counts, view.events)
    actions = [weighing.pick, played]
    values = play_out(view, weighing.prior, actions, _GUESSES, rng)
    gaps = values[0] - values[1]
    least_marked = max(ALIKE, INACCURACY**2 * stakes_at(view.table, float(values[0].mean())))
    if (error := standard_error(gaps)) and gaps.mean() + error > least_marked:
        values = np.hstack([values, play_out(view, weighing.prior, actions, 2 * _GUESSES, rng)])
    return values
