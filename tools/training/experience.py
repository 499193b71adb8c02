"""Plays deals and works out how much better than expected each of the learner's choices turned out."""

from typing import NamedTuple

import numpy as np

from president_gui.bots.neural.features import MOVE_WIDTH, RIVAL_WIDTH, Observation, observe
from president_gui.bots.neural.network import Network
from president_gui.bots.simulator import packed
from president_gui.bots.simulator.batch import Batch, clockwise
from president_gui.bots.simulator.decisions import best_of_each, next_decisions
from president_gui.bots.simulator.packed import Bytes, Floats, Ints
from president_gui.engine.rules import Rules
from president_gui.engine.scoring import points_for

from . import league
from .league import Kind

CRITIC_RIVAL_WIDTH = RIVAL_WIDTH + packed.PASS + len(Kind)

_NEXT_DEAL_BONUS = 0.5  # the President's card and lead are worth points in the deals that follow
_PLACE_WEIGHT = 0.4
_LAMBDA = 0.75  # how far a choice is judged by what followed, rather than by the critic's next estimate


class Recipe(NamedTuple):
    """The ideas that can be switched off, to measure what each is worth."""

    league: bool = True
    clues: bool = True
    open_critic: bool = True


class Experience(NamedTuple):
    seen: Observation
    hidden: Bytes  # by decision and rival: their hand and kind, which only the critic is shown
    chosen: Ints  # by decision: which of its legal moves
    log_chance: Floats
    advantage: Floats
    outcome: Floats  # what the critic should have said

    def take(self, picks: Ints) -> "Experience":
        seen = self.seen
        sizes = np.diff(seen.starts, append=len(seen.moves))[picks]
        starts, decision = sizes.cumsum() - sizes, np.repeat(np.arange(len(picks)), sizes)
        moves = np.arange(len(decision)) + (seen.starts[picks] - starts)[decision]
        part = Observation(
            seen.own[picks],
            seen.rivals[picks],
            seen.options.take(moves, axis=0),
            seen.moves[moves],
            decision,
            starts,
        )
        rest = (self.log_chance[picks], self.advantage[picks], self.outcome[picks])
        return Experience(part, self.hidden[picks], self.chosen[picks], *rest)


class _Step(NamedTuple):
    rows: Ints
    player: Ints
    seen: Observation
    hidden: Bytes
    chosen: Ints
    log_chance: Floats
    value: Floats
    stake: Floats  # the reward for the best place still free, less that for the worst


def rewards(players: int) -> Floats:
    """By place: match points, and a little for every player beaten."""
    points = np.array(
        [points_for(place, players, Rules()) + _NEXT_DEAL_BONUS * (place == 0) for place in range(players)]
    )
    return np.asarray(points + _PLACE_WEIGHT * np.linspace(1, 0, players), dtype=np.float32)


def critic_view(seen: Observation, hidden: Bytes) -> Observation:
    """The critic is a Network too: it scores one blank move for each decision."""
    each = np.arange(len(hidden))
    blank = np.full((len(hidden), MOVE_WIDTH), 1 / MOVE_WIDTH, dtype=np.float32)
    return Observation(seen.own, np.concatenate([seen.rivals, hidden], axis=2), blank, each, each, each)


def log_chances(scores: Floats, seen: Observation) -> Floats:
    shifted = scores - np.maximum.reduceat(scores, seen.starts)[seen.decision]
    return np.asarray(shifted - np.log(np.add.reduceat(np.exp(shifted), seen.starts))[seen.decision])


def gather(
    batch: Batch, policy: Network, critic: Network, veteran: Network, recipe: Recipe, rng: np.random.Generator
) -> Experience:
    """Play the batch out, with the learner choosing at random by its own odds."""
    kinds = league.seat_kinds(
        len(batch), batch.players, league.LEAGUE if recipe.league else league.SELF_PLAY, rng
    )
    styles, reward, steps = league.random_styles(len(batch), rng), rewards(batch.players), []

    def learner_moves(rows: Ints) -> Ints:
        seen, hidden = _observe(batch, rows, recipe), _hidden(batch, rows, kinds) * recipe.open_critic
        odds = log_chances(policy.scores(seen), seen)
        picks = best_of_each(odds + rng.gumbel(size=len(odds)).astype(np.float32), seen.decision, seen.starts)
        value = critic.scores(critic_view(seen, hidden))
        stake = reward[batch.best_free[rows]] - reward[batch.worst_free[rows]]
        steps.append(
            _Step(rows, batch.turn[rows], seen, hidden, picks - seen.starts, odds[picks], value, stake)
        )
        return seen.moves[picks]

    while len(rows := next_decisions(batch)):
        kind, moves = kinds[rows, batch.turn[rows]], np.empty_like(rows)
        if (mine := kind == Kind.LEARNER).any():
            moves[mine] = learner_moves(rows[mine])
        if (mine := kind == Kind.VETERAN).any():
            seen = _observe(batch, rows[mine], recipe)
            moves[mine] = seen.moves[best_of_each(veteran.scores(seen), seen.decision, seen.starts)]
        if (mine := (kind == Kind.GREEDY) | (kind == Kind.KEEPER)).any():
            moves[mine] = league.simple_moves(batch, rows[mine], kind[mine] == Kind.KEEPER)
        if (mine := kind == Kind.PLANNER).any():
            moves[mine] = league.planner_moves(batch, rows[mine], styles[rows[mine]], rng)
        batch.step(rows, moves)
    return _judged(steps, reward[batch.places])


def _observe(batch: Batch, rows: Ints, recipe: Recipe) -> Observation:
    if not recipe.clues:
        batch.forget()
    return observe(batch, rows, batch.legal(rows))


def _hidden(batch: Batch, rows: Ints, kinds: Ints) -> Bytes:
    rivals = clockwise(batch.players)[batch.holding[rows], batch.turn[rows]]
    hands, kind = batch.hands[rows[:, None], rivals], kinds[rows[:, None], rivals]
    return packed.bits(packed.sets_in(hands) | (hands != 0) << packed.PASS + kind, packed.PASS + len(Kind))


def _judged(steps: list[_Step], final: Floats) -> Experience:
    """Generalised advantage estimation, backwards along each player's own decisions."""
    target, outcomes = final.copy(), []
    for step in reversed(steps):
        outcomes.append(target[step.rows, step.player])
        target[step.rows, step.player] = _LAMBDA * outcomes[-1] + (1 - _LAMBDA) * step.value
    outcome = np.concatenate(outcomes[::-1])
    hidden, chosen, log_chance, value, stake = (
        np.concatenate([getattr(step, name) for step in steps]) for name in _Step._fields[3:]
    )
    # Scaling by the stake leaves the best move unchanged, and keeps the fight for minor places sharp.
    advantage = (outcome - value) / stake**0.7
    return Experience(_joined([step.seen for step in steps]), hidden, chosen, log_chance, advantage, outcome)


def _joined(parts: list[Observation]) -> Observation:
    own, rivals, options, moves = (
        np.concatenate([getattr(part, name) for part in parts]) for name in Observation._fields[:4]
    )
    sizes = np.concatenate([np.diff(part.starts, append=len(part.moves)) for part in parts])
    decision = np.repeat(np.arange(len(sizes)), sizes)
    return Observation(own, rivals, np.ascontiguousarray(options), moves, decision, sizes.cumsum() - sizes)
