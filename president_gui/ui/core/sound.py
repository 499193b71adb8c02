"""Sound cues. An open audio device keeps Windows awake, so it is open only while there are cues to play."""

import ctypes
import random
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Literal, NamedTuple

from president_gui.resources import ASSETS
from president_gui.storage.settings import SettingsStore
from president_gui.ui.animation.cues import Cue
from president_gui.ui.core import sdl

IDLE_SECONDS = 30.0
RETRY_SECONDS = 10.0  # between looks for a missing device, each of which may print the driver's complaints
LATE_SECONDS = 0.6  # after this a cue no longer belongs to what is on the screen
_CLOSING_PATIENCE = 2.0
_AUDIO_SUBSYSTEM = 0x10
_SIGNED_16_BITS = 0x8010 if sys.byteorder == "little" else 0x9010
_ANY_CHANNEL, _FULL_VOLUME = -1, 128


class Device:
    """SDL's mixer. pygame's would hold the interpreter's lock while it opens, and so stop the frames."""

    def __init__(self) -> None:
        self.is_open = False
        self._takes: dict[Path, ctypes.c_void_p] = {}

    def open(self) -> None:
        # Starting the whole subsystem afresh also finds a device that was plugged in since.
        if sdl.core().SDL_InitSubSystem(_AUDIO_SUBSYSTEM) == 0:
            self.is_open = sdl.mixer().Mix_OpenAudio(44100, _SIGNED_16_BITS, 2, 512) == 0
            if not self.is_open:
                sdl.core().SDL_QuitSubSystem(_AUDIO_SUBSYSTEM)

    def play(self, path: Path, loudness: float) -> None:
        mixer = sdl.mixer()
        if path not in self._takes:
            data = path.read_bytes()
            source = ctypes.c_void_p(sdl.core().SDL_RWFromConstMem(data, len(data)))
            self._takes[path] = ctypes.c_void_p(mixer.Mix_LoadWAV_RW(source, True))
        if take := self._takes[path]:
            mixer.Mix_VolumeChunk(take, max(1, round(loudness * _FULL_VOLUME)))
            mixer.Mix_PlayChannelTimed(_ANY_CHANNEL, take, 0, -1)

    def close(self) -> None:
        if self.is_open:
            while self._takes:
                sdl.mixer().Mix_FreeChunk(self._takes.popitem()[1])
            sdl.mixer().Mix_CloseAudio()
            sdl.core().SDL_QuitSubSystem(_AUDIO_SUBSYSTEM)
            self.is_open = False


class _Request(NamedTuple):
    cue: Cue
    loudness: float
    made: float


class Sounds:
    """Only its own thread touches the device. Without one the game is simply silent."""

    def __init__(self, settings: SettingsStore) -> None:
        self.device = Device()
        self._settings = settings
        self._requests: SimpleQueue[_Request | Literal["hush", "end"]] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)
        self._sounded = False

    @property
    def _silenced(self) -> bool:
        return self._settings.current.muted or not self._settings.current.volume

    def start(self) -> None:
        """Cues before this are dropped."""
        self._thread.start()

    def play(self, cue: Cue) -> None:
        if self._thread.is_alive() and not self._silenced:
            self._sounded = True
            # Loudness is heard on a curve, so this makes the slider feel even.
            self._requests.put(_Request(cue, (self._settings.current.volume / 100) ** 2, time.monotonic()))

    def update(self) -> None:
        if self._sounded and self._silenced:
            self._sounded = False
            self._requests.put("hush")

    def close(self) -> None:
        if self._thread.is_alive():
            self._requests.put("end")
            self._thread.join(_CLOSING_PATIENCE)

    def _serve(self) -> None:
        next_look = 0.0
        while (request := self._next()) != "end":
            if not isinstance(request, _Request):
                self.device.close()
                continue
            with suppress(OSError, NotImplementedError):  # a missing file, or a pygame without a mixer
                if not self.device.is_open and request.made >= next_look:
                    self.device.open()
                    next_look = 0 if self.device.is_open else time.monotonic() + RETRY_SECONDS
                takes = list((ASSETS / "sounds").glob(f"{request.cue}-*.wav"))
                if takes and self.device.is_open and time.monotonic() - request.made < LATE_SECONDS:
                    self.device.play(random.choice(takes), request.loudness)
        self.device.close()

    def _next(self) -> _Request | Literal["hush", "end"]:
        try:
            return self._requests.get(timeout=IDLE_SECONDS if self.device.is_open else None)
        except Empty:
            return "hush"
