"""Text, broken into lines, from the bundled fonts. The system's stand in for scripts that they lack."""

import os
import re
import sys
import unicodedata
import warnings
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import font_source_sans_pro
import font_source_serif_pro
import pygame
from pygame import Font, Surface

from president_gui.ui.graphics.shapes import blank

if TYPE_CHECKING:
    from pygame import freetype

# Kinsoku: closing marks, small kana and the long vowel never start a line, and opening marks never end one.
NEVER_FIRST = (
    "、。，．・：；？！）］｝」』】〕〉》”’…‥ー〜～々ゝゞヽヾ％%,.:;?!)]}"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ"
)
NEVER_LAST = "（［｛「『【〔〈《“‘([{"
HYPHEN = "\u2010"  # not the one that is typed, so that a test can tell when a word had to be broken
_ENDING = 3  # no line starts this near a full stop, so that "た。" is never left alone
_SPACES = re.compile("[ \t\r\f\v]+")  # not the no-break spaces, which French puts before its marks


def is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF"


def _is_katakana(character: str) -> bool:
    return "ァ" <= character <= "ヺ" or character == "ー"


def _may_part(before: str, after: str) -> bool:
    if after == " " or before == " ":
        return after == " "
    if after in NEVER_FIRST or before in NEVER_LAST or not (is_wide(before) or is_wide(after)):
        return False
    # A number stays with its counter, and a borrowed word stays whole.
    return not (before.isdigit() or (_is_katakana(before) and _is_katakana(after)))


def _ends(text: str) -> list[int]:
    """Where a line may end."""
    if max(text, default="") < "\u2e80":
        return [*(found.start() for found in re.finditer(" ", text)), len(text)]
    ends = (index for index, pair in enumerate(pairwise(text), 1) if _may_part(*pair))
    return [*(end for end in ends if "。" not in text[end : end + _ENDING]), len(text)]


def broken(paragraph: str, fits: Callable[[str], bool]) -> Iterator[str]:
    rest = _SPACES.sub(" ", paragraph).strip(" ")
    while len(rest) > 1 and not fits(rest):
        ends = _ends(rest)
        fitting = bisect_left(ends, True, key=lambda end: not fits(rest[:end]))
        end, hyphen = (ends[fitting - 1], "") if fitting else _within(rest[: ends[0]], fits)
        yield rest[:end] + hyphen
        if not (rest := rest[end:].lstrip(" ")):
            return
    yield rest


def _within(word: str, fits: Callable[[str], bool]) -> tuple[int, str]:
    """Where to cut what is wider than a line, and the hyphen that a word then gets, but not a path."""
    hyphen = HYPHEN * bool(re.fullmatch(r"[^\w/\\]*(?:[^\W\d_]|-)+[^\w/\\]*", word) and not is_wide(word[0]))
    end = max(1, bisect_left(range(1, len(word)), True, key=lambda end: not fits(word[:end] + hyphen)))
    if hyphen and (own := word.rfind("-", 1, end + 1)) > 0:
        return own + 1, ""
    return end, hyphen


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


_SANS = Path(font_source_sans_pro.__file__).parent / "files"
_SERIF = Path(font_source_serif_pro.__file__).parent / "files"
FACES = {
    "regular": str(_SANS / "SourceSansPro-Regular.ttf"),
    "semibold": str(_SANS / "SourceSansPro-Semibold.ttf"),
    "bold": str(_SANS / "SourceSansPro-Bold.ttf"),
    "serif": str(_SERIF / "SourceSerifPro-Semibold.ttf"),
    "italic": str(_SERIF / "SourceSerifPro-It.ttf"),
}
UPRIGHT_SIGNS = "·×–−…’“”↑↓←→"  # every upright face has them, which spares the launch a search
_NO_BREAK_SPACES = "\u00a0\u202f"
_HEAVY = ("semibold", "bold", "serif")
_SPACE = 0.24  # of the size; the fonts' own space is so narrow that small words run together
_SHAPED_SCRIPTS = {"ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "BENGALI": "Beng"}
_SHAPED_SCRIPTS |= {"TAMIL": "Taml", "THAI": "Thai"}


@lru_cache(maxsize=64)  # each keeps its letters, some 200 kB
def _font(path: str, pixels: int, script: str | None = None) -> Font:
    font = Font(path, pixels)
    if script:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL if script in ("Arab", "Hebr") else pygame.DIRECTION_LTR)
    return font


