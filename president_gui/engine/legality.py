"""The one place that decides what may be done."""

from functools import lru_cache
from itertools import combinations

from president_gui.engine.actions import PASS, Action
from president_gui.engine.cards import Cards, by_rank
from president_gui.engine.refusals import Misfit, MustGive, NoAnswer, NotHeld, Plain, Refusal, UsedTwice
from president_gui.engine.table import Table


def clears_as_top_rank(table: Table, rank: int) -> bool:
    return table.rules.twos_clear and rank == table.top_rank


def _fits_size(table: Table, rank: int, count: int) -> bool:
    return count == len(table.pile[-1].cards) or (count == 1 and clears_as_top_rank(table, rank))


def _is_high_enough(table: Table, rank: int) -> bool:
    top = table.pile[-1].cards[0].rank
    return table.rules.equal_rank != "no" if rank == top else (rank > top) != table.reversed


def may_play(table: Table, rank: int, count: int) -> bool:
    """Whether `count` cards of `rank` go on this pile, whoever holds them."""
    return not table.pile or (_fits_size(table, rank, count) and _is_high_enough(table, rank))


def legal_actions(table: Table, hand: Cards) -> tuple[Action, ...]:
    """One action for each choice of ranks open to the player whose turn it is, passing last."""
    if table.debts:
        gifts: dict[tuple[int, ...], Action] = {}
        for cards in combinations(hand, table.debts[0].cards):
            gift = Action("give", cards)
            gifts.setdefault(gift.ranks, gift)
        return tuple(gifts.values())
    if not table.pile:
        return _leads(hand)
    size = len(table.pile[-1].cards)
    # Only a single can ever go on a set of another size.
    fitting = [play for play in _leads(hand) if len(play.cards) in (size, 1)]
    return (*[play for play in fitting if may_play(table, play.cards[0].rank, len(play.cards))], PASS)


@lru_cache(maxsize=2048)
def _leads(hand: Cards) -> tuple[Action, ...]:
    return tuple([play for cards in by_rank(hand).values() for play in _plays_from(cards)])


@lru_cache(maxsize=256)
def _plays_from(group: Cards) -> tuple[Action, ...]:
    return tuple([Action("play", group[:count]) for count in range(1, len(group) + 1)])


def refusal(table: Table, hand: Cards, action: Action) -> Refusal | None:
    """Why the player whose turn it is may not do this, or None if they may."""
    if table.turn is None:
        return Plain.DEAL_OVER
    if table.debts:
        owed = table.debts[0].cards
        if action.kind != "give" or len(action.cards) != owed:
            return MustGive(owed)
    elif action.kind == "give":
        return Plain.NO_EXCHANGE
    elif action.kind == "pass":
        return None if table.pile else Plain.MUST_LEAD
    for card in action.cards:
        if card not in hand:
            return NotHeld(card)
        if action.cards.count(card) > 1:
            return UsedTwice(card)
    return None if action.kind == "give" else _play_refusal(table, action.cards)


def _play_refusal(table: Table, cards: Cards) -> Refusal | None:
    if not cards or cards[0].rank != cards[-1].rank:
        return Plain.MIXED_RANKS
    rank = cards[0].rank
    if may_play(table, rank, len(cards)):
        return None
    top = table.pile[-1]
    if not _fits_size(table, rank, len(cards)):
        misfit = Misfit.TOO_FEW if len(cards) < len(top.cards) else Misfit.TOO_MANY
    elif rank == top.rank:
        misfit = Misfit.SAME_RANK
    else:
        misfit = Misfit.TOO_LOW_REVERSED if table.reversed else Misfit.TOO_LOW
    return NoAnswer(misfit, cards, top.cards)
