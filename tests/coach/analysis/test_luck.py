from president_gui.coach.advice import luck_band
from president_gui.coach.analysis.luck import luck_of
from tests.coach.positions import recorded


def test_luck_is_the_hand_as_dealt():
    table = recorded(["AC AD 2C 2D", "3C 4D 5H 7S", "8C 9D TH JS", "6C QD KH KS"]).state
    strong, weak = (luck_of(table.view_as_dealt(seat)) for seat in (0, 1))
    assert (luck_band(strong.stronger_than), luck_band(weak.stronger_than)) == (4, 0)
    assert strong.first > 0.8 > 0.1 > weak.first
