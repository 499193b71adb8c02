"""What speaks for an action: said before it as a hint, or after it in a review."""

from collections.abc import Callable, Sequence

from president_gui.coach.explain.facts import FEW, Facts
from president_gui.coach.explain.reasons import Reason, Wording, particulars
from president_gui.engine.cards import TWO, by_rank
from president_gui.text import Message
from president_gui.text.coach import house_merits, merits

_CLEARS: dict[str | None, Wording] = {
    None: merits.takes_lead,
    "eight": house_merits.eight_clears,
    "spade_three": house_merits.beats_joker,
}
_DECISIVE = (merits.goes_out, house_merits.topples, merits.certain, merits.certain_lead)
_TRUE_OF: dict[Wording, Callable[[Facts], object]] = {
    **dict.fromkeys(
        (*_CLEARS.values(), house_merits.clears, house_merits.locks_out, merits.pass_leads),
        lambda facts: facts.keeps_lead,
    ),
    **dict.fromkeys((merits.sheds, merits.gift_whole), lambda facts: facts.cards and not facts.split),
    **dict.fromkeys(
        (merits.leads_weakest, merits.sheds_weakest, merits.gift_weakest),
        lambda facts: facts.cards and not facts.split and not _weaker_groups(facts),
    ),
    **dict.fromkeys(
        (merits.gift_lone, merits.leads_lone), lambda facts: facts.cards and 1 not in _weaker_groups(facts)
    ),
    **dict.fromkeys(
        (merits.fights, merits.fights_unsurpassed), lambda facts: facts.plays and facts.unseen_above <= FEW
    ),
    merits.leaves_one_play: lambda facts: facts.leaves_one_play,
    house_merits.joker_needed: lambda facts: facts.plays,
    house_merits.skips: lambda facts: facts.skipped is not None,
    house_merits.revolution: lambda facts: facts.effects.reverses,
    house_merits.commands_lock: lambda facts: facts.commands_lock,
    house_merits.avoids_demotion: lambda facts: facts.effects.demotes,
}


def merit(facts: Facts, certain: bool) -> Reason:
    """The most telling thing that is true of an action. `certain`: it is proved to keep a win."""
    if facts.goes_out:
        return Reason(house_merits.topples if facts.topples else merits.goes_out)
    if len(facts.view.legal_actions()) == 1 and not facts.passes:
        return Reason(merits.only)
    if facts.passes and not facts.other_plays:
        return Reason(house_merits.cannot_follow if facts.view.table.lock else merits.no_answer)
    if certain:
        return Reason(merits.certain_lead if facts.plays and facts.keeps_lead else merits.certain)
    if facts.gives:
        return Reason(_gift_merit(facts))
    if facts.passes:
        return Reason(_pass_merit(facts))
    return _tactic(facts) or Reason(_economy(facts))


def sets_apart(reason: Reason, facts: Facts, other: Facts) -> bool:
    """Whether this merit of one action is false of another, and so a reason to choose between them."""
    if reason.kind in _DECISIVE:
        return True
    if reason.kind in (merits.judgement, merits.pass_keeps) or merit(other, certain=False) == reason:
        return False
    if reason.kind in (merits.blocks, house_merits.averts_downfall):
        return not other.keeps_lead and reason.rival not in other.shut_out
    if reason.kind is merits.guards and reason.rival is not None:
        return other.passes or other.ways_out(reason.rival) > facts.ways_out(reason.rival)
    if reason.kind in (house_merits.joker_completes, house_merits.sheds_run):
        return other.size < facts.size
    if shared := _TRUE_OF.get(reason.kind):
        return not shared(other)
    # The rest speak of passing, or single out the weakest or the cheapest of the plays.
    return facts.passes or other.passes or other.cost != facts.cost or other.breaks > facts.breaks


def praise(facts: Facts, reason: Reason, names: Sequence[str] | None, *, afterwards: bool) -> Message:
    return reason.kind(particulars(facts, reason.rival, names)._replace(past=afterwards))


def _weaker_groups(facts: Facts) -> list[int]:
    """The size of each group left in hand that is weaker than the cards of the action."""
    table = facts.view.table
    return [
        len(cards) for rank, cards in by_rank(facts.rest).items() if table.strength(rank) < facts.strength
    ]


