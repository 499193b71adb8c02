"""A review's grades and figures."""

from president_gui.text import Message, Phrase, message, say, say_as, together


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
def close_call(best: Phrase, other: Phrase) -> str:
    return say("It is close, but the coach prefers {best.object} to {other.dative}.", best=best, other=other)


@message
def next_best_chance(other: Phrase, low: float, best: Phrase, high: float) -> str:
    return say(
        "Next best is {other.subject}, which wins {low}% of the time, against {high}% for {best.object}.",
        other=other,
        low=out_of_100(low),
        best=best,
        high=out_of_100(high),
    )


@message
def next_best_score(other: Phrase, low: float, best: Phrase, high: float) -> str:
    return say(
        "Next best is {other.subject}, with a finish score of {low}, against {high} for {best.object}.",
        other=other,
        low=out_of_100(low),
        best=best,
        high=out_of_100(high),
    )


@message
def next_best_level(other: Phrase, score: float) -> str:
    return say(
        "Next best is {other.subject}, which is about as good: both have a finish score of {score}.",
        other=other,
        score=out_of_100(score),
    )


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
def same_again() -> str:
    return say("That is the move you made in the match.")


@message
def retry_better(move: Phrase, now: float, before: float) -> str:
    return say(
        "{move.subject:capital} is better than your move in the match: "
        "a finish score of {now}, against {before}.",
        move=move,
        now=out_of_100(now),
        before=out_of_100(before),
    )


@message
def retry_worse(move: Phrase, now: float, before: float) -> str:
    return say(
        "{move.subject:capital} is worse than your move in the match: "
        "a finish score of {now}, against {before}.",
        move=move,
        now=out_of_100(now),
        before=out_of_100(before),
    )


@message
def retry_alike(move: Phrase, now: float, before: float) -> str:
    return say(
        "{move.subject:capital} is about as good as your move in the match: "
        "a finish score of {now}, against {before}.",
        move=move,
        now=out_of_100(now),
        before=out_of_100(before),
    )


@message
def retry_best() -> str:
    return say("It is the best move.")


@message
def retry_not_best() -> str:
    return say("There is a better move still.")
