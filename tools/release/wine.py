"""Builds President.exe under Wine and plays it in a fresh prefix. With `test`, runs the tests there."""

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
from tools.release import BUILD, DIST, check, conda, notices, play
from tools.release.desktop import Desktop, add_album_option, virtual_desktop
from tools.release.game import Launcher
from tools.release.steps import Command, program, require, requirements, run

WORK = BUILD / "wine"
EXECUTABLE = DIST / "President.exe"
# pip judges a requirement's conditions by the system it runs on, so it would leave these out.
_WINDOWS_ONLY = ["pefile", "pywin32-ctypes", "colorama"]
# Offers to download things, entries in the user's menu, and a crash dialog that would wait for ever.
_SWITCHED_OFF = ("mscoree", "mshtml", "winemenubuilder.exe", "winedbg.exe")
_USER = "Zoë Åberg"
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


def pyinstaller(spec: Path | str, dist: Path, desktop: Desktop) -> None:
    folders = ["--workpath", f"Z:{WORK}", "--distpath", f"Z:{dist}"]
    python(["-m", "PyInstaller", "--noconfirm", *folders, spec], desktop)


@contextmanager
def fresh_windows(desktop: Desktop) -> Iterator[Launcher]:
    with (
        tempfile.TemporaryDirectory(prefix="Zoë's Windows ") as folder,
        prefix(Path(folder), desktop) as wine,
    ):
        saves = Path(folder, "drive_c/users", _USER, "AppData/Local/President")
        # Like a double click, start gives the program no standard streams.
        yield Launcher([program("wine"), "start", "/wait", "/d", ".", "/unix"], wine, saves)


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
        pyinstaller("build.spec", DIST, desktop)
        check.check_contents(EXECUTABLE)
        check_resources()
        with fresh_windows(desktop) as windows:
            play.check_self_test(windows.of(EXECUTABLE), desktop)
            play.check_match(windows.of(EXECUTABLE), desktop)
            play.check_language(windows.of(EXECUTABLE), desktop)
            play.check_kill(windows.of(EXECUTABLE), desktop)


if __name__ == "__main__":
    main()
