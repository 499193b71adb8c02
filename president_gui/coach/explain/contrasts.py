"""What sets a better action apart from another: in the plan for the hand, or in how the play-outs went."""

from collections.abc import Sequence

from president_gui.coach.advice import Prospects
from president_gui.coach.explain.facts import FEW, Facts
from president_gui.coach.explain.plan import Plan
from president_gui.coach.explain.reasons import name_of
from president_gui.engine.cards import TWO, by_rank
from president_gui.text import Message
from president_gui.text.coach import contrasts
from president_gui.text.coach.contrasts import Pair
from president_gui.text.coach.particulars import held_name, rival_name

_TELLING = 0.15  # a gap between two shares of the play-outs that is worth a sentence
_NOTICEABLE = 0.06  # and one that will do, where a move is known to be worse and nothing else shows why


def in_plan(better: Facts, worse: Facts) -> Message | None:
    """A difference between the hands that the two leave."""
    good, bad, moves = Plan(better), Plan(worse), (name_of(better), name_of(worse))
    if good.winners and not bad.winners and bad.plays > 1:
        kept = good.winners[0]
        return contrasts.keeps_winner(Pair(*moves), held_name(kept, better.rest))
    if good.leads_needed < bad.leads_needed:
        return contrasts.fewer_leads(Pair(*moves, good.leads_needed, bad.leads_needed))
    if better.cards and worse.cards and bad.plays_are_fewest and 0 < good.plays < bad.plays:
        return contrasts.fewer_plays(Pair(*moves, good.plays, bad.plays))
    return None


def in_cost(better: Facts, worse: Facts) -> Message | None:
    """The plainest differences, for a close choice."""
    moves = Pair(name_of(better), name_of(worse))
    if worse.split and not better.split:
        return contrasts.keeps_set(moves, held_name(worse.split, worse.view.hand))
    if (
        better.cards
        and better.size == worse.size
        and better.cost < worse.cost
        and not better.effects.reverses
        and not (better.gives and min(better.action.ranks) > min(worse.action.ranks))
    ):
        return contrasts.spends_less(moves)
    return None


def in_play(
    better: Facts,
    worse: Facts,
    seen: tuple[Prospects, Prospects],
    names: Sequence[str] | None,
    *,
    marked: bool,
) -> Message | None:
    """What happened more often after one than after the other. A lead comes first, since it is the means."""
    found = _differences(better, worse, *seen, names)
    telling = next((said for gap, said in found if gap >= _TELLING), None)
    if telling or not marked:
        return telling
    gap, said = max(found, key=lambda each: each[0], default=(0, None))
    return said if gap >= _NOTICEABLE else None


def _differences(
    better: Facts, worse: Facts, good: Prospects, bad: Prospects, names: Sequence[str] | None
) -> list[tuple[float, Message]]:
    view, moves = better.view, (name_of(better), name_of(worse))
    found: list[tuple[float, Message]] = []

    def tenths(first: float, second: float) -> Pair:
        return Pair(*moves, round(10 * first), round(10 * second))

    def note(gap: float, figures: Pair, said: Message) -> None:
        if figures.good != figures.bad:
            found.append((gap, said))

    rivals = [seat for seat, held in enumerate(view.counts) if 0 < held <= FEW and seat != view.seat]
    for seat in sorted(rivals, key=lambda seat: good.out_next[seat] - bad.out_next[seat])[:1]:
        figures = tenths(good.out_next[seat], bad.out_next[seat])
        name = rival_name(names[seat] if names else None)
        note(
            bad.out_next[seat] - good.out_next[seat],
            figures,
            contrasts.rival_out(figures, name, view.counts[seat]),
        )
    for wording, first, second in (
        (contrasts.next_lead, good.next_lead, bad.next_lead),
        (contrasts.any_lead, good.any_lead, bad.any_lead),
        (contrasts.two_leads, good.two_leads, bad.two_leads),
    ):
        note(first - second, tenths(first, second), wording(tenths(first, second)))
    held, kept = by_rank(worse.rest), by_rank(better.rest)
    # Any two plays shed different cards, so one risk counts only by as much as it outweighs the other.
    traded = max([0, *(good.stuck[rank] - bad.stuck[rank] for rank in kept if rank not in held)])
    # A top card is left over because the deal was lost, not the other way round, unless it bars a finish.
    burdens = [rank for rank in held if view.rules.no_top_finish or view.table.strength(rank) < TWO]
    for rank in sorted(burdens, key=lambda rank: good.stuck[rank] - bad.stuck[rank])[:1]:
        figures = tenths(good.stuck[rank], bad.stuck[rank])
        cards = held_name(held[rank][:1], view.hand)
        wording_of = contrasts.stuck if rank in kept else contrasts.stuck_unless_shed
        note(bad.stuck[rank] - good.stuck[rank] - traded, figures, wording_of(figures, cards))
    return found
