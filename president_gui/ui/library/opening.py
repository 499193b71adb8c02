"""The ways into a match: new, resumed, or from a file."""

from collections.abc import Callable
from pathlib import Path

from president_gui.record.errors import RecordError
from president_gui.record.match import Match
from president_gui.session import lineup
from president_gui.session.errand import Errand
from president_gui.storage.library.match_file import MatchFile
from president_gui.ui.app import App
from president_gui.ui.menus.waiting import wait_for
from president_gui.ui.widgets.dialog import Message

_REASONS_SHOWN = 3


def play(app: App, match: Match, file: MatchFile | None = None) -> None:
    """Without a file, the match gets a new one, so no other match is ever overwritten."""
    # The table is not needed for the first frame.
    from president_gui.session.live import Session
    from president_gui.ui.table.match_table import MatchTable

    if file is None:
        file = app.library.new_file()
        if match.deals:
            file.save(match)
    app.go_home()
    app.push(MatchTable(app, Session(match, file, app.worker)))


def play_again(app: App, match: Match, deal: int) -> None:
    """It is saved only once it is played, so that a glance does not take over Continue."""
    play(app, lineup.deal_again(match, deal), app.library.new_file())


def read(app: App, path: Path, use: Callable[[Match, MatchFile], object]) -> None:
    """Open a match file in the background and `use` it, or say why not and offer what is sound in it."""

    def opened(errand: Errand[tuple[Match, MatchFile]]) -> None:
        try:
            match, file = errand.result()
        except RecordError as error:
            _explain(app, error)
        else:
            use(match, file)

    wait_for(
        app,
        "Opening the match…",
        lambda errand: app.library.open(path, errand.report),
        opened,
        can_cancel=True,
    )


def _explain(app: App, error: RecordError) -> None:
    if salvage := error.salvage:
        text = f"{error.message}\nThe match is sound up to that point, and you can play on from there."
        app.push(
            Message(app, "This match is damaged", text, ("Open what is sound", lambda: play(app, salvage)))
        )
    else:
        app.tell("This file can't be opened", str(error.message))


def open_file(app: App, path: Path) -> None:
    def resume(match: Match, file: MatchFile) -> None:
        play(app, match, file)
        if match.ignored:
            app.tell("Part of this file was not understood", "\n".join(match.ignored[:_REASONS_SHOWN]))

    read(app, path, resume)
