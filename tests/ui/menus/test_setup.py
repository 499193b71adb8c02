import pygame
import pytest

from president_gui.engine import Rules
from president_gui.engine.rules import CLASSIC_OPTIONS as OPTIONS
from president_gui.engine.rules import CLASSIC_PRESETS as PRESETS
from president_gui.engine.scoring import CASUAL


def rename(d, seat, name):
    d.click(f"name:{seat}")
    d.press("a", mod=pygame.KMOD_LCTRL)
    d.type(name)


def test_the_setup_is_remembered(drive):
    d = drive()
    d.click("New match", "Add a player", "seat:2:Human", "Goal:Casual", "Hints")
    rename(d, 2, "Zoë")
    d.click("House rules", "preset:Party", "Done", "Start the match")
    assert not d.offers("Hint") and "Hint" not in d.text
    first = d.table.session.match
    d = drive()
    d.click("New match", "Start the match")
    second = d.table.session.match
    assert (second.seats, second.goal, second.rules) == (first.seats, CASUAL, PRESETS["Party"])
    assert (second.names[2], second.humans, second.hints) == ("Zoë", (0, 2), False)


def test_there_are_three_to_eight_seats(drive):
    d = drive()
    d.click("New match", "remove:1")
    assert not d.offers("remove:1")
    d.click(*["Add a player"] * 5)
    assert not d.offers("Add a player")


def test_two_players_cannot_share_a_name(drive):
    d = drive()
    d.click("New match")
    rename(d, 0, "maple")
    d.click("Start the match")
    assert "Two players are called Maple." in d.text


def test_the_same_number_gives_the_same_cards(drive):
    hands = []
    for number in ("1234", "1234", "1235"):
        d = drive(new_user=True)
        d.click("New match", "Match number")
        d.type(number)
        d.press("return", "s")
        assert f"Match number {number}" in d.text
        hands.append(d.table.session.match.deals[0].state.dealt)
    assert hands[0] == hands[1] != hands[2]


def test_every_option_can_be_changed_by_keyboard(drive):
    d = drive()
    d.click("New match", "House rules")
    for option in OPTIONS:
        while d.app.controls.focus != option.name:
            d.press("tab")
        d.press("space")
    d.press("escape", "return")
    rules = d.table.session.match.rules
    assert all(option.chosen(rules) != option.chosen(Rules()) for option in OPTIONS)


def test_a_group_keeps_its_own_preset(drive):
    d = drive()
    d.click("New match", "House rules", "preset:Lockout", "twos_clear", "Save as a preset")
    d.type("party")
    assert not d.offers("Save")
    d.type(" night")
    d.press("return")
    d = drive()
    d.click("New match", "House rules", "preset:party night", "Done", "Start the match")
    assert d.table.session.match.rules == Rules(lockout=True, twos_clear=True)
    assert "party night" in d.text


@pytest.mark.parametrize(
    "control",
    ["Felt:Blue", "Card back:Navy", "Four-colour deck", "Larger text", "Speed:Slow", "Volume", "Sound"],
)
def test_a_setting_applies_at_once_and_lasts(drive, control):
    d = drive(speed=None)
    d.click("Settings")
    d.wait(1)
    before = d.app.settings, d.pixels()
    d.click(control)
    d.post(pygame.WINDOWLEAVE)
    d.step()
    changed = d.app.settings
    assert changed != before[0] and d.pixels() != before[1]
    assert drive().app.settings == changed


def test_only_a_lone_player_may_be_called_you(drive):
    d = drive()
    d.click("New match", "seat:1:Human")
    rename(d, 1, "you")
    d.click("Start the match")
    assert "Give this player another name." in d.text
