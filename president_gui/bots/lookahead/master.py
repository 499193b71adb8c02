"""The master level: the expert, unless playing its best few moves out shows that another is better."""

from collections.abc import Sequence

import numpy as np

from president_gui.bots.lookahead.determinisation import determinise
from president_gui.bots.lookahead.effort import QUICK, effort
from president_gui.bots.lookahead.population import drawn
from president_gui.bots.neural.players import ExpertBot, within
from president_gui.bots.simulator.batch import NOBODY
from president_gui.bots.simulator.moves import advance
from president_gui.bots.simulator.packed import Floats
from president_gui.bots.simulator.positions import apply_action
from president_gui.bots.simulator.rewards import rewards
from president_gui.bots.solver.search import certain_win
from president_gui.engine.actions import Action
from president_gui.engine.view import View

_PLAUSIBLE, _SHORTLIST = 8.0, 4  # how far behind the best an action may score, and how many are tried
_WORTH_OF_SCORE = 0.003  # first place is worth 1


class MasterBot(ExpertBot):
    def pick(self, view: View, scores: dict[Action, float]) -> Action:
        usual = super().pick(view, scores)
        others = sorted(within(_PLAUSIBLE, view, scores), key=lambda action: -scores[action])
        actions = list(dict.fromkeys([usual, *others]))[:_SHORTLIST]
        if len(actions) == 1 or certain_win(view):
            return usual
        guesses = int(QUICK * effort(view)) // len(actions)
        values = played_out(view, actions, guesses, np.random.default_rng(self.luck(view).getrandbits(64)))
        merits = values.mean(axis=1) + _WORTH_OF_SCORE * np.array([scores[action] for action in actions])
        return actions[int(merits.argmax())]


def played_out(view: View, actions: Sequence[Action], guesses: int, rng: np.random.Generator) -> Floats:
    """By action and guess, what the place reached is worth. Each action meets the same cards and rivals."""
    rows, column = np.arange(guesses), view.table.order.index(view.seat)
    batch = determinise(view, guesses, rng).take(np.tile(rows, len(actions)))
    population = drawn(guesses, batch.players, rng)
    population.tastes[:, column] = 0  # its own habits are no mystery
    for index, action in enumerate(actions):
        apply_action(batch, rows + index * guesses, action)
    while advance(batch, population.choose):
        batch.turn[batch.places[:, column] != NOBODY] = NOBODY
    worth = rewards(batch.players, batch.rules)
    values: Floats = worth[batch.places[:, column]] / worth[0]
    return values.reshape(len(actions), guesses)
