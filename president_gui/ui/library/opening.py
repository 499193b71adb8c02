"""Opens a match file in the background, or says why it can't be opened."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from president_gui.record.errors import RecordError
from president_gui.record.match import Match
from president_gui.storage.library import DamagedError, MatchFile
from president_gui.storage.paths import damaged_dir
from president_gui.text import say, together
from president_gui.ui.core.navigator import Navigator, Question
from president_gui.ui.core.services import Services

_REASONS_SHOWN = 3


def read(services: Services, go: Navigator, path: Path, use: Callable[[Match, MatchFile], object]) -> None:
    """`use` the match, or say why not and offer what is sound in it."""

    def opened(opening: Future[tuple[Match, MatchFile]]) -> None:
        try:
            match, file = opening.result()
        except RecordError as error:
            _explain(services, go, path, error)
        else:
            use(match, file)

    library = services.library
    go.wait_for(say("Opening the match…"), lambda progress: library.open(path, progress.report), opened, True)


def resume(services: Services, go: Navigator, path: Path) -> None:
    def play(match: Match, file: MatchFile) -> None:
        go.play(match, file)
        if match.ignored:
            reasons = "\n".join(map(str, match.ignored[:_REASONS_SHOWN]))
            go.tell(say("Part of this file was not understood"), reasons)

    read(services, go, path, play)


def _explain(services: Services, go: Navigator, path: Path, error: RecordError) -> None:
    if (salvage := error.salvage) is None:
        go.tell(say("This file can't be opened"), str(error.message))
        return

    def play() -> None:
        if isinstance(error, DamagedError):
            go.wait_for(
                say("Opening the match…"),
                lambda _: services.library.rescue(path, salvage),
                lambda rescuing: go.play(salvage, rescuing.result()),
            )
        else:
            go.play(salvage)

    offer = say("The match is sound up to that point, and you can play on from there.")
    if isinstance(error, DamagedError):
        moving = say(
            "The damaged file will then be moved to {folder}. "
            "If it is still being copied, cancel and try later.",
            folder=damaged_dir(services.library.data_dir),
        )
        offer = together(offer, moving)
    go.ask(
        Question(say("This match is damaged"), f"{error.message}\n{offer}", say("Open what is sound"), play)
    )
