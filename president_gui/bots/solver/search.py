"""Wins that are certain from what one seat can see.

Nobody is ever forced to beat a play, so passes prove nothing, and an opponent may turn out to hold any
unseen cards that fit their hand and the exchange. The search therefore lets the opponents, as one team,
draw each play from the unseen cards as they go. What wins that game wins against every layout.
Hidden spare cards are among the unseen ones, so any of them may turn up in a hand too.
"""

from bisect import bisect
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import dropwhile
from typing import Literal, NamedTuple

from president_gui.bots.solver.moves import Move, Pile, Turn, game_of, turn_of
from president_gui.bots.solver.opponents import Hidden, hidden_from, planned_move, pools
from president_gui.bots.solver.shapes import Shapes, rank_bits
from president_gui.engine import opening
from president_gui.engine.actions import Action
from president_gui.engine.cards import JOKER, without
from president_gui.engine.events import Gave
from president_gui.engine.legality import judged
from president_gui.engine.table import Table
from president_gui.engine.view import View


def runs_out(shapes: Shapes, lead: Pile, hand: int, threats: int) -> bool:
    """Whether all the ranks held but one keep the lead, and that one may be played last."""
    weak = can_finish = False
    for shape in shapes.whole_ranks(hand):
        move = lead.move(shape)
        if move.effects.reverses:
            return False
        if move.answers & threats:
            if weak or move.demotes:
                return False
            weak = True
        can_finish = can_finish or not move.demotes
    return can_finish


def shortfall(shapes: Shapes, lead: Pile, hand: int, unseen: int, threats: int) -> int:
    """A guess at how far a win is: the sets that can be beaten, less the cards that win the lead back."""
    short = _shortfall(shapes, lead, hand, unseen, threats)
    for move in lead.moves(shapes.made_from(hand)):
        if move.effects.reverses:
            rest = move.shape.taken_from(hand, move.shape.spends(hand)[0])
            short = min(short, _shortfall(shapes, move.pile.empty, rest, unseen, threats))
    return short


def _shortfall(shapes: Shapes, lead: Pile, hand: int, unseen: int, threats: int) -> int:
    # A best unseen card that has no twin can be drawn out, so it is left out of the count.
    for best in lead.moves(threats & shapes.of_size[1])[:1]:
        if (cards := unseen & rank_bits(best.shape.play.rank)).bit_count() == 1:
            threats &= shapes.made_from(unseen ^ cards)
    short = 0
    for shape in shapes.whole_ranks(hand):
        if lead.move(shape).answers & threats:
            short += 1
        else:
            singles = shapes.made_from(hand & rank_bits(shape.play.rank)) & shapes.of_size[1]
            short -= 0 if lead.moves(singles)[0].answers & threats else shape.play.size
    runs = shapes.among(shapes.made_from(hand) & shapes.runs)
    return short - max([run.play.size - 1 - run.play.jokers for run in runs], default=0)


NODES = 2000
# A position counts once more for each of these numbers of shapes that the rules pass: it takes that long.
_MANY_SHAPES = (100, 300)
_FIRST_TRY = 24  # nodes that each action gets first, so that a hard one cannot starve an easy one
_GIFT_NODES = 20  # about what it costs to work out the position after a gift
# Measured: wins are all but unknown beyond these shortfalls, which allow more late in a deal.
_MAX_SHORTFALL, _MAX_LATE_SHORTFALL, _LATE_UNSEEN = 2, 4, 16


class Solution(NamedTuple):
    """`no_win`: the opponents might hold cards that stop every action. `gave_up`: it is not known."""

    verdict: Literal["win", "no_win", "gave_up"]
    action: Action | None = None  # the one that wins


def solve(view: View, actions: Sequence[Action] | None = None, nodes: int = NODES) -> Solution:
    """Look for an action that makes sure of the best place still free, among these or all that are legal.

    It gives up after about `nodes` positions (fewer with jokers, suits or runs).
    """
    legal = view.legal_actions() if actions is None else _legal_among(view, actions)
    return _Search(view).solve(legal, nodes) if legal else Solution("no_win")


def certain_win(view: View, nodes: int = NODES) -> Action | None:
    """The action that `solve` finds, except that no time is spent on a hand that looks hopeless."""
    return _unless_hopeless(view, view.legal_actions(), nodes)


def keeps_win(view: View, action: Action, nodes: int = NODES) -> bool:
    """As `certain_win`, for one action."""
    return _unless_hopeless(view, _legal_among(view, [action]), nodes) is not None


def _unless_hopeless(view: View, legal: Sequence[Action], nodes: int) -> Action | None:
    if not legal or (search := _Search(view)).looks_hopeless():
        return None
    return search.solve(legal, nodes).action


