"""The command table is the only source of keys, and the focus is never lost."""

import re
from pathlib import Path

import pygame
import pytest

from president_gui.engine.rules import PRESETS
from president_gui.text import keys
from president_gui.ui import commands
from tests.ui.proofreading import cut_short, misplaced
from tools import samples
from tools.listener import Listener

ROOT = Path(__file__).parents[2]


def test_the_manual_lists_the_keys_of_the_command_table():
    def row(line):
        chords = (
            " or ".join(f"`{key.title()}`" for key in command.english_keys) for command in line.commands
        )
        return f"| {', '.join(chords)} | {line.meaning} |"

    lists = (
        *commands.WITH_JOKERS_AND_RUNS,
        *commands.LOOKING_BACK,
        *commands.AFTER_A_MATCH,
        commands.WITH_A_READER,
    )
    manual = (ROOT / "docs/playing.md").read_text(encoding="utf-8").splitlines()
    assert {line for line in manual if line.startswith("| `")} == {
        row(line) for each in lists for line in each.lines
    }


def test_only_the_keyboard_module_knows_key_codes():
    sources = (ROOT / "president_gui").rglob("*.py")
    coded = [
        path.name for path in sources if re.search(r"\bK(SCAN|MOD)?_\w", path.read_text(encoding="utf-8"))
    ]
    assert coded == ["keyboard.py"]


def test_a_control_that_goes_passes_the_focus_on_and_a_disabled_one_keeps_it(drive):
    d = drive()
    d.app.top.focus = "no-thanks"
    d.press("return")
    d.step()
    assert d.app.controls.focused
    d.click("new-match")
    d.app.top.focus = "remove:0"
    d.press("return", "return")
    assert (d.app.top.focus, d.offers("remove:0"), d.offers("start")) == ("remove:0", False, True)


def test_a_dialog_lists_the_keys_of_the_screen_under_it(drive):
    d = drive(samples.played(samples.seats_of(4), 0, rules=PRESETS["Daifugo"]))
    d.press("escape")
    d.click("keys")
    assert "Choose a joker" in d.text


@pytest.mark.parametrize(
    ("is_mac", "full_screen", "modifier"), [(False, "F11", "Control"), (True, "Option+Enter", "Command")]
)
def test_no_key_is_named_that_the_system_takes(drive, monkeypatch, is_mac, full_screen, modifier):
    monkeypatch.setattr(keys, "IS_MAC", is_mac)
    d = drive()
    d.services.store.update(large_text=True)
    ear = Listener(d)
    for show in (d.go.home, d.go.settings, d.go.keys):
        show()
        d.step()
        assert full_screen in d.text and not [*misplaced(d.app.canvas), *cut_short(d)]
    assert f"{modifier} Up arrow, {modifier} Down arrow" in ear.heard()
    focus = ear.pages[-1].focus
    d.press("down", mod=pygame.KMOD_GUI if is_mac else pygame.KMOD_CTRL)
    assert ear.pages[-1].focus != focus
