"""A review's grades, figures and summaries."""

from president_gui.text import Message, Phrase, message, say, say_as, say_count, together


@message
def both(first: Message, second: Message) -> str:
    return together(first, second)


@message
def grade_name(grade: str) -> str:
    return {
        "best": say("Best move"),
        "good": say("Good move"),
        "inaccuracy": say_as("grade", "Inaccuracy"),
        "mistake": say_as("grade", "Mistake"),
        "blunder": say_as("grade", "Blunder"),
    }[grade]


@message
def hopeless() -> str:
    return say("By now, no choice looked likely to improve your place.")


@message
def reasonable() -> str:
    return say("This was a reasonable choice.")


@message
def about_the_same(best: Phrase) -> str:
    return say("{best.subject:capital} comes out about the same.", best=best)


@message
def a_little_better(best: Phrase) -> str:
    return say("{best.subject:capital} may be a little better.", best=best)


@message
def little_to_choose(other: Phrase) -> str:
    return say("There was little to choose between this and {other.dative}.", other=other)


@message
def hint_overruled(best: Phrase) -> str:
    return say("The hint suggests this move, but a longer look prefers {best.object}.", best=best)


@message
def chances(best: Phrase, high: float, move: Phrase, low: float) -> str:
    return say(
        "You finish first about {high}% of the time after {best.dative}, "
        "and about {low}% after {move.dative}.",
        best=best,
        high=out_of_100(high),
        move=move,
        low=out_of_100(low),
    )


@message
def scores(best: Phrase, high: float, move: Phrase, low: float) -> str:
    return say(
        "Your finish score is about {high} after {best.dative}, and about {low} after {move.dative}.",
        best=best,
        high=out_of_100(high),
        move=move,
        low=out_of_100(low),
    )


@message
def chance_fell(high: float, low: float) -> str:
    return say(
        "Your chance of finishing first fell from about {high}% to {low}%.",
        high=out_of_100(high),
        low=out_of_100(low),
    )


@message
def score_fell(high: float, low: float) -> str:
    return say(
        "Your finish score fell from about {high} to {low}.", high=out_of_100(high), low=out_of_100(low)
    )


def out_of_100(share: float) -> int:
    return round(100 * share)


@message
def cards_dealt(band: int) -> str:
    """`band` runs from 0 for the weakest fifth of hands to 4."""
    return (
        say("The cards were against you."),
        say("The cards were on the weak side."),
        say("The cards were about average."),
        say("The cards were on the strong side."),
        say("The cards were kind."),
    )[band]


@message
def no_choices() -> str:
    return say("You had no choices to make.")


@message
def costly_moves(count: int) -> str:
    return say_count(
        "One costly move is worth a second look.", "There are {count} costly moves to learn from.", count
    )


@message
def small_slips(count: int) -> str:
    return say_count("You made only one small slip.", "You made only small slips.", count)


@message
def no_slip() -> str:
    return say("You played them without a slip.")
