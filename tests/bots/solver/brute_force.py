"""A slow, plain solver to check the fast one against. It lists every layout of the hidden cards."""

from functools import cache
from itertools import combinations, takewhile

from president_gui.engine import choices, flow, legality
from president_gui.engine.actions import PASS, Action
from president_gui.engine.cards import JOKER, Card, without
from president_gui.engine.view import View


def shares(cards, sizes):
    """Every distinct way to share sorted cards among hands of these sizes. Any more are spare."""
    if not sizes:
        yield ()
        return
    for hand in combinations(cards, sizes[0]):
        for others in shares(without(cards, hand), sizes[1:]):
            yield (hand, *others)


def layout_of(rules, hands):
    return tuple(_renamed(rules, hand) for hand in hands)


def all_layouts(view: View):
    sizes = [0 if seat == view.seat else count for seat, count in enumerate(view.counts)]
    layouts = (_put(layout, view.seat, view.hand) for layout in shares(view.unseen, sizes))
    return frozenset(layout_of(view.rules, layout) for layout in layouts)


def sure_actions(view: View, layouts=None):
    """The actions after which one plan takes the best free place in all these layouts."""
    layouts = layouts or all_layouts(view)
    return [action for action in view.legal_actions() if is_sure(view, action, layouts)]


def is_sure(view: View, action, layouts=None):
    goal = min(set(range(view.table.players)) - set(view.table.places))
    rest = _renamed(view.rules, without(view.hand, action.cards))
    left = frozenset(_put(layout, view.seat, rest) for layout in layouts or all_layouts(view))
    return _wins(view.seat, goal, _after(view.table, action), left)


@cache
def _renamed(rules, hand):
    """The first jokers, and the first suits if no rule looks at them, so that equal hands are recognised."""
    suited = (
        rules.suit_lock or rules.spade_three or rules.runs != "no" or rules.highest_card or rules.must_open
    )
    ranks = [card.rank for card in hand]
    return tuple(
        card if suited and card.rank != JOKER else Card(card.rank, ranks[:at].count(card.rank))
        for at, card in enumerate(hand)
    )


def _put(layout, seat, hand):
    return (*layout[:seat], hand, *layout[seat + 1 :])


def _after(table, action: Action):
    if action == PASS:
        table = flow.after_pass(table, table.turn)[0]
    else:
        table = flow.after_play(table, table.turn, action.cards, action.stand_ins)[0]
    # Dropping what no rule looks at lets positions be recognised again.
    pile = tuple(takewhile(lambda play: play.rank == table.pile[-1].rank, table.pile[::-1]))[::-1]
    return table._replace(pile=pile, last_pile=(), passed=frozenset() if pile else table.passed)


@cache
def _plays(rules, pile, hand):
    """Each play that differs in a way that matters, with the hand that it leaves."""
    return {
        action: _renamed(rules, without(hand, action.cards))
        for action in choices.every_play(rules, pile, hand)
        if action.cards == _renamed(rules, action.cards)
    }


@cache
def _wins(seat, goal, table, layouts):
    if goal in table.places or table.places[seat] is not None:
        return table.places[seat] == goal
    following, pile = {}, table.pile_state
    for layout in layouts:
        for action, rest in _plays(table.rules, pile, layout[table.turn]).items():
            following.setdefault(action, set()).add(_put(layout, table.turn, rest))
    if legality.may_pass(table):
        following[PASS] = layouts
    ordered = sorted(following, key=lambda action: (len(action.cards), action.ranks), reverse=True)
    results = (_wins(seat, goal, _after(table, action), frozenset(following[action])) for action in ordered)
    return any(results) if table.turn == seat else all(results)
