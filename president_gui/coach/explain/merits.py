"""What speaks for an action, in words for a hint and for a review.

Cards are weak or strong, never low or high, which would mislead during a revolution.
"""

from collections.abc import Sequence
from typing import NamedTuple

from president_gui.coach.explain.facts import FEW, Facts
from president_gui.coach.explain.phrases import (
    cards_of,
    locked_suits,
    name_of,
    number_word,
    place_at_stake,
    rival_name,
    split_set,
)
from president_gui.engine.cards import by_rank
from president_gui.text import Message, later, later_count


class Merit(NamedTuple):
    name: str  # for `sets_apart`
    hint: Message  # said before the action
    review: Message  # said after it
    rival: int | None = None  # the opponent that it is about


def merit(facts: Facts, names: Sequence[str] | None = None, *, certain: bool = False) -> Merit:
    """The most telling thing that is true of an action. `certain`: it is proved to keep a win."""
    if facts.goes_out:
        return _going_out(facts)
    if len(facts.view.legal_actions()) == 1 and not facts.passes:
        return Merit("only", hint=later("This is your only move."), review=later("This was your only move."))
    if facts.passes and not facts.other_plays:
        return _forced_pass(facts)
    if certain:
        return _sure_win(facts)
    if facts.gives:
        return _gift(facts)
    if facts.passes:
        return _pass(facts)
    return _tactic(facts) or _against_rival(facts, names) or _lock(facts) or _economy(facts)


def sets_apart(merited: Merit, facts: Facts, other: Facts) -> bool:
    """Whether this merit of one action is false of another, and so a reason to choose between them."""
    name, rival = merited.name, merited.rival
    if name in ("goes_out", "topples", "certain", "certain_lead"):
        return True
    theirs = merit(other)
    if name in ("judgement", "pass_keeps") or (theirs.name, theirs.rival) == (name, rival):
        return False
    match name:
        case "blocks" | "averts_downfall":
            return not other.keeps_lead and rival not in other.shut_out
        case "guards" if rival is not None:
            return other.passes or other.ways_out(rival) > facts.ways_out(rival)
        case "joker_completes" | "sheds_run":
            return other.size < facts.size
        case (
            "keeps_lead"
            | "takes_lead"
            | "eight_clears"
            | "beats_joker"
            | "clears"
            | "locks_out"
            | "pass_leads"
        ):
            return not other.keeps_lead
        case "sheds" | "gift_whole":
            return other.passes or bool(other.split)
        case "leads_weakest" | "sheds_weakest" | "gift_weakest":
            return other.passes or bool(other.split or _weaker_groups(other))
        case "gift_lone" | "leads_lone":
            return other.passes or 1 in _weaker_groups(other)
        case "fights" | "fights_unsurpassed":
            return not other.plays or other.unseen_above > FEW
        case "leaves_one_play":
            return not other.leaves_one_play
        case "joker_needed":
            return not other.plays
        case "skips":
            return other.skipped is None
        case "revolution":
            return not other.effects.reverses
        case "commands_lock":
            return not other.commands_lock
        case "avoids_demotion":
            return not other.effects.demotes
    # The rest speak of passing, or single out the weakest or the cheapest of the plays.
    return facts.passes or other.passes or other.cost != facts.cost or other.breaks > facts.breaks


def _weaker_groups(facts: Facts) -> list[int]:
    """The size of each group left in hand that is weaker than the cards of the action."""
    weaker = tuple(card for card in facts.rest if facts.worth(card) < facts.strength)
    return [len(cards) for cards in by_rank(weaker).values()]


def _judgement(facts: Facts) -> Merit:
    """For when nothing simple can honestly be said."""
    move = name_of(facts)
    return Merit(
        "judgement",
        hint=later("No simple rule decides this one, but the coach favours {move.object}.", move=move),
        review=later("No simple rule decided this one."),
    )


def _going_out(facts: Facts) -> Merit:
    place = place_at_stake(facts)
    if facts.topples:
        return Merit(
            "topples",
            hint=later(
                "This empties your hand, takes {place.object} and brings down the last deal's winner.",
                place=place,
            ),
            review=later(
                "You emptied your hand, took {place.object} and brought down the last deal's winner.",
                place=place,
            ),
        )
    return Merit(
        "goes_out",
        hint=later("This empties your hand and takes {place.object}.", place=place),
        review=later("You emptied your hand and took {place.object}.", place=place),
    )


