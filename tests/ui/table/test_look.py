"""Portraits, titles worn, places won, and colours that follow the felt."""

import pytest

from president_gui.storage.settings import FELTS
from president_gui.ui import cast, theme
from president_gui.ui.table.layout.scene import turned_over
from tests.matches import actions_of, scripted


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


def test_panels_are_mixed_from_the_felt(drive, pictures):
    assert theme.palette("wine")[:3] == ("#16080C", "#241117", "#3D1A23")
    d = drive(scripted(["3C 4C", "5D", "6H"]))
    for felt in FELTS:
        d.services.store.update(felt=felt)
        d.press("c", "c")
        menu, scale = d.app.controls.current["menu"].box, d.app.canvas.scale
        assert (
            d.app.window.surface.get_at(((menu.x + 6) * scale, menu.cy * scale)).hex[:7].upper()
            == theme.palette(felt).panel
        )


def test_a_title_is_worn_until_the_deal_ends_and_then_changes_heads(drive):
    hands = ["3C 4C 5C", "6D", "7H 8H"]
    d = drive(scripted(hands, "3C", "6D", humans=3, previous=(0, 2, 1), exchange="none"))
    assert " President " in d.text and "1st Next President" in d.text
    d = drive(scripted(hands, "3C", "6D", "7H", "pass", "8H", humans=3, previous=(0, 2, 1), exchange="none"))
    d.press("escape")
    assert "Ben 2 pts 1st President" in d.text and "Next" not in d.text


def test_the_last_cards_are_turned_over_only_once_the_deal_is_over():
    record = scripted(["3C", "4D", "5H 9S"], "3C", "4D").deals[0]
    before, after = (deal.view(0) for deal in record.positions()[-2:])
    assert (turned_over(before), [str(card) for card in turned_over(after).values()]) == ({}, ["5H", "9S"])


def test_an_icon_is_named_under_the_pointer(drive, pictures):
    d = drive()
    d.click("settings")
    before = len(d.app.canvas.blits)
    d.hover("back")
    assert len(d.app.canvas.blits) > before
    d.hover("about")
    assert len(d.app.canvas.blits) == before


def test_a_chosen_portrait_is_remembered(drive):
    d = drive()
    d.click("new-match", "portrait:0", "portrait:maple")
    assert d.offers("start")
    assert cast.portraits(["Maple", "You"], drive().services.settings.portraits) == ("lion", "maple")


def test_the_exchange_waits_for_the_player_who_lost_a_card(drive, pictures):
    d = drive(scripted(["5C 9C 2C KC", "3D 4D 6D", "7H 8H 3H"], previous=(1, 2, 0)), speed="normal")
    for _ in range(20):  # hurrying the dealing does not hurry this
        if not d.table.stage.waiting:
            d.press("space")
            d.step(dt=0.05)
    d.press("space")
    d.wait(10)
    assert "You had to give the 2 of clubs to Ben." in d.text and not d.app.frame(0.1)
    d.click("go-on")
    d.until(lambda: d.offers("pass"), frames=100, dt=0.2)


@pytest.mark.parametrize(("option", "played"), [(False, []), (True, ["4C 4D"])])
def test_a_double_click_plays_only_if_that_is_switched_on(drive, option, played):
    d = drive(scripted(["4C 4D 9C", "5D", "6H"]))
    d.services.store.update(double_click=option)
    point = d.point_on("card:4C")
    d.click_at(point)
    d.click_at(point)
    assert actions_of(d.table.session)[:1] == played
