import pytest

from president_gui.bots.arena import BASELINES
from tests.bots.tables import position


@pytest.mark.parametrize(
    ("name", "actions", "expected"),
    [
        ("greedy", (), "4C 4D"),
        ("keeper", (), "4C 4D"),
        ("greedy", ("4C",), "5C"),
        ("keeper", ("4C",), "9C"),
        ("greedy", ("TC",), "KC"),
        ("keeper", ("TC",), "pass"),
    ],
)
def test_the_baselines(name, actions, expected):
    view = position(["4C 4D TC", "5C 5D 9C KC KD", "6C"], *actions)
    assert str(BASELINES[name](0).choose(view)) == expected
