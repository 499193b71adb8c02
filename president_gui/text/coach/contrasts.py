"""What sets a better action apart from another. The same words serve a hint and a review."""

from typing import NamedTuple

from president_gui.text import Message, Phrase, message, say, say_count
from president_gui.text.coach.particulars import number_word


class Pair(NamedTuple):
    """Two actions, and a figure for each."""

    best: Phrase
    other: Phrase
    good: int = 0
    bad: int = 0


@message
def keeps_winner(pair: Pair, cards: Phrase) -> str:
    return say(
        "{best.subject:capital} keeps {cards.object} to win the lead back. After {other.dative}, no single "
        "card of yours is sure to win a pile.",
        cards=cards,
        best=pair.best,
        other=pair.other,
    )


@message
def fewer_leads(pair: Pair) -> str:
    return say_count(
        "{other.subject:capital} leaves you a rank too weak to go on any pile, so it needs a lead. "
        "{best.subject:capital} leaves none.",
        "{other.subject:capital} leaves you {count} ranks too weak to go on any pile, so they need leads. "
        "{best.subject:capital} leaves fewer.",
        pair.bad,
        best=pair.best,
        other=pair.other,
    )


@message
def fewer_plays(pair: Pair) -> str:
    return say_count(
        "After {best.dative} your hand can go in one more play, against {bad} after {other.dative}.",
        "After {best.dative} your hand can go in {count} more plays, against {bad} after {other.dative}.",
        pair.good,
        best=pair.best,
        other=pair.other,
        bad=pair.bad,
    )


@message
def keeps_set(pair: Pair, cards: Phrase) -> str:
    return say(
        "{best.subject:capital} splits no set, while {other.subject} breaks up {cards.object}.",
        cards=cards,
        best=pair.best,
        other=pair.other,
    )


@message
def spends_less(pair: Pair) -> str:
    return say(
        "{best.subject:capital} leaves you stronger cards than {other.subject} does.",
        best=pair.best,
        other=pair.other,
    )


@message
def rival_out(pair: Pair, rival: Message, held: int) -> str:
    return say_count(
        "{rival} has one card left. Their chance of going out next is {good} in 10 after {best.dative}, "
        "but {bad} in 10 after {other.dative}.",
        "{rival} has {number} cards left. Their chance of going out next is {good} in 10 after "
        "{best.dative}, but {bad} in 10 after {other.dative}.",
        held,
        number=number_word(held),
        rival=rival,
        best=pair.best,
        other=pair.other,
        good=pair.good,
        bad=pair.bad,
    )


@message
def next_lead(pair: Pair) -> str:
    return say(
        "Your chance of winning the next lead is {good} in 10 after {best.dative}, "
        "and {bad} in 10 after {other.dative}.",
        best=pair.best,
        other=pair.other,
        good=pair.good,
        bad=pair.bad,
    )


@message
def any_lead(pair: Pair) -> str:
    return say(
        "Your chance of ever getting the lead back is {good} in 10 after {best.dative}, "
        "and {bad} in 10 after {other.dative}.",
        best=pair.best,
        other=pair.other,
        good=pair.good,
        bad=pair.bad,
    )


@message
def two_leads(pair: Pair) -> str:
    return say(
        "Your chance of winning two more leads is {good} in 10 after {best.dative}, "
        "and {bad} in 10 after {other.dative}.",
        best=pair.best,
        other=pair.other,
        good=pair.good,
        bad=pair.bad,
    )


@message
def stuck(pair: Pair, cards: Phrase) -> str:
    return say(
        "Your risk of still holding {cards.object} when someone goes out is {good} in 10 after "
        "{best.dative}, but {bad} in 10 after {other.dative}.",
        cards=cards,
        best=pair.best,
        other=pair.other,
        good=pair.good,
        bad=pair.bad,
    )


@message
def stuck_unless_shed(pair: Pair, cards: Phrase) -> str:
    return say(
        "After {other.dative}, your risk of still holding {cards.object} when someone goes out is "
        "{bad} in 10. {best.subject:capital} removes that risk.",
        cards=cards,
        best=pair.best,
        other=pair.other,
        bad=pair.bad,
    )
