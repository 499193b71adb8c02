"""Builds President.exe and its installer under Wine, and plays them. With `test`, runs the tests there."""

import argparse
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pefile

from president_gui import __version__
from tools.release import BUILD, DIST, ROOT, check, conda, installer, launch_time, notices, play
from tools.release.desktop import Desktop, add_album_option, virtual_desktop
from tools.release.game import Launcher, running
from tools.release.steps import PATIENCE, Command, poll, program, require, requirements, run

WORK = BUILD / "wine"
EXECUTABLE = DIST / "President.exe"
# pip judges a requirement's conditions by the system it runs on, so it would leave these out.
_WINDOWS_ONLY = ["pefile", "pywin32-ctypes", "colorama"]
# Offers to download things, entries in the user's menu, and a crash dialog that would wait for ever.
_SWITCHED_OFF = ("mscoree", "mshtml", "winemenubuilder.exe", "winedbg.exe")
_USER = "Zoë Åberg"
# Wine 8 lacks bcryptprimitives.dll. So the self-test, which insists on AccessKit, cannot pass here either.
_NO_ACCESSKIT = "DLL load failed while importing accesskit"
_CLASSES = r"Software\Classes"
_WINDOWED = 2  # the subsystem of a program that has no console


def _install_python() -> Path:
    return conda.install_python(WORK / "python", True, [*requirements("build", "test"), *_WINDOWS_ONLY])


@contextmanager
def prefix(folder: Path, desktop: Desktop) -> Iterator[dict[str, str]]:
    """Runs a Windows 10 installation in the folder, and yields the environment that selects it."""
    # Wine 8's C runtime lacks functions that numpy calls, so the one that Windows has takes its place.
    runtime = _install_python().with_name("ucrtbase.dll")
    wine = {
        "WINEPREFIX": str(folder),
        "WINEDLLOVERRIDES": f"{','.join(_SWITCHED_OFF)}=",
        "WINEDEBUG": "-all",
        "USER": _USER,
        "DISPLAY": desktop.name,
        "LANG": "C.UTF-8",
        "PATH": os.environ["PATH"],
        "TMPDIR": tempfile.gettempdir(),  # where Debian's Wine finds its server
    }
    folder.mkdir(parents=True, exist_ok=True)

    def quietly(*command: str) -> None:
        # Wine's services would hold a pipe open long after the command has ended.
        nowhere = subprocess.DEVNULL
        done = subprocess.run(command, cwd=folder, env=os.environ | wine, stdout=nowhere, stderr=nowhere)
        require(done.returncode == 0, f"This command failed: {' '.join(command)}")

    quietly(program("wineserver"), "--persistent")
    try:
        quietly(program("wine"), "winecfg", "-v", "win10")
        installed = folder / "drive_c/windows/system32" / runtime.name
        installed.unlink()
        shutil.copy(runtime, installed)
        yield wine | {"WINEDLLOVERRIDES": f"{wine['WINEDLLOVERRIDES']};ucrtbase=native,builtin"}
    finally:
        quietly("wineserver", "--kill")  # only this prefix's


def python(arguments: Command, desktop: Desktop, echo: bool = False) -> None:
    interpreter = _install_python()
    path = f"Z:{interpreter.parent};Z:{interpreter.parent}/Library/bin".replace("/", "\\")
    with prefix(WORK / "prefix", desktop) as wine:
        run(["wine", interpreter, *arguments], env=os.environ | wine | {"WINEPATH": path}, echo=echo)


def pyinstaller(desktop: Desktop) -> None:
    folders = ["--workpath", f"Z:{WORK}", "--distpath", f"Z:{DIST}"]
    python(["-m", "PyInstaller", "--noconfirm", *folders, "build.spec", "--", "--folder"], desktop)


@contextmanager
def fresh_windows(desktop: Desktop) -> Iterator[Launcher]:
    with (
        tempfile.TemporaryDirectory(prefix="Zoë's Windows ") as folder,
        prefix(Path(folder), desktop) as wine,
    ):
        saves = Path(folder, "drive_c/users", _USER, "AppData/Local/President")
        # Like a double click, start gives the program no standard streams.
        yield Launcher([program("wine"), "start", "/wait", "/d", ".", "/unix"], wine, saves, _NO_ACCESSKIT)


