"""Screens are read out, and answer a reader's requests. The layout tests hear every screen."""

import re
import subprocess
import sys
from unittest.mock import Mock

import pygame
import pytest

from president_gui.ui import commands
from president_gui.ui.reader.bridge import Audience, Request, from_listeners, on_windows
from tools import samples
from tools.listener import Listener


def test_a_setting_is_read_with_its_explanation_and_can_be_set(drive):
    d = drive()
    ear = Listener(d)
    ear.ask(Request("click", "settings"))
    assert ear.focused.name == "Settings"
    assert ear.nodes["reduced-motion"].description == "Cards fade instead of flying."
    for value, volume in ((35.0, 35), (1e9, 100), (float("nan"), 100), ("loud", 100)):
        ear.ask(Request("set", "volume", value))
        assert d.services.settings.volume == volume
    ear.ask(Request("focus", "speed:slow"))
    d.press("left")
    assert (d.app.top.focus, ear.focused.name, d.services.speed) == ("speed", "Fast", "fast")
    ear.ask(Request("click", "play"))  # of the screen before
    assert ear.pages[-1].screen.name == "Settings"


def test_a_field_takes_a_value_within_its_limits(drive):
    d = drive()
    ear = Listener(d)
    ear.ask(Request("click", "new-match"))
    field = next(node.key for node in ear.nodes.values() if node.role == "text field")
    ear.ask(Request("set", field, "Zoë\n" + "x" * 99))
    assert ear.nodes[field].control.value == "Zoë " + "x" * 20
    assert "There is room here for 24 characters." in ear.heard()


def test_an_old_orca_is_told_what_a_field_holds(drive):
    d = drive()
    ear = Listener(d, Audience(hears_announcements=False))
    ear.ask(Request("click", "new-match"))
    ear.ask(Request("focus", next(node.key for node in ear.nodes.values() if node.role == "text field")))
    d.wait(1)
    assert ear.heard().endswith("Name of player 1: You")
    d.type("Al")
    assert ear.heard() == "Al"


def test_the_cursor_goes_through_a_long_text_and_scrolls_it(drive):
    d = drive()
    ear = Listener(d)
    ear.ask(Request("click", "rules"))
    last = list(ear.nodes.values())[-1]
    assert last.name[:20] not in d.text
    d.press("up", mod=pygame.KMOD_CTRL)
    assert ear.focused.name == last.name and last.name[:20] in d.text


def test_a_dialog_is_read_out_and_the_keys_begin_with_the_readers(drive):
    d = drive()
    ear = Listener(d)
    assert "Hear the keys: press F1." in ear.heard()
    heard = ear.heard("f1")
    assert heard.startswith("With a screen reader. Hear your hand: F2.")
    assert all(str(line.meaning) in heard for each in commands.AT_THE_TABLE for line in each.lines)


def test_a_review_speaks_each_move_its_verdict_and_the_graph(drive):
    d = drive()
    ear = Listener(d)
    d.go.review(samples.analysed(d.services.data_dir, samples.played(samples.seats_of(4), 1)), 0)
    ear.heard("home")
    review = d.app.top
    move = review.review.moves[1]
    ear.ask(Request("click", f"move:{move.number}"))
    assert str(move.explanation) in ear.heard()
    assert ear.focused.description.startswith(review.story(move.number + 1, 1))
    assert "The chart goes from" in ear.outline()


@pytest.mark.parametrize(
    ("events", "hears"),
    [
        ([], True),
        (["Object:PropertyChange:AccessibleDescription"], False),
        (["Object:PropertyChange:AccessibleDescription", "Object:Announcement:"], True),
    ],
)
def test_only_a_listener_that_needs_it_gets_descriptions(events, hears):
    assert from_listeners(True, events).hears_announcements == hears


def test_a_desktop_switch_that_was_left_on_is_no_reader():
    listening = ["Object:Announcement:"]
    assert from_listeners(True, listening).speaks
    assert not from_listeners(True, []).speaks and not from_listeners(False, listening).speaks


@pytest.mark.parametrize(
    ("narrator", "library", "speaks"), [(None, "", False), (7, "", True), (None, "nvdaHelperRemote", True)]
)
def test_windows_needs_a_reader_that_is_really_running(narrator, library, speaks):
    kernel = Mock(**{"OpenMutexW.return_value": narrator, "GetModuleHandleW.side_effect": library.__eq__})
    assert on_windows(kernel).speaks is speaks


def test_the_launch_imports_nothing_that_only_a_reader_needs():
    code = "import sys, president_gui.ui.run; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert re.findall(r"accesskit|ui\.reader\.\w+", loaded) == ["ui.reader.system"]
