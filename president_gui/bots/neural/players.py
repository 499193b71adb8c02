"""The two levels that play by the trained network."""

from collections.abc import Sequence

import numpy as np

from president_gui.bots.bot import SeededBot
from president_gui.bots.medium import MediumBot
from president_gui.bots.neural.network import Network, network_for
from president_gui.bots.simulator.batch import Batch
from president_gui.bots.simulator.positions import Move, listed, moves_of, seen_batch
from president_gui.bots.solver.search import NODES, certain_win, keeps_win
from president_gui.bots.tactics import safe_actions
from president_gui.engine.actions import Action
from president_gui.engine.cards import by_rank
from president_gui.engine.view import View

_NEAR_EQUAL = 0.25  # in score: the network would choose such a move at least 78% as often as its best
_SOUND = 9.0  # a move further behind the best is a mistake, not a matter of style
_SHORT_PROOF = 300  # positions


class NetworkBot(SeededBot):
    """Plays the network's best move, from as much as it remembers. By default the rules pick the network."""

    def __init__(
        self, seed: int | None = None, network: Network | None = None, remembers: bool = True
    ) -> None:
        super().__init__(seed)
        self._network, self._remembers = network, remembers

    def decide(self, view: View, actions: tuple[Action, ...]) -> Action:
        return self.pick(view, self.scores([view], [actions])[0])

    def choose_all(self, views: Sequence[View]) -> list[Action]:
        legal = [view.legal_actions() for view in views]
        chosen = [actions[0] for actions in legal]
        if real := [index for index, actions in enumerate(legal) if len(actions) > 1]:
            scored = self.scores([views[index] for index in real], [legal[index] for index in real])
            for index, scores in zip(real, scored, strict=True):
                chosen[index] = self.pick(views[index], scores)
        return chosen

    def pick(self, view: View, scores: dict[Action, float]) -> Action:
        return max(scores, key=scores.__getitem__)

    def scores(self, views: Sequence[View], legal: Sequence[tuple[Action, ...]]) -> list[dict[Action, float]]:
        """For each view, the log-odds of each of its legal actions against the best, which scores 0."""
        batch = seen_batch(views)
        if not self._remembers:
            batch.forget()
        moves = [
            {action: moves_of(batch, row, action) for action in actions} for row, actions in enumerate(legal)
        ]
        firsts = self._move_scores(
            batch, [[move for parts in each.values() for move in parts] for each in moves]
        )
        return [
            self._gift_scores(batch, row, first, moves[row])
            if batch.owed[row, batch.turn[row]] == 2
            else {action: first[move] for action, (move,) in moves[row].items()}
            for row, first in enumerate(firsts)
        ]

    def _gift_scores(
        self, batch: Batch, row: int, first: dict[Move, float], gifts: dict[Action, list[Move]]
    ) -> dict[Action, float]:
        """The network gives one card at a time, so a gift of two scores as the better of its two orders."""
        halfway = batch.take(np.full(len(first), row))
        halfway.step(np.arange(len(first)), *np.array(list(first)).T)
        others = [[other for other in first if other != move] for move in first]
        second = dict(zip(first, self._move_scores(halfway, others), strict=True))
        return {gift: max(first[a] + second[a][b], first[b] + second[b][a]) for gift, (a, b) in gifts.items()}

    def _move_scores(self, batch: Batch, choices: list[list[Move]]) -> list[dict[Move, float]]:
        distinct = [list(dict.fromkeys(each)) for each in choices]
        moves = listed(distinct)
        scores = (self._network or network_for(batch.rules, batch.players)).move_scores(batch, moves)
        scores -= np.maximum.reduceat(scores, moves.starts)[moves.decision]
        remaining = iter(scores.tolist())
        return [{move: next(remaining) for move in each} for each in distinct]


class ExpertBot(NetworkBot):
    """Varies only among near-equal moves, and keeps any win that it can prove."""

    def pick(self, view: View, scores: dict[Action, float]) -> Action:
        usual = self.luck(view).choice(within(_NEAR_EQUAL, view, scores))
        return _proved_win(view, usual, NODES) or self.without_proof(view, scores, usual)

    def without_proof(self, view: View, scores: dict[Action, float], usual: Action) -> Action:
        return usual


class HardBot(NetworkBot):
    """A club player's habits, with the network's eye for a real mistake.

    That puts it between medium and expert under any rules. It forgets who passed on what, and sees only
    short wins.
    """

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed, remembers=False)
        self._habits = MediumBot(self._seed)

    def pick(self, view: View, scores: dict[Action, float]) -> Action:
        sound = within(_SOUND, view, scores)
        wanted = sound[0] if len(sound) == 1 else self._habits.decide(view, tuple(sound))
        return _proved_win(view, wanted, _SHORT_PROOF) or wanted


def _proved_win(view: View, wanted: Action, nodes: int) -> Action | None:
    """The wanted move if it is one. The whole of a set goes at once if it can: nobody likes a dawdler."""
    winning = certain_win(view, nodes)
    if winning is None:
        return None
    if winning != wanted and not keeps_win(view, wanted, nodes):
        wanted = winning
    if wanted.play is None or wanted.play.kind == "run" or wanted.stand_ins:
        return wanted
    whole = Action("play", by_rank(view.hand)[wanted.cards[0].rank])
    return whole if whole != wanted and keeps_win(view, whole, nodes) else wanted


def within(margin: float, view: View, scores: dict[Action, float]) -> list[Action]:
    """The actions that score nearly as well as the best, leaving out any that strands the player."""
    safe = safe_actions(view, tuple(scores))
    best = max(scores[action] for action in safe)
    return [action for action in safe if scores[action] >= best - margin]
