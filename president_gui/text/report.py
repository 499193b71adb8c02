"""The coach's grades, ratings and match report, as the window and the command line both word them."""

from president_gui.text import say, say_as, say_count
from president_gui.text.formats import figure


def grade_name(grade: str) -> str:
    return {
        "best": say("Best move"),
        "good": say("Good move"),
        "inaccuracy": say_as("grade", "Inaccuracy"),
        "mistake": say_as("grade", "Mistake"),
        "blunder": say_as("grade", "Blunder"),
    }[grade]


def signed(number: float, decimals: int = 1) -> str:
    """With a true minus sign, and no sign on nothing."""
    size = figure(abs(number), f".{decimals}f")
    if not round(number, decimals):
        return size
    return (
        say_as("gain", "+{number}", number=size) if number > 0 else say_as("loss", "−{number}", number=size)
    )


def margin_text(margin: int) -> str:
    return say_as("margin of error", "± {margin}", margin=margin)


def basis(deals: int, settled_after: int) -> str:
    """What a rating rests on."""
    if deals < settled_after:
        return say_count(
            "Provisional: {count} deal of {needed}",
            "Provisional: {count} deals of {needed}",
            deals,
            needed=settled_after,
        )
    return say_count("{count} rated deal", "{count} rated deals", deals)


def movement(before: int, after: int) -> str:
    if after == before:
        return say("The same as before")
    return (
        say("Up from {before}", before=before) if after > before else say("Down from {before}", before=before)
    )


def still_to_count(deals: int) -> str:
    return say_count(
        "{count} deal is still to be analysed.", "{count} deals are still to be analysed.", deals
    )


def balance(luck: float, play: float) -> str:
    """Both are in places, over the match."""
    if max(abs(luck), abs(play)) < 0.25:
        return say("Neither the cards nor your play tipped it.")
    if abs(play) >= abs(luck):
        return (
            say("Your play earned more than the cards gave.")
            if play > 0
            else say("There were places to gain by better play.")
        )
    if luck > 0:
        return (
            say("You had good cards, and used them well.")
            if play > 0
            else say("The cards were on your side.")
        )
    return say("You played well with poor cards.") if play > 0 else say("The cards were against you.")


def habit(kind: str, times: int) -> str:
    """`kind` is one of the coach's kinds of mistake."""
    return {
        "finish": say_count(
            "You missed the surest way out once.", "You missed the surest way out {count} times.", times
        ),
        "block": say_count(
            "You let a rival off too easily once.", "You let a rival off too easily {count} times.", times
        ),
        "lead": say_count(
            "You let the lead slip away once.", "You let the lead slip away {count} times.", times
        ),
        "split": say_count(
            "You split cards that belong together once.",
            "You split cards that belong together {count} times.",
            times,
        ),
        "waste": say_count(
            "You spent strong cards too soon once.", "You spent strong cards too soon {count} times.", times
        ),
        "shed": say_count(
            "You missed a chance to shed cards once.",
            "You missed a chance to shed cards {count} times.",
            times,
        ),
        "gift": say_count(
            "You gave back the wrong card once.", "You gave back the wrong card {count} times.", times
        ),
        "judgement": say_count("You misjudged one move.", "You misjudged {count} moves.", times),
    }[kind]


def turning_point(deal: int, move: int, by_mistake: bool, story: object, explanation: object) -> str:
    """`deal` counts from 1. The move's own `explanation` says more about a mistake than the story does."""
    if by_mistake:
        return say("Deal {deal}, move {move}: {explanation}", deal=deal, move=move, explanation=explanation)
    return say("Deal {deal}: {story}", deal=deal, story=story)
