"""The system's fonts, for scripts that the bundled ones lack. Nothing is looked for until one is needed."""

import os
import sys
import unicodedata
import warnings
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pygame


class Family(NamedTuple):
    regular: str
    bold: str | None = None


# These come first, since a Chinese font draws many of the same characters in forms that look wrong in
# Japanese. They go by file: pygame's list confuses their weights, and on Linux it gives up after a second.
_JAPANESE = (
    Family("YuGothM.ttc", "YuGothB.ttc"),
    Family("meiryo.ttc", "meiryob.ttc"),
    Family("ヒラギノ角ゴシック W3.ttc", "ヒラギノ角ゴシック W6.ttc"),
    Family("NotoSansCJK-Regular.ttc", "NotoSansCJK-Bold.ttc"),  # the first face in each is the Japanese one
    *(
        Family(f"{name}-Regular.{kind}", f"{name}-Bold.{kind}")
        for name in ("NotoSansCJKjp", "NotoSansJP", "SourceHanSansJP", "SourceHanSans", "BIZUDPGothic")
        for kind in ("otf", "ttf", "ttc")
    ),
    *map(Family, ("ipaexg.ttf", "ipagp.ttf", "ipag.ttf", "TakaoPGothic.ttf", "VL-PGothic-Regular.ttf")),
    *map(Family, ("msgothic.ttc", "NotoSansCJK-VF.ttc", "NotoSansCJK-VF.otf.ttc")),
)
# Broad fonts, tried before the rest of those installed. pygame names those of macOS after their files.
_BROAD = (
    *("segoeui", "microsoftyahei", "malgungothic", "nirmalaui", "leelawadeeui", "segoeuisymbol"),
    *("pingfang", "hiraginosansgb", "applesdgothicneo", "arialunicode", "applesymbols"),
    *("notosanscjkjp", "notosanscjksc", "dejavusans"),
)
_MOST_TRIED = 300


def families() -> Iterator[Family]:
    """Best first."""
    yield from _japanese()
    yield from _listed()


def folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (never raises, unlike Path.home)
    if sys.platform == "win32":
        own = Path(os.environ.get("LOCALAPPDATA", home), "Microsoft/Windows/Fonts")
        return [Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"), own]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    data = os.environ.get("XDG_DATA_HOME") or str(home / ".local/share")
    return [*(Path(folder, "fonts") for folder in (*shared, data) if folder), home / ".fonts"]


@cache
def _japanese() -> list[Family]:
    # macOS keeps the marks on kana as separate characters in a file's name.
    files = {
        unicodedata.normalize("NFC", name).lower(): f"{folder}{os.sep}{name}"
        for root in folders()
        for folder, _, names in os.walk(root)
        for name in names
    }
    return [
        Family(path, bold and files.get(bold.lower()))
        for regular, bold in _JAPANESE
        if (path := files.get(regular.lower()))
    ]


@cache
def _listed() -> list[Family]:
    with warnings.catch_warnings(action="ignore"):  # that there is no fontconfig
        names = pygame.font.get_fonts()
    ordered = [name for name in _BROAD if name in names] + sorted(set(names) - set(_BROAD))
    # Colour emoji fonts come in one fixed size, and the last resort of macOS draws a box for everything.
    return [
        Family(path, pygame.font.match_font(name, bold=True))
        for name in ordered[:_MOST_TRIED]
        if "emoji" not in name and name != "lastresort" and (path := pygame.font.match_font(name))
    ]
