"""What speaks for an action: said before it as a hint, or after it in a review."""

from collections.abc import Sequence
from typing import NamedTuple

from president_gui.coach.explain.facts import FEW, Facts, Reason, blanks, fill
from president_gui.engine.cards import TWO, by_rank


class Wording(NamedTuple):
    hint: str
    review: str


# Cards are weak or strong, never low or high, which would mislead during a revolution.
MERITS = {
    "only": Wording("This is your only move.", "This was your only move."),
    "no_answer": Wording("Nothing you hold beats the pile, so pass.", "Nothing you held beat the pile."),
    "goes_out": Wording(
        "This empties your hand and takes {place} place.", "You emptied your hand and took {place} place."
    ),
    "certain_lead": Wording(
        "Nobody can beat {cards} here, and after that you can make sure of {place} place.",
        "Nobody could beat {cards} here, and after that you could make sure of {place} place.",
    ),
    "certain": Wording(
        "After {move} you can make sure of {place} place, however the hidden cards lie.",
        "After {move} you could make sure of {place} place, however the hidden cards lay.",
    ),
    "gift_weakest": Wording(
        "Give {cards}: nothing you hold is weaker, and your sets stay whole.",
        "You gave {cards}: nothing you held was weaker, and your sets stayed whole.",
    ),
    "gift_odd": Wording(
        "Give {cards}: the weaker cards that you keep are in sets, which are easier to get rid of.",
        "You gave {cards}. The weaker cards that you kept were in sets, which are easier to get rid of.",
    ),
    "gift_whole": Wording(
        "Giving {cards} breaks up none of your sets.", "Giving {cards} broke up none of your sets."
    ),
    "pass_stranded": Wording(
        "Pass: any play here risks going out on the top rank, which sends you to the bottom.",
        "Any play here risked going out on the top rank, which sends you to the bottom.",
    ),
    "pass_sets": Wording(
        "Pass and keep your sets whole: any play here would break one up.",
        "Passing kept your sets whole: any play here would have broken one up.",
    ),
    "pass_high": Wording(
        "Pass: any play here would cost a strong card, which may be worth more later.",
        "Any play here would have cost a strong card, and passing saved it for later.",
    ),
    "pass_costly": Wording(
        "Pass: any play here would break up a set or spend a strong card.",
        "Any play here would have broken up a set or spent a strong card.",
    ),
    "pass_keeps": Wording(
        "The expert bot would pass and wait, as no play here is sure to win the lead.",
        "No play here was sure to win the lead, and passing kept your options open.",
    ),
    "revolution": Wording(
        "{Move} reverses the ranks, which turns most of your hand from weak to strong.",
        "{Move} reversed the ranks, which turned most of your hand from weak to strong.",
    ),
    "clears": Wording(
        "{Move} clears the pile at once, so you lead next.",
        "{Move} cleared the pile at once and gave you the lead.",
    ),
    "takes_lead": Wording(
        "Nobody can beat {cards} here, so you win the pile and lead next.",
        "Nobody could beat {cards} here, so you were sure of the next lead.",
    ),
    "blocks": Wording(
        "{rival} has only {held} left and can't beat {cards}.",
        "{rival} had only {held} left and could not beat {cards}.",
    ),
    "skips": Wording(
        "{rival} misses a turn if you match the pile with {cards}.",
        "{rival} missed a turn because you matched the pile.",
    ),
    "guards": Wording(
        "{rival} has only {held} left, so make your strongest play, which is harder to go out on.",
        "{rival} had only {held} left, and your strongest play was harder to go out on.",
    ),
    "leaves_one_play": Wording(
        "After {cards}, the rest of your hand can go in one play.",
        "After {cards}, the rest of your hand could go in one play.",
    ),
    "leads_weakest": Wording(
        "Lead {cards} while you can: your weakest cards are the hardest to play on a pile.",
        "You used the lead to shed {cards}. Your weakest cards are the hardest to play on a pile.",
    ),
    "sheds_weakest": Wording(
        "This is a chance to get rid of {cards}, the weakest rank you hold.",
        "You took the chance to get rid of {cards}, the weakest rank you held.",
    ),
    "leads_odd": Wording(
        "Lead {cards}, your weakest lone card, and keep your sets together.",
        "You led {cards}, your weakest lone card, and kept your sets together.",
    ),
    "leads_set": Wording(
        "Lead {cards}, your weakest set: sets shed cards faster and are harder to beat.",
        "You led {cards}, your weakest set. Sets shed cards faster and are harder to beat.",
    ),
    "cheapest": Wording(
        "Play {cards}: it is your cheapest play here, and it breaks up no set.",
        "This was the cheapest play you had, and it broke up no set.",
    ),
    "cheapest_whole": Wording(
        "Play {cards}: anything cheaper would break up a set.",
        "Anything cheaper than {cards} would have broken up a set.",
    ),
    "fights": Wording(
        "Play {cards} to fight for the lead: the other players hold {stronger} between them.",
        "You fought for the lead with {cards}. The other players held {stronger} between them.",
    ),
    "spares": Wording(
        "Play {cards}: it splits a set, but it is your cheapest play here and saves your stronger cards.",
        "Splitting your {set} was your cheapest play here, and it saved your stronger cards.",
    ),
    "only_split": Wording(
        "Play {cards}: it splits a set, but your only other choice is to pass.",
        "This split your {set}, but your only other choice was to pass.",
    ),
    "sheds": Wording(
        "{Move} breaks up no set, and keeps your strongest cards for later.",
        "{Move} broke up no set, and kept your strongest cards for later.",
    ),
    "judgement": Wording(
        "No simple rule decides this one, but the expert bot favours {move}.",
        "No simple rule decided this one.",
    ),
}


