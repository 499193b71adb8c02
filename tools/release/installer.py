"""Packs the Windows folder build as an installer. It needs NSIS, on Windows or on Linux."""

import tempfile
from pathlib import Path

from president_gui import __version__
from tools.release import DATA, DIST, FOLDER, icons
from tools.release.steps import require, require_small, run

INSTALLER = DIST / "President-Setup.exe"


def make() -> None:
    require((FOLDER / "President.exe").is_file(), f"There is no Windows build in {FOLDER}.")
    with tempfile.TemporaryDirectory() as work:
        (icon := Path(work, "icon.ico")).write_bytes(icons.ico())
        values = {"FOLDER": FOLDER, "ICON": icon, "OUTPUT": INSTALLER, "VERSION": __version__}
        defined = [f"-D{name}={value}" for name, value in values.items()]
        run(["makensis", "-WX", "-INPUTCHARSET", "UTF8", *defined, DATA / "installer.nsi"])
    require_small(INSTALLER)


if __name__ == "__main__":
    make()
