"""The names of finishing places, which count from 0."""

from typing import NamedTuple

from president_gui.engine.rules import Rules
from president_gui.engine.scoring import second_last_pays
from president_gui.text.messages import Words, later, say_as
from president_gui.text.names import printable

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
    """The names of the places in a match. One that nobody has typed is blank, and comes from `style`."""

    president: str = ""
    vice: str = ""
    second_last: str = ""
    last: str = ""
    style: str = ""  # TYCOON, or blank for President and Vice-President


TYCOON = "tycoon"
USUAL_TITLES = Titles()


class Places(NamedTuple):
    """Words for each place that can have a title."""

    president: str
    vice: str
    second_last: str
    last: str


def shown_titles(titles: Titles = USUAL_TITLES) -> Places:
    if titles.style == TYCOON:
        usual = (
            say_as("title", "Tycoon"),
            say_as("title", "Rich"),
            say_as("title", "Poor"),
            say_as("title", "Beggar"),
        )
    else:
        usual = (
            say_as("title", "President"),
            say_as("title", "Vice-President"),
            say_as("title", "Second-last"),
            say_as("title", "Last finisher"),
        )
    return Places(*(printable(typed) or default for typed, default in zip(titles, usual, strict=False)))


def holders(titles: Titles = USUAL_TITLES) -> Places:
    """Who holds each title: "the President". A typed title has no cases, so each must be a subject."""
    if titles.style == TYCOON:
        usual = (
            say_as("title holder", "the Tycoon"),
            say_as("title holder", "the Rich player"),
            say_as("title holder", "the Poor player"),
            say_as("title holder", "the Beggar"),
        )
    else:
        usual = (
            say_as("title holder", "the President"),
            say_as("title holder", "the Vice-President"),
            say_as("title holder", "the second-last"),
            say_as("title holder", "the last finisher"),
        )
    typed = (name and say_as("title holder", "the {title}", title=name) for name in map(printable, titles))
    return Places(*(Words(own or default) for own, default in zip(typed, usual, strict=False)))


def titled_places(players: int, rules: Rules | None = None, own: Titles = USUAL_TITLES) -> dict[int, str]:
    """The places that have a title. Second-last has one when it pays a card."""
    titles = shown_titles(own)
    pays = {players - 2: titles.second_last} if rules and second_last_pays(rules, players) else {}
    return {0: titles.president, 1: titles.vice, **pays, players - 1: titles.last}


def title(place: int, players: int, rules: Rules | None = None, own: Titles = USUAL_TITLES) -> str:
    return titled_places(players, rules, own).get(place) or ordinal(place)
