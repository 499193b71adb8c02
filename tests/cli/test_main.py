import os
import subprocess
import sys
from pathlib import Path

import pytest

from president_gui import __version__
from president_gui.cli import show
from president_gui.cli.main import main
from tests.record.matches import FIXTURES

ROOT = Path(__file__).parents[2]
SHOW = [sys.executable, "-m", "president_gui.cli.main", "show", str(FIXTURES / "format1.president")]


def test_version(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"president-cli {__version__}\n"


@pytest.mark.parametrize(
    ("argv", "reason"),
    [
        ([], "Name a command"),
        (["shuffle"], "invalid choice"),
        (["show"], "FILE"),
        (["show", "a", "--fast"], "unrecognized arguments: --fast"),
        (["arena", "easy", "easy", "--la"], "unrecognized arguments: --la"),
        (["--vers"], "unrecognized arguments: --vers"),
        (["show", "no\x1b\nsuch"], "no such: "),
        (["show", __file__], "not a President file"),
    ],
)
def test_a_mistake_is_named(argv, reason, capsys):
    assert main(argv) != 0
    out, err = capsys.readouterr()
    assert out == "" and reason in err.splitlines()[-1]


def test_ctrl_c_is_quiet(monkeypatch, capsys):
    def interrupted(args):
        raise KeyboardInterrupt

    monkeypatch.setattr(show, "run", interrupted)
    assert main(["show", "any"]) == 130
    assert capsys.readouterr().err == ""


def test_a_console_that_is_not_utf8():
    done = subprocess.run(SHOW, capture_output=True, cwd=ROOT, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"Zo\\xeb played" in done.stdout


def test_a_closed_pipe_is_quiet():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(SHOW, stdout=writing, stderr=subprocess.PIPE, cwd=ROOT)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")
