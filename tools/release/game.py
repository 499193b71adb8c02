"""A copy of the game running in an empty folder, watched only from outside."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

import psutil

from president_gui.record import load_match
from president_gui.record.match import Match
from tools.release import BUILD
from tools.release.desktop import Desktop
from tools.release.steps import PATIENCE, Command, Failure, poll, require

T = TypeVar("T")
SCREENSHOT = BUILD / "failure.png"


class Launcher(NamedTuple):
    command: Command
    environment: Mapping[str, str] = {}
    data_dir: Path = Path(".local/share/President")  # where the game should choose to save, from home
    known_error: str | None = None  # what the game rightly logs on this system, and plays on

    def of(self, file: Path) -> "Launcher":
        return self._replace(command=[*self.command, file])


class Game:
    def __init__(self, launcher: Launcher, flags: str, desktop: Desktop, home: Path) -> None:
        self.desktop, self._folder, self._output = desktop, home / "empty", home / "output.txt"
        self.data_dir = home / launcher.data_dir
        self._known_error = launcher.known_error
        shutil.rmtree(self.data_dir, ignore_errors=True)  # a Wine prefix serves several launches
        self._folder.mkdir()
        (home / "tmp").mkdir()
        # Made afresh, so that there is no Python on the path, no desktop service and no audio device.
        environment = {
            "DISPLAY": desktop.name,
            "HOME": str(home),
            "TMPDIR": str(home / "tmp"),
            "PATH": str(self._folder),
            "LANG": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
            "SDL_AUDIODRIVER": "none",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",  # OpenGL without a graphics card is slow
            # Some processors need these for numpy to work at all.
            **{name: value for name, value in os.environ.items() if name.startswith("OPENBLAS_")},
            **launcher.environment,
        }
        self.started = time.perf_counter()
        with self._output.open("wb") as output:
            self._process = subprocess.Popen(
                [*launcher.command, *flags.split()],
                cwd=self._folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )

    def match(self) -> Match | None:
        return next(map(load_match, self.data_dir.glob("matches/*.president")), None)

    def processes(self) -> list[psutil.Process]:
        """Known by their folder, since a worker that outlived its parent is nobody's child."""
        return [each for each in psutil.process_iter(["cwd"]) if each.info["cwd"] == str(self._folder)]

    def workers(self) -> list[psutil.Process]:
        found = []
        for process in self.processes():
            with suppress(psutil.Error):
                if "--multiprocessing-fork" in " ".join(process.cmdline()):
                    found.append(process)
        return found

    def watch(self, look: Callable[[], T | None], seconds: float, every: float = 0.05) -> T | None:
        """Like `poll`, but fails at once if the game does."""

        def look_while_well() -> T | None:
            self._require_no_error()
            require(self._process.poll() is None, f"The game ended with status {self._process.returncode}.")
            return look()

        return poll(look_while_well, seconds, every)

    def wait_for(self, what: str, look: Callable[[], T | None], every: float = 0.05) -> T:
        if found := self.watch(look, PATIENCE, every):
            return found
        raise Failure(f"Waited in vain for {what}.")

    def close(self) -> None:
        self.desktop.click_close()
        self.require_success()
        require("Traceback" not in self.printed(), "The game printed a traceback.")

    def require_success(self) -> None:
        """Waits for it to end."""
        self.require_gone()
        self._require_no_error()
        require(self._process.wait() == 0, f"The game ended with status {self._process.returncode}.")

    def require_gone(self) -> None:
        poll(lambda: not self.processes(), PATIENCE)
        require(not (left := self.processes()), f"These processes outlived the window: {left}")

    def printed(self) -> str:
        return self._output.read_text(encoding="utf-8", errors="replace")

    def kill(self) -> None:
        for process in self.processes():
            with suppress(psutil.Error):
                process.kill()
        self._process.wait()
        poll(lambda: not self.desktop.shows_felt(), PATIENCE)

    def _require_no_error(self) -> None:
        for log in self.data_dir.glob("logs/*.log"):
            if text := log.read_text(encoding="utf-8"):  # it is empty for a moment
                require(self._known_error and self._known_error in text, f"The game met an error:\n{text}")


@contextmanager
def running(launcher: Launcher, flags: str, desktop: Desktop) -> Iterator[Game]:
    """The game once its first frame is on the screen."""
    with tempfile.TemporaryDirectory(prefix="Zoë's café ") as home:
        game = Game(launcher, flags, desktop, Path(home).resolve())
        try:
            game.wait_for("the first frame", desktop.shows_felt, every=0.004)
            yield game
        except Failure as failure:
            desktop.save(SCREENSHOT)
            raise Failure(f"{game.printed()}\n{failure}\nThe screen is in {SCREENSHOT}.") from None
        finally:
            game.kill()
