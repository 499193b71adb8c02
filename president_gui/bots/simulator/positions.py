"""Between the engine's views and actions, and the simulator's rows and moves."""

from collections.abc import Iterable, Sequence

import numpy as np

from president_gui.bots.simulator import clues, packed
from president_gui.bots.simulator.batch import NOBODY, Batch
from president_gui.bots.simulator.packed import EMPTY, PASS, STRENGTHS, Ints
from president_gui.engine.actions import Action
from president_gui.engine.cards import TWO
from president_gui.engine.events import Cleared, Gave, Passed, Played, Revolution
from president_gui.engine.table import Table
from president_gui.engine.view import View

_NEW_CLUES: list[list[int]] = clues.NEW_CLUES.tolist()


def seen_batch(views: Sequence[View]) -> Batch:
    """One row for each view of an unfinished deal, all with the same rules and number of players.

    The hidden hands are left empty, so these rows can be judged but not played on: for that, see
    `determinisation.sampled_batch`.
    """
    by_player, by_deal = zip(*map(_row, views), strict=True)
    wide = {name: np.array([row[name] for row in by_player], dtype=np.int64) for name in by_player[0]}
    flat = {name: np.array([row[name] for row in by_deal], dtype=np.int64) for name in by_deal[0]}
    return Batch(views[0].rules, **wide, **flat)


def moves_of(action: Action, table: Table) -> list[int]:
    """An action as the simulator's moves: just one, except that cards are given one at a time."""
    if action.kind == "give":
        return [packed.move_of(table.strength(rank), 1) for rank in action.ranks]
    if action.kind == "pass":
        return [PASS]
    return [packed.move_of(table.strength(action.cards[0].rank), len(action.cards))]


def apply_action(batch: Batch, rows: Ints, action: Action, table: Table) -> None:
    """Take one action, legal at `table`, in each of these rows, which all stand at that table."""
    for move in moves_of(action, table):
        batch.step(rows, np.full(len(rows), move, dtype=np.int64))


def _row(view: View) -> tuple[dict[str, list[int]], dict[str, int]]:
    table, memory = view.table, _Memory(view)
    order, top = table.order, table.top
    if table.turn is None:
        raise ValueError("The deal is over.")
    hand = packed.pack(view.hand, table)
    owed = {debt.seat: debt.cards for debt in table.debts}
    free = [place for place in range(table.players) if place not in table.places]

    def members(seats: Iterable[int]) -> int:
        return sum([1 << order.index(seat) for seat in seats])

    by_player = {
        "seats": list(order),
        "hands": [hand if seat == view.seat else 0 for seat in order],
        "counts": [table.counts[seat] for seat in order],
        "places": [NOBODY if (place := table.places[seat]) is None else place for seat in order],
        "clues": [memory.clues[seat] for seat in order],
        "partner": [
            order.index(memory.partner[seat]) if seat in memory.partner else NOBODY for seat in order
        ],
        "tribute": [memory.tribute[seat] for seat in order],
        "owed": [owed.get(seat, 0) for seat in order],
        "known": [memory.known[seat] for seat in order],
        "lacks": [memory.lacks[seat] for seat in order],
    }
    by_deal = {
        "turn": order.index(table.turn),
        "opener": order.index(table.opener),
        "pool": hand + packed.pack(view.unseen, table),
        "pile": packed.move_of(table.strength(top.rank), len(top.cards)) if top else EMPTY,
        "owner": order.index(top.seat) if top else 0,
        "run": sum([len(play.cards) for play in table.pile if play.rank == top.rank]) if top else 0,
        "holding": members(seat for seat in order if table.places[seat] is None),
        "to_ask": members(table.to_ask),
        "locked_out": members(table.locked_out),
        "best_free": free[0],
        "worst_free": free[-1],
        "reversed": int(table.reversed),
    }
    return by_player, by_deal


class _Memory:
    """What the events of a view say about each seat, as the simulator would have noted it."""

    def __init__(self, view: View) -> None:
        self.clues, self.tribute, self.known, self.lacks = ([0] * view.table.players for _ in range(4))
        self.partner: dict[int, int] = {}
        pile, upside_down = EMPTY, False
        for event in view.events:
            if type(event) is Passed:
                self.clues[event.seat] |= _NEW_CLUES[pile][PASS]
            elif type(event) is Played:
                strength, size = TWO - event.rank if upside_down else event.rank, len(event.cards)
                move, before = packed.move_of(strength, size), self.clues[event.seat]
                self.clues[event.seat] |= _NEW_CLUES[pile][move] | clues.contradictions(before, move)
                if self.known[event.seat]:
                    self._forget(event.seat, strength, size)
                pile = move
            elif type(event) is Cleared:
                pile = EMPTY
            elif type(event) is Gave:
                self._note_gift(event, forced=view.rules.give_back == "lowest")
            elif type(event) is Revolution:
                upside_down, pile = event.reversed, packed.move_of(TWO - pile // 4, 4)
                for by_strength in (self.clues, self.known, self.lacks):
                    by_strength[:] = map(packed.mirrored, by_strength)

    def _forget(self, seat: int, strength: int, size: int) -> None:
        self.known[seat] -= min(self.known[seat] >> 4 * strength & 15, size) << 4 * strength

    def _note_gift(self, gave: Gave, forced: bool) -> None:
        if not gave.returned:
            self.partner |= {gave.seat: gave.receiver, gave.receiver: gave.seat}
            self.tribute[gave.seat], self.tribute[gave.receiver] = -gave.count, gave.count
        if gave.cards and not gave.returned:
            self.lacks[gave.seat] = packed.span(gave.cards[0].rank + 1, STRENGTHS)
        elif gave.cards and forced:
            self.lacks[gave.seat] = packed.span(0, gave.cards[-1].rank)
        for card in gave.cards:
            self._forget(gave.seat, card.rank, 1)
            self.known[gave.receiver] += 1 << 4 * card.rank
            self.lacks[gave.receiver] &= ~packed.span(card.rank, card.rank + 1)
