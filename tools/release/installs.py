"""Installs a wheel and the git URL of the last commit outside the checkout, and plays a match in each."""

import sys
import tempfile
from pathlib import Path

from tools.release import ROOT, play
from tools.release.desktop import Desktop, virtual_desktop
from tools.release.game import Launcher
from tools.release.steps import require, run

_ASK = "from president_gui.licences import *; print([n for n, t in licences().items() if t == NOT_FOUND])"


def check_install(source: str, folder: Path, desktop: Desktop) -> None:
    print(f"Installing {source} in {folder}")
    run([sys.executable, "-m", "venv", folder])
    python = folder / "bin" / "python"
    run([python, "-m", "pip", "install", "--no-compile", source], cwd=folder)
    require(any(folder.glob("lib/*/site-packages/president_gui/py.typed")), "py.typed was not installed.")
    lacking = run([python, "-I", "-c", _ASK]).strip()
    require(lacking == "[]", f"About would lack the licence of {lacking}.")
    require(any(folder.glob("lib/*/site-packages/president_gui/**/*.mo")), "No catalogue came compiled.")
    german = run([folder / "bin" / "president-cli", "--language", "de", "--help"], cwd=folder)
    require(german.startswith("Aufruf: "), "The German help is not in German.")
    play.check_match(Launcher([folder / "bin" / "president"]), desktop)


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="Jeux de société ") as name, virtual_desktop() as desktop:
        folder = Path(name)
        run([sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT])
        check_install(str(next(folder.glob("*.whl"))), folder / "from a wheel", desktop)
        check_install(f"git+{ROOT.as_uri()}", folder / "from git", desktop)


if __name__ == "__main__":
    main()
