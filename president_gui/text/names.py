"""Makes other people's text safe to show."""

import re
import unicodedata

from president_gui.text.messages import say

# Controls, line breaks, direction overrides, lone surrogates and the byte-order mark.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]+")


def printable(text: str) -> str:
    """One line with nothing in it that a terminal would obey or a font renderer refuse."""
    return _UNPRINTABLE.sub(" ", text).strip()


def columns_of(text: str) -> int:
    """Its width in a terminal, where a Japanese character takes two."""
    return len(text) + sum(unicodedata.east_asian_width(character) in "WF" for character in text)


def display_name(name: str, seat: int) -> str:
    return printable(name) or say("Player {number}", number=seat + 1)
