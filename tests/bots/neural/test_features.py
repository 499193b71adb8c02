"""The network's inputs. The shipped weights were trained with each one in its place."""

import numpy as np
import pytest

from president_gui.bots.neural.features import observe
from president_gui.bots.simulator.positions import seen_batch
from tests.bots.tables import position


def own_inputs(**rules):
    batch, first = seen_batch([position(["4C 9C", "5D 6D", "7H TH"], **rules)]), np.array([0])
    return observe(batch, first, batch.legal(first)).own[0]


@pytest.mark.parametrize(
    ("rule", "value", "inputs"),
    [
        ("lockout", True, [129]),
        ("equal_rank", "allowed", [130]),
        ("equal_rank", "skips", [130, 131]),
        ("twos_clear", True, [132]),
        ("four_clears", True, [133]),
        ("revolution", True, [134]),
        ("no_top_finish", True, [135]),
    ],
)
def test_each_rule_has_its_own_input(rule, value, inputs):
    assert np.flatnonzero(own_inputs(**{rule: value}) != own_inputs()).tolist() == inputs
