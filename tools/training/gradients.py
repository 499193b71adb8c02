"""Back-propagation by hand, for the two losses of proximal policy optimisation."""

import numpy as np

from president_gui.bots.neural.features import Observation
from president_gui.bots.neural.network import Layers, Network
from president_gui.bots.simulator.packed import Floats

from .experience import Experience, critic_view, log_chances

_CLIP = 0.25
_SHORT_LIST = 20  # moves


def fresh_network(shapes: list[tuple[int, int]], rng: np.random.Generator) -> Network:
    """Random weights that give every move nearly the same score."""
    network = Network(*((rng.normal(size=shape) / shape[0] ** 0.5).astype(np.float32) for shape in shapes))
    for bias in (network.position_bias, network.judge_bias):
        bias[:] = 0
    network.score[:] *= 0.1
    return network


def grown(network: Network, shapes: list[tuple[int, int]], rng: np.random.Generator) -> Network:
    """A network with more inputs or wider layers after the first, which gives every move the same score."""
    larger = fresh_network(shapes, rng)
    for old, new in zip(network, larger, strict=True):
        rows, columns = old.shape
        new[:, :columns] = 0
        new[:rows, :columns] = old
    return larger


def policy_gradient(policy: Network, batch: Experience, entropy_bonus: float) -> tuple[Network, float]:
    """The slope of the clipped loss less the entropy bonus, and the entropy. Both are sums."""
    seen = batch.seen
    layers = policy.layers(seen)
    logs = log_chances(layers.scores, seen)
    chances, picks = np.exp(logs), seen.starts + batch.chosen
    ratio = np.exp(logs[picks] - batch.log_chance)
    pull = batch.advantage * ratio * np.where(batch.advantage > 0, ratio < 1 + _CLIP, ratio > 1 - _CLIP)
    entropy = -np.add.reduceat(chances * logs, seen.starts)
    slope = chances * (pull[seen.decision] + entropy_bonus * (logs + entropy[seen.decision]))
    slope[picks] -= pull
    slope *= batch.weight[seen.decision]
    # Vanishing slopes would become denormal numbers, which are very slow to multiply.
    slope[np.abs(slope) < 1e-9] = 0
    return backward(policy, seen, layers, slope), float(entropy @ batch.weight)


def critic_gradient(critic: Network, batch: Experience) -> tuple[Network, float]:
    """The slope of half the squared error, and the squared error. Both are sums."""
    seen = critic_view(batch.seen, batch.hidden)
    layers = critic.layers(seen)
    error = layers.scores - batch.outcome
    return backward(critic, seen, layers, error * batch.weight), float(error**2 @ batch.weight)


def backward(network: Network, seen: Observation, layers: Layers, slope: Floats) -> Network:
    """From the slope of a loss at each score to its slope at each weight."""
    judged = slope[:, None] * network.score.T
    judged *= layers.judged > 0
    combined = judged @ network.judge.T
    combined *= layers.combined > 0
    summary = _sum_by_decision(combined, seen)
    position = summary @ network.summary.T
    position *= layers.position > 0
    used = layers.rivals.shape[1]
    rivals = position @ network.others[:used].T
    rivals *= layers.rivals > 0
    others = np.zeros_like(network.others)
    others[:used] = layers.rivals.T @ position
    inputs, width = network.rival.shape
    return Network(
        rival=seen.rivals.reshape(-1, inputs).astype(np.float32).T @ rivals.reshape(-1, width),
        own=seen.own.astype(np.float32).T @ position,
        others=others,
        position_bias=np.ones((1, len(position)), np.float32) @ position,
        summary=layers.position.T @ summary,
        option=seen.options.T @ combined,
        judge=layers.combined.T @ judged,
        judge_bias=np.ones((1, len(judged)), np.float32) @ judged,
        score=layers.judged.T @ slope[:, None],
    )


def _sum_by_decision(values: Floats, seen: Observation) -> Floats:
    """The same as `np.add.reduceat`, which is several times slower on rows."""
    total, sizes = values.take(seen.starts, axis=0), np.diff(seen.starts, append=len(values))
    for offset in range(1, min(sizes.max(), _SHORT_LIST)):
        longer = np.flatnonzero(sizes > offset)
        total[longer] += values.take(seen.starts[longer] + offset, axis=0)
    for long in np.flatnonzero(sizes > _SHORT_LIST):
        total[long] += values[seen.starts[long] + _SHORT_LIST : seen.starts[long] + sizes[long]].sum(axis=0)
    return total
