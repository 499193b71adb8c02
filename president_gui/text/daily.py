"""What is said of a daily deal's result."""

from datetime import date

from president_gui.text.formats import day_text
from president_gui.text.messages import say, say_count, together
from president_gui.text.places import ordinal


def against_par(place: int, par: int | None) -> str:
    if par is None:
        return ""
    if place == par:
        return say("That is par: the expert does the same with your cards.")
    if place < par:
        return say("You beat par: the expert finishes {par} with your cards.", par=ordinal(par))
    return say("The expert finishes {par} with your cards.", par=ordinal(par))


def streak_text(days: int) -> str:
    return say_count("{count}-day streak", "{count}-day streak", days)


def line_to_share(day: date, place: int, par: int | None, streak: int, counts: bool) -> str:
    """It gives no card away."""
    return together(
        say("President daily deal, {date}: I finished {place}.", date=day_text(day), place=ordinal(place)),
        None if par is None else say("Par is {par}.", par=ordinal(par)),
        None if counts else say("It was just for fun."),
        say_count("That is {count} day in a row.", "That is {count} days in a row.", streak)
        if streak > 1
        else None,
    )
