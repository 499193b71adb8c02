"""Why the action taken was worse than the best one, where a simple fact shows it."""

from collections.abc import Sequence

from president_gui.coach.explain.facts import Facts, Reason, Wording, particulars
from president_gui.text import Message
from president_gui.text.coach import faults


def fault(played: Facts, best: Facts, certain: bool) -> Reason | None:
    """The most telling difference between the two. `certain`: only the best is proved to keep a win."""
    if best.goes_out:
        return Reason(faults.could_go_out)
    if played.strands and not best.strands:
        return Reason(faults.stranded if played.rest else faults.demoted)
    for rival in best.shut_out:
        if rival in played.could_go_out:
            return Reason(faults.let_out, rival)
    if certain:
        return Reason(faults.missed_win)
    if played.revolts or best.revolts:
        return None  # what is high and low is about to change
    if played.gives:
        if played.split and not best.split:
            return Reason(faults.split)
        lower = played.strength > best.strength and min(played.action.ranks) >= min(best.action.ranks)
        return Reason(faults.gift_high) if lower else None
    if best.keeps_lead and not played.keeps_lead and played.rest:
        return Reason(faults.passed_lead if played.passes else faults.lost_lead)
    if kind := _waste(played, best):
        return Reason(kind)
    if not played.plays or played.size != best.size or best.unseen_above >= played.unseen_above:
        return None
    for rival in played.could_go_out:
        if best.ways_out(rival) < played.ways_out(rival):
            return Reason(faults.too_easy, rival)
    return Reason(faults.too_low)


def _waste(played: Facts, best: Facts) -> Wording | None:
    if played.passes:
        return None if best.split or best.is_high else faults.passed_shed
    if played.split and not best.split and not played.is_high:
        return faults.split_lead if best.strength == played.strength else faults.split
    if best.passes:
        return faults.spent_high if played.is_high else None
    if best.strength == played.strength:
        return (
            faults.spent_together if best.size < played.size and not played.split and played.is_high else None
        )
    if best.strength < played.strength:
        return faults.led_high if played.leads else faults.overpaid
    return None


def blame(played: Facts, best: Facts, reason: Reason, names: Sequence[str]) -> Message:
    about = particulars(played, reason.rival, names)
    return reason.kind(about._replace(best=best.name, better=best.cards))
