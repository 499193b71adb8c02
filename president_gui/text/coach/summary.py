"""What a review says of a deal as a whole."""

from president_gui.text import Message, message, say, say_count
from president_gui.text.coach.review import out_of_100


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


@message
def unlucky(move: int) -> str:
    return say("You made no slip, but luck turned after move {move}.", move=move)


@message
def own_move(move: int) -> str:
    return say("The turning point was move {move}.", move=move)


@message
def bad_luck(move: int) -> str:
    return say("The deal turned against you after move {move}.", move=move)


@message
def rival_went_out(move: int, rival: Message) -> str:
    return say("{rival} turned the deal by going out after move {move}.", move=move, rival=rival)


@message
def rival_answered(move: int, rival: Message) -> str:
    return say("{rival} turned the deal by having an answer to move {move}.", move=move, rival=rival)


@message
def good_luck(move: int) -> str:
    return say("The deal turned your way after move {move}.", move=move)


@message
def chance_rose(low: float, high: float) -> str:
    return say(
        "Your chance of finishing first rose from about {low}% to {high}%.",
        low=out_of_100(low),
        high=out_of_100(high),
    )


@message
def score_rose(low: float, high: float) -> str:
    return say(
        "Your finish score rose from about {low} to {high}.", low=out_of_100(low), high=out_of_100(high)
    )
