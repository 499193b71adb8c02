"""Text from the bundled fonts, with system fonts standing in for scripts that they lack."""

import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import font_source_sans_pro
import font_source_serif_pro
import pygame
from pygame import Font, Surface

from president_gui.ui.graphics import lines, system_fonts
from president_gui.ui.graphics.shapes import blank

if TYPE_CHECKING:
    from pygame import freetype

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
    for path in () if lines.is_wide(character) else (FACES[face], FACES["regular"]):
        if _has_glyph(path, character):
            return path
    for regular, bold in system_fonts.families():
        if _has_glyph(regular, character):
            return bold if bold and face in _HEAVY and _has_glyph(bold, character) else regular
    return None


def can_draw(text: str) -> bool:
    return all(_file_for("regular", character) for character in text)


def _runs(text: str, face: str, pixels: int) -> list[tuple[Font, str, bool]]:
    """The text in stretches that one font can draw, and whether each has to be shaped as a whole."""
    if text.isascii() and text.isprintable():
        return [(_font(FACES[face], pixels), text, False)]
    if face == "serif" and any(map(lines.is_wide, text)):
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
        (_font(path, _matching(pixels) if lines.is_wide(run[0]) else pixels, script), run, script is not None)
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

    return tuple(line for paragraph in text.split("\n") for line in lines.broken(paragraph, fits))
