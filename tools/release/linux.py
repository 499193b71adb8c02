"""Builds and checks the Linux release: a file that runs on old systems, and an archive that installs."""

import argparse
import os
import re
import shutil
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PyInstaller.archive.readers import CArchiveReader

from tools.release import BUILD, DATA, DIST, FOLDER, check, conda, icons, launch_time, play
from tools.release.desktop import add_album_option, virtual_desktop
from tools.release.game import Launcher
from tools.release.steps import require, require_small, requirements, run

GLIBC = (2, 17)
WORK = BUILD / "linux"
EXECUTABLE = DIST / "President"
ARCHIVE = DIST / "President-linux-x86_64.tar.gz"


def pyinstaller() -> None:
    python = conda.install_python(WORK / "python", False, requirements("build"))
    run([python, "-m", "PyInstaller", "--noconfirm", "--workpath", WORK, "build.spec", "--", "--folder"])


def newest_version(symbols: str, library: str) -> tuple[int, ...]:
    """The newest version of a library that is named in objdump's listing."""
    versions = re.findall(rf"\b{library}_(\d+(?:\.\d+)+)", symbols)
    return max(tuple(map(int, version.split("."))) for version in versions)


def check_symbols() -> None:
    archive = CArchiveReader(str(EXECUTABLE))
    with tempfile.TemporaryDirectory() as folder:
        for number, name in enumerate(archive.toc):
            if (data := archive.extract(name)).startswith(b"\x7fELF"):
                Path(folder, str(number)).write_bytes(data)
        binaries = [EXECUTABLE, *Path(folder).iterdir()]
        symbols = run(["objdump", "--private-headers", *binaries])
    glibc, cxx = (newest_version(symbols, library) for library in ("GLIBC", "GLIBCXX"))
    needs = f"Its {len(binaries)} binaries need glibc {_dotted(glibc)} and GLIBCXX {_dotted(cxx)}"
    require(glibc <= GLIBC, f"{needs}, but players are promised glibc {_dotted(GLIBC)}.")
    print(f"{needs}.")


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def pack() -> None:
    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
        member.mode = 0o755 if member.mode & 0o100 or member.name.endswith(".sh") else 0o644
        return member

    with tempfile.TemporaryDirectory() as folder, tarfile.open(ARCHIVE, "w:gz") as tar:
        shutil.copytree(FOLDER, Path(folder, "game"), symlinks=True)
        for file in (DATA / "president.desktop", DATA / "president.xml", DATA / "install.sh"):
            shutil.copy(file, folder)
        Path(folder, "president.png").write_bytes(icons.png(256))
        tar.add(folder, "President", filter=anonymous)
    require_small(ARCHIVE)


@contextmanager
def installed() -> Iterator[Path]:
    """The program, as the archive's script installs it in a home of its own."""
    with tempfile.TemporaryDirectory(prefix="Zoë's home ") as home:
        run(["tar", "--extract", "--file", ARCHIVE, "--directory", home])
        run(["sh", Path(home, "President/install.sh")], env={"HOME": home, "PATH": os.environ["PATH"]})
        shutil.rmtree(Path(home, "President"))
        yield Path(home, ".local/bin/President")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_album_option(parser)
    album = parser.parse_args().screenshots
    pyinstaller()
    check_symbols()
    check.check_linux(EXECUTABLE, album)
    pack()
    with virtual_desktop() as desktop, installed() as program:
        play.check_self_test(Launcher([program]), desktop)
        play.check_match(Launcher([program]), desktop)
        launch_time.compare(Launcher([]), program, EXECUTABLE, desktop)


if __name__ == "__main__":
    main()
