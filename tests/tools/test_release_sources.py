import hashlib
import sys
import tarfile
from pathlib import Path

import pygame
import pytest

from tools.release import libraries, sources
from tools.release.sources import Source
from tools.release.steps import Failure


@pytest.fixture
def published(tmp_path):
    with tarfile.open(file := tmp_path / "v1.2.tar.gz", "w:gz") as archive:
        archive.add(__file__, "code.py")
    return file


@pytest.mark.skipif(sys.platform == "win32", reason="pygame-ce carries none of them there")
def test_each_lgpl_library_of_the_installed_pygame_tells_its_version():
    package = Path(pygame.__file__).parent
    found = sources.carried([*package.glob(".dylibs/*"), *package.parent.glob("pygame_ce.libs/*")])
    lgpl = {library.name for library in libraries.LIBRARIES if "GPL" in library.licence}
    assert {source.name for source in found} == {"pygame-ce", *lgpl}
    assert all(source.version and source.version in source.url for source in found)


@pytest.mark.parametrize(
    ("name", "contents", "version"),
    [
        ("libmpg123.0.dylib", b"\x001.33.7\0 \x001.33.7\0", "1.33.7"),
        ("libmpg123.0.dylib", b"\x001.33.7\0 \x001.2.3\0", ""),
        ("libsndfile.so.1", b"", ""),
        ("libquadmath-96973f99-934c22de.so.0.0.0", b"", "4.8.5-44.el7"),
        ("libquadmath-01234567.so.0.0.0", b"", ""),
    ],
)
def test_a_version_is_never_guessed(tmp_path, name, contents, version):
    (tmp_path / name).write_bytes(contents)
    assert [source.version for source in sources.carried([tmp_path / name])[1:]] == [version]


def test_the_archive_holds_what_every_system_lists_once(tmp_path, published, monkeypatch):
    shared = Source("shared", "1.2", published.as_uri())
    own = Source("own", "3", published.as_uri(), hashlib.sha256(published.read_bytes()).hexdigest())
    for system, listed in {"linux": [shared, own], "win32": [shared]}.items():
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", system)
            sources.write_list(listed, tmp_path)
    sources.pack(tmp_path)
    with tarfile.open(tmp_path / sources.ARCHIVE) as archive:
        held = {Path(each.name).name: archive.extractfile(each).read() for each in archive if each.isfile()}
    assert held.keys() == {"INDEX.txt", "own-3.tar.gz", "shared-1.2.tar.gz"}
    assert held["shared-1.2.tar.gz"] == published.read_bytes() and own.sha256.encode() in held["INDEX.txt"]


@pytest.mark.parametrize("fault", ["gone", "a web page", "cut short", "another hash", "no version"])
def test_no_archive_is_made_without_every_source(tmp_path, published, fault):
    version, digest = "" if fault == "no version" else "1.2", "0" * 64 if fault == "another hash" else ""
    sources.write_list([Source("Codec", version, published.as_uri(), digest)], tmp_path)
    whole = published.read_bytes()
    published.write_bytes({"a web page": b"<html>", "cut short": whole[: len(whole) // 2]}.get(fault, whole))
    if fault == "gone":
        published.unlink()
    with pytest.raises(Failure, match="Codec"):
        sources.pack(tmp_path)
    assert not (tmp_path / sources.ARCHIVE).exists()