def check_resources() -> None:
    with pefile.PE(EXECUTABLE) as file:
        require(file.OPTIONAL_HEADER.Subsystem == _WINDOWED, "President.exe would open a console.")
        version = file.FileInfo[0][0].StringTable[0].entries[b"ProductVersion"].decode()
        require(version == __version__, f"President.exe gives its version as {version}.")
        resources = next(part.get_data() for part in file.sections if part.Name.startswith(b".rsrc"))
    require(b"PerMonitorV2" in resources, "President.exe does not declare that it is DPI-aware.")
    icon = (WORK / "build" / "icon.ico").read_bytes()
    require(icon[-1000:] in resources, "President.exe lacks its icon.")
    print("It is windowed and DPI-aware, with its icon and version.")


def check_installer(windows: Launcher, desktop: Desktop) -> None:
    """Installs, plays, opens a match by its file type, upgrades and uninstalls."""
    saves = windows.data_dir
    program, user = saves.parent / "Programs/President/President.exe", saves.parents[2]

    def start(file: Path, *flags: str) -> int:
        command, nowhere = [*windows.of(file).command, *flags], subprocess.DEVNULL
        return subprocess.call(command, env=windows.environment, stdout=nowhere, stderr=nowhere)

    def registry(*arguments: str) -> bool:
        done = subprocess.run(["wine", "reg", *arguments], env=windows.environment, capture_output=True)
        return done.returncode == 0

    def has_file_type() -> bool:
        return registry("query", rf"HKCU\{_CLASSES}\.president")

    start(installer.INSTALLER, "/S")
    require(program.is_file() and has_file_type(), "The installer left no program, or no file type.")
    require(any(user.rglob("Start Menu/Programs/President.lnk")), "There is no Start menu entry.")
    play.check_match(windows.of(program), desktop)
    launch_time.compare(windows, program, EXECUTABLE, desktop)
    # Unlike Windows, Wine looks only at the machine's file types.
    for key in (".president", "President.Match"):
        registry("copy", rf"HKCU\{_CLASSES}\{key}", rf"HKLM\{_CLASSES}\{key}", "/s", "/f")
    # A bot is to move in this match, so the game soon saves a copy of it.
    match = Path(shutil.copy(ROOT / "tests/fixtures/pending.president", user / "Friday night.president"))
    (stale := program.with_name("_internal") / "stale.dll").touch()
    with running(windows.of(match), "", desktop) as game:
        game.wait_for("the match that was double-clicked", game.match)
        start(installer.INSTALLER, "/S")
        require(stale.exists(), "An upgrade took files from under the running game.")
        game.close()
    kept = {file: file.read_bytes() for file in saves.glob("matches/*")}
    start(installer.INSTALLER, "/S")
    require(program.is_file() and not stale.exists(), "The upgrade did not replace the old files.")
    start(program.with_name("Uninstall.exe"), "/S")
    require(
        poll(lambda: not (program.parent.exists() or has_file_type()), PATIENCE, 1), "It is still installed."
    )
    require(not any(user.rglob("President.lnk")), "The Start menu entry is still there.")
    require(kept and all(file.read_bytes() == kept[file] for file in kept), "A match was touched.")
    print("Installed, opened a match by its file type, upgraded and uninstalled, and the match is kept.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_album_option(parser)
    parser.add_argument("task", nargs="?", choices=["build", "test"], default="build")
    parser.add_argument("flags", nargs=argparse.REMAINDER, help="for pytest")
    args = parser.parse_args()
    with virtual_desktop(args.screenshots) as desktop:
        if args.task == "test":
            python(["-m", "pytest", *args.flags], desktop, echo=True)
            return
        notices.fetch_all()  # Windows has no apt
        pyinstaller(desktop)
        installer.make()
        check.check_contents(EXECUTABLE)
        check_resources()
        with fresh_windows(desktop) as windows:
            play.check_match(windows.of(EXECUTABLE), desktop)
            play.check_language(windows.of(EXECUTABLE), desktop)
            play.check_kill(windows.of(EXECUTABLE), desktop)
            check_installer(windows, desktop)


if __name__ == "__main__":
    main()
