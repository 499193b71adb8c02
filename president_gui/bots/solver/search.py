"""Wins that are certain from what one seat can see.

Nobody is ever forced to beat a play, so passes prove nothing, and an opponent may turn out to hold any
unseen cards that fit their hand and the exchange. The search therefore lets the opponents, as one team,
draw each play from the unseen cards as they go. What wins that game wins against every layout.
"""

from contextlib import suppress
from functools import lru_cache
from itertools import dropwhile
from typing import NamedTuple

from president_gui.bots.exchange import partner_of
from president_gui.bots.solver.moves import (
    FITTING,
    FOURS,
    SINGLES,
    Pile,
    Turn,
    holding,
    pile_of,
    play_bit,
    trim_memory,
    turn_of,
    whole_ranks,
)
from president_gui.bots.solver.opponents import planned_play
from president_gui.engine.actions import Action
from president_gui.engine.cards import RANKS
from president_gui.engine.events import Gave
from president_gui.engine.view import View

NODES = 3000
_FIRST_TRY = 24  # nodes that each action gets first, so that a hard one cannot starve an easy one
# Measured: wins are all but unknown beyond these shortfalls, which allow more late in a deal.
_MAX_SHORTFALL, _MAX_LATE_SHORTFALL, _LATE_UNSEEN = 2, 4, 16


def certain_win(view: View, nodes: int = NODES) -> Action | None:
    """An action that makes sure of the best place still free, if about `nodes` positions can prove one."""
    if not view.my_turn:
        return None
    search = _Search(view)
    return None if search.looks_hopeless() else search.first_win(view.legal_actions(), nodes)


def keeps_win(view: View, action: Action, nodes: int = NODES) -> bool:
    """Whether the best place still free is proved certain after this action."""
    if view.refusal(action) is not None:
        return False
    search = _Search(view)
    return not search.looks_hopeless() and search.first_win((action,), nodes) is not None


class _Hidden(NamedTuple):
    """Holdings. The exchange shows some cards to be in the partner's hand, and some not to be."""

    unseen: int
    partners: int
    others: int


def _exchange_knowledge(view: View) -> tuple[int | None, _Hidden]:
    partner = partner_of(view)
    return partner.seat, _Hidden(holding(view.unseen), holding(partner.holds), holding(partner.lacks))


@lru_cache(maxsize=4096)
def _possible_holdings(hidden: _Hidden, partner_count: int) -> tuple[int, int]:
    """Every play that the partner might hold, and every play that anyone else might."""
    unknown = partner_count - hidden.partners.bit_count()
    spare = hidden.unseen.bit_count() - hidden.others.bit_count() - partner_count
    partners = others = 0
    for shift in range(0, 4 * len(RANKS), 4):
        if cards := hidden.unseen >> shift & 15:
            theirs, barred = (
                (hidden.partners >> shift & 15).bit_count(),
                (hidden.others >> shift & 15).bit_count(),
            )
            either = cards.bit_count() - theirs - barred
            partners |= (1 << theirs + min(either, unknown)) - 1 << shift
            others |= (1 << barred + min(either, spare)) - 1 << shift
    return partners, others


class _OutOfNodes(Exception):
    pass


_Counts = tuple[int, ...]
_Position = tuple[Turn, Pile, int, _Hidden, _Counts]