def _forced_pass(facts: Facts) -> Merit:
    if facts.view.table.lock:
        suits = locked_suits(facts)
        return Merit(
            "cannot_follow",
            hint=later(
                "The pile is locked to {suits.dative}, and you have no play that fits, so pass.", suits=suits
            ),
            review=later(
                "The pile was locked to {suits.dative}, and you had no play that fitted.", suits=suits
            ),
        )
    return Merit(
        "no_answer",
        hint=later("Nothing you hold beats the pile, so pass."),
        review=later("Nothing you held beat the pile."),
    )


def _sure_win(facts: Facts) -> Merit:
    move, place = name_of(facts), place_at_stake(facts)
    if facts.plays and facts.keeps_lead:
        cards = cards_of(facts)
        return Merit(
            "certain_lead",
            hint=later(
                "Nobody can beat {cards.object} here, and after that you can make sure of {place.object}.",
                cards=cards,
                place=place,
            ),
            review=later(
                "Nobody could beat {cards.object} here, and after that you could make sure of "
                "{place.object}.",
                cards=cards,
                place=place,
            ),
        )
    return Merit(
        "certain",
        hint=later(
            "After {move.dative} you can make sure of {place.object}, however the hidden cards lie.",
            move=move,
            place=place,
        ),
        review=later(
            "After {move.dative} you could make sure of {place.object}, however the hidden cards lay.",
            move=move,
            place=place,
        ),
    )


def _gift(facts: Facts) -> Merit:
    cards = cards_of(facts)
    if facts.breaks or facts.jokers:
        return _judgement(facts)
    if facts.is_weakest:
        return Merit(
            "gift_weakest",
            hint=later(
                "Give {cards.object}: nothing you hold is weaker, and your sets stay whole.", cards=cards
            ),
            review=later(
                "You gave {cards.object}: nothing you held was weaker, and your sets stayed whole.",
                cards=cards,
            ),
        )
    if 1 in _weaker_groups(facts):
        return Merit(
            "gift_whole",
            hint=later("Giving {cards.object} breaks up none of your sets.", cards=cards),
            review=later("Giving {cards.object} broke up none of your sets.", cards=cards),
        )
    return Merit(
        "gift_lone",
        hint=later(
            "Give {cards.object}: the weaker cards that you keep are in sets, which are easier to get rid "
            "of.",
            cards=cards,
        ),
        review=later(
            "You gave {cards.object}. The weaker cards that you kept were in sets, which are easier to get "
            "rid of.",
            cards=cards,
        ),
    )


def _pass(facts: Facts) -> Merit:
    plays = facts.other_plays
    if any(play.goes_out for play in plays):
        return _judgement(facts)
    if facts.keeps_lead:
        return Merit(
            "pass_leads",
            hint=later("Pass: that clears the pile, and you lead next."),
            review=later("Passing cleared the pile and gave you the lead."),
        )
    if all(play.strands for play in plays):
        return Merit(
            "pass_stranded",
            hint=later("Pass: any play here risks going out on a card that sends you to the bottom."),
            review=later("Any play here risked going out on a card that sends you to the bottom."),
        )
    if all(play.jokers for play in plays):
        return Merit(
            "pass_joker",
            hint=later("Pass: any play here would cost a joker, which may be worth more later."),
            review=later("Any play here would have cost a joker, and passing saved it for later."),
        )
    if all(play.is_high for play in plays):
        return Merit(
            "pass_high",
            hint=later("Pass: any play here would cost a strong card, which may be worth more later."),
            review=later("Any play here would have cost a strong card, and passing saved it for later."),
        )
    if all(play.split for play in plays):
        return Merit(
            "pass_sets",
            hint=later("Pass and keep your sets whole: any play here would break one up."),
            review=later("Passing kept your sets whole: any play here would have broken one up."),
        )
    if all(play.breaks for play in plays):
        return Merit(
            "pass_runs",
            hint=later("Pass and keep your cards together: any play here would break up a run or a set."),
            review=later(
                "Passing kept your cards together: any play here would have broken up a run or a set."
            ),
        )
    if all(play.split or play.is_high for play in plays):
        return Merit(
            "pass_costly",
            hint=later("Pass: any play here would break up a set or spend a strong card."),
            review=later("Any play here would have broken up a set or spent a strong card."),
        )
    if any(play.leads or play.keeps_lead for play in plays):
        return _judgement(facts)
    return Merit(
        "pass_keeps",
        hint=later("The coach would pass and wait, as no play here is sure to win the lead."),
        review=later("No play here was sure to win the lead, and passing kept your options open."),
    )