def merit(facts: Facts, certain: bool) -> Reason:
    """The most telling thing that is true of an action. `certain`: it is proved to keep a win."""
    if facts.goes_out:
        return Reason("goes_out")
    if len(facts.view.legal_actions()) == 1:
        return Reason("no_answer" if facts.passes else "only")
    if certain:
        return Reason("certain_lead" if facts.keeps_lead else "certain")
    if facts.gives:
        return Reason(_gift_merit(facts))
    if facts.passes:
        return Reason(_pass_merit(facts))
    return _tactic(facts) or Reason(_economy(facts))


def praise(facts: Facts, reason: Reason, names: Sequence[str] | None, *, afterwards: bool) -> str:
    wording = MERITS[reason.kind]
    return fill(wording.review if afterwards else wording.hint, blanks(facts, reason.rival, names))


def _weaker_groups(facts: Facts) -> list[int]:
    """The size of each group left in hand that is weaker than the cards of the action."""
    table = facts.view.table
    return [
        len(cards) for rank, cards in by_rank(facts.rest).items() if table.strength(rank) < facts.strength
    ]


def _gift_merit(facts: Facts) -> str:
    if facts.split:
        return "judgement"
    if facts.is_weakest:
        return "gift_weakest"
    return "gift_whole" if 1 in _weaker_groups(facts) else "gift_odd"


def _pass_merit(facts: Facts) -> str:
    plays = facts.other_plays
    if all(play.strands for play in plays):
        return "pass_stranded"
    if all(play.is_high for play in plays):
        return "pass_high"
    if all(play.split for play in plays):
        return "pass_sets"
    if all(play.split or play.is_high for play in plays):
        return "pass_costly"
    return "judgement" if any(play.keeps_lead or play.goes_out for play in plays) else "pass_keeps"


def _tactic(facts: Facts) -> Reason | None:
    """What a play does to the other players."""
    table, others = facts.view.table, facts.other_plays
    if facts.revolts:
        weak = sum(2 * table.strength(card.rank) < TWO for card in facts.rest)
        return Reason("revolution" if 2 * weak > len(facts.rest) else "judgement")
    if facts.keeps_lead:
        return Reason("clears" if facts.clears else "takes_lead")
    for rival in facts.shut_out:
        if any(rival in other.could_go_out for other in others):
            return Reason("blocks", rival)
    if facts.skipped is not None:
        return Reason("skips", facts.skipped)
    if all(other.strength <= facts.strength for other in others):
        for rival in facts.could_go_out:
            if any(other.ways_out(rival) > facts.ways_out(rival) for other in others):
                return Reason("guards", rival)
    return None


def _economy(facts: Facts) -> str:
    """What a play does for the player's own hand."""
    others, weaker = facts.other_plays, _weaker_groups(facts)
    lower = [other for other in others if other.strength < facts.strength]
    if not facts.rest or facts.strands:
        return "judgement"
    if len(by_rank(facts.rest)) == 1 and not facts.is_weakest:
        return "leaves_one_play"
    if facts.is_weakest:
        return "leads_weakest" if facts.leads else "sheds_weakest"
    if facts.leads and not facts.split:
        if facts.size == 1 and 1 not in weaker:
            return "leads_odd"
        if facts.size > 1 and max(weaker) == 1:
            return "leads_set"
    if not facts.leads and not facts.split and all(other.split for other in lower):
        return "cheapest_whole" if lower else "cheapest"
    if facts.unseen_above <= FEW and 3 * facts.unseen_above <= len(facts.view.unseen):
        return "fights"
    if not facts.leads and facts.split and not lower:
        if any(other.strength > facts.strength for other in others):
            return "spares"
        return "judgement" if others else "only_split"
    return "sheds" if not facts.split and len(weaker) < len(by_rank(facts.rest)) else "judgement"
