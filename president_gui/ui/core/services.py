"""What screens may use besides the canvas. It needs no pygame, so the table's controller can have it too."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from president_gui.session.errand import Errand
from president_gui.session.file_dialog import choose_file
from president_gui.session.worker import Worker
from president_gui.storage.library import Library
from president_gui.storage.practice import PracticeStore, Standing
from president_gui.storage.settings import Settings, SettingsStore
from president_gui.storage.statistics.accuracy import AccuracyStore
from president_gui.ui.animation.cues import Cue
from president_gui.ui.core.speech import Speech
from president_gui.ui.core.toast import Toast

if TYPE_CHECKING:
    from president_gui.session.grader import Grader

T = TypeVar("T")
RunErrand = Callable[[Errand[Any]], None]


class Display(Protocol):
    @property
    def fullscreen(self) -> bool: ...

    def set_fullscreen(self, fullscreen: bool) -> None: ...


class Services:
    def __init__(
        self,
        data_dir: Path,
        store: SettingsStore,
        display: Display,
        play: Callable[[Cue], None],
        speed: str | None = None,
        new_worker: Callable[[], Worker] = Worker,
        run_errand: RunErrand = Errand.run_in_background,
        language: str | None = None,
    ) -> None:
        """`speed` and `language` hold for this run only."""
        self.data_dir = data_dir
        self.store = store
        self.library = Library(data_dir)
        self.accuracy = AccuracyStore(data_dir)
        self.practice = PracticeStore(data_dir)
        self.display = display
        self.play = play
        self.choose_file = choose_file
        self.speech = Speech()
        self.toast = Toast(self.speech.announce)
        self.new_worker = new_worker
        self.worker = new_worker()  # for the bots and the coach; the library's jobs get one of their own
        self._grader: Grader | None = None
        self.now = 0.0  # seconds of frames so far
        self._run_errand = run_errand
        self._speed = speed
        self._language = language

    @property
    def settings(self) -> Settings:
        return self.store.current

    @property
    def grader(self) -> "Grader":
        if self._grader is None:
            from president_gui.session.grader import Grader  # the title screen has no use for it

            self._grader = Grader(self.worker, self.data_dir, self.accuracy.record)
        return self._grader

    def collect_grades(self) -> None:
        if self._grader:
            self._grader.collect()

    @property
    def speed(self) -> str:
        return self._speed or self.settings.speed

    def set_speed(self, speed: str) -> None:
        self._speed = None
        self.store.update(speed=speed)

    @property
    def language(self) -> str | None:
        """The one that is wanted, or None for the system's."""
        return self._language or self.settings.language

    def set_language(self, code: str | None) -> None:
        self._language = None
        self.store.update(language=code)

    def toggle_fullscreen(self) -> None:
        self.display.set_fullscreen(not self.display.fullscreen)
        self.store.update(fullscreen=self.display.fullscreen)

    def practice_standing(self) -> Standing:
        """For an errand to call."""
        return self.practice.standing(time.time(), dict(self.library.unsaved_matches()))

    def errand(self, work: Callable[[Errand[Any]], T]) -> Errand[T]:
        """Start work that may have to wait for the disk."""
        self._run_errand(errand := Errand(work))
        return errand

    def close(self) -> None:
        """Stop background work and write everything that is waiting."""
        self.collect_grades()
        self.worker.close()
        self.library.close()
        self.accuracy.close()
        self.practice.close()
        self.store.close()
