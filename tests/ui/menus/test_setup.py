import pygame
import pytest

from president_gui.engine.rules import PRESETS
from president_gui.engine.scoring import CASUAL, Goal
from president_gui.text.places import shown_titles
from president_gui.ui.menus.setup.screen import SetupScreen
from president_gui.ui.reader.bridge import Request
from tools.listener import Listener


def rename(d, seat, name):
    d.click(f"name:{seat}")
    d.press("a", mod=pygame.KMOD_LCTRL)
    d.type(name)


def test_the_setup_is_remembered(drive):
    d = drive()
    d.click("new-match", "add-player", "seat:2:none", "goal:casual", "hints")
    rename(d, 2, "Zoë")
    d.click("games", "preset:Party", "done", "start")
    assert not d.offers("hint") and "Hint" not in d.text
    first = d.table.session.match
    d = drive()
    d.click("new-match", "start")
    second = d.table.session.match
    assert (second.seats, second.goal, second.rules) == (first.seats, CASUAL, PRESETS["Party"])
    assert (second.names[2], second.humans, second.hints) == ("Zoë", (0, 2), False)


def test_there_are_two_to_eight_seats(drive):
    d = drive()
    d.click("new-match", "remove:1", "remove:1")
    assert not d.offers("remove:1") and "some cards stay face down" in d.text
    assert "The President scores 2 points." in d.text
    d.click(*["add-player"] * 6)
    assert not d.offers("add-player") and "Eight is the most" in d.text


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


def tab_to(d, control):
    for _ in d.app.controls.current:
        if d.app.top.focus != control:
            d.press("tab")
    assert d.app.top.focus == control


def test_the_target_follows_the_scoring_until_the_player_sets_one(drive):
    d = drive()
    d.click("new-match", "games", "preset:Tycoon", "done")
    assert "First to 12 points" in d.text and "who finishes below you" in d.text
    d.click("add-player")
    assert "First to 15 points" in d.text
    d.click("goal-number:more", "add-player")
    assert "First to 16 points" in d.text and "A target of 18 suits 6 players." in d.text
    d.click("games", "preset:Standard", "done", "start")
    assert d.table.session.match.goal == Goal("target", 16)


@pytest.mark.parametrize("handle", ["move:0", "portrait:0"])
def test_seats_are_reordered_by_dragging(drive, handle):
    d = drive()
    d.click("new-match")
    start, end = d.point_on(handle), d.point_on("move:2")
    d.mouse(pygame.MOUSEBUTTONDOWN, start)
    d.mouse(pygame.MOUSEMOTION, end)
    d.step()
    d.mouse(pygame.MOUSEBUTTONUP, end)
    d.click("start")
    assert d.table.session.match.names == ("Maple", "Flint", "You", "Juniper")


def test_a_seat_that_a_screen_reader_removes_is_dragged_no_further(drive):
    d = drive()
    d.click("new-match")
    ear, end = Listener(d), d.point_on("move:0")
    d.mouse(pygame.MOUSEBUTTONDOWN, d.point_on("move:2"))
    d.step()
    ear.ask(Request("click", "remove:2"))
    d.mouse(pygame.MOUSEMOTION, end)
    d.click("start")
    assert d.table.session.match.names == ("You", "Maple", "Juniper")


def test_seats_are_reordered_by_keyboard(drive):
    d = drive()
    d.click("new-match")
    tab_to(d, "move:2")
    d.press("return", "down", "down", "up", "up", "up", "up", "down", "escape", "down")
    assert d.app.top.focus == "move:2"
    d.click("start")
    assert d.table.session.match.names == ("You", "Flint", "Maple", "Juniper")


def test_a_group_is_saved_replaced_brought_back_and_deleted(drive):
    d = drive()
    d.click("new-match", "seat:1:none", "games", "more-games", "preset:Jokers", "done", "groups")
    d.type("Family")
    d.press("return")
    d.click("goal:casual", "groups", "group-name")
    d.type("family")
    assert "Saving will replace it." in d.text
    d.click("save")
    d = drive()
    d.click("new-match", "groups")
    tab_to(d, "group:0")
    d.press("return")
    d.click("groups", "delete:0", "accept", "close", "start")
    match = d.table.session.match
    assert (match.humans, match.rules, match.goal) == ((0, 1), PRESETS["Jokers"], CASUAL)
    assert not d.services.settings.groups


def test_a_group_that_could_not_play_is_not_saved(drive):
    d = drive()
    d.click("new-match")
    rename(d, 0, "maple")
    d.click("groups")
    d.type("Twins")
    assert not d.offers("save") and "Two players are called Maple." in d.text


@pytest.mark.parametrize(
    "control",
    ["felt:blue", "card-back:navy", "four-colour", "large-text", "speed:slow", "volume", "sound"],
)
def test_a_setting_applies_at_once_and_lasts(drive, pictures, control):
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


def test_a_player_whose_friend_is_removed_is_called_you_again(drive):
    d = drive()
    d.click("new-match", "seat:1:none", "remove:1", "start")
    assert d.table.session.match.names[0] == "You"


def test_a_problem_goes_once_it_is_mended(drive):
    d = drive()
    d.click("new-match")
    rename(d, 1, "Flint")
    d.click("start")
    assert "Two players are called Flint" in d.text
    d.click("remove:1")
    assert "Two players" not in d.text


@pytest.mark.parametrize(
    ("way", "field"),
    [(["groups"], "group-name"), (["games", "own-rules", "jokers:one", "save-preset"], "preset-name")],
)
def test_a_right_click_does_not_throw_a_typed_name_away(drive, way, field):
    d = drive()
    d.click("new-match", *way)
    d.type("Friday")
    d.click_at(d.point_on(field), pygame.BUTTON_RIGHT)
    assert d.app.controls.current[field].value == "Friday"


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


def test_a_group_of_two_is_saved_and_plays(drive):
    d = drive()
    d.click("new-match", "remove:1", "remove:1", "groups")
    d.type("Duel")
    d.press("return")
    d = drive()
    d.click("new-match", "groups", "group:0", "start")
    assert d.table.session.view.counts == (15, 15)


def test_a_lone_player_renames_one_of_the_titles_that_tycoon_brings(drive):
    d = drive()
    d.click("new-match", "games", "preset:Tycoon", "done", "titles")
    assert "Beggar" in d.text
    d.type("Boss")
    d.click("done", "start")
    assert shown_titles(d.table.session.match.titles) == ("Boss", "Rich", "Poor", "Beggar")
    d.press("r", "end")
    assert "The Beggar gives their two highest cards to the Boss." in d.text
    assert "President" not in d.text
