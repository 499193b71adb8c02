"""What speaks for an action: said before it as a hint, or after it in a review.

Cards are weak or strong, never low or high, which would mislead during a revolution.
"""

from president_gui.text import message, say, say_count
from president_gui.text.coach.particulars import Particulars, number_word


@message
def only(about: Particulars) -> str:
    if about.past:
        return say("This was your only move.")
    return say("This is your only move.")


@message
def no_answer(about: Particulars) -> str:
    if about.past:
        return say("Nothing you held beat the pile.")
    return say("Nothing you hold beats the pile, so pass.")


@message
def goes_out(about: Particulars) -> str:
    if about.past:
        return say("You emptied your hand and took {place.object}.", place=about.place)
    return say("This empties your hand and takes {place.object}.", place=about.place)


@message
def certain_lead(about: Particulars) -> str:
    if about.past:
        return say(
            "Nobody could beat {cards.object} here, and after that you could make sure of {place.object}.",
            cards=about.cards,
            place=about.place,
        )
    return say(
        "Nobody can beat {cards.object} here, and after that you can make sure of {place.object}.",
        cards=about.cards,
        place=about.place,
    )


@message
def certain(about: Particulars) -> str:
    if about.past:
        return say(
            "After {move.dative} you could make sure of {place.object}, however the hidden cards lay.",
            move=about.move,
            place=about.place,
        )
    return say(
        "After {move.dative} you can make sure of {place.object}, however the hidden cards lie.",
        move=about.move,
        place=about.place,
    )


@message
def gift_weakest(about: Particulars) -> str:
    if about.past:
        return say(
            "You gave {cards.object}: nothing you held was weaker, and your sets stayed whole.",
            cards=about.cards,
        )
    return say(
        "Give {cards.object}: nothing you hold is weaker, and your sets stay whole.", cards=about.cards
    )


@message
def gift_lone(about: Particulars) -> str:
    if about.past:
        return say(
            "You gave {cards.object}. The weaker cards that you kept were in sets, which are easier to get "
            "rid of.",
            cards=about.cards,
        )
    return say(
        "Give {cards.object}: the weaker cards that you keep are in sets, which are easier to get rid of.",
        cards=about.cards,
    )


@message
def gift_whole(about: Particulars) -> str:
    if about.past:
        return say("Giving {cards.object} broke up none of your sets.", cards=about.cards)
    return say("Giving {cards.object} breaks up none of your sets.", cards=about.cards)


@message
def pass_leads(about: Particulars) -> str:
    if about.past:
        return say("Passing cleared the pile and gave you the lead.")
    return say("Pass: that clears the pile, and you lead next.")


@message
def pass_sets(about: Particulars) -> str:
    if about.past:
        return say("Passing kept your sets whole: any play here would have broken one up.")
    return say("Pass and keep your sets whole: any play here would break one up.")


@message
def pass_high(about: Particulars) -> str:
    if about.past:
        return say("Any play here would have cost a strong card, and passing saved it for later.")
    return say("Pass: any play here would cost a strong card, which may be worth more later.")


@message
def pass_costly(about: Particulars) -> str:
    if about.past:
        return say("Any play here would have broken up a set or spent a strong card.")
    return say("Pass: any play here would break up a set or spend a strong card.")


@message
def pass_keeps(about: Particulars) -> str:
    if about.past:
        return say("No play here was sure to win the lead, and passing kept your options open.")
    return say("The coach would pass and wait, as no play here is sure to win the lead.")


@message
def takes_lead(about: Particulars) -> str:
    if about.past:
        return say(
            "Nobody could beat {cards.object} here, so you were sure of the next lead.", cards=about.cards
        )
    return say("Nobody can beat {cards.object} here, so you win the pile and lead next.", cards=about.cards)


@message
def blocks(about: Particulars) -> str:
    if about.past:
        return say_count(
            "{rival} had only one card left and could not beat {cards.object}.",
            "{rival} had only {number} cards left and could not beat {cards.object}.",
            about.held,
            number=number_word(about.held),
            rival=about.rival,
            cards=about.cards,
        )
    return say_count(
        "{rival} has only one card left and can't beat {cards.object}.",
        "{rival} has only {number} cards left and can't beat {cards.object}.",
        about.held,
        number=number_word(about.held),
        rival=about.rival,
        cards=about.cards,
    )


