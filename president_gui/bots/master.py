"""The master level: the expert, unless playing its best few moves out shows that another is better."""

from collections.abc import Sequence

import numpy as np

from president_gui.bots.lookahead import QUICK, effort, trials_of
from president_gui.bots.neural.players import ExpertBot, within
from president_gui.bots.simulator.batch import rewards
from president_gui.bots.simulator.packed import Floats
from president_gui.engine.actions import Action
from president_gui.engine.view import View

_PLAUSIBLE, _SHORTLIST = 8.0, 4  # how far behind the best an action may score, and how many are tried
_WORTH_OF_SCORE = 0.003  # first place is worth 1


class MasterBot(ExpertBot):
    def without_proof(self, view: View, scores: dict[Action, float], usual: Action) -> Action:
        others = sorted(within(_PLAUSIBLE, view, scores), key=lambda action: -scores[action])
        actions = list(dict.fromkeys([usual, *others]))[:_SHORTLIST]
        if len(actions) == 1:
            return usual
        guesses = int(QUICK * effort(view)) // len(actions)
        values = played_out(view, actions, guesses, np.random.default_rng(self.luck(view).getrandbits(64)))
        merits = values.mean(axis=1) + _WORTH_OF_SCORE * np.array([scores[action] for action in actions])
        return actions[int(merits.argmax())]


def played_out(view: View, actions: Sequence[Action], guesses: int, rng: np.random.Generator) -> Floats:
    """By action and guess, what the place reached is worth."""
    trials = trials_of(view, actions, guesses, rng)
    trials.population.tastes[:, trials.column] = 0  # its own habits are no mystery
    while trials.step():
        pass
    worth = rewards(view.table.players, view.rules)
    values: Floats = worth[trials.places] / worth[0]
    return values.reshape(len(actions), guesses)