def _tactic(facts: Facts) -> Merit | None:
    """What a play does to the pile, and to the way the deal can end."""
    move, cards = name_of(facts), cards_of(facts)
    if facts.strands:
        return _judgement(facts)
    if facts.effects.reverses:
        mirrored = facts.view.rules.ladder.mirrored
        weak = sum(worth < mirrored(worth) for worth in map(facts.worth, facts.rest))
        if 2 * weak <= len(facts.rest):
            return _judgement(facts)
        return Merit(
            "revolution",
            hint=later(
                "{move.subject:capital} reverses the ranks, which turns most of your hand from weak to "
                "strong.",
                move=move,
            ),
            review=later(
                "{move.subject:capital} reversed the ranks, which turned most of your hand from weak to "
                "strong.",
                move=move,
            ),
        )
    if facts.effects.demotes and any(other.strands for other in facts.other_plays):
        return Merit(
            "avoids_demotion",
            hint=later(
                "Get rid of {cards.dative} now: as your last play, that would send you to the bottom.",
                cards=cards,
            ),
            review=later(
                "You got rid of {cards.dative} in time: as your last play, that would have sent you to the "
                "bottom.",
                cards=cards,
            ),
        )
    return _winning_the_lead(facts) if facts.keeps_lead else None


def _winning_the_lead(facts: Facts) -> Merit:
    move, cards = name_of(facts), cards_of(facts)
    if facts.leads:
        return Merit(
            "keeps_lead",
            hint=later(
                "Lead {cards.object}: nobody can answer, so you keep the lead with fewer cards.", cards=cards
            ),
            review=later(
                "Nobody could answer {cards.object}, so you kept the lead with fewer cards.", cards=cards
            ),
        )
    if facts.effects.locks and facts.unseen_above and facts.worth_decides:
        suits = locked_suits(facts)
        return Merit(
            "locks_out",
            hint=later(
                "{move.subject:capital} locks the pile to {suits.dative}, and then nobody can beat it, so "
                "you lead next.",
                move=move,
                suits=suits,
            ),
            review=later(
                "{move.subject:capital} locked the pile to {suits.dative}, and then nobody could beat it.",
                move=move,
                suits=suits,
            ),
        )
    if facts.effects.clears == "eight":
        return Merit(
            "eight_clears",
            hint=later("Play {cards.object}: an 8 clears the pile at once, so you lead next.", cards=cards),
            review=later("An 8 clears the pile at once, so {move.subject} gave you the lead.", move=move),
        )
    if facts.effects.clears == "spade_three":
        return Merit(
            "beats_joker",
            hint=later("The 3 of spades beats a lone joker and clears the pile, so you lead next."),
            review=later("Your 3 of spades beat the joker, cleared the pile and gave you the lead."),
        )
    if facts.effects.clears:
        return Merit(
            "clears",
            hint=later("{move.subject:capital} clears the pile at once, so you lead next.", move=move),
            review=later("{move.subject:capital} cleared the pile at once and gave you the lead.", move=move),
        )
    return Merit(
        "takes_lead",
        hint=later("Nobody can beat {cards.object} here, so you win the pile and lead next.", cards=cards),
        review=later(
            "Nobody could beat {cards.object} here, so you were sure of the next lead.", cards=cards
        ),
    )


def _against_rival(facts: Facts, names: Sequence[str] | None) -> Merit | None:
    """What a play does to one opponent."""
    cards, others = cards_of(facts), facts.other_plays
    for rival in facts.shut_out:
        name, held = rival_name(names, rival), facts.view.counts[rival]
        if any(other.falls_to(rival) for other in others):
            return Merit(
                "averts_downfall",
                hint=later(
                    "{rival} could bring you down by going out first, but can't beat {cards.object}.",
                    rival=name,
                    cards=cards,
                ),
                review=later(
                    "{rival} could have brought you down by going out first, but could not beat "
                    "{cards.object}.",
                    rival=name,
                    cards=cards,
                ),
                rival=rival,
            )
        if any(other.ways_out(rival) for other in others):
            return Merit(
                "blocks",
                hint=later_count(
                    "{rival} has only one card left and can't beat {cards.object}.",
                    "{rival} has only {number} cards left and can't beat {cards.object}.",
                    held,
                    number=Message(number_word, held),
                    rival=name,
                    cards=cards,
                ),
                review=later_count(
                    "{rival} had only one card left and could not beat {cards.object}.",
                    "{rival} had only {number} cards left and could not beat {cards.object}.",
                    held,
                    number=Message(number_word, held),
                    rival=name,
                    cards=cards,
                ),
                rival=rival,
            )
    if facts.skipped is not None:
        name = rival_name(names, facts.skipped)
        return Merit(
            "skips",
            hint=later(
                "{rival} misses a turn if you match the pile with {cards.dative}.", rival=name, cards=cards
            ),
            review=later("{rival} missed a turn because you matched the pile.", rival=name),
            rival=facts.skipped,
        )
    if (facts.leads and facts.is_run) or not facts.worth_decides:
        return None
    if any(other.strength > facts.strength for other in others):
        return None
    for rival in facts.could_go_out:
        name, held = rival_name(names, rival), facts.view.counts[rival]
        if any(other.ways_out(rival) > facts.ways_out(rival) for other in others):
            return Merit(
                "guards",
                hint=later_count(
                    "{rival} has only one card left, so make your strongest play, which is harder to go out "
                    "on.",
                    "{rival} has only {number} cards left, so make your strongest play, which is harder to "
                    "go out on.",
                    held,
                    number=Message(number_word, held),
                    rival=name,
                ),
                review=later_count(
                    "{rival} had only one card left, and your strongest play was harder to go out on.",
                    "{rival} had only {number} cards left, and your strongest play was harder to go out on.",
                    held,
                    number=Message(number_word, held),
                    rival=name,
                ),
                rival=rival,
            )
    return None


