"""Why the action taken was worse than the best one, where a simple fact shows it."""

from collections.abc import Sequence
from typing import NamedTuple

from president_gui.coach.advice import MistakeKind
from president_gui.coach.explain.facts import Facts
from president_gui.coach.explain.phrases import (
    cards_of,
    locked_suits,
    name_of,
    number_word,
    place_at_stake,
    rival_name,
    split_set,
)
from president_gui.text import Message, later, later_count
from president_gui.text.cards import joined, play_name, rank_plural


class Reason(NamedTuple):
    """Why one action is worse than another, and the kind of mistake that this shows."""

    kind: MistakeKind
    text: Message


def fault(played: Facts, best: Facts, names: Sequence[str], *, certain: bool = False) -> Reason | None:
    """The most telling difference between the two. `certain`: only the best is proved to keep a win."""
    if best.goes_out:
        if played.goes_out:
            return None
        return Reason(
            "finish",
            later(
                "You could have gone out with {better.dative} and taken {place.object}.",
                better=cards_of(best),
                place=place_at_stake(played),
            ),
        )
    if found := _demotion(played, best) or _missed_block(played, best, names):
        return found
    if certain:
        return Reason(
            "finish",
            later(
                "By {best.dative} you could have made sure of {place.object}, however the hidden cards lay.",
                best=name_of(best),
                place=place_at_stake(played),
            ),
        )
    if played.effects.reverses or best.effects.reverses:
        return None  # what is strong and weak is about to change
    if played.gives:
        return _gift(played, best)
    return _control(played, best) or _waste(played, best) or _too_weak(played, best, names)


def _demotion(played: Facts, best: Facts) -> Reason | None:
    if best.strands or not played.strands:
        return None
    tops = joined([rank_plural(rank) for rank in played.demoting_ranks])
    if played.rest:
        return Reason(
            "finish",
            later(
                "This left you only {tops.object}, and going out on those sends you to the bottom.", tops=tops
            ),
        )
    return Reason(
        "finish",
        later(
            "Going out on {tops.dative} sent you to the bottom. {best.subject:capital} would have avoided "
            "that for now.",
            tops=tops,
            best=name_of(best),
        ),
    )


def _missed_block(played: Facts, best: Facts, names: Sequence[str]) -> Reason | None:
    for rival in best.shut_out:
        if played.falls_to(rival):
            return Reason(
                "block",
                later(
                    "{rival} had a chance to go out on {cards.dative} and bring you down, but could not "
                    "beat {better.object}.",
                    rival=rival_name(names, rival),
                    cards=cards_of(played),
                    better=cards_of(best),
                ),
            )
        if played.ways_out(rival):
            held = played.view.counts[rival]
            return Reason(
                "block",
                later_count(
                    "{rival} had only one card left and could not beat {better.object}, but had a chance "
                    "against {cards.object}.",
                    "{rival} had only {number} cards left and could not beat {better.object}, but had a "
                    "chance against {cards.object}.",
                    held,
                    number=Message(number_word, held),
                    rival=rival_name(names, rival),
                    better=cards_of(best),
                    cards=cards_of(played),
                ),
            )
    return None


def _gift(played: Facts, best: Facts) -> Reason | None:
    broken = _split_set(played, best) or _broken_run(played, best)
    if broken and not played.is_high:
        return broken
    if played.strength > best.strength and (played.is_high or played.least_worth >= best.least_worth):
        return Reason(
            "gift",
            later(
                "You gave away more than you needed to. {best.subject:capital} would have left you a "
                "stronger card.",
                best=name_of(best),
            ),
        )
    return broken or _spent_spade_three(played, best)


def _control(played: Facts, best: Facts) -> Reason | None:
    """The best action would have won the pile, or come nearer to it."""
    if played.keeps_lead or not played.rest:
        return None
    if best.keeps_lead:
        if best.passes or best.effects.clears:
            return Reason(
                "lead",
                later(
                    "{best.subject:capital} would have cleared the pile at once and given you the lead.",
                    best=name_of(best),
                ),
            )
        if played.passes:
            return Reason(
                "lead",
                later(
                    "Nobody could have beaten {better.object} here, so passing gave up a sure lead.",
                    better=cards_of(best),
                ),
            )
        return Reason(
            "lead",
            later(
                "Nobody could have beaten {better.object} here. {move.subject:capital} left the next lead "
                "open to the others.",
                better=cards_of(best),
                move=name_of(played),
            ),
        )
    if played.exposes_joker and not best.jokers:
        return Reason(
            "waste",
            later(
                "The 3 of spades was still unseen, and could beat your joker. {best.subject:capital} would "
                "have kept the joker for later.",
                best=name_of(best),
            ),
        )
    if best.commands_lock and not played.commands_lock:
        return Reason(
            "lead",
            later(
                "{best.subject:capital} would have locked the pile to {suits.dative}, where you had another "
                "play that nobody could beat.",
                best=name_of(best),
                suits=locked_suits(best),
            ),
        )
    return None


