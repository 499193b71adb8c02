"""A slow, plain solver to check the fast one against. It lists every layout of the hidden cards."""

from functools import cache
from itertools import combinations

from president_gui.engine import flow, legality
from president_gui.engine.cards import Card
from president_gui.engine.view import View


def shares(cards, sizes):
    """Every distinct way to share sorted cards, or ranks, among hands of these sizes."""
    if not sizes:
        yield ()
        return
    for hand in dict.fromkeys(combinations(cards, sizes[0])):
        for others in shares(_less(cards, hand), sizes[1:]):
            yield (hand, *others)


def ranks_held(hands):
    return tuple(tuple(card.rank for card in hand) for hand in hands)


def all_layouts(view: View):
    sizes = [0 if seat == view.seat else count for seat, count in enumerate(view.counts)]
    mine, unseen = ranks_held([view.hand, view.unseen])
    return frozenset(_put(layout, view.seat, mine) for layout in shares(unseen, sizes))


def sure_actions(view: View, layouts=None):
    """The actions after which one plan takes the best free place in all these layouts."""
    return [action for action in view.legal_actions() if is_sure(view, action, layouts)]


def is_sure(view: View, action, layouts=None):
    goal = min(set(range(view.table.players)) - set(view.table.places))
    return _wins(view.seat, goal, *_after(view.table, layouts or all_layouts(view), action.ranks))


def _less(cards, gone):
    rest = list(cards)
    for card in gone:
        rest.remove(card)
    return tuple(rest)


def _put(layout, seat, hand):
    return (*layout[:seat], hand, *layout[seat + 1 :])


def _cards(ranks):
    return tuple(Card(rank, ranks[:at].count(rank)) for at, rank in enumerate(ranks))


def _after(table, layouts, ranks):
    seat = table.turn
    if ranks:
        table = flow.after_play(table, seat, _cards(ranks))[0]
        holders = [layout for layout in layouts if layout[seat].count(ranks[0]) >= len(ranks)]
        layouts = frozenset(_put(layout, seat, _less(layout[seat], ranks)) for layout in holders)
    else:
        table = flow.after_pass(table, seat)[0]
    # Dropping what no rule looks at lets positions be recognised again.
    pile = tuple(play for play in table.pile if play.rank == table.pile[-1].rank)
    return table._replace(pile=pile, last_pile=(), passed=frozenset()), layouts


@cache
def _wins(seat, goal, table, layouts):
    if goal in table.places or table.places[seat] is not None:
        return table.places[seat] == goal
    hands = {layout[table.turn] for layout in layouts}
    choices = {action.ranks for hand in hands for action in legality.legal_actions(table, _cards(hand))}
    ordered = sorted(choices, key=lambda ranks: (len(ranks), ranks), reverse=True)
    results = (_wins(seat, goal, *_after(table, layouts, ranks)) for ranks in ordered)
    return any(results) if table.turn == seat else all(results)
