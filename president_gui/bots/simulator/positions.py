"""Between the engine's views and actions, and the simulator's rows and moves."""

from collections.abc import Iterable, Sequence

import numpy as np

from president_gui.bots.card_bits import pack
from president_gui.bots.simulator import clues
from president_gui.bots.simulator.batch import NOBODY, Batch
from president_gui.bots.simulator.moves import Moves
from president_gui.bots.simulator.packed import Ints
from president_gui.bots.simulator.piles import EMPTY, EXCHANGE, PileGraph, graph_of
from president_gui.bots.tactics import shown_by_seat, transfers
from president_gui.engine.actions import Action
from president_gui.engine.events import Cleared, Passed, Played
from president_gui.engine.legality import judged_play
from president_gui.engine.plays import single
from president_gui.engine.table import Table
from president_gui.engine.view import View

Move = tuple[int, int]  # its edge and its packed cards


def seen_batch(views: Sequence[View]) -> Batch:
    """One row for each view of an unfinished deal, all with the same rules and number of players.

    The hidden hands are left empty, so these rows can be judged but not played on: for that, see
    `determinisation.sampled_batch`.
    """
    graph = graph_of(views[0].rules)
    by_player, by_deal = zip(*(_row(view, graph) for view in views), strict=True)
    wide = {name: np.array([row[name] for row in by_player], dtype=np.int64) for name in by_player[0]}
    flat = {name: np.array([row[name] for row in by_deal], dtype=np.int64) for name in by_deal[0]}
    return Batch(graph, **wide, **flat)


def moves_of(batch: Batch, row: int, action: Action) -> list[Move]:
    """A legal action as the simulator's moves: just one, except that cards are given one at a time."""
    graph, pile = batch.graph, int(batch.pile[row])
    if action.kind == "give":
        return [(graph.edge(EXCHANGE, single(card)).number, graph.pack([card])) for card in action.cards]
    play = action.play
    if play is None and action.cards:
        named = judged_play(graph.rules, graph.states[pile], action)
        assert isinstance(named, Action)
        play = named.play
    return [(graph.edge(pile, play).number, graph.pack(action.cards))]


def listed(choices: Sequence[Iterable[Move]]) -> Moves:
    """These moves for the first row, the second, and so on."""
    flat = [(row, *move) for row, moves in enumerate(choices) for move in moves]
    decision, edges, cards = np.array(flat, dtype=np.int64).T
    rows = np.arange(len(choices))
    return Moves(rows, np.searchsorted(decision, rows), decision, edges, cards)


def apply_action(batch: Batch, rows: Ints, action: Action) -> None:
    """Take one legal action in each of these rows, which all stand at the same table with the same hand."""
    for edge, cards in moves_of(batch, rows[0], action):
        batch.step(rows, np.full(len(rows), edge), np.full(len(rows), cards))


def defender_of(table: Table) -> int:
    """The column of the player whom the downfall threatens."""
    return table.order.index(table.previous[0]) if table.rules.downfall and table.previous else NOBODY


def lead_card_of(table: Table) -> int:
    """The card whose holder opens this deal, packed; 0 if the rules name none."""
    card = table.rules.leading_card
    return pack([card], table.rules.ladder) if card and (table.opener is None or not table.previous) else 0


def _row(view: View, graph: PileGraph) -> tuple[dict[str, list[int]], dict[str, int]]:
    table, order = view.table, view.table.order
    if table.turn is None:
        raise ValueError("The deal is over.")
    hand, shown, (pile, clues_by_seat) = graph.pack(view.hand), shown_by_seat(view), _follow(view, graph)
    pool = hand | graph.pack(view.unseen)
    owed = {debt.seat: debt.cards for debt in table.debts}
    free = table.free_places
    holders = [seat for seat in order if table.places[seat] is None]
    offered_lead = view.rules.pass_lead and not table.pile and not table.debts
    partner, tribute = [NOBODY] * table.players, [0] * table.players
    for gave in transfers(view):
        if not gave.returned:
            giver, receiver = order.index(gave.seat), order.index(gave.receiver)
            partner[giver], partner[receiver] = receiver, giver
            tribute[giver], tribute[receiver] = -gave.count, gave.count

    def members(seats: Iterable[int]) -> int:
        return sum([1 << order.index(seat) for seat in seats])

    by_player = {
        "seats": list(order),
        "hands": [hand if seat == view.seat else 0 for seat in order],
        "counts": [table.counts[seat] for seat in order],
        "places": [NOBODY if (place := table.places[seat]) is None else place for seat in order],
        "clues": [clues_by_seat[seat] for seat in order],
        "partner": partner,
        "tribute": tribute,
        "owed": [owed.get(seat, 0) for seat in order],
        "known": [shown[seat].holds for seat in order],
        "lacks": [shown[seat].lacks for seat in order],
    }
    by_deal = {
        "turn": order.index(table.turn),
        "opener": order.index(
            table.clockwise_from(table.dealer)[0] if table.opener is None else table.opener
        ),
        "lead_card": pool & lead_card_of(table) if table.opener is None else 0,
        "must_play": graph.pack(filter(None, [table.must_play])),
        "defender": defender_of(table),
        "pool": pool,
        "pile": EXCHANGE if table.debts else pile,
        "owner": order.index(table.pile[-1].seat) if table.pile else 0,
        "holding": members(holders),
        "to_ask": members(set(holders) - table.passed if offered_lead else table.to_ask),
        "locked_out": members(table.locked_out),
        "best_free": free[0],
        "worst_free": free[-1],
    }
    return by_player, by_deal


def _follow(view: View, graph: PileGraph) -> tuple[int, list[int]]:
    """Walk the graph along the deal so far: the pile reached, and each seat's clues."""
    pile, by_seat = EMPTY, [0] * view.table.players
    for event in view.events:
        if type(event) is Passed:
            by_seat[event.seat] |= graph.edge(pile, None).clue
        elif type(event) is Played:
            _, rank, size, pile, clue = graph.edge(pile, event.play)
            by_seat[event.seat] = clues.after(by_seat[event.seat], clue, rank, size)
        elif type(event) is Cleared:
            pile = EMPTY + graph.states[pile].revolution
    return pile, by_seat