def _waste(played: Facts, best: Facts) -> Reason | None:
    """Cards spent, or kept, to no purpose."""
    if played.passes:
        return _shed_fewer(played, best) or _needless_pass(best)
    if played.jokers > best.jokers:
        return Reason(
            "waste",
            later(
                "This spent a joker. {best.subject:capital} would have kept it for later.", best=name_of(best)
            ),
        )
    return (
        _broken_run(played, best)
        or (None if played.is_high else _split_set(played, best))
        or _spent_spade_three(played, best)
        or _shed_fewer(played, best)
        or _overspent(played, best)
    )


def _needless_pass(best: Facts) -> Reason | None:
    if best.breaks or best.is_high:
        return None
    return Reason(
        "shed",
        later(
            "Passing missed a chance to get rid of {better.dative} without breaking up a set.",
            better=cards_of(best),
        ),
    )


def _split_set(played: Facts, best: Facts) -> Reason | None:
    if best.split or not played.split:
        return None
    if played.plays and set(played.split) <= set(best.cards):
        return Reason(
            "split",
            later(
                "This broke up {broken.object}, which you could have shed all at once.",
                broken=split_set(played),
            ),
        )
    return Reason(
        "split",
        later(
            "This broke up {broken.object}. {best.subject:capital} would have kept your sets whole.",
            broken=split_set(played),
            best=name_of(best),
        ),
    )


def _broken_run(played: Facts, best: Facts) -> Reason | None:
    if best.broken_run or not (played.broken_run and played.broken_run.play):
        return None
    return Reason(
        "split",
        later(
            "This broke up {run.object}. {best.subject:capital} would have avoided that.",
            run=play_name(played.broken_run.play),
            best=name_of(best),
        ),
    )


def _spent_spade_three(played: Facts, best: Facts) -> Reason | None:
    if best.spends_joker_guard or not played.spends_joker_guard:
        return None
    return Reason(
        "waste",
        later(
            "This let go of the 3 of spades, the only card that beats a lone joker, while a joker was still "
            "unseen."
        ),
    )


def _shed_fewer(played: Facts, best: Facts) -> Reason | None:
    if not (best.is_run or best.wild) or best.size <= played.size:
        return None
    return Reason(
        "shed",
        later_count(
            "{best.subject:capital} would have shed {count} card in one play.",
            "{best.subject:capital} would have shed {count} cards in one play.",
            best.size,
            best=name_of(best),
        ),
    )


def _overspent(played: Facts, best: Facts) -> Reason | None:
    """Stronger cards were played than the pile needed."""
    if best.passes:
        if played.effects.clears == "eight":
            return Reason(
                "waste",
                later(
                    "Passing would have saved {cards.object} to clear a later pile.", cards=cards_of(played)
                ),
            )
        if played.is_high:
            return Reason(
                "waste",
                later(
                    "Passing would have saved {cards.object} to fight for a later pile.",
                    cards=cards_of(played),
                ),
            )
    elif best.strength == played.strength and best.is_set and played.is_set:
        if best.size < played.size and played.is_high and not played.split:
            return Reason(
                "waste",
                later(
                    "You spent {cards.object} all at once. {best.subject:capital} would have left you more "
                    "for another pile.",
                    cards=cards_of(played),
                    best=name_of(best),
                ),
            )
    elif (
        best.jokers <= played.jokers
        and best.strength < played.strength
        and set(played.cards).isdisjoint(best.cards)
    ):
        if played.leads:
            return Reason(
                "waste",
                later(
                    "The lead was a chance to shed {better.object}, and to keep {cards.object} for later.",
                    better=cards_of(best),
                    cards=cards_of(played),
                ),
            )
        return Reason(
            "waste",
            later(
                "{better.subject:capital} would have been enough here, saving {cards.object} for later.",
                better=cards_of(best),
                cards=cards_of(played),
            ),
        )
    return None


def _too_weak(played: Facts, best: Facts, names: Sequence[str]) -> Reason | None:
    """A set that was too easy to beat."""
    alike = played.is_set and best.is_set and played.size == best.size
    if not (alike and played.worth_decides and best.worth_decides):
        return None
    if played.keeps_lead or best.unseen_above >= played.unseen_above:
        return None
    for rival in played.could_go_out:
        if best.ways_out(rival) < played.ways_out(rival):
            held = played.view.counts[rival]
            return Reason(
                "block",
                later_count(
                    "{rival} had only one card left, and would have found {better.object} harder to beat "
                    "than {cards.object}.",
                    "{rival} had only {number} cards left, and would have found {better.object} harder to "
                    "beat than {cards.object}.",
                    held,
                    number=Message(number_word, held),
                    rival=rival_name(names, rival),
                    better=cards_of(best),
                    cards=cards_of(played),
                ),
            )
    if played.effects.locks and not best.effects.locks:
        return None
    return Reason(
        "lead",
        later(
            "{best.subject:capital} would have fought harder for the lead: fewer unseen cards were stronger.",
            best=name_of(best),
        ),
    )