class _Search:
    def __init__(self, view: View) -> None:
        assert view.seat is not None
        trim_memory()
        self._view, self._seat = view, view.seat
        self._partner, self._hidden = _exchange_knowledge(view)
        self._hand = holding(view.hand)
        self._pile = pile_of(view.table)
        self._counts = self._without_mine(view.counts)
        self._fours_reverse = FOURS if view.rules.revolution else 0
        self._known: dict[_Position, bool] = {}
        self._planned = self._generous = False
        self._nodes = self._spare = 0  # left for the action being tried, and for them all

    def _without_mine(self, counts: _Counts) -> _Counts:
        return (*counts[: self._seat], 0, *counts[self._seat + 1 :])

    def looks_hopeless(self) -> bool:
        """A quick guess: too many sets that can be beaten, and too few cards to win the lead back."""
        if self._hand & self._fours_reverse:
            return False
        lead, threats = self._pile.empty, self._threats(self._hidden, self._counts)
        # A best unseen card that has no twin can be drawn out, so it is left out of the count.
        best = lead.strongest(threats & SINGLES)
        if not threats & best << 1:
            threats ^= best
        shortfall = -sum(debt.cards for debt in self._view.table.debts)
        sets = whole_ranks(self._hand)
        while sets:
            move = lead.move(sets & -sets)
            sets &= sets - 1
            if move.answers & threats:
                shortfall += 1
            elif not lead.move(move.rank_bits & SINGLES).answers & threats:
                shortfall -= move.size
        late = len(self._view.unseen) <= _LATE_UNSEEN
        return shortfall > (_MAX_LATE_SHORTFALL if late else _MAX_SHORTFALL)

    def first_win(self, actions: tuple[Action, ...], nodes: int) -> Action | None:
        # The same order as deeper in the search, so that a win once found is found again next turn.
        ordered = sorted(actions, key=self._priority, reverse=True)
        # Opponents who keep to one plan are weaker, so what loses to them needs no further thought.
        self._planned, self._nodes = True, nodes // 3
        ordered = list(dropwhile(self._loses, ordered))
        self._known.clear()
        self._planned = False
        # Opponents who may play the same card twice are stronger still, but have far fewer positions.
        self._generous, self._spare = True, nodes * 2 // 3
        if action := self._try_each(list(ordered)):
            return action
        self._known.clear()
        self._generous, self._spare = False, self._spare + nodes // 3
        return self._try_each(ordered)

    def _loses(self, action: Action) -> bool:
        try:
            return not self._action_wins(action)
        except _OutOfNodes:
            return False

    def _priority(self, action: Action) -> tuple[int, int]:
        if not action.cards:
            return -len(RANKS), 0
        rank = action.cards[0].rank
        return -rank if self._pile.reversed or action.kind == "give" else rank, len(action.cards)

    def _try_each(self, undecided: list[Action]) -> Action | None:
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
        position = turn_of(self._view.table), self._pile, self._hand, self._hidden, self._counts
        return (
            self._pass_wins(*position)
            if action.kind == "pass"
            else self._play_wins(play_bit(action.cards), *position)
        )

    def _gift_wins(self, action: Action) -> bool:
        self._nodes -= 20  # about what it costs to work out the position
        view = self._view
        for seat, receiver, count in view.table.debts:
            view = view.after(Gave(seat, receiver, count, action.cards if seat == self._seat else (), True))
        turn = turn_of(view.table._replace(turn=view.table.opener))
        hidden = _exchange_knowledge(view)[1]
        return self._wins(turn, self._pile, holding(view.hand), hidden, self._without_mine(view.counts))

    def _wins(self, turn: Turn, pile: Pile, hand: int, hidden: _Hidden, counts: _Counts) -> bool:
        while True:
            seat = turn.seat
            if seat is None:
                return True  # everyone else was demoted
            if turn.leads:
                pile = pile.empty
            mine = seat == self._seat
            if plays := pile.plays & (hand if mine else self._might_hold(seat, hidden, counts)):
                break
            turn = turn.after_pass()
        position = turn, pile, hand, hidden, counts
        result = self._known.get(position)
        if result is None:
            self._nodes -= 1
            if self._nodes < 0:
                raise _OutOfNodes
            result = (
                self._some_move_wins(plays, *position)
                if mine
                else self._no_reply_saves(seat, plays, *position)
            )
            self._known[position] = result
        return result

    def _pass_wins(self, turn: Turn, pile: Pile, hand: int, hidden: _Hidden, counts: _Counts) -> bool:
        return not turn.leads and self._wins(turn.after_pass(), pile, hand, hidden, counts)

    def _play_wins(
        self, bit: int, turn: Turn, pile: Pile, hand: int, hidden: _Hidden, counts: _Counts
    ) -> bool:
        move = pile.move(bit)
        if not (hand := move.taken_from(hand)):
            return not move.demotes
        return self._wins(turn.after_play(pile, move, False), move.pile, hand, hidden, counts)

    def _some_move_wins(
        self, plays: int, turn: Turn, pile: Pile, hand: int, hidden: _Hidden, counts: _Counts
    ) -> bool:
        if turn.leads and self._runs_out(pile, hand, self._threats(hidden, counts)):
            return True
        while plays:
            bit = pile.strongest(plays)
            plays ^= bit
            if self._play_wins(bit, turn, pile, hand, hidden, counts):
                return True
        return self._pass_wins(turn, pile, hand, hidden, counts)

    def _no_reply_saves(
        self, seat: int, plays: int, turn: Turn, pile: Pile, hand: int, hidden: _Hidden, counts: _Counts
    ) -> bool:
        count = counts[seat]
        finishes = plays & ~FITTING[count - 1]
        while finishes:
            if not pile.move(finishes & -finishes).demotes:
                return False
            finishes &= finishes - 1
        unseen, partners, others = hidden
        may_pass = not turn.leads
        if self._planned:
            plays = planned_play(turn, pile, plays, unseen, hand, counts)
            may_pass = not plays
        while plays:
            bit = pile.strongest(plays)
            plays ^= bit
            move = pile.move(bit)
            # Spending the cards already placed first leaves the opponents the most freedom.
            if self._generous:
                rest = hidden
            elif seat == self._partner:
                rest = _Hidden(move.taken_from(unseen), move.taken_from(partners), others)
            else:
                rest = _Hidden(move.taken_from(unseen), partners, others and move.taken_from(others))
            left = (*counts[:seat], count - move.size, *counts[seat + 1 :])
            if not self._wins(turn.after_play(pile, move, count == move.size), move.pile, hand, rest, left):
                return False
        return not may_pass or self._pass_wins(turn, pile, hand, hidden, counts)

    def _might_hold(self, seat: int, hidden: _Hidden, counts: _Counts) -> int:
        if self._generous or self._partner is None or not (hidden.partners or hidden.others):
            return hidden.unseen & FITTING[counts[seat]]
        return (
            _possible_holdings(hidden, counts[self._partner])[seat != self._partner] & FITTING[counts[seat]]
        )

    def _threats(self, hidden: _Hidden, counts: _Counts) -> int:
        """Every play that some opponent might hold."""
        if not (hidden.partners or hidden.others):
            return hidden.unseen & FITTING[max(counts)]
        threats = 0
        for seat in range(len(counts)):
            threats |= self._might_hold(seat, hidden, counts)
        return threats

    def _runs_out(self, lead: Pile, hand: int, threats: int) -> bool:
        """Whether all the ranks held but one keep the lead, and that one may be played last."""
        if hand & self._fours_reverse:
            return False
        sets, weak, can_finish = whole_ranks(hand), False, False
        while sets:
            move = lead.move(sets & -sets)
            sets &= sets - 1
            if move.answers & threats:
                if weak or move.demotes:
                    return False
                weak = True
            can_finish = can_finish or not move.demotes
        return can_finish
