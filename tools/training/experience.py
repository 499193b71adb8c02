"""Plays deals and works out how much better than expected each of the learner's choices turned out."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from president_gui.bots.card_bits import MOST_CARDS
from president_gui.bots.neural.features import Observation, Widths, observe
from president_gui.bots.neural.network import Network
from president_gui.bots.neural.options import turns_saved
from president_gui.bots.simulator import packed
from president_gui.bots.simulator.batch import Batch, clockwise, rewards
from president_gui.bots.simulator.moves import Moves, play_out
from president_gui.bots.simulator.packed import Bytes, Floats, Ints

from . import league
from .league import Kind

_HIDDEN_BITS = MOST_CARDS + len(Kind) + 3  # a rival's sets, kind, and the turns that runs save them
_BLANK = 8  # inputs of the one move that the critic scores
_KEPT_PER_DOUBT, _LEAST_KEPT = 3, 0.2
_NEVER_TRIED = -8  # the log of a move's chance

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
    weight: Floats  # how many decisions this one stands for
    advantage: Floats
    outcome: Floats  # what the critic should have said

    def take(self, picks: Ints) -> "Experience":
        seen = self.seen
        sizes = np.diff(seen.starts, append=len(seen.decision))[picks]
        moves, decision, starts = packed.spread(seen.starts[picks], sizes)
        part = Observation(
            seen.own[picks], seen.rivals[picks], seen.options.take(moves, axis=0), decision, starts
        )
        return Experience(part, *(getattr(self, name)[picks] for name in self._fields[1:]))


class _Sample(NamedTuple):
    """The first fields of an Experience, and which of a step's decisions they are."""

    seen: Observation
    hidden: Bytes
    chosen: Ints
    log_chance: Floats
    weight: Floats
    kept: Ints


class _Step(NamedTuple):
    rows: Ints
    player: Ints
    value: Floats
    stake: Floats  # the reward for the best place still free, less that for the worst
    sample: _Sample


def critic_inputs(policy: Widths) -> Widths:
    return Widths(policy.own, policy.rival + _HIDDEN_BITS, _BLANK)


def critic_view(seen: Observation, hidden: Bytes) -> Observation:
    """The critic is a Network too: it scores one blank move for each decision."""
    each = np.arange(len(hidden))
    blank = np.full((len(hidden), _BLANK), 1 / _BLANK, dtype=np.float32)
    return Observation(seen.own, np.concatenate([seen.rivals, hidden], axis=2), blank, each, each)


def log_chances(scores: Floats, seen: Observation) -> Floats:
    shifted = scores - np.maximum.reduceat(scores, seen.starts)[seen.decision]
    return np.asarray(shifted - np.log(np.add.reduceat(np.exp(shifted), seen.starts))[seen.decision])


def gather(
    batch: Batch,
    networks: tuple[Network, Network, Network],
    shares: tuple[float, ...],
    recipe: Recipe,
    rng: np.random.Generator,
) -> Experience:
    """Play the batch out with a policy, its critic and a veteran. The policy draws moves by its own odds."""
    policy, critic, veteran = networks
    kinds = league.seat_kinds(len(batch), batch.players, shares if recipe.league else league.SELF_PLAY, rng)
    styles, reward, steps = league.random_styles(len(batch), rng), rewards(batch.players, batch.rules), []

    def learner_moves(moves: Moves) -> Ints:
        rows = moves.rows
        seen, hidden = observe(batch, moves, policy.general), _hidden(batch, rows, kinds) * recipe.open_critic
        odds = log_chances(policy.scores(seen), seen)
        picks = moves.best(odds + rng.gumbel(size=len(odds)).astype(np.float32))
        value = critic.scores(critic_view(seen, hidden))
        stake = reward[batch.best_free[rows]] - reward[batch.worst_free[rows]]
        steps.append(_Step(rows, batch.turn[rows], value, stake, _sampled(seen, hidden, odds, picks, rng)))
        return picks

    def kinds_to_act(moves: Moves) -> Ints:
        return kinds[moves.rows, batch.turn[moves.rows]]

    players: dict[tuple[Kind, ...], Callable[[Moves], Ints]] = {
        (Kind.LEARNER,): learner_moves,
        (Kind.VETERAN,): lambda moves: veteran.best_moves(batch, moves),
        (Kind.GREEDY, Kind.KEEPER): lambda moves: league.simple_moves(
            batch, moves, kinds_to_act(moves) == Kind.KEEPER
        ),
        (Kind.COUNTER,): lambda moves: league.counter_moves(batch, moves, styles[moves.rows], rng),
    }

    def choose(_: Batch, moves: Moves) -> Ints:
        if not recipe.clues:
            batch.forget()
        kind, picks = kinds_to_act(moves), np.empty_like(moves.rows)
        for played, player in players.items():
            if len(mine := np.flatnonzero((kind == played[0]) | (kind == played[-1]))):
                own, places = moves.of(mine)
                picks[mine] = places[player(own)]
        return picks

    play_out(batch, choose)
    return _judged(steps, reward[batch.places])


