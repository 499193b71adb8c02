"""What speaks for an action: said before it as a hint, or after it in a review."""

from collections.abc import Sequence

from president_gui.coach.explain.facts import FEW, Facts, Reason, Wording, particulars
from president_gui.engine.cards import TWO, by_rank
from president_gui.text import Message
from president_gui.text.coach import merits


def merit(facts: Facts, certain: bool) -> Reason:
    """The most telling thing that is true of an action. `certain`: it is proved to keep a win."""
    if facts.goes_out:
        return Reason(merits.goes_out)
    if len(facts.view.legal_actions()) == 1:
        return Reason(merits.no_answer if facts.passes else merits.only)
    if certain:
        return Reason(merits.certain_lead if facts.keeps_lead else merits.certain)
    if facts.gives:
        return Reason(_gift_merit(facts))
    if facts.passes:
        return Reason(_pass_merit(facts))
    return _tactic(facts) or Reason(_economy(facts))


def praise(facts: Facts, reason: Reason, names: Sequence[str] | None, *, afterwards: bool) -> Message:
    return reason.kind(particulars(facts, reason.rival, names)._replace(past=afterwards))


def _weaker_groups(facts: Facts) -> list[int]:
    """The size of each group left in hand that is weaker than the cards of the action."""
    table = facts.view.table
    return [
        len(cards) for rank, cards in by_rank(facts.rest).items() if table.strength(rank) < facts.strength
    ]


def _gift_merit(facts: Facts) -> Wording:
    if facts.split:
        return merits.judgement
    if facts.is_weakest:
        return merits.gift_weakest
    return merits.gift_whole if 1 in _weaker_groups(facts) else merits.gift_lone


def _pass_merit(facts: Facts) -> Wording:
    plays = facts.other_plays
    if all(play.strands for play in plays):
        return merits.pass_stranded
    if all(play.is_high for play in plays):
        return merits.pass_high
    if all(play.split for play in plays):
        return merits.pass_sets
    if all(play.split or play.is_high for play in plays):
        return merits.pass_costly
    return merits.judgement if any(play.keeps_lead or play.goes_out for play in plays) else merits.pass_keeps


def _tactic(facts: Facts) -> Reason | None:
    """What a play does to the other players."""
    table, others = facts.view.table, facts.other_plays
    if facts.revolts:
        weak = sum(2 * table.strength(card.rank) < TWO for card in facts.rest)
        return Reason(merits.revolution if 2 * weak > len(facts.rest) else merits.judgement)
    if facts.keeps_lead:
        return Reason(merits.clears if facts.clears else merits.takes_lead)
    for rival in facts.shut_out:
        if any(rival in other.could_go_out for other in others):
            return Reason(merits.blocks, rival)
    if facts.skipped is not None:
        return Reason(merits.skips, facts.skipped)
    if all(other.strength <= facts.strength for other in others):
        for rival in facts.could_go_out:
            if any(other.ways_out(rival) > facts.ways_out(rival) for other in others):
                return Reason(merits.guards, rival)
    return None


def _economy(facts: Facts) -> Wording:
    """What a play does for the player's own hand."""
    others, weaker = facts.other_plays, _weaker_groups(facts)
    lower = [other for other in others if other.strength < facts.strength]
    if not facts.rest or facts.strands:
        return merits.judgement
    if len(by_rank(facts.rest)) == 1 and not facts.is_weakest:
        return merits.leaves_one_play
    if facts.is_weakest:
        return merits.leads_weakest if facts.leads else merits.sheds_weakest
    if facts.leads and not facts.split:
        if facts.size == 1 and 1 not in weaker:
            return merits.leads_lone
        if facts.size > 1 and max(weaker) == 1:
            return merits.leads_set
    if not facts.leads and not facts.split and all(other.split for other in lower):
        return merits.cheapest_whole if lower else merits.cheapest
    if facts.unseen_above <= FEW and 3 * facts.unseen_above <= len(facts.view.unseen):
        return merits.fights if facts.unseen_above else merits.fights_unsurpassed
    if not facts.leads and facts.split and not lower:
        if any(other.strength > facts.strength for other in others):
            return merits.spares
        return merits.judgement if others else merits.only_split
    return merits.sheds if not facts.split and len(weaker) < len(by_rank(facts.rest)) else merits.judgement