@message
def guards(about: Particulars) -> str:
    if about.past:
        return say_count(
            "{rival} had only one card left, and your strongest play was harder to go out on.",
            "{rival} had only {number} cards left, and your strongest play was harder to go out on.",
            about.held,
            number=number_word(about.held),
            rival=about.rival,
        )
    return say_count(
        "{rival} has only one card left, so make your strongest play, which is harder to go out on.",
        "{rival} has only {number} cards left, so make your strongest play, which is harder to go out on.",
        about.held,
        number=number_word(about.held),
        rival=about.rival,
    )


@message
def leaves_one_play(about: Particulars) -> str:
    if about.past:
        return say("After {cards.dative}, the rest of your hand could go in one play.", cards=about.cards)
    return say("After {cards.dative}, the rest of your hand can go in one play.", cards=about.cards)


@message
def leads_weakest(about: Particulars) -> str:
    if about.past:
        return say(
            "You used the lead to shed {cards.object}. Your weakest cards are the hardest to play on a pile.",
            cards=about.cards,
        )
    return say(
        "Lead {cards.object} while you can: your weakest cards are the hardest to play on a pile.",
        cards=about.cards,
    )


@message
def sheds_weakest(about: Particulars) -> str:
    if about.past:
        return say(
            "You took the chance to get rid of {cards.dative}, the weakest rank you held.", cards=about.cards
        )
    return say("This is a chance to get rid of {cards.dative}, the weakest rank you hold.", cards=about.cards)


@message
def leads_lone(about: Particulars) -> str:
    if about.past:
        return say(
            "You led {cards.object}, your weakest lone card, and kept your sets together.", cards=about.cards
        )
    return say("Lead {cards.object}, your weakest lone card, and keep your sets together.", cards=about.cards)


@message
def leads_set(about: Particulars) -> str:
    if about.past:
        return say(
            "You led {cards.object}, your weakest set. Sets shed cards faster and are harder to beat.",
            cards=about.cards,
        )
    return say(
        "Lead {cards.object}, your weakest set: sets shed cards faster and are harder to beat.",
        cards=about.cards,
    )


@message
def cheapest(about: Particulars) -> str:
    if about.past:
        return say("This was the cheapest play you had, and it broke up no set.")
    return say(
        "Play {cards.object}: it is your cheapest play here, and it breaks up no set.", cards=about.cards
    )


@message
def cheapest_whole(about: Particulars) -> str:
    if about.past:
        return say("Anything cheaper than {cards.object} would have broken up a set.", cards=about.cards)
    return say("Play {cards.object}: anything cheaper would break up a set.", cards=about.cards)


@message
def fights(about: Particulars) -> str:
    if about.past:
        return say_count(
            "You fought for the lead with {cards.dative}. The other players held only one stronger card "
            "between them.",
            "You fought for the lead with {cards.dative}. The other players held only {number} stronger "
            "cards between them.",
            about.stronger,
            number=number_word(about.stronger),
            cards=about.cards,
        )
    return say_count(
        "Play {cards.object} to fight for the lead: the other players hold only one stronger card between "
        "them.",
        "Play {cards.object} to fight for the lead: the other players hold only {number} stronger cards "
        "between them.",
        about.stronger,
        number=number_word(about.stronger),
        cards=about.cards,
    )


@message
def fights_unsurpassed(about: Particulars) -> str:
    if about.past:
        return say(
            "You fought for the lead with {cards.dative}. The other players held no stronger cards between "
            "them.",
            cards=about.cards,
        )
    return say(
        "Play {cards.object} to fight for the lead: the other players hold no stronger cards between them.",
        cards=about.cards,
    )


@message
def spares(about: Particulars) -> str:
    if about.past:
        return say(
            "Splitting {broken.object} was your cheapest play here, and it saved your stronger cards.",
            broken=about.broken,
        )
    return say(
        "Play {cards.object}: it splits a set, but it is your cheapest play here and saves your stronger "
        "cards.",
        cards=about.cards,
    )


@message
def only_split(about: Particulars) -> str:
    if about.past:
        return say("This split {broken.object}, but your only other choice was to pass.", broken=about.broken)
    return say(
        "Play {cards.object}: it splits a set, but your only other choice is to pass.", cards=about.cards
    )


@message
def sheds(about: Particulars) -> str:
    if about.past:
        return say(
            "{move.subject:capital} broke up no set, and kept your strongest cards for later.",
            move=about.move,
        )
    return say(
        "{move.subject:capital} breaks up no set, and keeps your strongest cards for later.", move=about.move
    )


@message
def judgement(about: Particulars) -> str:
    if about.past:
        return say("No simple rule decided this one.")
    return say("No simple rule decides this one, but the coach favours {move.object}.", move=about.move)
