"""Opens the window and runs frames until the player quits, surviving unexpected errors."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from president_gui.record.match import Match
from president_gui.resources import has_moved
from president_gui.storage.crash import write_crash_log
from president_gui.text import say, together
from president_gui.ui.app import App
from president_gui.ui.core.window import NoDisplayError, Size
from president_gui.ui.reader.system import SystemBridge

_FRAMES_A_SECOND = 60
_LONGEST_STEP = 0.1  # after a stall, such as dragging the window, the table carries on where it was
# After this many seconds with nothing drawn, input is polled less often, and frames without any are rare.
_IDLE_AFTER, _IDLE_POLLS_A_SECOND, _IDLE_STEP = 1.5, 40, 0.08
_REPEATED_ERROR = 1.0  # seconds; a second error as soon as this would come back in every frame
# These must tell their screen readers of a window before showing it. Linux can draw the first frame first.
_ATTACHES_EARLY = sys.platform in ("win32", "darwin")


class Start(NamedTuple):
    file: Path | None = None
    match: Match | None = None  # from the command line's flags
    deal_at_once: bool = False  # otherwise the title screen's Quick play starts it
    phones: str | None = None  # to show the join screen: the address to listen on, or "" for the likeliest


def open_app(app: App, start: Start) -> None:
    app.services.phones_wanted, app.services.phone_address = start.phones is not None, start.phones or None
    app.go.title(None if start.deal_at_once else start.match)
    if start.file:
        app.go.open_file(start.file)
    elif start.match and start.deal_at_once:
        app.go.play(start.match)


def frame_loop(app: App) -> None:
    clock = pygame.time.Clock()
    last_error, last_drawn, dt = -_REPEATED_ERROR, 0.0, 0.0
    while app.running:
        idle = app.services.now - last_drawn > _IDLE_AFTER
        dt += clock.tick(_IDLE_POLLS_A_SECOND if idle else _FRAMES_A_SECOND) / 1000
        if idle and dt < _IDLE_STEP and not pygame.event.peek():
            continue
        step, dt = min(dt, _LONGEST_STEP), 0
        try:
            if app.frame(step):
                last_drawn = app.services.now
        except (Exception, SystemExit) as error:  # a bundle that cannot read its own code raises SystemExit
            if app.services.now - last_error < _REPEATED_ERROR:
                raise
            last_error = app.services.now
            recover(app, error)


def run(
    data_dir: Path,
    size: Size | None,
    speed: str | None,
    start: Start,
    language: str | None = None,
    loop: Callable[[App], None] = frame_loop,
) -> str | None:
    """Returns what went wrong, if the game could not go on."""
    bridge = SystemBridge(partial(write_crash_log, data_dir))
    prepare_window = bridge.attach if _ATTACHES_EARLY else None
    try:
        app = App(data_dir, size, speed, language=language, prepare_window=prepare_window)
    except NoDisplayError:
        return say("There is no display to open the window on. Start President from a desktop.")
    except pygame.error as error:
        return say("The window could not be opened ({cause}).", cause=error)
    except Exception as error:
        return together(say("President met an unexpected error."), _log(data_dir, error))
    try:
        open_app(app, start)
        app.frame(0)
        app.sounds.start()
        bridge.attach(app.window.native)
        app.bridge = bridge
        loop(app)
    except KeyboardInterrupt:
        pass
    except BaseException as error:
        return _report(app, error)
    finally:
        app.close()
        bridge.detach()
        pygame.quit()
    return None


def recover(app: App, error: BaseException) -> None:
    report = _report(app, error)
    app.go.home()
    app.go.tell(say("Something went wrong"), report)


def _report(app: App, error: BaseException) -> str:
    """Save the match and log the error. Returns what to tell the player."""
    flushed = app.services.library.flush()
    saved = say("Your match is saved.") if flushed else say("Your match could not be saved just now.")
    if has_moved():  # writing a log would need code that may now be out of reach
        moved = say("President was moved or deleted while it was running.")
        return together(moved, saved, say("Please start President again."))
    return together(say("President met an unexpected error."), saved, _log(app.services.data_dir, error))


def _log(data_dir: Path, error: BaseException) -> str:
    """Returns a sentence that says where the log is."""
    if log := write_crash_log(data_dir, error):
        return say("The details are in {path}.", path=log)
    return say("The details could not be written to a log.")