def _hidden(batch: Batch, rows: Ints, kinds: Ints) -> Bytes:
    rivals = clockwise(batch.players)[batch.holding[rows], batch.turn[rows]]
    hands, kind = batch.hands[rows[:, None], rivals], kinds[rows[:, None], rivals]
    words = packed.sets_in(hands) | (hands != 0) << MOST_CARDS + kind
    if batch.graph.has_runs:
        saved = np.minimum(turns_saved(hands, packed.in_runs(hands)), 3).astype(np.int64)
        words |= (1 << saved) - 1 << MOST_CARDS + len(Kind)
    return packed.bits(words, _HIDDEN_BITS)


def _sampled(
    seen: Observation, hidden: Bytes, odds: Floats, picks: Ints, rng: np.random.Generator
) -> _Sample:
    """Little is learnt from a foregone choice or from a move never tried, and they are most of the work."""
    share = np.clip(_KEPT_PER_DOUBT * (1 - np.exp(odds[picks])), _LEAST_KEPT, 1)
    keeps = rng.random(len(picks)) < share
    plausible = odds > _NEVER_TRIED
    plausible[picks] = True
    kept, moves = np.flatnonzero(keeps), np.flatnonzero(plausible & keeps[seen.decision])
    decision, starts = np.searchsorted(kept, seen.decision[moves]), np.searchsorted(moves, seen.starts[kept])
    part = Observation(seen.own[kept], seen.rivals[kept], seen.options[moves], decision, starts)
    chosen = np.searchsorted(moves, picks[kept])
    log_chance = log_chances(odds[moves], part)[chosen]
    return _Sample(part, hidden[kept], chosen - starts, log_chance, 1 / share[kept], kept)


def _judged(steps: list[_Step], final: Floats) -> Experience:
    """Generalised advantage estimation, backwards along each player's own decisions."""
    target, outcomes, advantages = final.copy(), [], []
    for step in reversed(steps):
        outcome = target[step.rows, step.player]
        target[step.rows, step.player] = _LAMBDA * outcome + (1 - _LAMBDA) * step.value
        outcomes.append(outcome[step.sample.kept])
        # Scaling by the stake leaves the best move unchanged, and keeps the fight for minor places sharp.
        advantages.append(((outcome - step.value) / step.stake**0.7)[step.sample.kept])
    seen, *columns, _ = zip(*(step.sample for step in reversed(steps)), strict=True)
    return Experience(_joined(seen), *map(np.concatenate, (*columns, advantages, outcomes)))


def _joined(parts: Sequence[Observation]) -> Observation:
    own, rivals, options = (
        np.concatenate([getattr(part, name) for part in parts]) for name in Observation._fields[:3]
    )
    sizes = np.concatenate([np.diff(part.starts, append=len(part.decision)) for part in parts])
    decision = np.repeat(np.arange(len(sizes)), sizes)
    return Observation(own, rivals, np.ascontiguousarray(options), decision, sizes.cumsum() - sizes)
