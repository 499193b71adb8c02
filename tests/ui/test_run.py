"""The real frame loop, when a frame or AccessKit raises."""

import sys
from types import SimpleNamespace

import pygame
import pytest

from president_gui.record import load_match
from president_gui.ui import run
from president_gui.ui.app import App
from president_gui.ui.core.services import Services
from president_gui.ui.core.window import Window
from president_gui.ui.reader import system
from president_gui.ui.reader.bridge import Audience
from tests.matches import scripted


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Runs a match for six frames, raising in those given. Returns the failure and all the text shown."""

    def run_frames(errors):
        real_frame, numbers, shown = App.frame, iter(range(6)), []

        def frame(app, dt):
            number = next(numbers, None)
            app.running = number is not None
            if number in errors:
                raise errors[number]
            painted = real_frame(app, 0.01)
            shown.extend(label.text for label in app.canvas.labels)
            return painted

        monkeypatch.setattr(App, "frame", frame)
        monkeypatch.setattr(pygame, "quit", lambda: None)  # other tests hold on to fonts
        match = scripted(["3C 9C", "5D 7D", "6H 7H"])
        failure = run.run(tmp_path, (1024, 600), "instant", run.Start(None, match, deal_at_once=True))
        (saved,) = tmp_path.glob("matches/*.president")
        assert load_match(saved).deals == match.deals
        return failure, " ".join(shown)

    return run_frames


@pytest.mark.parametrize("error", [ZeroDivisionError(), SystemExit("An import failed.")])
def test_the_loop_recovers_from_one_error(play, tmp_path, error):
    failure, shown = play({2: error})
    assert failure is None and "Something went wrong" in shown
    assert len(list(tmp_path.glob("logs/*.log"))) == 1


def test_an_error_that_keeps_coming_closes_the_game_with_a_word(play):
    failure, _ = play({2: KeyError(), 3: KeyError()})
    assert "Your match is saved." in failure


def test_a_program_that_has_moved_says_so(play, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    failure, shown = play({2: SystemExit()})
    assert failure is None and "was moved or deleted" in shown and "Your match is saved." in shown


def test_an_error_before_the_first_frame_is_logged_and_explained(monkeypatch, tmp_path):
    monkeypatch.setattr(App, "__init__", lambda *args, **options: 1 / 0)
    failure = run.run(tmp_path, None, None, run.Start())
    (log,) = tmp_path.glob("logs/*.log")
    assert str(log) in failure and "ZeroDivisionError" in log.read_text(encoding="utf-8")


class Panic(BaseException):
    """As Rust's arrive in Python."""


def panic(*args):
    raise Panic


@pytest.fixture
def attach(monkeypatch):
    """Has the game attach this class in place of AccessKit's adapter."""

    def use(adapter):
        accesskit = SimpleNamespace(unix=SimpleNamespace(Adapter=adapter), Rect=lambda *edges: edges)
        monkeypatch.setitem(sys.modules, "accesskit", accesskit)
        monkeypatch.setattr(system, "_NATIVE_DRIVERS", ("dummy",))

    return use


@pytest.mark.parametrize("call", ["__init__", "update_if_active", "set_root_window_bounds"])
def test_the_game_goes_on_after_a_panic_in_accesskit(play, attach, monkeypatch, tmp_path, call):
    class Adapter:
        def __init__(self, start, act, stop):
            start()

        def update_if_active(self, update):
            pass

    setattr(Adapter, call, panic)
    attach(Adapter)
    nodes = SimpleNamespace(Translator=lambda: SimpleNamespace(update=lambda page: "an update"))
    monkeypatch.setitem(sys.modules, "president_gui.ui.reader.nodes", nodes)
    monkeypatch.setattr(system.SystemBridge, "audience", lambda self: Audience())
    failure, shown = play({})
    (log,) = tmp_path.glob("logs/*.log")
    assert failure is None and "Something went wrong" not in shown
    assert "Panic" in log.read_text(encoding="utf-8")


def test_files_are_saved_before_the_window_goes_and_the_adapter_goes_last(play, attach, monkeypatch):
    order = []

    class Adapter:
        def __init__(self, *callbacks):
            pass

        def __del__(self):
            order.append("adapter")

    attach(Adapter)
    for owner in (Services, Window):
        monkeypatch.setattr(
            owner, "close", lambda self, real=owner.close: (real(self), order.append(type(self).__name__))
        )
    play({})
    assert order == ["Services", "Window", "adapter"]
