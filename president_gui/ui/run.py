"""Opens the window and runs frames until the player quits, surviving unexpected errors."""

import gc
import sys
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

_FRAMES_A_SECOND, _DOZING_LOOKS = 60, 40
_LONGEST_STEP = 0.1  # after a stall, such as dragging the window, the table carries on where it was
_DOZE_AFTER, _DOZING_STEP = 1.5, 0.08
_QUIET_AFTER_ERROR = 1.0  # an error sooner than this after the last will only keep coming back
_ERRORS = (Exception, SystemExit)  # a bundle that cannot read its own code raises SystemExit
# These must tell their screen readers of a window before showing it. Linux can draw the first frame first.
_ATTACHES_EARLY = sys.platform in ("win32", "darwin")


class Start(NamedTuple):
    file: Path | None = None
    match: Match | None = None  # from the command line's flags
    deal_at_once: bool = False  # otherwise the title screen's Play starts it


def open_app(app: App, start: Start) -> None:
    app.go.title(None if start.deal_at_once else start.match)
    if start.file:
        app.go.open_file(start.file)
    elif start.match and start.deal_at_once:
        app.go.play(start.match)


def run(
    data_dir: Path, size: Size | None, speed: str | None, start: Start, language: str | None = None
) -> str | None:
    """Returns what went wrong, if the game could not go on."""
    bridge = SystemBridge()
    try:
        app = App(
            data_dir,
            size,
            speed,
            language=language,
            prepare_window=bridge.attach if _ATTACHES_EARLY else None,
        )
    except NoDisplayError:
        return say("There is no display to open the window on. Start President from a desktop.")
    except pygame.error as error:
        return say("The window could not be opened ({cause}).", cause=error)
    try:
        open_app(app, start)
        app.frame(0)
        app.sounds.start()
        bridge.attach(app.window.native)
        app.bridge = bridge
        gc.enable()
        gc.freeze()  # keeps the collector's passes, which stall a frame, short
        _loop(app)
    except KeyboardInterrupt:
        pass
    except _ERRORS as error:
        report = _report(app, error)
        pygame.display.message_box(say("President has to close"), report, "error")
        return report
    finally:
        bridge.detach()
        app.close()
        pygame.quit()
    return None


def _loop(app: App) -> None:
    clock = pygame.time.Clock()
    last_error, last_drawn, dt = -_QUIET_AFTER_ERROR, 0.0, 0.0
    while app.running:
        # With nothing going on, input is looked for a little less often, and the rest waits longer.
        dozing = app.services.now - last_drawn > _DOZE_AFTER
        dt += clock.tick(_DOZING_LOOKS if dozing else _FRAMES_A_SECOND) / 1000
        if dozing and dt < _DOZING_STEP and not pygame.event.peek():
            continue
        step, dt = min(dt, _LONGEST_STEP), 0
        try:
            if app.frame(step):
                last_drawn = app.services.now
        except _ERRORS as error:
            if app.services.now - last_error < _QUIET_AFTER_ERROR:
                raise
            last_error = app.services.now
            recover(app, error)


def recover(app: App, error: BaseException) -> None:
    report = _report(app, error)
    app.go.home()
    app.go.tell(say("Something went wrong"), report)


def _report(app: App, error: BaseException) -> str:
    flushed = app.services.library.flush()
    saved = say("Your match is saved.") if flushed else say("Your match could not be saved just now.")
    if has_moved():  # writing a log would need code that may now be out of reach
        moved = say("President was moved or deleted while it was running.")
        return together(moved, saved, say("Please start President again."))
    log = write_crash_log(app.services.data_dir, error)
    details = (
        say("The details are in {path}.", path=log)
        if log
        else say("The details could not be written to a log.")
    )
    return together(say("President met an unexpected error."), saved, details)
