"""What screens may use besides the canvas. It needs no pygame, so the table's controller can have it too."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from president_gui.engine.actions import Action
from president_gui.session.file_dialog import choose_file
from president_gui.session.worker import Workers
from president_gui.storage.library import Library
from president_gui.storage.practice import PracticeStore, Standing
from president_gui.storage.settings import Settings, SettingsStore
from president_gui.text import Wording
from president_gui.text.names import columns_of
from president_gui.ui.animation.timing import Cue
from president_gui.ui.core.speech import Speech

if TYPE_CHECKING:
    from president_gui.session.coaching import Grader
    from president_gui.session.live import Session

_SECONDS, _LETTERS_A_SECOND = 1.8, 22


class Toast:
    def __init__(self, announce: Callable[[Wording], object]) -> None:
        self._announce = announce
        self._wording: Wording = ""
        self._left = 0.0

    @property
    def text(self) -> str:
        return str(self._wording)

    def show(self, wording: Wording) -> None:
        self._wording = wording
        self._left = _SECONDS + columns_of(self.text) / _LETTERS_A_SECOND
        self._announce(wording)

    def clear(self) -> None:
        self._wording = ""

    def update(self, dt: float) -> bool:
        self._left -= dt
        if self._wording and self._left <= 0:
            self.clear()
            return True
        return False


class Display(Protocol):
    @property
    def handle(self) -> int: ...

    @property
    def fullscreen(self) -> bool: ...

    def set_fullscreen(self, fullscreen: bool) -> None: ...


class Phones(Protocol):
    """See `ui.phones.table`, which is imported only when the host asks for phones."""

    def serve(self, session: "Session") -> None: ...

    def follow(self, caught_up: bool, act: Callable[[Action], None]) -> None: ...

    def update(self) -> bool: ...

    def is_away(self, seat: int) -> bool: ...

    def remove(self, seat: int) -> None: ...

    def close(self) -> None: ...


class Services:
    def __init__(
        self,
        data_dir: Path,
        store: SettingsStore,
        display: Display,
        play_sound: Callable[[Cue], None],
        workers: Workers,
        speed: str | None = None,
        language: str | None = None,
    ) -> None:
        """`speed` and `language` hold for this run only."""
        self.data_dir = data_dir
        self.store = store
        self.library = Library(data_dir)
        self.practice = PracticeStore(data_dir)
        self.display = display
        self.play_sound = play_sound
        self.choose_file = choose_file
        self.speech = Speech()
        self.toast = Toast(self.speech.announce)
        self.workers = workers
        self._grader: Grader | None = None
        self.phones: Phones | None = None
        self.phones_wanted = False  # the next match that opens shows the join screen
        self.phone_address: str | None = None  # to listen on; None for the likeliest
        self.now = 0.0  # seconds of frames so far
        self._speed = speed
        self._language = language

    @property
    def settings(self) -> Settings:
        return self.store.current

    @property
    def grader(self) -> "Grader":
        if self._grader is None:
            from president_gui.session.coaching import Grader  # the title screen has no use for it

            self._grader = Grader(self.workers.background, self.data_dir)
        return self._grader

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
        wanted = not self.display.fullscreen  # a Mac takes a moment to change, so it is not read back
        self.display.set_fullscreen(wanted)
        self.store.update(fullscreen=wanted)

    def practice_standing(self) -> Standing:
        """It reads the disk, so call it on a thread."""
        return self.practice.standing(time.time(), dict(self.library.unsaved_matches()))

    def stop_phones(self) -> None:
        if self.phones:
            self.phones.close()
            self.phones = None

    def close(self) -> None:
        """Stop background work and write everything that is waiting."""
        self.stop_phones()
        self.workers.shutdown()
        self.library.close()
        self.practice.close()
        self.store.close()
