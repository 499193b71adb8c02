"""What follows from a legal play or pass: places, and who acts next."""

from collections.abc import Sequence
from functools import cache

from president_gui.engine.cards import DECK, Cards
from president_gui.engine.events import (
    ClearCause,
    Cleared,
    DealOver,
    Event,
    Fell,
    JackBack,
    Locked,
    Passed,
    Played,
    Revolution,
    Skipped,
    WentOut,
)
from president_gui.engine.pile import NO_EFFECTS, Effects, effects
from president_gui.engine.plays import StandIns
from president_gui.engine.table import Table

Outcome = tuple[Table, list[Event]]

_passed = cache(Passed)  # most actions are passes, and there are few different ones


def after_pass(table: Table, seat: int) -> Outcome:
    passed = _passed(seat, table.rules.lockout, not table.pile)
    if passed.lead:
        heir = next(other for other in table.clockwise_from(seat) if table.counts[other])
        return table.after(passed).changed(turn=heir), [passed]
    return _ask(table.after(passed), table.to_ask[1:], [passed])


def after_play(
    table: Table, seat: int, cards: Cards, stand_ins: StandIns = (), hands: Sequence[Cards] = ()
) -> Outcome:
    """Without `hands`, which a view lacks, a downfall happens all the same but shows no cards."""
    played = Played(seat, cards, stand_ins, top_card=cards == (table.rules.highest_card,))
    does, ladder = effects(table.rules, table.pile_state, played.play), table.rules.ladder
    events: list[Event] = [played]
    reverse = table.reversed != does.reverses
    if does.reverses:
        ends = ladder.top_rank(not reverse), ladder.top_rank(reverse)
        events.append(Revolution(seat, not table.revolution, *ends))
    if does.jack_back:
        events.append(JackBack(seat, not table.jack_back, ladder.top_rank(not reverse)))
    if does.locks:
        events.append(Locked(seat, played.play.suits))
    for event in events:
        table = table.after(event)
    return _settle(table, seat, does, events, hands)


def turn_state(table: Table) -> Table:
    """The table cut down to what decides turns and places, as a key for a search's memory.

    Each count is 1 or 0, and a pile is one token card, which belongs to the owner of the top play.
    """
    return Table(
        rules=table.rules,
        dealer=0,
        previous=table.previous if table.rules.downfall else None,
        order=table.order,
        opener=None,
        counts=tuple([min(count, 1) for count in table.counts]),
        places=table.places,
        turn=table.turn,
        pile=(Played(table.pile[-1].seat, DECK[:1]),) if table.pile else (),
        to_ask=table.to_ask,
        passed=frozenset() if table.pile else table.passed,
        locked_out=table.locked_out,
    )


def turn_state_after(state: Table, does: Effects | None, goes_out: bool = False) -> Table:
    """The `turn_state` after the seat to act makes a play with these effects, or passes if they are None."""
    seat = state.turn
    assert seat is not None
    if does is None:
        return turn_state(after_pass(state, seat)[0])
    counts = (*state.counts[:seat], 1 if goes_out else 2, *state.counts[seat + 1 :])
    table = state.changed(counts=counts).after(Played(seat, DECK[:1]))
    return turn_state(_settle(table, seat, does, [], ())[0])


def _settle(table: Table, seat: int, does: Effects, events: list[Event], hands: Sequence[Cards]) -> Outcome:
    """All that follows once the cards are down."""
    if not table.counts[seat]:
        table = _go_out(table, seat, does, events, hands)
        if table.places.count(None) == 1:
            return _end_deal(table, events)
    if does.clears:
        return _clear(table, events, does.clears, does)
    asked = table.clockwise_from(seat) + ((seat,) if table.rules.own_play else ())
    to_ask = tuple([other for other in asked if table.counts[other] and other not in table.locked_out])
    if to_ask and does.skips:
        events.append(Skipped(to_ask[0]))
        table, to_ask = table.after(events[-1]), to_ask[1:]
    return _ask(table, to_ask, events)


def _go_out(table: Table, seat: int, does: Effects, events: list[Event], hands: Sequence[Cards]) -> Table:
    free = table.free_places
    place = free.pop() if does.demotes else free.pop(0)
    events.append(WentOut(seat, place, does.demotes is not None, does.demotes))
    table = table.after(events[-1])
    if table.rules.downfall and table.previous and place == 0 and len(free) > 1:
        president = table.previous[0]
        if table.counts[president]:
            events.append(Fell(president, free[-1], hands[president] if hands else ()))
            table = table.after(events[-1])
    return table


def _ask(table: Table, to_ask: tuple[int, ...], events: list[Event]) -> Outcome:
    if to_ask:
        return table.changed(turn=to_ask[0], to_ask=to_ask), events
    return _clear(table, events, "unbeaten", NO_EFFECTS)


def _clear(table: Table, events: list[Event], cause: ClearCause, does: Effects) -> Outcome:
    last = table.pile[-1].seat
    leader = next(seat for seat in (last, *table.clockwise_from(last)) if table.counts[seat])
    cleared = Cleared(last, leader, cause, does.clearing_rank)
    return table.after(cleared).changed(turn=leader), [*events, cleared]


def _end_deal(table: Table, events: list[Event]) -> Outcome:
    seats = {place: seat for seat, place in enumerate(table.places)}
    over = DealOver(tuple(seats.get(place, seats[None]) for place in range(table.players)))
    return table.after(over).changed(turn=None), [*events, over]
