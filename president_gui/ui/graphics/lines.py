"""Breaks a paragraph into lines: at spaces, and between the characters of Japanese."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Iterator
from itertools import pairwise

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
