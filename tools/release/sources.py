"""The source of the LGPL and GPL libraries in the bundles, which has to be published beside them.

Each build lists what it carries in dist/. Run by itself, this packs what those lists name into one archive.
"""

import hashlib
import json
import re
import shutil
import sys
import tarfile
import tempfile
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

from tools.release import DIST
from tools.release.steps import PATIENCE, Failure, require

ARCHIVE = "President-library-sources.tar"


class Source(NamedTuple):
    name: str
    version: str  # empty if it could not be told
    url: str
    sha256: str = ""  # where the version is fixed here, and not read from the library


_PYGAME = "https://github.com/pygame-community/pygame-ce/archive/refs/tags/{0}.tar.gz"
# How a file's name starts, its library, how it spells its version, and what pygame-ce builds it from.
_TELL_THEIR_VERSION = (
    (
        "libfluidsynth",
        "FluidSynth",
        rb"/fluidsynth-(\d+\.\d+\.\d+)/",
        "https://github.com/FluidSynth/fluidsynth/archive/v{0}.tar.gz",
    ),
    (
        "libsndfile",
        "libsndfile",
        rb"libsndfile-(\d+\.\d+\.\d+)\0",
        "https://github.com/libsndfile/libsndfile/releases/download/{0}/libsndfile-{0}.tar.xz",
    ),
    (
        "libmpg123",
        "mpg123",
        rb"\0(1\.\d+\.\d+)\0",
        "https://downloads.sourceforge.net/sourceforge/mpg123/mpg123-{0}.tar.bz2",
    ),
)
# numpy's Linux wheels name these by a hash of their contents. The bill of materials in the wheels of
# scipy-openblas64 tells which package each hash comes from.
_CENTOS = "https://vault.centos.org/7.9.2009/os/Source/SPackages"
_KNOWN_BY_HASH = {
    "libquadmath-96973f99": Source(
        "libquadmath",
        "4.8.5-44.el7",
        f"{_CENTOS}/gcc-4.8.5-44.el7.src.rpm",
        "642c4085f6af9565e39583e54a9d7a5d9e6b93dd8c8e9474aec8a892d6c7aa36",
    ),
    "libgfortran-040039e1": Source(
        "libgfortran",
        "8.3.1-2.1.1.el7",
        f"{_CENTOS}/gcc-libraries-8.3.1-2.1.1.el7.src.rpm",
        "cf2a1d2c2e5a56eb2e495c2638e64769b73db07555e1f7ce34cbd9feff6891f5",
    ),
}


def carried(binaries: Iterable[Path]) -> list[Source]:
    version = metadata.version("pygame-ce")  # its archive also has the scripts that built its libraries
    found = {source for binary in binaries for source in _sources_of(binary)}
    return [Source("pygame-ce", version, _PYGAME.format(version)), *sorted(found)]


def _sources_of(binary: Path) -> Iterator[Source]:
    for start, name, spelling, url in _TELL_THEIR_VERSION:
        if binary.name.startswith(start):
            versions = set(re.findall(spelling, binary.read_bytes()))
            version = versions.pop().decode() if len(versions) == 1 else ""
            yield Source(name, version, version and url.format(version))
    for start, source in _KNOWN_BY_HASH.items():
        if binary.name.startswith(source.name):
            yield source if binary.name.startswith(start) else Source(source.name, "", "")


def write_list(sources: list[Source], dist: Path) -> None:
    dist.mkdir(parents=True, exist_ok=True)
    (dist / f"sources-{sys.platform}.json").write_text(json.dumps(sources, indent=1), encoding="utf-8")


def _download(source: Source, folder: Path) -> str:
    """Returns a line for the archive's index."""
    require(source.version, f"A build could not tell which version of {source.name} it carries.")
    ending = ".".join(source.url.split(".")[-2:])
    file = folder / f"{source.name}-{source.version}.{ending}"
    try:
        with urlopen(source.url, timeout=PATIENCE) as answer, file.open("wb") as copy:
            shutil.copyfileobj(answer, copy)
    except OSError as error:
        raise Failure(
            f"The source of {source.name} could not be fetched from {source.url}: {error}"
        ) from None
    digest = hashlib.sha256(file.read_bytes()).hexdigest()
    # A download site may answer with a web page, and call that a success.
    sound = digest == source.sha256 if source.sha256 else _is_whole_archive(file)
    require(sound, f"What {source.url} gave is not the source of {source.name}.")
    return f"{file.name}\n  from {source.url}\n  SHA-256 {digest}\n"


def _is_whole_archive(file: Path) -> bool:
    try:
        with tarfile.open(file) as archive:
            return bool(archive.getmembers())
    except (tarfile.TarError, EOFError):
        return False


def pack(dist: Path) -> None:
    lists = [json.loads(file.read_text(encoding="utf-8")) for file in dist.glob("sources-*.json")]
    require(lists, f"There is no list of sources in {dist}. Build the game first.")
    wanted = sorted({Source(*row) for rows in lists for row in rows})
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        index = "\n".join([_download(source, folder) for source in wanted])
        (folder / "INDEX.txt").write_text(index, encoding="utf-8")
        with tarfile.open(dist / ARCHIVE, "w") as archive:
            archive.add(folder, Path(ARCHIVE).stem)
    print(f"Wrote {dist / ARCHIVE}, with the source of {len(wanted)} libraries.")


if __name__ == "__main__":
    pack(DIST)
