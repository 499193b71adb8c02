"""Something to tell the player, kept as data until it is shown."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, ParamSpec

from president_gui.text.language import in_english
from president_gui.text.sentences import say, say_count

P = ParamSpec("P")


@dataclass(init=False, unsafe_hash=True, slots=True)
class Message:
    """`str` gives it in the language in force. It can be compared, and sent between processes."""

    kind: Callable[..., Any]
    args: tuple[Any, ...]
    named: tuple[tuple[str, Any], ...]

    def __init__(self, wording: Callable[P, object], /, *args: P.args, **named: P.kwargs) -> None:
        self.kind, self.args, self.named = wording, args, tuple(named.items())

    def __str__(self) -> str:
        wording: Callable[..., str] = _WORDING.get(self.kind) or self.kind
        return wording(*self.args, **dict(self.named))

    def __repr__(self) -> str:
        return f"<{self.kind.__name__}: {self.english}>"

    @property
    def english(self) -> str:
        with in_english():
            return str(self)


Wording = str | Message  # `str` gives the words of either; only a Message follows a change of language

_WORDING: dict[Callable[..., Message], Callable[..., str]] = {}


def message(wording: Callable[P, str]) -> Callable[P, Message]:
    """Make a function that words something into a kind of message, with the same parameters."""

    @wraps(wording)
    def kind(*args: P.args, **named: P.kwargs) -> Message:
        return Message(kind, *args, **named)

    _WORDING[kind] = wording
    return kind


def is_kind(value: object) -> bool:
    return any(value is kind for kind in _WORDING)


@message
def later(template: str, /, **values: object) -> str:
    """`say`, for words that are written before the language is known, such as those of a lesson."""
    return say(template, **values)


def later_count(one: str, many: str, count: int, /, **values: object) -> Message:
    return Message(say_count, one, many, count, **values)


@message
def deferred(wording: Callable[..., str], /, *args: object) -> str:
    """Any other wording, such as `together`, put off in the same way."""
    return wording(*args)


@message
def verbatim(words: str) -> str:
    """Words that are not the game's to translate, such as the system's reason for a failure."""
    return words
