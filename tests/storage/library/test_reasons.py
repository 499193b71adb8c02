from fractions import Fraction

import pytest

from president_gui.engine import Deal, IllegalAction, parse_action
from president_gui.storage.library.reasons import from_cached, to_cached
from president_gui.text import later
from president_gui.text.refusals import explain


@pytest.mark.parametrize("move", ["3D", "AS", "4D 5D", "give 4D"])
def test_a_refusal_comes_back_whole(move):
    deal = Deal.from_hands(["9C 3C", "3D 4D 5D", "6H"], dealer=2).apply(parse_action("9C"))
    with pytest.raises(IllegalAction) as refused:
        deal.apply(parse_action(move))
    reason = explain(refused.value.reason)
    assert from_cached(to_cached(reason)) == reason


def test_nothing_but_a_message_of_plain_values_is_loaded():
    foreign, unwordable = later("{share}", share=Fraction(1, 2)), later("{missing}")
    for cached in ("The file is empty.", "", "李", *map(to_cached, (foreign, unwordable, "words"))):
        assert from_cached(cached) is None
