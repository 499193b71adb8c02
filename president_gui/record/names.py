"""How files spell a player who never typed a name.

A file has no mark for that: it holds "You" for someone playing alone, and "Player 2" among friends. These
spellings are also the keys of statistics, so they stay English in every language. Only this module has them.
"""

import re
import unicodedata
from collections.abc import Sequence

from president_gui.text.messages import say
from president_gui.text.names import printable

UNNAMED_ALONE = "You"
_NUMBERED = re.compile("Player ([0-9]+)")


def unnamed_among_friends(number: int) -> str:
    return f"Player {number}"


def is_unnamed(name: str) -> bool:
    return name == UNNAMED_ALONE or not printable(name) or bool(_NUMBERED.fullmatch(name))


def stable_name(name: str, seat: int) -> str:
    """The same in every language, never blank, and free of control characters."""
    return printable(name) or unnamed_among_friends(seat + 1)


def name_key(name: str) -> str:
    """Equal for two spellings of one name, whatever their case and however their accents are encoded."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", printable(name)).casefold())


def shown_name(name: str) -> str:
    """A stable name in the language in force. One that was typed stays as it is."""
    if name == UNNAMED_ALONE:
        return say("You")
    numbered = _NUMBERED.fullmatch(name)
    return say("Player {number}", number=numbered[1]) if numbered else name


def typed_name(text: str, given: str) -> str:
    """The stable name for what a field holds, after the game put the name `given` in it."""
    if text == shown_name(given):
        return given
    # Otherwise "Du" would be a second lone player in the statistics, and be spoken of in the third person.
    return UNNAMED_ALONE if text.casefold() == say("You").casefold() != UNNAMED_ALONE.casefold() else text


class LateName(str):
    """A stable name for a `Message` to hold, which is shown in the language in force when that is."""

    def __str__(self) -> str:
        return shown_name(str.__str__(self))

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


def seats_called_you(names: Sequence[str]) -> list[int]:
    """The seats with no name that a sentence in the third person could take."""
    return [seat for seat, name in enumerate(names) if name.casefold() == UNNAMED_ALONE.casefold()]