def _lock(facts: Facts) -> Merit | None:
    if not facts.commands_lock:
        return None
    move, suits = name_of(facts), locked_suits(facts)
    return Merit(
        "commands_lock",
        hint=later(
            "{move.subject:capital} locks the pile to {suits.dative}, where you keep a play that nobody can "
            "beat.",
            move=move,
            suits=suits,
        ),
        review=later(
            "{move.subject:capital} locked the pile to {suits.dative}, where you kept a play that nobody "
            "could beat.",
            move=move,
            suits=suits,
        ),
    )


def _economy(facts: Facts) -> Merit:
    """What a play does for the player's own hand."""
    move, cards = name_of(facts), cards_of(facts)
    plain = facts.is_set and not facts.jokers
    if facts.leaves_one_play and not (plain and facts.is_weakest):
        return Merit(
            "leaves_one_play",
            hint=later("After {cards.dative}, the rest of your hand can go in one play.", cards=cards),
            review=later("After {cards.dative}, the rest of your hand could go in one play.", cards=cards),
        )
    if facts.jokers and not facts.leads and all(other.jokers for other in facts.other_plays):
        return Merit(
            "joker_needed",
            hint=later(
                "Play {cards.object}: nothing you hold goes on this pile without a joker.", cards=cards
            ),
            review=later("Nothing you held went on this pile without a joker."),
        )
    if facts.wild:
        return Merit(
            "joker_completes",
            hint=later_count(
                "Play {cards.object}: jokers are wild, so you get rid of {count} card in one play.",
                "Play {cards.object}: jokers are wild, so you get rid of {count} cards in one play.",
                facts.size,
                cards=cards,
            ),
            review=later_count(
                "Jokers are wild, so {move.subject} got rid of {count} card in one play.",
                "Jokers are wild, so {move.subject} got rid of {count} cards in one play.",
                facts.size,
                move=move,
            ),
        )
    if facts.is_run:
        return Merit(
            "sheds_run",
            hint=later_count(
                "{move.subject:capital} gets rid of {count} card in one play.",
                "{move.subject:capital} gets rid of {count} cards in one play.",
                facts.size,
                move=move,
            ),
            review=later_count(
                "{move.subject:capital} got rid of {count} card in one play.",
                "{move.subject:capital} got rid of {count} cards in one play.",
                facts.size,
                move=move,
            ),
        )
    if not plain:
        return _judgement(facts)
    if facts.other_plays and not facts.leads and all(other.jokers for other in facts.other_plays):
        return Merit(
            "keeps_joker",
            hint=later("Play {cards.object}: any other play here would cost a joker.", cards=cards),
            review=later("Any other play here would have cost a joker, and you saved it for later."),
        )
    return _weak_set(facts) or _cheap_set(facts) or _costly_set(facts)


