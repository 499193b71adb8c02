"""The names of finishing places, which count from 0."""

from typing import NamedTuple

from president_gui.engine.order import second_last_pays
from president_gui.engine.rules import Rules
from president_gui.text.messages import later
from president_gui.text.names import printable
from president_gui.text.sentences import say_as

_ORDINALS = (
    later("1st"),
    later("2nd"),
    later("3rd"),
    later("4th"),
    later("5th"),
    later("6th"),
    later("7th"),
    later("8th"),
)


def ordinal(place: int) -> str:
    return str(_ORDINALS[place])


class Titles(NamedTuple):
    """A group's own names for the places. One left blank is the usual one."""

    president: str = ""
    vice: str = ""
    second_last: str = ""
    last: str = ""


USUAL_TITLES = Titles()


def shown_titles(own: Titles = USUAL_TITLES) -> Titles:
    usual = (
        say_as("title", "President"),
        say_as("title", "Vice-President"),
        say_as("title", "Second-last"),
        say_as("title", "Last finisher"),
    )
    return Titles(*(printable(given) or default for given, default in zip(own, usual, strict=True)))


def titled_places(players: int, rules: Rules | None = None, own: Titles = USUAL_TITLES) -> dict[int, str]:
    """The places that have a title. Second-last has one when it pays a card."""
    titles = shown_titles(own)
    pays = {players - 2: titles.second_last} if rules and second_last_pays(rules, players) else {}
    return {0: titles.president, 1: titles.vice, **pays, players - 1: titles.last}


def title(place: int, players: int, rules: Rules | None = None, own: Titles = USUAL_TITLES) -> str:
    return titled_places(players, rules, own).get(place) or ordinal(place)
