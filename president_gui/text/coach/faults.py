"""Why the action taken was worse than the best one."""

from president_gui.text import message, say, say_count
from president_gui.text.coach.particulars import Particulars, number_word


@message
def could_go_out(about: Particulars) -> str:
    return say(
        "You could have gone out with {better.dative} and taken {place.object}.",
        better=about.better,
        place=about.place,
    )


@message
def let_out(about: Particulars) -> str:
    return say_count(
        "{rival} had only one card left and could not beat {better.object}, but had a chance against "
        "{cards.object}.",
        "{rival} had only {number} cards left and could not beat {better.object}, but had a chance against "
        "{cards.object}.",
        about.held,
        number=number_word(about.held),
        rival=about.rival,
        better=about.better,
        cards=about.cards,
    )


@message
def missed_win(about: Particulars) -> str:
    return say(
        "By {best.dative} you could have made sure of {place.object}, however the hidden cards lay.",
        best=about.best,
        place=about.place,
    )


@message
def gift_high(about: Particulars) -> str:
    return say(
        "You gave away more than you needed to. {best.subject:capital} would have left you a stronger card.",
        best=about.best,
    )


@message
def passed_lead(about: Particulars) -> str:
    return say(
        "Nobody could have beaten {better.object} here, so passing gave up a sure lead.", better=about.better
    )


@message
def missed_clear(about: Particulars) -> str:
    return say(
        "{best.subject:capital} would have cleared the pile at once and given you the lead.", best=about.best
    )


@message
def lost_lead(about: Particulars) -> str:
    return say(
        "Nobody could have beaten {better.object} here. {move.subject:capital} left the next lead open to "
        "the others.",
        better=about.better,
        move=about.move,
    )


@message
def split_lead(about: Particulars) -> str:
    return say("This broke up {broken.object}, which you could have shed all at once.", broken=about.broken)


@message
def split(about: Particulars) -> str:
    return say(
        "This broke up {broken.object}. {best.subject:capital} would have kept your sets whole.",
        broken=about.broken,
        best=about.best,
    )


@message
def spent_together(about: Particulars) -> str:
    return say(
        "You spent {cards.object} all at once. {best.subject:capital} would have left you more for another "
        "pile.",
        cards=about.cards,
        best=about.best,
    )


@message
def spent_high(about: Particulars) -> str:
    return say("Passing would have saved {cards.object} to fight for a later pile.", cards=about.cards)


@message
def overpaid(about: Particulars) -> str:
    return say(
        "{better.subject:capital} would have been enough here, saving {cards.object} for later.",
        better=about.better,
        cards=about.cards,
    )


@message
def led_high(about: Particulars) -> str:
    return say(
        "The lead was a chance to shed {better.object}, and to keep {cards.object} for later.",
        better=about.better,
        cards=about.cards,
    )


@message
def passed_shed(about: Particulars) -> str:
    return say(
        "Passing missed a chance to get rid of {better.dative} without breaking up a set.",
        better=about.better,
    )


@message
def too_easy(about: Particulars) -> str:
    return say_count(
        "{rival} had only one card left, and would have found {better.object} harder to beat than "
        "{cards.object}.",
        "{rival} had only {number} cards left, and would have found {better.object} harder to beat than "
        "{cards.object}.",
        about.held,
        number=number_word(about.held),
        rival=about.rival,
        better=about.better,
        cards=about.cards,
    )


@message
def too_low(about: Particulars) -> str:
    return say(
        "{best.subject:capital} would have fought harder for the lead: fewer unseen cards were stronger.",
        best=about.best,
    )
