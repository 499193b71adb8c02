import pytest

from president_gui.coach.analysis.luck import luck_of
from tests.coach.positions import recorded


def test_luck_is_the_hand_as_dealt():
    table = recorded(["AC AD 2C 2D", "3C 4D 5H 7S", "8C 9D TH JS", "6C QD KH KS"]).state
    strong, weak = (luck_of(table.view_as_dealt(seat)) for seat in (0, 1))
    assert strong.stronger_than > 0.8 > 0.2 > weak.stronger_than
    assert strong.value > 0.8 > 0.4 > weak.value


@pytest.mark.parametrize(
    ("rules", "lucky"),
    [({"jokers": "two"}, "5C 7D X1 X2"), ({"runs": "overlap"}, "4H 5H 6H 7H")],
)
def test_jokers_and_runs_count_as_luck(rules, lucky):
    deal = recorded([lucky, "3C 4D 9H KS", "8C 9D TH JS", "6C QD KH AS"], **rules).state
    assert luck_of(deal.view_as_dealt(0)).stronger_than >= 0.8
