"""Checks the Linux executable: its size and contents, then a match and a review under strace, and more."""

import json
import shutil
import sysconfig
import tempfile
from pathlib import Path

from PyInstaller.archive.readers import CArchiveReader

from president_gui import licences
from president_gui.resources import ASSETS
from tools.release import DIST, ROOT, notices, play, trace
from tools.release.desktop import virtual_desktop
from tools.release.game import Launcher
from tools.release.steps import require, require_small


def check_contents(executable: Path) -> None:
    require_small(executable)
    archive = CArchiveReader(str(executable))
    files = {name.replace("\\", "/"): name for name in archive.toc}
    held = {*files, *archive.open_embedded_archive("PYZ.pyz").toc}
    assets = (path.relative_to(ASSETS).as_posix() for path in ASSETS.rglob("*.*"))
    wanted = {f"president_gui/assets/{asset}" for asset in assets} | _window_modules() | {"accesskit"}
    require(wanted <= held, f"{executable.name} lacks {', '.join(sorted(wanted - held))}.")
    texts = json.loads(archive.extract(files[f"president_gui/{licences.BUNDLED.name}"]))
    require(
        not (gaps := notices.gaps(texts)),
        f"{executable.name} lacks the licence or source of {', '.join(gaps)}.",
    )
    print(f"It holds every screen and asset, and {len(texts)} licences.")


def _window_modules() -> set[str]:
    """Screens are imported on first use, so one match would not show that any is missing."""
    paths = (path for path in (ROOT / "president_gui/ui").rglob("*.py") if path.stem != "__init__")
    return {".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths}


def check_linux(executable: Path, album: Path | None = None) -> None:
    check_contents(executable)
    with tempfile.TemporaryDirectory(prefix="Téléchargements ") as folder, virtual_desktop(album) as desktop:
        copy, log = shutil.copy(executable, folder), Path(folder, "trace.txt")
        play.check_self_test(Launcher([copy]), desktop)
        play.check_match(Launcher(trace.traced([copy], log)), desktop)
        elsewhere = [ROOT, Path(sysconfig.get_path("stdlib")), Path("/usr/share/fonts")]
        found = trace.objections(log.read_text(encoding="utf-8"), elsewhere)
        require(not found, "\n".join(["The game reached outside itself:", *found]))
        print("Its only connection was to the display, and it read no checkout, Python or system font.")
        play.check_language(Launcher([copy]), desktop)
        play.check_kill(Launcher([copy]), desktop)
        play.check_stopped_worker(Launcher([copy]), desktop)
        play.check_moved(executable, desktop)


if __name__ == "__main__":
    check_linux(DIST / "President")
