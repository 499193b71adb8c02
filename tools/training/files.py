"""Weights for the game, and checkpoints from which training can go on."""

from pathlib import Path
from typing import Any

import numpy as np

from president_gui.bots.neural.network import Network


def save_network(network: Network, path: Path) -> None:
    _save(path, {name: layer.astype(np.float16) for name, layer in network._asdict().items()})


def save_checkpoint(policy: Network, critic: Network, path: Path) -> None:
    _save(path, policy._asdict() | {f"critic_{name}": layer for name, layer in critic._asdict().items()})


def load_checkpoint(path: Path) -> tuple[Network, Network]:
    with np.load(path) as arrays:
        policy, critic = (
            Network(*(arrays[prefix + name] for name in Network._fields)) for prefix in ("", "critic_")
        )
    return policy, critic


def _save(path: Path, arrays: dict[str, Any]) -> None:
    """Replace the file in one step, so that it can be read while training goes on."""
    draft = path.with_suffix(".draft.npz")
    np.savez_compressed(draft, **arrays)
    draft.replace(path)
