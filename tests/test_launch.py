"""The `president` command."""

import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from president_gui import __version__, launch
from president_gui.engine import Rules
from president_gui.engine.scoring import Goal
from president_gui.record import reader
from president_gui.text import in_english

ROOT = Path(__file__).parents[1]


@pytest.fixture
def opened(monkeypatch):
    calls = []
    monkeypatch.setattr("president_gui.ui.run.run", lambda *args, language: calls.append(args))
    return calls


def test_flags_describe_the_match(opened, tmp_path):
    flags = "--seats human,easy,master --seed 9 --deals 3 --rule lockout=true --speed fast --window 1280x720"
    assert launch.main([*flags.split(), "--data-dir", str(tmp_path)]) == 0
    ((folder, size, speed, start),) = opened
    assert (folder, size, speed, start.deal_at_once) == (tmp_path, (1280, 720), "fast", True)
    assert [seat.bot for seat in start.match.seats] == [None, "easy", "master"]
    assert (start.match.seed, start.match.goal, start.match.rules) == (
        9,
        Goal("deals", 3),
        Rules(lockout=True),
    )


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--seats human", "2 to 8"),
        ("--seats human,easy,genius", "easy, medium, hard, expert"),
        ("--deals 0", "whole number"),
        ("--deals 2 --target 3", "not allowed"),
        ("--seed x", "whole number"),
        ("--quick", "unrecognized"),
        ("--rule lockuot=true", "lockout"),
        ("--rule exchange=triple", "double"),
        ("--speed warp", "instant"),
        ("--window big", "1280x720"),
        ("--phones", "needs a match file"),
        ("--seats human,human --phones 0.0.0.0", "home network"),
        ("--seats human,human --phones 8.8.4.4", "home network"),
        ("missing.president", "no such file"),
        ("missing.president --seed 1", "its own seats"),
    ],
)
def test_a_bad_argument_is_named(opened, capsys, flags, cause):
    with pytest.raises(SystemExit) as stop:
        launch.main(flags.split())
    line = capsys.readouterr().err.splitlines()[-1]
    assert stop.value.code and cause in line and not opened


@pytest.mark.parametrize(("flags", "address"), [([], ""), (["127.0.0.1"], "127.0.0.1")])
def test_phones_take_an_address_or_none(opened, flags, address):
    file = Path(__file__).parent / "fixtures" / "format1.president"
    launch.main(["--seats", "human,human", "--phones", *flags])
    launch.main(["--phones", *flags, str(file)])
    seats, resumed = (call[3] for call in opened)
    assert (seats.phones, resumed.phones, resumed.file) == (address, address, file)
    assert seats.match.phones and seats.match.seed >= 10**9


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        launch.main(["--version"])
    assert __version__ in capsys.readouterr().out


def test_a_windowed_program_has_no_streams(opened, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert launch.main(["missing.president"]) == 0  # the window explains instead
    assert opened[0][3].file == Path("missing.president")


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda title, text, kind: shown.append(text))
    return shown


def test_without_a_console_a_bad_flag_is_shown_in_a_box(boxes, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    with pytest.raises(SystemExit):
        launch.main(["--window", "big"])
    (text,) = boxes
    assert "'big' is not a size" in text and "usage" not in text


def test_a_failure_to_start_is_shown_in_a_box_and_printed(boxes, monkeypatch, capsys):
    monkeypatch.setattr("president_gui.ui.run.run", lambda *args, language: "No window.")
    assert launch.main([]) == 1
    assert boxes == ["No window."] and "No window." in capsys.readouterr().err


def test_the_self_test_passes_and_leaves_the_players_data_alone(tmp_path):
    command = [sys.executable, "-m", "president_gui", "--self-test", "--data-dir", tmp_path]
    subprocess.run(command, cwd=ROOT, check=True, timeout=120)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        ("president_gui.session.worker.has_moved", "No worker process"),
        ("president_gui.ui.table.screen.TableScreen.draw", "TypeError"),
    ],
)
def test_the_self_test_fails_with_its_cause_and_waits_for_no_click(boxes, monkeypatch, capsys, broken, cause):
    monkeypatch.setattr(broken, lambda: True)
    monkeypatch.setattr(pygame, "quit", lambda: None)  # other tests hold on to fonts
    assert launch.main(["--self-test"]) == 1
    assert cause in capsys.readouterr().err and not boxes


def test_a_real_run_loads_no_numpy_and_flags_change_no_settings(tmp_path):
    script = (
        "import sys, pygame; from president_gui.launch import main;"
        "pygame.event.get = lambda: [pygame.Event(pygame.QUIT)];"
        "sys.exit(main(sys.argv[1:]) or 'numpy' in sys.modules)"
    )
    flags = ["--seats", "human,easy,easy", "--speed", "fast", "--window", "1100x700", "--data-dir"]
    subprocess.run([sys.executable, "-c", script, *flags, tmp_path], cwd=ROOT, check=True, timeout=120)
    assert len(list(tmp_path.glob("matches/*.president"))) == 1
    assert not (tmp_path / "settings.json").exists()


def test_a_file_with_a_sound_beginning_gets_a_window(opened):
    path = ROOT / "tests" / "fixtures" / "cut-short.president"
    assert launch.main([str(path)]) == 0
    assert opened[0][3].file == path


def test_only_one_deal_is_replayed_before_the_window_opens(opened, monkeypatch):
    openings, real = [], reader._read_opening
    monkeypatch.setattr(reader, "_read_opening", lambda *args: openings.append(args) or real(*args))
    assert launch.main([str(ROOT / "tests" / "fixtures" / "format1.president")]) == 0
    assert len(openings) == 1


@pytest.mark.parametrize(
    ("flags", "english"),
    [
        ("--help", "the pace of the table"),
        ("--seats human", "2 to 8"),
        ("--window big", "is not a size"),
        ("--rule lockuot=true", "no rule"),
        ("a.president --seed 1", "its own seats"),
    ],
)
def test_help_and_errors_follow_the_language(capsys, pseudo_language, flags, english):
    def printed():
        with pytest.raises(SystemExit):
            launch.main(flags.split())
        return "".join(capsys.readouterr())

    assert english not in printed()
    with in_english():
        assert english in printed()


@pytest.mark.parametrize("flags", [[], ["--quick-passes"]])
def test_quick_passes_are_on_only_when_asked_for(opened, flags):
    assert launch.main(["--seats", "human,human,human", *flags]) == 0
    assert opened[0][-1].match.quick_passes is bool(flags)


def test_the_title_is_shown_before_the_game_itself_is_loaded(tmp_path):
    script = (
        "import os, sys, pygame; from president_gui.launch import main;"
        "show = lambda self: (print(*sys.modules, flush=True), os._exit(0));"
        "pygame.Window = type('Window', (pygame.Window,), {'flip': show});"
        "main(['--data-dir', sys.argv[1]])"
    )
    ran = subprocess.run(
        [sys.executable, "-c", script, tmp_path], cwd=ROOT, capture_output=True, text=True, timeout=120
    )
    loaded = {name.removeprefix("president_gui.") for name in ran.stdout.split()}
    assert "ui.menus.title" in loaded
    assert not loaded & {"engine.deal", "engine.events", "record.reader", "bots", "ui.table"}