def _legal_among(view: View, actions: Sequence[Action]) -> list[Action]:
    """With their jokers named."""
    verdicts = [judged(view.table, view.hand, action) for action in actions if view.my_turn]
    return [verdict for verdict in verdicts if isinstance(verdict, Action)]


class _OutOfNodes(Exception):
    pass


_Counts = tuple[int, ...]
_Position = tuple[Turn, Pile, int, Hidden, _Counts]


class _Search:
    def __init__(self, view: View) -> None:
        assert view.seat is not None
        game = game_of(view.rules)
        game.trim_memory()
        self._view, self._seat, self._shapes = view, view.seat, game.shapes
        self._partner, self._hidden = hidden_from(view, game.shapes)
        self._hand = game.shapes.holding(view.hand)
        self._pile = game.pile(view.table.pile_state)
        self._counts = self._without_mine(view.counts)
        self._known: dict[_Position, bool] = {}
        self._planned = self._generous = False
        self._nodes = self._spare = 0  # left for the action being tried, and for them all

    def _without_mine(self, counts: _Counts) -> _Counts:
        return (*counts[: self._seat], 0, *counts[self._seat + 1 :])

    def looks_hopeless(self) -> bool:
        threats = self._threats(self._hidden, self._counts)
        short = shortfall(self._shapes, self._pile.empty, self._hand, self._hidden.unseen, threats)
        short -= sum(debt.cards for debt in self._view.table.debts)
        return short > (_MAX_LATE_SHORTFALL if len(self._view.unseen) <= _LATE_UNSEEN else _MAX_SHORTFALL)

    def solve(self, actions: Sequence[Action], nodes: int) -> Solution:
        nodes //= 1 + bisect(_MANY_SHAPES, self._shapes.fitting[-1].bit_count())
        # The same order as deeper in the search, so that a win once found is found again next turn.
        undecided = sorted(actions, key=self._priority, reverse=True)
        # Opponents who keep to one plan are weaker, so what loses to them needs no further thought.
        self._planned, self._nodes = True, nodes // 3
        undecided = list(dropwhile(self._loses, undecided))
        self._known.clear()
        self._planned = False
        # Opponents who may play the same card twice are stronger still, but have far fewer positions.
        self._generous, self._spare = True, nodes * 2 // 3
        if action := self._try_each(list(undecided)):
            return Solution("win", action)
        self._known.clear()
        self._generous, self._spare = False, self._spare + nodes // 3
        if action := self._try_each(undecided):
            return Solution("win", action)
        return Solution("gave_up" if undecided else "no_win")

    def _loses(self, action: Action) -> bool:
        try:
            return not self._action_wins(action)
        except _OutOfNodes:
            return False

    def _priority(self, action: Action) -> tuple[int, ...]:
        if play := action.play:
            return self._pile.move(self._shapes.of(play)).priority
        ladder = self._view.rules.ladder
        return (-min(map(ladder.place, action.ranks), default=JOKER),)

    def _try_each(self, undecided: list[Action]) -> Action | None:
        """Takes the actions that lose out of the list."""
        for share in (_FIRST_TRY, self._spare):
            for action in tuple(undecided):
                if self._spare <= 0:
                    return None
                self._nodes = allowed = min(share, self._spare)
                with suppress(_OutOfNodes):
                    if self._action_wins(action):
                        return action
                    undecided.remove(action)
                self._spare -= allowed - self._nodes
        return None

    def _action_wins(self, action: Action) -> bool:
        if action.kind == "give":
            return self._gift_wins(action)
        return self._move_wins(self._view, action, self._hidden)

    def _move_wins(self, view: View, action: Action, hidden: Hidden) -> bool:
        """For a play or a pass."""
        turn, play, counts = turn_of(view.table), action.play, self._without_mine(view.counts)
        if play is None:
            return self._wins(turn.after_pass, self._pile, self._hand, hidden, counts)
        move = self._pile.move(self._shapes.of(play))
        rest = self._shapes.holding(without(view.hand, action.cards))
        return self._play_wins(move, rest, turn, hidden, counts)

    def _gift_wins(self, action: Action) -> bool:
        self._nodes -= _GIFT_NODES
        view = self._view
        for seat, receiver, count in view.table.debts:
            view = view.after(Gave(seat, receiver, count, action.cards if seat == self._seat else (), True))
        hidden = hidden_from(view, self._shapes)[1]
        return all(self._opening_wins(replace(view, table=table), hidden) for table in _openings(view))

    def _opening_wins(self, view: View, hidden: Hidden) -> bool:
        # The search knows nothing of `must_open`. That only flatters an opponent, but this seat must obey it.
        if view.my_turn and view.table.must_play:
            return any(self._move_wins(view, action, hidden) for action in view.legal_actions())
        hand, counts = self._shapes.holding(view.hand), self._without_mine(view.counts)
        return self._wins(turn_of(view.table), self._pile, hand, hidden, counts)

    def _wins(self, turn: Turn, pile: Pile, hand: int, hidden: Hidden, counts: _Counts) -> bool:
        made_from, fitting = self._shapes.made_from, self._shapes.fitting
        while True:
            seat = turn.seat
            if seat is None:
                return True  # everyone else was demoted
            if turn.leads:
                pile = pile.empty
            mine = seat == self._seat
            pool = hand if mine else self._pool(seat, hidden, counts)
            if plays := pile.plays & made_from(pool) & fitting[-1 if mine else counts[seat]]:
                break
            if not turn.may_pass:
                return True  # no layout leaves a leader without a card
            turn = turn.after_pass
        position = turn, pile, hand, hidden, counts
        result = self._known.get(position)
        if result is None:
            self._nodes -= 1
            if self._nodes < 0:
                raise _OutOfNodes
            result = self._known[position] = (
                self._some_move_wins(plays, *position)
                if mine
                else self._no_reply_saves(seat, plays, pool, *position)
            )
        return result

    def _play_wins(self, move: Move, rest: int, turn: Turn, hidden: Hidden, counts: _Counts) -> bool:
        if not rest:
            return not move.demotes
        return self._wins(turn.after_play(move, False), move.pile, rest, hidden, counts)

    def _some_move_wins(
        self, plays: int, turn: Turn, pile: Pile, hand: int, hidden: Hidden, counts: _Counts
    ) -> bool:
        if turn.leads and runs_out(self._shapes, pile, hand, self._threats(hidden, counts)):
            return True
        for move in pile.moves(plays):
            for spend in move.shape.spends(hand):
                if self._play_wins(move, move.shape.taken_from(hand, spend), turn, hidden, counts):
                    return True
        return turn.may_pass and self._wins(turn.after_pass, pile, hand, hidden, counts)

    def _no_reply_saves(
        self,
        seat: int,
        plays: int,
        pool: int,
        turn: Turn,
        pile: Pile,
        hand: int,
        hidden: Hidden,
        counts: _Counts,
    ) -> bool:
        count, may_pass = counts[seat], turn.may_pass
        finishes = plays & self._shapes.of_size[count]
        if finishes and not all(move.demotes for move in pile.moves(finishes)):
            return False
        if self._planned:
            planned = planned_move(self._shapes, turn, pile, plays, hidden.unseen, hand, counts)
            moves, may_pass = [planned] if planned else [], not planned
        else:
            moves = pile.moves(plays)
        for move in moves:
            after = turn.after_play(move, count == move.size)
            left = (*counts[:seat], count - move.size, *counts[seat + 1 :])
            for spend in move.shape.spends(pool):
                rest = hidden if self._generous else hidden.after(move.shape, spend, seat == self._partner)
                if not self._wins(after, move.pile, hand, rest, left):
                    return False
                if self._planned or self._generous:
                    break
        return not may_pass or self._wins(turn.after_pass, pile, hand, hidden, counts)

    def _pool(self, seat: int, hidden: Hidden, counts: _Counts) -> int:
        """The holding that an opponent's plays must come from."""
        if self._generous or self._partner is None or not (hidden.partners or hidden.others):
            return hidden.unseen
        return pools(hidden, counts[self._partner], self._shapes.suited)[seat != self._partner]

    def _threats(self, hidden: Hidden, counts: _Counts) -> int:
        """Every shape that some opponent might hold."""
        made_from, fitting = self._shapes.made_from, self._shapes.fitting
        if not (hidden.partners or hidden.others):
            return made_from(hidden.unseen) & fitting[max(counts)]
        threats = 0
        for seat, count in enumerate(counts):
            threats |= made_from(self._pool(seat, hidden, counts)) & fitting[count]
        return threats


def _openings(view: View) -> list[Table]:
    """The first lead after the exchange, for each place where the card that decides it might be."""
    seats = range(view.table.players)
    holders: list[int | None] = [seat for seat in seats if seat != view.seat]
    if view.hidden_spare:
        holders.append(None)
    tables = []
    for holder in holders if view.table.opener is None else holders[:1]:
        hands = tuple([view.hand if seat == view.seat else view.unseen * (seat == holder) for seat in seats])
        tables.append(opening.next_turn(view.table, hands)[0])
    return list(dict.fromkeys(tables))
