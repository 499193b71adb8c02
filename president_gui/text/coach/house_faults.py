"""Why an action was worse than the best one under house rules. See `faults` for the rest."""

from president_gui.text import message, say, say_count
from president_gui.text.coach.particulars import Particulars


@message
def spent_joker(about: Particulars) -> str:
    return say("This spent a joker. {best.subject:capital} would have kept it for later.", best=about.best)


@message
def exposed_joker(about: Particulars) -> str:
    return say(
        "The 3 of spades was still unseen, and could beat your joker. {best.subject:capital} would have "
        "kept the joker for later.",
        best=about.best,
    )


@message
def spent_spade_three(about: Particulars) -> str:
    return say(
        "This let go of the 3 of spades, the only card that beats a lone joker, while a joker was still "
        "unseen."
    )


@message
def broke_run(about: Particulars) -> str:
    return say(
        "This broke up {run.object}. {best.subject:capital} would have avoided that.",
        run=about.run,
        best=about.best,
    )


@message
def shed_fewer(about: Particulars) -> str:
    return say_count(
        "{best.subject:capital} would have shed {count} card in one play.",
        "{best.subject:capital} would have shed {count} cards in one play.",
        about.shed,
        best=about.best,
    )


@message
def spent_eight(about: Particulars) -> str:
    return say("Passing would have saved {cards.object} to clear a later pile.", cards=about.cards)


@message
def missed_lock(about: Particulars) -> str:
    return say(
        "{best.subject:capital} would have locked the pile to {suits.dative}, where you had another play "
        "that nobody could beat.",
        best=about.best,
        suits=about.suits,
    )


@message
def demoted(about: Particulars) -> str:
    return say(
        "Going out on {tops.dative} sent you to the bottom. {best.subject:capital} would have avoided that "
        "for now.",
        tops=about.tops,
        best=about.best,
    )


@message
def stranded(about: Particulars) -> str:
    return say(
        "This left you only {tops.object}, and going out on those sends you to the bottom.", tops=about.tops
    )


@message
def risked_downfall(about: Particulars) -> str:
    return say(
        "{rival} had a chance to go out on {cards.dative} and bring you down, but could not beat "
        "{better.object}.",
        rival=about.rival,
        cards=about.cards,
        better=about.better,
    )
