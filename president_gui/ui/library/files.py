"""Export and Open, through the system's file dialog where there is one."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from president_gui.record.errors import RecordError, cause
from president_gui.record.match import Match
from president_gui.record.writer import SUFFIX
from president_gui.session.file_dialog import NoDialog, Request
from president_gui.session.worker import Progress
from president_gui.storage.disk import is_folder
from president_gui.storage.library import DamagedError, MatchFile
from president_gui.storage.paths import damaged_dir, export_dir
from president_gui.text import Message, later, say, together
from president_gui.ui.core.navigator import Navigator, Question
from president_gui.ui.core.services import Services


def _choose(
    services: Services,
    go: Navigator,
    title: Message,
    save_as: str | None,
    use: Callable[[Path], object],
    otherwise: Callable[[], object],
) -> None:
    filters = ((say("President matches"), f"*{SUFFIX}"), (say("All files"), "*"))
    window = services.display.handle

    def ask(progress: Progress) -> Path | None:
        usual = export_dir()
        folder = next(filter(is_folder, (usual, *usual.parents)), usual)
        return services.choose_file(
            Request(str(title), folder, filters, save_as, window), partial(progress.report, 0, 1)
        )

    def answered(choosing: Future[Path | None]) -> None:
        try:
            path = choosing.result()
        except NoDialog:
            otherwise()
        else:
            if path:
                use(path)

    go.wait_for(title, ask, answered, True, later("Choose in the window that has opened."))


def open_match(services: Services, go: Navigator) -> None:
    def explain() -> None:
        text = later(
            "To open a match file, drop it on President's window. Matches that you export go to {folder}.",
            folder=export_dir(),
        )
        go.tell(later("This computer offers no file dialog"), text)

    _choose(services, go, later("Open a match"), None, go.open_file, explain)


def export_match(services: Services, go: Navigator, path: Path) -> None:
    library = services.library

    def copy(write: Callable[[], Path], folder: Path, remark: str | None) -> None:
        def exported(copying: Future[Path]) -> None:
            try:
                text = say("The copy is at {path}.", path=copying.result())
            except OSError as error:
                text = say("It could not be copied to {folder} ({cause}).", folder=folder, cause=cause(error))
                go.tell(say("The match was not exported"), together(remark, text))
            else:
                go.tell(say("The match was exported"), together(remark, text))

        go.wait_for(say("Exporting the match…"), lambda _: write(), exported)

    def to_choice(target: Path) -> None:
        copy(partial(library.export_as, path, target), target.parent, None)

    def to_usual_folder() -> None:
        remark = say("This computer offers no file dialog, so the usual folder was used.")
        copy(partial(library.export, path, export_dir()), export_dir(), remark)

    _choose(services, go, later("Export the match"), path.name, to_choice, to_usual_folder)


_REASONS_SHOWN = 3


def read(services: Services, go: Navigator, path: Path, use: Callable[[Match, MatchFile], object]) -> None:
    """Passes the match to `use`, or says why it can't be read and offers its valid part."""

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