def _weak_set(facts: Facts) -> Merit | None:
    cards, weaker = cards_of(facts), _weaker_groups(facts)
    if facts.is_weakest and not facts.broken_run:
        if facts.leads:
            return Merit(
                "leads_weakest",
                hint=later(
                    "Lead {cards.object} while you can: your weakest cards are the hardest to play on a "
                    "pile.",
                    cards=cards,
                ),
                review=later(
                    "You used the lead to shed {cards.object}. Your weakest cards are the hardest to play "
                    "on a pile.",
                    cards=cards,
                ),
            )
        return Merit(
            "sheds_weakest",
            hint=later(
                "This is a chance to get rid of {cards.dative}, the weakest rank you hold.", cards=cards
            ),
            review=later(
                "You took the chance to get rid of {cards.dative}, the weakest rank you held.", cards=cards
            ),
        )
    if facts.leads and not facts.split and not facts.takes_from_run:
        if facts.size == 1 and 1 not in weaker:
            return Merit(
                "leads_lone",
                hint=later(
                    "Lead {cards.object}, your weakest lone card, and keep your sets together.", cards=cards
                ),
                review=later(
                    "You led {cards.object}, your weakest lone card, and kept your sets together.",
                    cards=cards,
                ),
            )
        if facts.size > 1 and max(weaker) == 1:
            return Merit(
                "leads_set",
                hint=later(
                    "Lead {cards.object}, your weakest set: sets shed cards faster and are harder to beat.",
                    cards=cards,
                ),
                review=later(
                    "You led {cards.object}, your weakest set. Sets shed cards faster and are harder to "
                    "beat.",
                    cards=cards,
                ),
            )
    return None


def _cheap_set(facts: Facts) -> Merit | None:
    """The cheapest play that breaks nothing up."""
    if facts.breaks:
        return None
    cards = cards_of(facts)
    cheaper = [other for other in facts.other_plays if other.cost < facts.cost]
    if not facts.leads and not facts.other_plays:
        return None
    if not facts.leads and not cheaper:
        return Merit(
            "cheapest",
            hint=later(
                "Play {cards.object}: it is your cheapest play here, and it breaks up no set.", cards=cards
            ),
            review=later("This was the cheapest play you had, and it broke up no set."),
        )
    if not facts.leads and all(other.split for other in cheaper):
        return Merit(
            "cheapest_whole",
            hint=later("Play {cards.object}: anything cheaper would break up a set.", cards=cards),
            review=later("Anything cheaper than {cards.object} would have broken up a set.", cards=cards),
        )
    if cheaper and all(other.broken_run for other in cheaper):
        return Merit(
            "keeps_run",
            hint=later("Play {cards.object}: anything cheaper would break up a run.", cards=cards),
            review=later("Anything cheaper than {cards.object} would have broken up a run.", cards=cards),
        )
    return None


def _costly_set(facts: Facts) -> Merit:
    """Why it may be worth spending strong cards, or splitting a set."""
    move, cards, others = name_of(facts), cards_of(facts), facts.other_plays
    stronger = facts.unseen_above
    if facts.worth_decides and not stronger:
        return Merit(
            "fights_unsurpassed",
            hint=later(
                "Play {cards.object} to fight for the lead: nobody else has a stronger card.", cards=cards
            ),
            review=later(
                "You fought for the lead with {cards.dative}. Nobody else had a stronger card.", cards=cards
            ),
        )
    if facts.worth_decides and stronger <= FEW and 3 * stronger <= len(facts.view.unseen):
        # Unseen, not held: they may be among hidden spare cards.
        return Merit(
            "fights",
            hint=later_count(
                "Play {cards.object} to fight for the lead: only one stronger card is still unseen.",
                "Play {cards.object} to fight for the lead: only {number} stronger cards are still unseen.",
                stronger,
                number=Message(number_word, stronger),
                cards=cards,
            ),
            review=later_count(
                "You fought for the lead with {cards.dative}. Only one stronger card was still unseen.",
                "You fought for the lead with {cards.dative}. Only {number} stronger cards were still "
                "unseen.",
                stronger,
                number=Message(number_word, stronger),
                cards=cards,
            ),
        )
    cheapest = not facts.leads and all(other.cost >= facts.cost for other in others)
    if cheapest and facts.split and any(other.strength > facts.strength for other in others):
        return Merit(
            "spares",
            hint=later(
                "Play {cards.object}: it splits a set, but it is your cheapest play here and saves your "
                "stronger cards.",
                cards=cards,
            ),
            review=later(
                "Splitting {broken.object} was your cheapest play here, and it saved your stronger cards.",
                broken=split_set(facts),
            ),
        )
    if not facts.leads and not others:
        return Merit(
            "takes_chance",
            hint=later(
                "Play {cards.object} while you can: a pile that fits may not come again.", cards=cards
            ),
            review=later(
                "You got rid of {cards.dative} while you could: a pile that fits may not come again.",
                cards=cards,
            ),
        )
    if not facts.breaks and any(facts.worth(card) > facts.strength for card in facts.rest):
        return Merit(
            "sheds",
            hint=later(
                "{move.subject:capital} breaks up no set, and keeps your strongest cards for later.",
                move=move,
            ),
            review=later(
                "{move.subject:capital} broke up no set, and kept your strongest cards for later.", move=move
            ),
        )
    return _judgement(facts)