@lru_cache(maxsize=8)
def _glyphs(path: str) -> "freetype.Font":
    # Only freetype tells a missing glyph from a present one.
    from pygame import freetype

    freetype.init()
    return freetype.Font(path, 12)


@lru_cache(maxsize=8192)
def _has_glyph(path: str, character: str) -> bool:
    try:
        return any(_glyphs(path).get_metrics(character))
    except (OSError, pygame.error):
        return False


@lru_cache(maxsize=8192)
def _file_for(face: str, character: str) -> str | None:
    if character.isascii() or (face != "italic" and character in UPRIGHT_SIGNS):
        return FACES[face]
    for path in () if is_wide(character) else (FACES[face], FACES["regular"]):
        if _has_glyph(path, character):
            return path
    for regular, bold in families():
        if _has_glyph(regular, character):
            return bold if bold and face in _HEAVY and _has_glyph(bold, character) else regular
    return None


def can_draw(text: str) -> bool:
    return all(_file_for("regular", character) for character in text)


def _runs(text: str, face: str, pixels: int) -> list[tuple[Font, str, bool]]:
    """The text in stretches that one font can draw, and whether each has to be shaped as a whole."""
    if text.isascii() and text.isprintable():
        return [(_font(FACES[face], pixels), text, False)]
    if face == "serif" and any(map(is_wide, text)):
        face = "bold"  # digits and names then match the gothic around them
    runs: list[tuple[str, str]] = []
    for character in text:
        if unicodedata.category(character) in ("Cc", "Cs") or character in _NO_BREAK_SPACES:
            character = " "
        path = _file_for(face, character) or FACES[face]
        if len(runs) > 1 and runs[-1][1] == " " and runs[-2][0] == path:
            # A space between two words of one script belongs with them, or their order would be lost.
            runs[-2:] = [(path, f"{runs[-2][1]} {character}")]
        elif runs and runs[-1][0] == path:
            runs[-1] = (path, runs[-1][1] + character)
        else:
            runs.append((path, character))
    scripts = [_SHAPED_SCRIPTS.get(unicodedata.name(run[0], "").partition(" ")[0]) for _, run in runs]
    return [
        (_font(path, _matching(pixels) if is_wide(run[0]) else pixels, script), run, script is not None)
        for (path, run), script in zip(runs, scripts, strict=True)
    ]


def _matching(pixels: int) -> int:
    """Japanese fills its square, so it looks larger than Latin of the same size. Small text stays legible."""
    return max(min(pixels, 14), round(pixels * 0.88))


def _words(text: str, face: str, pixels: int) -> tuple[list[tuple[Font, str, int]], int]:
    """Each word with its font and left edge, and the line's width."""
    words, x = [], 0
    for font, run, shaped in _runs(text, face, pixels):
        for index, word in enumerate([run] if shaped else run.split(" ")):
            x += round(pixels * _SPACE) if index else 0
            if width := font.size(word)[0]:
                words.append((font, word, x))
                x += width
    return words, x


@lru_cache(maxsize=1024)
def measure(text: str, face: str, pixels: int) -> int:
    return _words(text, face, pixels)[1]


def baseline(pixels: int) -> int:
    """How far below the top of a rendered line its letters stand."""
    return round(pixels * 1.05)


def render(text: str, face: str, pixels: int, colour: str) -> Surface:
    words, width = _words(text, face, pixels)
    line = blank((max(1, width), round(pixels * 1.4)))
    for font, word, x in words:
        at = (x, baseline(pixels) - font.get_ascent())
        line.blit(font.render(word, True, colour), at, special_flags=pygame.BLEND_RGBA_MAX)
    return line


@lru_cache(maxsize=1024)
def fit(text: str, face: str, pixels: int, smallest: int, width: int) -> tuple[str, int]:
    """The text and size that fit a width: first smaller, then cut short."""
    while pixels > smallest and measure(text, face, pixels) > width:
        pixels -= 1
    shown = text
    while text and measure(shown, face, pixels) > width:
        text = text[:-1]
        shown = text.rstrip() + "…"
    return shown, pixels


@lru_cache(maxsize=1024)
def wrap(text: str, face: str, pixels: int, width: int) -> tuple[str, ...]:
    def fits(line: str) -> bool:
        return measure(line, face, pixels) <= width

    return tuple(line for paragraph in text.split("\n") for line in broken(paragraph, fits))
