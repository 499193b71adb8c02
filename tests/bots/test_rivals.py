import pytest

from president_gui.bots import make_bot
from president_gui.bots.rivals import RivalBot, in_character
from president_gui.engine import Deal, parse_action
from president_gui.engine.shuffle import seeded_deal
from president_gui.record.campaign import RIVALS, ROAD

OTHERS = ["3D 4D 5D 6D 7D 8D 9D TD JD QD", "3S 4S 5S 6S 7S 8S 9S TS JS QS"]


@pytest.mark.parametrize(
    ("name", "hand", "wanted"),
    [
        ("Clover", "6C 6H AC 2C", {"6C"}),
        ("Wren", "3H 4H 4C 6C 7C 8C 9C KC 2C 2H", {"KC"}),
        ("Otto", "6C 6H KC", {"KC", "pass"}),
        ("Maple", "6C 7C 2C", {"2C"}),
        ("Flint", "3H 4H 4C 6C AC 2C", {"6C", "pass"}),
        ("Reed", "3H 4H 4C 6C 7C 8C 9C KC 2C", {"pass"}),
        ("Ines", "3H 6C KC", {"6C", "KC"}),
        ("Basil", "3H 6C 2C", {"6C", "pass"}),
    ],
)
def test_each_habit_picks_its_moves(name, hand, wanted):
    leader = "5C 5H 7H 8H 9H TH JH QH KH AH"
    view = Deal.from_hands([leader, hand, *OTHERS], 3).apply(parse_action("5C")).view(1)
    assert set(map(str, in_character(name, view))) == wanted


def test_juniper_leads_what_nobody_can_beat():
    view = Deal.from_hands(["3C 4C 2C", *OTHERS], 2).view(0)
    assert list(map(str, in_character("Juniper", view))) == ["2C"]


@pytest.mark.parametrize("name", [name for name in RIVALS if name != "Basil"])
def test_a_rival_plays_legally_and_unlike_its_level(name):
    rival, plain, differences = RivalBot(name, 1), make_bot(RIVALS[name].level, 1), 0
    for seed in range(2):
        deal = seeded_deal(seed, 0, 4, ROAD[-1].rules, (0, 1, 2, 3))
        while deal.turn is not None:
            action = rival.choose(view := deal.view(deal.turn))
            differences += action != plain.choose(view)
            deal = deal.apply(action)
    assert differences
