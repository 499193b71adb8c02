"""The coach's grades, places and ranks, as the window and the command line both word them."""

from president_gui.text import say, say_as, say_count
from president_gui.text.places import ordinal


def grade_name(grade: str, at_stake: bool = True) -> str:
    if not at_stake:
        return say("Nothing at stake")
    return {
        "best": say("Best move"),
        "good": say("Good move"),
        "inaccuracy": say_as("grade", "Small slip"),
        "mistake": say_as("grade", "Mistake"),
        "blunder": say_as("grade", "Blunder"),
    }[grade]


def place_words(place: float) -> str:
    """An expected place, counted from 0."""
    if abs(place - round(place)) < 1 / 3:
        return say("about {place}", place=ordinal(round(place)))
    return say("{better} or {worse}", better=ordinal(int(place)), worse=ordinal(int(place) + 1))


def rank_name(rank: int) -> str:
    return (
        say_as("rank", "Citizen"),
        say_as("rank", "Clerk"),
        say_as("rank", "Councillor"),
        say_as("rank", "Mayor"),
        say_as("rank", "Senator"),
        say_as("rank", "Chancellor"),
    )[rank]


def deals_to_rating(deals: int) -> str:
    return say_count("{count} more deal to get a rating", "{count} more deals to get a rating", deals)


def still_to_count(deals: int) -> str:
    return say_count(
        "The coach has {count} deal still to look at.", "The coach has {count} deals still to look at.", deals
    )
