"""Sentences in the language in force, the phrases that fill them, and messages that are worded when shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, ParamSpec

from president_gui.text import language
from president_gui.text.language import in_english


def say(template: str, /, **values: object) -> str:
    return language.current().gettext(template).format_map(values)


def say_as(context: str, template: str, /, **values: object) -> str:
    """For a word with several senses, such as "Play", which other languages tell apart."""
    return language.current().pgettext(context, template).format_map(values)


def say_count(one: str, many: str, count: int, /, **values: object) -> str:
    """In the plural form that the language uses for `count`, which is also the field `{count}`."""
    return language.current().ngettext(one, many, count).format(count=count, **values)


def listed(items: Sequence[object]) -> str:
    """Names or phrases in a row: "Maple, Flint and Otto"."""
    if len(items) < 2:
        return "".join(map(str, items))
    first = str(items[0])
    for item in items[1:-1]:
        first = say_as("list", "{first}, {second}", first=first, second=item)
    return say_as("list", "{first} and {last}", first=first, last=items[-1])


def together(*sentences: object) -> str:
    """Whole sentences, one after another. Not every language puts a space between them."""
    said = [words for sentence in sentences if sentence is not None and (words := str(sentence))]
    text = said[0] if said else ""
    for words in said[1:]:
        text = say_as("sentences", "{first} {second}", first=text, second=words)
    return text


CASES = ("subject", "object", "dative")


class Words(str):
    """A phrase in one case. The format `capital` suits it to the start of a sentence."""

    @property
    def subject(self) -> "Words":
        """Asking a case of what has none left to choose changes nothing."""
        return self

    object = dative = subject

    def __format__(self, spec: str) -> str:
        return self[:1].upper() + self[1:] if spec == "capital" else super().__format__(spec)


@dataclass(frozen=True, slots=True)
class Phrase:
    """Translated whole, once for each case, and each template picks one: `{cards.object}`.

    A language without cases translates only the subject. Phrases that fill its `fields` follow its
    case, unless its own template names another.
    """

    english: str
    fields: tuple[tuple[str, "str | int | Phrase"], ...] = ()
    usual: str = "subject"  # the case for a template that names none

    @property
    def subject(self) -> Words:
        return self._in("subject")

    @property
    def object(self) -> Words:
        return self._in("object")

    @property
    def dative(self) -> Words:
        return self._in("dative")

    def __str__(self) -> str:
        return str.__str__(self.subject)

    def __format__(self, spec: str) -> str:
        return format(self._in(self.usual), spec)

    def _in(self, case: str) -> Words:
        translations = language.current()
        template = translations.pgettext(case, self.english)
        if template == self.english:
            template = translations.pgettext("subject", self.english)
        values = {
            name: replace(part, usual=case) if isinstance(part, Phrase) else Words(part)
            for name, part in self.fields
        }
        return Words(template.format_map(values))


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
