"""What speaks for an action under house rules. See `merits` for the rest."""

from president_gui.text import message, say, say_count
from president_gui.text.coach.particulars import Particulars


@message
def pass_joker(about: Particulars) -> str:
    if about.past:
        return say("Any play here would have cost a joker, and passing saved it for later.")
    return say("Pass: any play here would cost a joker, which may be worth more later.")


@message
def keeps_joker(about: Particulars) -> str:
    if about.past:
        return say("Any other play here would have cost a joker, and you saved it for later.")
    return say("Play {cards.object}: any other play here would cost a joker.", cards=about.cards)


@message
def joker_needed(about: Particulars) -> str:
    if about.past:
        return say("Nothing you held went on this pile without a joker.")
    return say("Play {cards.object}: nothing you hold goes on this pile without a joker.", cards=about.cards)


@message
def joker_completes(about: Particulars) -> str:
    if about.past:
        return say_count(
            "Jokers are wild, so {move.subject} got rid of {count} card in one play.",
            "Jokers are wild, so {move.subject} got rid of {count} cards in one play.",
            about.shed,
            move=about.move,
        )
    return say_count(
        "Play {cards.object}: jokers are wild, so you get rid of {count} card in one play.",
        "Play {cards.object}: jokers are wild, so you get rid of {count} cards in one play.",
        about.shed,
        cards=about.cards,
    )


@message
def beats_joker(about: Particulars) -> str:
    if about.past:
        return say("Your 3 of spades beat the joker, cleared the pile and gave you the lead.")
    return say("The 3 of spades beats a lone joker and clears the pile, so you lead next.")


@message
def sheds_run(about: Particulars) -> str:
    if about.past:
        return say_count(
            "{move.subject:capital} got rid of {count} card in one play.",
            "{move.subject:capital} got rid of {count} cards in one play.",
            about.shed,
            move=about.move,
        )
    return say_count(
        "{move.subject:capital} gets rid of {count} card in one play.",
        "{move.subject:capital} gets rid of {count} cards in one play.",
        about.shed,
        move=about.move,
    )


@message
def keeps_run(about: Particulars) -> str:
    if about.past:
        return say("Anything cheaper than {cards.object} would have broken up a run.", cards=about.cards)
    return say("Play {cards.object}: anything cheaper would break up a run.", cards=about.cards)


@message
def pass_runs(about: Particulars) -> str:
    if about.past:
        return say("Passing kept your cards together: any play here would have broken up a run or a set.")
    return say("Pass and keep your cards together: any play here would break up a run or a set.")


@message
def clears(about: Particulars) -> str:
    if about.past:
        return say("{move.subject:capital} cleared the pile at once and gave you the lead.", move=about.move)
    return say("{move.subject:capital} clears the pile at once, so you lead next.", move=about.move)


@message
def eight_clears(about: Particulars) -> str:
    if about.past:
        return say("An 8 clears the pile at once, so {move.subject} gave you the lead.", move=about.move)
    return say("Play {cards.object}: an 8 clears the pile at once, so you lead next.", cards=about.cards)


@message
def skips(about: Particulars) -> str:
    if about.past:
        return say("{rival} missed a turn because you matched the pile.", rival=about.rival)
    return say(
        "{rival} misses a turn if you match the pile with {cards.dative}.",
        rival=about.rival,
        cards=about.cards,
    )


@message
def revolution(about: Particulars) -> str:
    if about.past:
        return say(
            "{move.subject:capital} reversed the ranks, which turned most of your hand from weak to strong.",
            move=about.move,
        )
    return say(
        "{move.subject:capital} reverses the ranks, which turns most of your hand from weak to strong.",
        move=about.move,
    )


@message
def cannot_follow(about: Particulars) -> str:
    if about.past:
        return say(
            "The pile was locked to {suits.dative}, and you had no play that fitted.", suits=about.suits
        )
    return say(
        "The pile is locked to {suits.dative}, and you have no play that fits, so pass.", suits=about.suits
    )


@message
def locks_out(about: Particulars) -> str:
    if about.past:
        return say(
            "{move.subject:capital} locked the pile to {suits.dative}, and then nobody could beat it.",
            move=about.move,
            suits=about.suits,
        )
    return say(
        "{move.subject:capital} locks the pile to {suits.dative}, and then nobody can beat it, so you lead "
        "next.",
        move=about.move,
        suits=about.suits,
    )


@message
def commands_lock(about: Particulars) -> str:
    if about.past:
        return say(
            "{move.subject:capital} locked the pile to {suits.dative}, where you kept a play that nobody "
            "could beat.",
            move=about.move,
            suits=about.suits,
        )
    return say(
        "{move.subject:capital} locks the pile to {suits.dative}, where you keep a play that nobody can "
        "beat.",
        move=about.move,
        suits=about.suits,
    )


@message
def pass_stranded(about: Particulars) -> str:
    if about.past:
        return say("Any play here risked going out on a card that sends you to the bottom.")
    return say("Pass: any play here risks going out on a card that sends you to the bottom.")


@message
def avoids_demotion(about: Particulars) -> str:
    if about.past:
        return say(
            "You got rid of {cards.dative} in time: as your last play, that would have sent you to the "
            "bottom.",
            cards=about.cards,
        )
    return say(
        "Get rid of {cards.dative} now: as your last play, that would send you to the bottom.",
        cards=about.cards,
    )


@message
def topples(about: Particulars) -> str:
    if about.past:
        return say(
            "You emptied your hand, took {place.object} and brought down the last deal's winner.",
            place=about.place,
        )
    return say(
        "This empties your hand, takes {place.object} and brings down the last deal's winner.",
        place=about.place,
    )


@message
def averts_downfall(about: Particulars) -> str:
    if about.past:
        return say(
            "{rival} could have brought you down by going out first, but could not beat {cards.object}.",
            rival=about.rival,
            cards=about.cards,
        )
    return say(
        "{rival} could bring you down by going out first, but can't beat {cards.object}.",
        rival=about.rival,
        cards=about.cards,
    )