def _gift_merit(facts: Facts) -> Wording:
    if facts.breaks or facts.jokers:
        return merits.judgement
    if facts.is_weakest:
        return merits.gift_weakest
    return merits.gift_whole if 1 in _weaker_groups(facts) else merits.gift_lone


def _pass_merit(facts: Facts) -> Wording:
    plays = facts.other_plays
    if any(play.goes_out for play in plays):
        return merits.judgement
    if facts.keeps_lead:
        return merits.pass_leads
    if all(play.strands for play in plays):
        return house_merits.pass_stranded
    if all(play.jokers for play in plays):
        return house_merits.pass_joker
    if all(play.is_high for play in plays):
        return merits.pass_high
    if all(play.split for play in plays):
        return merits.pass_sets
    if all(play.breaks for play in plays):
        return house_merits.pass_runs
    if all(play.split or play.is_high for play in plays):
        return merits.pass_costly
    if any(play.leads or play.keeps_lead for play in plays):
        return merits.judgement
    return merits.pass_keeps


def _tactic(facts: Facts) -> Reason | None:
    """What a play does to the other players, and to the way the deal can end."""
    table, others = facts.view.table, facts.other_plays
    if facts.strands:
        return Reason(merits.judgement)
    if facts.effects.reverses:
        weak = sum(2 * table.strength(card.rank) < TWO for card in facts.rest)
        return Reason(house_merits.revolution if 2 * weak > len(facts.rest) else merits.judgement)
    if facts.effects.demotes and any(other.strands for other in others):
        return Reason(house_merits.avoids_demotion)
    if facts.keeps_lead and facts.effects.locks and facts.unseen_above:
        return Reason(house_merits.locks_out)
    if facts.keeps_lead:
        return Reason(_CLEARS.get(facts.effects.clears, house_merits.clears))
    for rival in facts.shut_out:
        if any(other.falls_to(rival) for other in others):
            return Reason(house_merits.averts_downfall, rival)
        if any(other.ways_out(rival) for other in others):
            return Reason(merits.blocks, rival)
    if facts.skipped is not None:
        return Reason(house_merits.skips, facts.skipped)
    if not (facts.leads and facts.is_run) and all(other.strength <= facts.strength for other in others):
        for rival in facts.could_go_out:
            if any(other.ways_out(rival) > facts.ways_out(rival) for other in others):
                return Reason(merits.guards, rival)
    return Reason(house_merits.commands_lock) if facts.commands_lock else None


def _economy(facts: Facts) -> Wording:
    """What a play does for the player's own hand."""
    plain = facts.is_set and not facts.jokers
    if facts.leaves_one_play and not (plain and facts.is_weakest):
        return merits.leaves_one_play
    if facts.jokers and not facts.leads and all(other.jokers for other in facts.other_plays):
        return house_merits.joker_needed
    if facts.wild:
        return house_merits.joker_completes
    if facts.is_run:
        return house_merits.sheds_run
    if not plain:
        return merits.judgement
    if facts.other_plays and not facts.leads and all(other.jokers for other in facts.other_plays):
        return house_merits.keeps_joker
    return _set_economy(facts)


def _set_economy(facts: Facts) -> Wording:
    others, weaker = facts.other_plays, _weaker_groups(facts)
    cheaper = [other for other in others if other.cost < facts.cost]
    if facts.is_weakest and not facts.broken_run:
        return merits.leads_weakest if facts.leads else merits.sheds_weakest
    if facts.leads and not facts.split and not facts.takes_from_run:
        if facts.size == 1 and 1 not in weaker:
            return merits.leads_lone
        if facts.size > 1 and max(weaker) == 1:
            return merits.leads_set
    if not facts.leads and not facts.breaks and all(other.split for other in cheaper):
        return merits.cheapest_whole if cheaper else merits.cheapest
    if not facts.breaks and cheaper and all(other.broken_run for other in cheaper):
        return house_merits.keeps_run
    if facts.unseen_above <= FEW and 3 * facts.unseen_above <= len(facts.view.unseen):
        return merits.fights if facts.unseen_above else merits.fights_unsurpassed
    if not facts.leads and facts.split and not cheaper:
        if any(other.strength > facts.strength for other in others):
            return merits.spares
        return merits.judgement if others else merits.only_split
    return merits.sheds if not facts.breaks and len(weaker) < len(by_rank(facts.rest)) else merits.judgement
