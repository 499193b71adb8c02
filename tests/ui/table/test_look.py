"""Portraits, titles worn, places won, and colours that follow the felt."""

import pytest

from president_gui.ui import cast, palette
from president_gui.ui.table.layout.scene import turned_over
from tests.matches import scripted


@pytest.mark.parametrize(
    ("names", "chosen", "expected"),
    [
        (["Maple", "You", "Otto"], (), ("maple", "lion", "otto")),
        (["Ann", "Ben", "Wren"], (), ("lion", "reed", "wren")),
        (["Rex", "You", "Otto"], (), ("wren", "lion", "otto")),
        (["You", "Maple", "Otto"], (("You", "otto"),), ("otto", "maple", "lion")),
        (
            ["Ann", "Ben", "Cy"],
            (("Ann", "ines"), ("Ben", "ines"), ("Cy", "nobody")),
            ("ines", "lion", "wren"),
        ),
    ],
)
def test_no_two_players_share_a_portrait(names, chosen, expected):
    assert cast.portraits(names, chosen) == expected


def test_panels_are_mixed_from_the_felt(drive):
    assert palette.palette("wine")[:3] == ("#16080C", "#241117", "#3D1A23")
    d = drive(scripted(["3C 4C", "5D", "6H"]))
    for felt in palette.FELTS:
        d.services.store.update(felt=felt)
        d.press("c", "c")
        menu, scale = d.app.controls.current["menu"].box, d.app.canvas.scale
        assert (
            d.app.window.surface.get_at(((menu.x + 6) * scale, menu.cy * scale)).hex[:7].upper()
            == palette.palette(felt).panel
        )


def test_a_title_is_worn_until_the_deal_ends_and_then_changes_heads(drive):
    hands = ["3C 4C 5C", "6D", "7H 8H"]
    d = drive(scripted(hands, "3C", "6D", humans=3, previous=(0, 2, 1), exchange="none"))
    assert " President " in d.text and "in deal" not in d.text and "1st" in d.text
    d = drive(scripted(hands, "3C", "6D", "7H", "pass", "8H", humans=3, previous=(0, 2, 1), exchange="none"))
    d.press("escape")
    assert "President in deal 1" in d.text


def test_the_last_cards_are_turned_over_only_once_the_deal_is_over():
    record = scripted(["3C", "4D", "5H 9S"], "3C", "4D").deals[0]
    before, after = (deal.view(0) for deal in record.positions()[-2:])
    assert (turned_over(before), [str(card) for card in turned_over(after).values()]) == ({}, ["5H", "9S"])


def test_an_icon_is_named_under_the_pointer(drive):
    d = drive(scripted(["3C 4C", "5D", "6H"]))
    before = len(d.app.canvas.stamps)
    d.hover("log")
    assert len(d.app.canvas.stamps) > before
    d.hover("menu")
    assert len(d.app.canvas.stamps) == before
