"""Something to tell the player, kept as data until it is shown."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ParamSpec

from president_gui.text.language import in_english
from president_gui.text.sentences import say, say_count

P = ParamSpec("P")


@dataclass(init=False, unsafe_hash=True, slots=True)
class Message:
    """`str` gives it in the language in force. It can be compared, and sent between processes."""

    wording: Callable[..., Any]
    args: tuple[Any, ...]
    named: tuple[tuple[str, Any], ...]

    def __init__(self, wording: Callable[P, object], /, *args: P.args, **named: P.kwargs) -> None:
        self.wording, self.args, self.named = wording, args, tuple(named.items())

    def __str__(self) -> str:
        return str(self.wording(*self.args, **dict(self.named)))

    def __repr__(self) -> str:
        return f"<Message: {self.english}>"

    @property
    def english(self) -> str:
        with in_english():
            return str(self)


Wording = str | Message  # `str` gives the words of either; only a Message follows a change of language


def later(template: str, /, **values: object) -> Message:
    """`say`, for words that are written before the language is known, such as those of a lesson."""
    return Message(say, template, **values)


def later_count(one: str, many: str, count: int, /, **values: object) -> Message:
    return Message(say_count, one, many, count, **values)
