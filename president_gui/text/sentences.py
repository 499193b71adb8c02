"""Looks up a template in the language in force, and fills it in."""

from collections.abc import Sequence

from president_gui.text import language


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
