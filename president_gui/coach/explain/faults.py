"""Why the action taken was worse than the best one, where a simple fact shows it."""

from collections.abc import Sequence

from president_gui.coach.advice import MistakeKind
from president_gui.coach.explain.facts import Facts
from president_gui.coach.explain.reasons import Reason, Wording, particulars
from president_gui.text import Message
from president_gui.text.coach import contrasts, faults, house_faults

_KINDS: dict[MistakeKind, tuple[object, ...]] = {
    "finish": (faults.could_go_out, faults.missed_win, house_faults.stranded, house_faults.demoted),
    "block": (faults.let_out, faults.too_easy, house_faults.risked_downfall, contrasts.rival_out),
    "lead": (
        faults.missed_clear,
        faults.passed_lead,
        faults.lost_lead,
        faults.too_low,
        house_faults.missed_lock,
        contrasts.next_lead,
        contrasts.any_lead,
        contrasts.two_leads,
    ),
    "split": (faults.split, faults.split_lead, house_faults.broke_run, contrasts.keeps_set),
    "waste": (
        faults.spent_together,
        faults.spent_high,
        faults.overpaid,
        faults.led_high,
        house_faults.spent_joker,
        house_faults.exposed_joker,
        house_faults.spent_spade_three,
        house_faults.spent_eight,
        contrasts.keeps_winner,
        contrasts.spends_less,
    ),
    "shed": (
        faults.passed_shed,
        house_faults.shed_fewer,
        contrasts.fewer_leads,
        contrasts.fewer_plays,
        contrasts.stuck,
        contrasts.stuck_unless_shed,
    ),
}


def kind_of(wording: object, played: Facts, best: Facts) -> MistakeKind:
    if played.gives:
        return "gift"
    kind = next(kind for kind, some in _KINDS.items() if wording in some)
    # Leads that a pass would have won later were lost by spending cards now.
    return "waste" if best.passes and not best.keeps_lead and kind in ("lead", "shed") else kind


def fault(played: Facts, best: Facts, certain: bool) -> Reason | None:
    """The most telling difference between the two. `certain`: only the best is proved to keep a win."""
    if best.goes_out:
        return None if played.goes_out else Reason(faults.could_go_out)
    if played.strands and not best.strands:
        return Reason(house_faults.stranded if played.rest else house_faults.demoted)
    for rival in best.shut_out:
        if played.ways_out(rival):
            return Reason(house_faults.risked_downfall if played.falls_to(rival) else faults.let_out, rival)
    if certain:
        return Reason(faults.missed_win)
    if played.effects.reverses or best.effects.reverses:
        return None  # what is high and low is about to change
    if kind := _gift(played, best) if played.gives else _control(played, best) or _waste(played, best):
        return Reason(kind)
    return _timidity(played, best)


def blame(played: Facts, best: Facts, reason: Reason, names: Sequence[str]) -> Message:
    return reason.kind(particulars(played, reason.rival, names, best))


def _gift(played: Facts, best: Facts) -> Wording | None:
    if played.split and not best.split:
        return faults.split
    if played.broken_run and not best.broken_run:
        return house_faults.broke_run
    if played.strength > best.strength and min(played.action.ranks) >= min(best.action.ranks):
        return faults.gift_high
    return (
        house_faults.spent_spade_three if played.spends_joker_guard and not best.spends_joker_guard else None
    )


def _control(played: Facts, best: Facts) -> Wording | None:
    """A hold on the pile that was there to be had."""
    if played.keeps_lead or not played.rest:
        return None
    if best.keeps_lead:
        if best.passes or best.effects.clears:
            return faults.missed_clear
        return faults.passed_lead if played.passes else faults.lost_lead
    if played.exposes_joker and not best.jokers:
        return house_faults.exposed_joker
    return house_faults.missed_lock if best.commands_lock and not played.commands_lock else None


def _waste(played: Facts, best: Facts) -> Wording | None:
    """Cards spent, or kept, to no purpose."""
    sheds_more = (best.is_run or best.wild) and best.size > played.size
    if played.passes:
        if sheds_more:
            return house_faults.shed_fewer
        return None if best.breaks or best.is_high else faults.passed_shed
    if played.jokers > best.jokers:
        return house_faults.spent_joker
    if played.broken_run and not best.broken_run:
        return house_faults.broke_run
    if played.split and not best.split and not played.is_high:
        return faults.split_lead if set(played.split) <= set(best.action.cards) else faults.split
    if played.spends_joker_guard and not best.spends_joker_guard:
        return house_faults.spent_spade_three
    if sheds_more:
        return house_faults.shed_fewer
    if best.passes:
        if played.effects.clears == "eight":
            return house_faults.spent_eight
        return faults.spent_high if played.is_high else None
    if best.strength == played.strength and best.is_set and played.is_set:
        return (
            faults.spent_together if best.size < played.size and not played.split and played.is_high else None
        )
    if best.jokers <= played.jokers and best.strength < played.strength and _apart(played, best):
        return faults.led_high if played.leads else faults.overpaid
    return None


def _apart(played: Facts, best: Facts) -> bool:
    return set(played.action.cards).isdisjoint(best.action.cards)


def _timidity(played: Facts, best: Facts) -> Reason | None:
    """A set that was too easy to beat."""
    alike = played.is_set and best.is_set and played.size == best.size
    if not alike or played.keeps_lead or best.unseen_above >= played.unseen_above:
        return None
    for rival in played.could_go_out:
        if best.ways_out(rival) < played.ways_out(rival):
            return Reason(faults.too_easy, rival)
    return None if played.effects.locks and not best.effects.locks else Reason(faults.too_low)
