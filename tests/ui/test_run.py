"""The real frame loop, when a frame raises."""

import sys

import pygame
import pytest

from president_gui.record import load_match
from president_gui.ui import run
from president_gui.ui.app import App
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
        monkeypatch.setattr(pygame.display, "message_box", lambda title, text, kind: shown.append(title))
        monkeypatch.setattr(pygame, "quit", lambda: None)  # other tests hold on to fonts
        monkeypatch.setattr(run.gc, "freeze", lambda: None)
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
    failure, shown = play({2: KeyError(), 3: KeyError()})
    assert "Your match is saved." in failure and "President has to close" in shown


def test_a_program_that_has_moved_says_so(play, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    failure, shown = play({2: SystemExit()})
    assert failure is None and "was moved or deleted" in shown and "Your match is saved." in shown
