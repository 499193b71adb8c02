import pygame
import pytest

from president_gui.engine import Rules
from president_gui.engine.rules import CLASSIC_OPTIONS as OPTIONS
from president_gui.engine.rules import CLASSIC_PRESETS as PRESETS
from president_gui.engine.scoring import CASUAL
from president_gui.ui.menus.setup import SetupScreen


def rename(d, seat, name):
    d.click(f"name:{seat}")
    d.press("a", mod=pygame.KMOD_LCTRL)
    d.type(name)


def test_the_setup_is_remembered(drive):
    d = drive()
    d.click("new-match", "add-player", "seat:2:none", "goal:casual", "hints")
    rename(d, 2, "Zoë")
    d.click("house-rules", "preset:Party", "done", "start")
    assert not d.offers("hint") and "Hint" not in d.text
    first = d.table.session.match
    d = drive()
    d.click("new-match", "start")
    second = d.table.session.match
    assert (second.seats, second.goal, second.rules) == (first.seats, CASUAL, PRESETS["Party"])
    assert (second.names[2], second.humans, second.hints) == ("Zoë", (0, 2), False)


def test_there_are_three_to_eight_seats(drive):
    d = drive()
    d.click("new-match", "remove:1")
    assert not d.offers("remove:1")
    d.click(*["add-player"] * 5)
    assert not d.offers("add-player")


def test_two_players_cannot_share_a_name(drive):
    d = drive()
    d.click("new-match")
    rename(d, 0, "maple")
    d.click("start")
    assert "Two players are called Maple." in d.text


def test_the_same_number_gives_the_same_cards(drive):
    hands = []
    for number in ("1234", "1234", "1235"):
        d = drive(new_user=True)
        d.click("new-match", "match-number")
        d.type(number)
        d.press("return", "s")
        assert f"Match number {number}" in d.text
        hands.append(d.table.session.match.deals[0].state.dealt)
    assert hands[0] == hands[1] != hands[2]


def test_every_option_can_be_changed_by_keyboard(drive):
    d = drive()
    d.click("new-match", "house-rules")
    for option in OPTIONS:
        while d.app.top.focus != option.name:
            d.press("tab")
        d.press("space")
    d.press("escape", "return")
    rules = d.table.session.match.rules
    assert all(option.chosen(rules) != option.chosen(Rules()) for option in OPTIONS)


def test_a_group_keeps_its_own_preset(drive):
    d = drive()
    d.click("new-match", "house-rules", "preset:Lockout", "twos_clear", "save-preset")
    d.type("party")
    assert not d.offers("save")
    d.type(" night")
    d.press("return")
    d = drive()
    d.click("new-match", "house-rules", "preset:party night", "done", "start")
    assert d.table.session.match.rules == Rules(lockout=True, twos_clear=True)
    assert "party night" in d.text


@pytest.mark.parametrize(
    "control",
    ["felt:blue", "card-back:navy", "four-colour", "large-text", "speed:slow", "volume", "sound"],
)
def test_a_setting_applies_at_once_and_lasts(drive, control):
    d = drive(speed=None)
    d.click("settings")
    d.wait(1)
    before = d.services.settings, d.pixels()
    d.click(control)
    d.post(pygame.WINDOWLEAVE)
    d.step()
    changed = d.services.settings
    assert changed != before[0] and d.pixels() != before[1]
    assert drive().services.settings == changed


def test_only_a_lone_player_may_be_called_you(drive):
    d = drive()
    d.click("new-match", "seat:1:none")
    rename(d, 1, "you")
    d.click("start")
    assert "Give this player another name." in d.text


def test_enter_goes_through_the_names_to_the_start_button(drive):
    d = drive()
    d.click("new-match", "name:0")
    visited = []
    for name in ("Ben", "Cy", "Di"):
        d.press("return")
        visited.append(d.app.top.focus)
        d.type(name)
    d.press("return")
    assert isinstance(d.app.top, SetupScreen)
    assert [*visited, d.app.top.focus] == ["name:1", "name:2", "name:3", "start"]
    d.press("return")
    assert d.table.session.match.names == ("You", "Ben", "Cy", "Di")


def test_adding_players_by_keyboard_never_loses_the_focus(drive):
    d = drive()
    d.click("new-match", "name:3")
    d.press("tab", "tab", "tab")
    for _ in range(4):
        assert d.app.top.focus == "add-player"
        d.press("return")
    assert d.app.top.focus == "name:7"
    d.type("Zoë")
    assert d.app.controls.current["name:7"].value == "Zoë"


def test_typing_past_the_end_of_a_name_says_so(drive):
    d = drive()
    d.click("new-match")
    rename(d, 1, "x" * 24)
    assert "room here" not in d.text
    d.type("y")
    assert "There is room here for 24 characters." in d.text
    assert d.app.controls.current["name:1"].value == "x" * 24
