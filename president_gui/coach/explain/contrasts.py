"""What sets a better action apart from another: in the plan for the hand, or in how the play-outs went.

The same words serve a hint and a review.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property

from president_gui.coach.advice import Prospects
from president_gui.coach.explain.facts import FEW, Facts, runs_in, shapes_in
from president_gui.coach.explain.faults import Reason
from president_gui.coach.explain.phrases import (
    held_name,
    name_of,
    number_word,
    rival_name,
)
from president_gui.engine.cards import JOKER, Card, Cards, by_rank, merged, without
from president_gui.engine.ladder import TOP
from president_gui.engine.pile import PileState, answers, effects, pile_after
from president_gui.engine.plays import LONE_JOKER, single
from president_gui.engine.rules import Rules
from president_gui.text import Message, later, later_count

_TELLING = 0.15  # a gap between two shares of the play-outs that is worth a sentence
_NOTICEABLE = 0.06  # a smaller gap that will do when nothing else explains a mistake


def in_plan(better: Facts, worse: Facts) -> Reason | None:
    """A difference between the hands that the two leave."""
    good, bad = Plan(better), Plan(worse)
    best, other = name_of(better), name_of(worse)
    if good.winners and not bad.winners and bad.plays > 1:
        return Reason(
            "waste",
            later(
                "{best.subject:capital} keeps {cards.object} to win the lead back. After {other.dative}, no "
                "single card of yours is sure to win a pile.",
                cards=held_name(good.winners[0], better.rest),
                best=best,
                other=other,
            ),
        )
    if good.leads_needed < bad.leads_needed:
        return Reason(
            "shed",
            later_count(
                "{other.subject:capital} leaves you a rank too weak to go on any pile, so it needs a lead. "
                "{best.subject:capital} leaves none.",
                "{other.subject:capital} leaves you {count} ranks too weak to go on any pile, so they need "
                "leads. {best.subject:capital} leaves fewer.",
                bad.leads_needed,
                best=best,
                other=other,
            ),
        )
    if better.cards and worse.cards and bad.plays_are_fewest and 0 < good.plays < bad.plays:
        return Reason(
            "shed",
            later_count(
                "After {best.dative} your hand can go in one more play, against {bad} after {other.dative}.",
                "After {best.dative} your hand can go in {count} more plays, against {bad} after "
                "{other.dative}.",
                good.plays,
                best=best,
                other=other,
                bad=bad.plays,
            ),
        )
    return None


def in_cost(better: Facts, worse: Facts) -> Reason | None:
    """The plainest differences, for a close choice."""
    best, other = name_of(better), name_of(worse)
    if worse.split and not better.split:
        return Reason(
            "split",
            later(
                "{best.subject:capital} splits no set, while {other.subject} breaks up {cards.object}.",
                cards=held_name(worse.split, worse.view.hand),
                best=best,
                other=other,
            ),
        )
    if (
        better.cards
        and better.size == worse.size
        and better.cost < worse.cost
        and not better.effects.reverses
        and not (better.gives and better.least_worth > worse.least_worth)
    ):
        return Reason(
            "waste",
            later(
                "{best.subject:capital} leaves you stronger cards than {other.subject} does.",
                best=best,
                other=other,
            ),
        )
    return None


def in_play(
    better: Facts,
    worse: Facts,
    seen: tuple[Prospects, Prospects],
    names: Sequence[str] | None,
    *,
    marked: bool,
) -> Reason | None:
    """What happened more often after one than after the other. `marked`: the worse one is a mistake."""
    found = [
        *_rival_going_out(better, worse, *seen, names),
        *_leads(better, worse, *seen),
        *_cards_left(better, worse, *seen),
    ]
    telling = next((reason for gap, reason in found if gap >= _TELLING), None)
    if telling or not marked:
        return telling
    gap, reason = max(found, key=lambda each: each[0], default=(0, None))
    return reason if gap >= _NOTICEABLE else None


# Each of the next three yields a gap between two shares of the play-outs, with its sentence.
# The sentences count in tenths, so a gap that rounds away is left out.


def _tenths(share: float) -> int:
    return round(10 * share)


def _rival_going_out(
    better: Facts, worse: Facts, good: Prospects, bad: Prospects, names: Sequence[str] | None
) -> Iterator[tuple[float, Reason]]:
    view, best, other = better.view, name_of(better), name_of(worse)
    rivals = [seat for seat, held in enumerate(view.counts) if 0 < held <= FEW and seat != view.seat]
    if not rivals:
        return
    seat = max(rivals, key=lambda seat: bad.out_next[seat] - good.out_next[seat])
    low, high = good.out_next[seat], bad.out_next[seat]
    if _tenths(low) != _tenths(high):
        reason = Reason(
            "block",
            later_count(
                "{rival} has one card left. Their chance of going out next is {good} in 10 after "
                "{best.dative}, but {bad} in 10 after {other.dative}.",
                "{rival} has {number} cards left. Their chance of going out next is {good} in 10 after "
                "{best.dative}, but {bad} in 10 after {other.dative}.",
                view.counts[seat],
                number=Message(number_word, view.counts[seat]),
                rival=rival_name(names, seat),
                best=best,
                other=other,
                good=_tenths(low),
                bad=_tenths(high),
            ),
        )
        yield high - low, reason


def _leads(better: Facts, worse: Facts, good: Prospects, bad: Prospects) -> Iterator[tuple[float, Reason]]:
    best, other = name_of(better), name_of(worse)
    if _tenths(good.next_lead) != _tenths(bad.next_lead):
        reason = Reason(
            "lead",
            later(
                "Your chance of winning the next lead is {good} in 10 after {best.dative}, and {bad} in 10 "
                "after {other.dative}.",
                best=best,
                other=other,
                good=_tenths(good.next_lead),
                bad=_tenths(bad.next_lead),
            ),
        )
        yield good.next_lead - bad.next_lead, reason
    if _tenths(good.any_lead) != _tenths(bad.any_lead):
        reason = Reason(
            "lead",
            later(
                "Your chance of ever getting the lead back is {good} in 10 after {best.dative}, and {bad} "
                "in 10 after {other.dative}.",
                best=best,
                other=other,
                good=_tenths(good.any_lead),
                bad=_tenths(bad.any_lead),
            ),
        )
        yield good.any_lead - bad.any_lead, reason
    if _tenths(good.two_leads) != _tenths(bad.two_leads):
        reason = Reason(
            "lead",
            later(
                "Your chance of winning two more leads is {good} in 10 after {best.dative}, and {bad} in 10 "
                "after {other.dative}.",
                best=best,
                other=other,
                good=_tenths(good.two_leads),
                bad=_tenths(bad.two_leads),
            ),
        )
        yield good.two_leads - bad.two_leads, reason


def _cards_left(
    better: Facts, worse: Facts, good: Prospects, bad: Prospects
) -> Iterator[tuple[float, Reason]]:
    view, best, other = better.view, name_of(better), name_of(worse)
    held, kept = by_rank(worse.rest), by_rank(better.rest)
    # Being left with a top card is a result of losing, not a cause, unless it may not be played last.
    burdens = [rank for rank in held if view.rules.no_top_finish or worse.worth(held[rank][0]) < TOP]
    if not burdens:
        return
    rank = max(burdens, key=lambda rank: bad.stuck[rank] - good.stuck[rank])
    low, high, cards = good.stuck[rank], bad.stuck[rank], held_name(held[rank][:1], view.hand)
    if _tenths(low) == _tenths(high):
        return
    if rank in kept:
        reason = Reason(
            "shed",
            later(
                "Your risk of still holding {cards.object} when someone goes out is {good} in 10 after "
                "{best.dative}, but {bad} in 10 after {other.dative}.",
                cards=cards,
                best=best,
                other=other,
                good=_tenths(low),
                bad=_tenths(high),
            ),
        )
    else:
        reason = Reason(
            "shed",
            later(
                "After {other.dative}, your risk of still holding {cards.object} when someone goes out is "
                "{bad} in 10. {best.subject:capital} removes that risk.",
                cards=cards,
                best=best,
                other=other,
                bad=_tenths(high),
            ),
        )
    # The better action keeps cards that the other sheds, so their risk counts against it.
    traded = max([0, *(good.stuck[each] - bad.stuck[each] for each in kept if each not in held)])
    yield high - low - traded, reason


class Plan:
    """The hand that an action leaves: how many plays it takes, and which of them win a lead."""

    def __init__(self, facts: Facts) -> None:
        self._view, self._rest = facts.view, facts.rest
        self._unseen = merged(facts.view.unseen, facts.cards) if facts.gives else facts.view.unseen
        self._lead = PileState(reversed=facts.view.table.revolution != facts.effects.reverses)

    @cached_property
    def plays(self) -> int:
        """The fewest that would empty the hand, in sets and natural runs. A wild joker rides with another."""
        rules = self._view.rules
        naturals = tuple(card for card in self._rest if card.rank != JOKER)
        alone = len(naturals) < len(self._rest) and not (rules.wild_jokers and naturals)
        return _fewest_plays(rules, naturals) + alone

    @property
    def plays_are_fewest(self) -> bool:
        """False where a wild joker might make a run, which `plays` does not look for."""
        rules = self._view.rules
        return rules.runs == "no" or not rules.wild_jokers or JOKER not in by_rank(self._rest)

    @cached_property
    def winners(self) -> list[Cards]:
        """The cards, rank by rank, that are each sure to win a pile when led alone."""
        rules, unseen = self._view.rules, shapes_in(self._view.rules, self._unseen)

        def wins(card: Card) -> bool:
            play = LONE_JOKER if card.rank == JOKER else single(card)
            if effects(rules, self._lead, play).clears:
                return True
            pile = pile_after(rules, self._lead, play)
            return not any(answers(rules, pile, answer) for answer in unseen)

        return list(by_rank(tuple(filter(wins, self._rest))).values())

    @cached_property
    def leads_needed(self) -> int:
        """How many of its ranks go on nothing that the others could still play, and so must be led."""
        rules = self._view.rules
        led = {pile_after(rules, self._lead, play) for play in shapes_in(rules, self._unseen)}
        piles = [pile for pile in led if pile.top and pile.revolution == self._lead.revolution]
        mine = shapes_in(rules, self._rest)
        free = {
            rank for play in mine if any(answers(rules, pile, play) for pile in piles) for rank in play.ranks
        }
        return len(by_rank(self._rest).keys() - free - {JOKER})


def _fewest_plays(rules: Rules, cards: Cards) -> int:
    fewest = len(by_rank(cards))
    if runs := runs_in(rules, cards):
        # The lowest card of any run either goes in one of the runs that it starts, or in a set.
        lowest = [rules.ladder.sorted(run.cards)[0] for run in runs]
        low = rules.ladder.sorted(lowest)[0]
        with_runs = (1 + _fewest_plays(rules, without(cards, run.cards)) for run in runs if low in run.cards)
        rest = tuple(card for card in cards if card.rank != low.rank)
        others = (run for run in runs if low.rank in run.ranks and low not in run.cards)
        beside = (1 + _fewest_plays(rules, without(cards, run.cards)) for run in others)
        fewest = min(fewest, *with_runs, *beside, 1 + _fewest_plays(rules, rest))
    return fewest
