"""A key means the same on every layout, and nothing else with a modifier held."""

import pygame
import pytest

from president_gui.ui.core import keyboard
from tests.matches import actions_of, scripted

HANDS = ["3C 6C 9C KC KD", "4D 5D 7D", "5H 7H 8H"]
CTRL, ALT, CMD = pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LGUI


def strike(d, character, position, mod=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        d.post(kind, key=ord(character), scancode=getattr(pygame, f"KSCAN_{position}"), mod=mod)
    d.step()


def selected(d):
    return " ".join(map(str, d.table.turn.selection.cards))


@pytest.mark.parametrize("mod", [CTRL, ALT, CMD, CTRL | pygame.KMOD_RALT, pygame.KMOD_MODE])
def test_no_plain_key_acts_with_a_modifier(drive, mod):
    d = drive(scripted(HANDS, "3C", "4D", "5H"))
    d.press("k")
    before = d.table.session.match, d.services.settings, selected(d), d.app.top.focus
    d.press(*"phmxculsvr9=-", "space", "left", "up", "tab", "escape", mod=mod)
    assert (d.table.session.match, d.services.settings, selected(d), d.app.top.focus) == before
    assert d.at_table


@pytest.mark.parametrize("focused", [False, True])
def test_alt_enter_switches_full_screen_and_plays_nothing(drive, focused):
    d = drive(scripted(HANDS))
    d.press("k")
    d.app.top.focus = "play" if focused else None
    d.press("return", mod=ALT)
    assert (d.services.settings.fullscreen, actions_of(d.table.session)) == (True, [])


def test_locks_and_shift_change_nothing(drive):
    d = drive(scripted(HANDS))
    d.press("k", mod=pygame.KMOD_CAPS | pygame.KMOD_NUM | pygame.KMOD_LSHIFT)
    assert selected(d) == "KC KD"


@pytest.mark.parametrize(("king", "undo"), ["ля", "κζ", "לז"])
def test_another_script_goes_by_position(drive, king, undo):
    d = drive(scripted(HANDS))
    strike(d, king, "K")
    d.press("return")
    assert actions_of(d.table.session)[0] == "KC KD"
    d.until_needed()
    strike(d, undo, "Z", CTRL)
    assert actions_of(d.table.session) == []


def test_pasting_works_on_a_russian_layout(drive, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Анна")
    d = drive()
    d.click("new-match", "name:0")
    strike(d, "ф", "A", CTRL)
    strike(d, "м", "V", CTRL)
    assert d.app.controls.current["name:0"].value == "Анна"


@pytest.mark.parametrize(("layout_has_letters", "name"), [(True, ""), (False, "q")])
def test_punctuation_stands_for_a_letter_only_where_the_layout_lacks_it(
    monkeypatch, layout_has_letters, name
):
    monkeypatch.setattr(keyboard, "position_of", lambda _: int(layout_has_letters))
    event = pygame.Event(pygame.KEYDOWN, key=ord(";"), scancode=pygame.KSCAN_Q, mod=0)
    assert keyboard.read_key(event).name == name


def test_a_french_keyboard_has_its_own_letters_its_digits_and_both_speeds(drive):
    d = drive(scripted(HANDS), speed="normal")
    strike(d, "-", "6")
    assert (selected(d), d.services.speed) == ("6C", "normal")
    strike(d, ")", "MINUS")
    assert d.services.speed == "slow"
    strike(d, "=", "EQUALS")
    strike(d, ",", "M")
    assert (d.services.speed, d.services.settings.muted) == ("normal", False)
    strike(d, "m", "SEMICOLON")
    assert d.services.settings.muted
