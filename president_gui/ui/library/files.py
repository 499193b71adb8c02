"""Export and Open, through the system's file dialog where there is one."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from president_gui.record.errors import cause
from president_gui.record.writer import SUFFIX
from president_gui.session.file_dialog import NoDialog, Request
from president_gui.session.worker import Progress
from president_gui.storage.disk import is_folder
from president_gui.storage.paths import export_dir
from president_gui.text import Message, later, say, together
from president_gui.ui.core.navigator import Navigator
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
