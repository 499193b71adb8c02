"""The weights file."""

import pickle

import numpy as np
import pytest

from president_gui.bots.bot import WeightsError
from president_gui.bots.neural.network import CLASSIC_WEIGHTS, GENERAL_WEIGHTS, load_network, network_for
from president_gui.engine.rules import PRESETS


def test_the_shipped_weights_are_small():
    assert CLASSIC_WEIGHTS.stat().st_size + GENERAL_WEIGHTS.stat().st_size < 2_000_000


def test_only_the_classic_games_go_to_the_classic_network():
    assert [name for name, rules in PRESETS.items() if not network_for(rules, 4).general] == [
        "Standard",
        "Lockout",
        "Party",
        "Revolution",
    ]
    assert network_for(PRESETS["Standard"], 2).general


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(WeightsError, match=r"missing: .*gone\.npz") as caught:
        load_network(tmp_path / "gone.npz")
    from_the_worker = pickle.loads(pickle.dumps(caught.value))
    assert from_the_worker.message == caught.value.message


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"not weights",
        lambda data: data[: len(data) // 2],
        lambda data: data[:100] + bytes(50) + data[150:],
        lambda data: data[:9000] + bytes(50) + data[9050:],
    ],
)
def test_damaged_bytes_are_refused(tmp_path, damage):
    (path := tmp_path / "expert.npz").write_bytes(damage(GENERAL_WEIGHTS.read_bytes()))
    with pytest.raises(WeightsError, match="damaged"):
        load_network(path)


@pytest.mark.parametrize(
    "damage",
    [
        lambda layer: layer[1:],
        lambda layer: layer[0],
        lambda layer: layer * np.nan,
        lambda layer: layer.astype(object),  # would need pickle
        lambda layer: np.array(["text"]),
    ],
)
def test_wrong_arrays_are_refused(tmp_path, damage):
    arrays = load_network(GENERAL_WEIGHTS)._asdict()
    np.savez(path := tmp_path / "expert.npz", **arrays | {"judge": damage(arrays["judge"])})
    with pytest.raises(WeightsError, match="damaged"):
        load_network(path)
