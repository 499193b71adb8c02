"""The names of finishing places, which count from 0."""

from president_gui.text.messages import later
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


def title(place: int, players: int) -> str:
    if place == 0:
        return say_as("title", "President")
    if place == players - 1:
        return say_as("title", "Last finisher")
    return say_as("title", "Vice-President") if place == 1 else ordinal(place)
