"""Opens the window and runs frames until the player quits, surviving unexpected errors."""

import gc
from pathlib import Path
from typing import NamedTuple

import pygame

from president_gui.record.match import Match
from president_gui.resources import has_moved
from president_gui.storage.crash import write_crash_log
from president_gui.ui.app import App
from president_gui.ui.core.window import NoDisplayError, Size
from president_gui.ui.library import opening as matches
from president_gui.ui.menus.title import TitleScreen

_FRAMES_A_SECOND = 60
_LONGEST_STEP = 0.1  # after a stall, such as dragging the window, the table carries on where it was
_DOZE_AFTER, _DOZING_STEP = 1.5, 0.08
_QUIET_AFTER_ERROR = 1.0  # an error sooner than this after the last will only keep coming back
_ERRORS = (Exception, SystemExit)  # a bundle that cannot read its own code raises SystemExit


class Start(NamedTuple):
    file: Path | None = None
    match: Match | None = None  # from the command line's flags
    deal_at_once: bool = False  # otherwise the title screen's Play starts it


def open_app(app: App, start: Start) -> None:
    app.push(TitleScreen(app, None if start.deal_at_once else start.match))
    if start.file:
        matches.open_file(app, start.file)
    elif start.match and start.deal_at_once:
        matches.play(app, start.match)


def run(data_dir: Path, size: Size | None, speed: str | None, start: Start) -> str | None:
    """Returns what went wrong, if the game could not go on."""
    try:
        app = App(data_dir, size, speed)
    except NoDisplayError:
        return "There is no display to open the window on. Start President from a desktop."
    except pygame.error as error:
        return f"The window could not be opened ({error})."
    try:
        open_app(app, start)
        app.frame(0)
        app.sounds.start()
        gc.freeze()  # keeps the collector's passes, which stall a frame, short
        _loop(app)
    except KeyboardInterrupt:
        pass
    except _ERRORS as error:
        report = _report(app, error)
        pygame.display.message_box("President has to close", report, "error")
        return report
    finally:
        app.close()
        pygame.quit()
    return None


def _loop(app: App) -> None:
    clock = pygame.time.Clock()
    last_error, last_drawn, dt = -_QUIET_AFTER_ERROR, 0.0, 0.0
    while app.running:
        dt += clock.tick(_FRAMES_A_SECOND) / 1000
        # With nothing going on, input is still looked for each frame, but the rest waits a little.
        if app.now - last_drawn > _DOZE_AFTER and dt < _DOZING_STEP and not pygame.event.peek():
            continue
        step, dt = min(dt, _LONGEST_STEP), 0
        try:
            if app.frame(step):
                last_drawn = app.now
        except _ERRORS as error:
            if app.now - last_error < _QUIET_AFTER_ERROR:
                raise
            last_error = app.now
            recover(app, error)


def recover(app: App, error: BaseException) -> None:
    report = _report(app, error)
    app.go_home()
    app.tell("Something went wrong", report)


def _report(app: App, error: BaseException) -> str:
    saved = "Your match is saved." if app.library.flush() else "Your match could not be saved just now."
    if has_moved():  # writing a log would need code that may now be out of reach
        return f"President was moved or deleted while it was running. {saved} Please start President again."
    log = write_crash_log(app.data_dir, error)
    details = f"The details are in {log}." if log else "The details could not be written to a log."
    return f"President met an unexpected error. {saved} {details}"
