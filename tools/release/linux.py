"""Builds and checks the Linux release: a file that runs on old systems, and an archive for the menu."""

import argparse
import re
import shutil
import tarfile
import tempfile
from pathlib import Path

from PyInstaller.archive.readers import CArchiveReader

from tools.release import BUILD, DATA, DIST, check, conda, icons
from tools.release.desktop import add_album_option
from tools.release.steps import require, requirements, run

GLIBC = (2, 17)
WORK = BUILD / "linux"
EXECUTABLE = DIST / "President"
ARCHIVE = DIST / "President-linux-x86_64.tar.gz"


def pyinstaller(spec: Path | str, dist: Path) -> None:
    python = conda.install_python(WORK / "python", False, requirements("build"))
    run([python, "-m", "PyInstaller", "--noconfirm", "--workpath", WORK, "--distpath", dist, spec])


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


def pack(executable: Path, archive: Path) -> None:
    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
        member.mode = 0o644 if member.name.endswith((".desktop", ".png", ".xml")) else 0o755
        return member

    with tempfile.TemporaryDirectory() as folder, tarfile.open(archive, "w:gz") as tar:
        for file in (executable, DATA / "president.desktop", DATA / "president.xml", DATA / "install.sh"):
            shutil.copy(file, folder)
        Path(folder, "president.png").write_bytes(icons.png(256))
        tar.add(folder, "President", filter=anonymous)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_album_option(parser)
    album = parser.parse_args().screenshots
    pyinstaller("build.spec", DIST)
    check_symbols()
    check.check_linux(EXECUTABLE, album)
    pack(EXECUTABLE, ARCHIVE)
    print(f"Wrote {EXECUTABLE} and {ARCHIVE}.")


if __name__ == "__main__":
    main()
