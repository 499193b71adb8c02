import io
import struct
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from packaging.requirements import Requirement

from president_gui import licences
from tools.release import ROOT, contents, icons, libraries, notices
from tools.release.sources import Source
from tools.release.steps import requirements

_WITHOUT_UNUSED_MODULES = """
import importlib, os, pathlib, sys
sys.modules.update(dict.fromkeys(sys.argv[1:]))
for path in pathlib.Path("president_gui").rglob("*.py"):
    if "cli" not in path.parts:
        try:
            importlib.import_module(".".join(path.with_suffix("").parts))
        except ImportError as error:
            assert error.name == "accesskit", error  # the game does without it where it cannot load
from president_gui.engine import Deal, Rules
from president_gui.licences import licences
from president_gui.session import coaching, opponents, worker
deal = Deal.from_hands(["TC TD 3H", "AS JC JD", "4C 5C"], dealer=2, rules=Rules(), previous=None)
view = deal.view(deal.turn)
assert opponents.choose_move("expert", 1, view).action in deal.legal_actions()
with worker.Worker(60) as process:
    assert process.submit(os.getpid).result() != os.getpid()
assert coaching.give_hint(view, "ABC").reason and licences()
"""


def test_the_game_needs_none_of_the_modules_that_a_bundle_leaves_out():
    command = [sys.executable, "-c", _WITHOUT_UNUSED_MODULES, *contents.UNUSED_MODULES]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert done.returncode == 0, done.stderr


def test_fonts_are_bundled_where_their_packages_look():
    folders = {folder for _, folder in contents.fonts()}
    assert folders == {"font_source_sans_pro/files", "font_source_serif_pro/files"}


def test_the_systems_own_runtimes_stay_out(tmp_path):
    names = ["libstdc++.so.6", "libgcc_s.so.1", "ucrtbase.dll", "pygame/SDL2.dll"]
    entries = [(name, f"site-packages/{name}", "BINARY") for name in names]
    assert contents.portable(entries, tmp_path) == entries[-1:]


def test_each_picture_in_the_windows_icon_is_where_and_as_large_as_listed():
    ico = icons.ico()
    sides = []
    for number in range(struct.unpack_from("<H", ico, 4)[0]):
        side, length, start = struct.unpack_from("<B7xII", ico, 6 + 16 * number)
        sides.append(side or 256)
        assert pygame.image.load(io.BytesIO(ico[start : start + length])).size == (sides[-1], sides[-1])
    assert {16, 32, 48, 256} <= set(sides)


def test_the_blocks_of_the_mac_icon_fill_it_exactly():
    icns = icons.icns()
    assert struct.unpack_from(">4sI", icns) == (b"icns", len(icns))
    at, widths = 8, {}
    while at < len(icns):
        kind, length = struct.unpack_from(">4sI", icns, at)
        widths[kind] = pygame.image.load(io.BytesIO(icns[at + 8 : at + length])).width
        at += length
    assert (at, widths[b"ic07"], widths[b"ic10"]) == (len(icns), 128, 1024)


@pytest.mark.parametrize(
    ("file", "names"),
    [
        ("pygame_ce.libs/libSDL2-2-50d19f93.0.so.0.3200.10", ["SDL"]),
        ("pygame/SDL2_ttf.dll", ["SDL_ttf", "HarfBuzz"]),
        ("pygame/.dylibs/libopusfile.0.dylib", ["opusfile"]),
        ("libz.so.1", ["zlib"]),
        ("libzstd.so.1", []),
    ],
)
def test_libraries_are_known_by_their_files_on_each_system(file, names):
    assert [library.name for library in libraries.carried([file])] == names


def test_every_dependency_has_its_licence_listed():
    wanted = map(Requirement, requirements())
    names = {each.name for each in wanted if each.marker is None or each.marker.evaluate()}
    assert names == set(licences.DISTRIBUTIONS.values())


def test_gaps_in_the_licences_are_named(tmp_path, monkeypatch):
    monkeypatch.setattr(notices, "KEPT", tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))  # a system without apt
    Path(tmp_path, "libogg-dev").write_text("The notice for Ogg.")
    binaries = ["libogg.so.0", "libxmp.dll", "libstrange.so.1", "numpy/_core/_umath.pyd"]
    texts = notices.gather(binaries, ["json", "numpy.random", "pluggy"], [Source("libquadmath", "", "")])
    assert texts["Ogg"].endswith("The notice for Ogg.")
    assert "MIT" in texts["pluggy"]
    assert set(notices.gaps(texts)) - {"PyInstaller"} == {"libxmp", "libstrange.so.1", "libquadmath"}


def test_a_copyleft_library_has_its_version_source_copyright_and_licence():
    text = notices.gather([], [], [Source("pygame-ce", "2.5.8", "https://example.org/2.5.8.tar.gz")])[
        "pygame-ce"
    ]
    for words in ("pygame-ce 2.5.8", "example.org/2.5.8.tar.gz", "Pete Shinners", "LESSER GENERAL PUBLIC"):
        assert words in text
