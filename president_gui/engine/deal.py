"""One deal, from the cards as dealt to the finishing order."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from president_gui.engine import flow, legality, opening
from president_gui.engine.actions import Action
from president_gui.engine.cards import DECK, JOKERS, Card, Cards, without
from president_gui.engine.errors import IllegalAction, Refused
from president_gui.engine.events import DealOver, Dealt, Event, Fell, Gave, all_seen_by
from president_gui.engine.notation import parse_cards
from president_gui.engine.opening import Hands
from president_gui.engine.refusals import (
    DealtTwice,
    NoSuchDealer,
    NoSuchSeat,
    NotInDeck,
    Plain,
    WrongPlayerCount,
)
from president_gui.engine.rules import MAX_PLAYERS, MIN_PLAYERS, STANDARD, Rules
from president_gui.engine.table import Table
from president_gui.engine.view import View

_POSITION = {card: at for at, card in enumerate(DECK + JOKERS)}  # integers sort faster than cards


@dataclass(frozen=True, slots=True)
class Deal:
    """Immutable: `apply` returns a new deal, which carries every event that led to it."""

    dealt: Hands  # before any exchange
    hands: Hands
    table: Table
    events: tuple[Event, ...]
    hidden: Cards = ()  # the spare cards that nobody sees until the deal is over

    @classmethod
    def from_hands(
        cls,
        hands: Sequence[str | Iterable[Card]],
        dealer: int = 0,
        rules: Rules = STANDARD,
        previous: Sequence[int] | None = None,
    ) -> "Deal":
        """Open a deal. `previous` is the last finishing order.

        Cards that are in no hand count as played, unless the rules make them hidden spare cards.
        """
        dealt = tuple(tuple(sorted(parse_cards(hand) if isinstance(hand, str) else hand)) for hand in hands)
        order = None if previous is None else tuple(previous)
        _check_opening(dealt, dealer, rules, order)
        table, held = opening.opening_table(dealt, dealer, rules, order), dealt
        transfers = opening.automatic_transfers(dealt, rules, order)
        for gave in transfers:
            table, held = opening.after_transfer(table, held, gave)
        table, opens = opening.next_turn(table, held)
        kind = rules.spare_cards_for(len(dealt))
        spare = () if kind == "dealt" else without(rules.cards, sum(dealt, ()))
        shown, hidden = (spare, ()) if kind == "shown" else ((), spare)
        return cls(dealt, held, table, (Dealt(dealer, shown), *transfers, *opens), hidden)

    @property
    def turn(self) -> int | None:
        return self.table.turn

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def finish_order(self) -> tuple[int, ...]:
        """Every seat, President first, once the deal is over; empty until then."""
        last = self.events[-1]
        return last.finish_order if isinstance(last, DealOver) else ()

    def legal_actions(self) -> tuple[Action, ...]:
        return () if self.turn is None else legality.legal_actions(self.table, self.hands[self.turn])

    def named(self, action: Action) -> Action:
        """With each joker named as the rules take it."""
        return legality.named(self.table, action)

    def apply(self, action: Action) -> "Deal":
        """The deal after the seat to act takes this action. Raises IllegalAction with the reason."""
        seat, hands = self.table.turn, self.hands
        verdict = legality.judged(self.table, () if seat is None else hands[seat], action)
        if not isinstance(verdict, Action) or seat is None:
            raise IllegalAction(verdict)
        if action.kind == "pass":
            table, events = flow.after_pass(self.table, seat)
        elif action.kind == "play":
            table, events = flow.after_play(self.table, seat, action.cards, verdict.stand_ins, hands)
            hands = (*hands[:seat], without(hands[seat], action.cards), *hands[seat + 1 :])
            if table.rules.downfall and Fell in map(type, events):
                hands = tuple(
                    [hand if count else () for hand, count in zip(hands, table.counts, strict=True)]
                )
            if isinstance(last := events[-1], DealOver):
                events[-1] = DealOver(last.finish_order, self.hidden)
        else:
            gave = Gave(seat, self.table.debts[0].receiver, len(action.cards), action.cards, returned=True)
            table, hands = opening.after_transfer(self.table, hands, gave)
            table, opens = opening.next_turn(table, hands)
            events = [gave, *opens]
        return Deal(self.dealt, hands, table, self.events + tuple(events), self.hidden)

    def view(self, seat: int | None) -> View:
        """What a seat knows, or an onlooker if `seat` is None."""
        return _view(seat, self.hands, () if self.turn is None else self.hidden, self.table, self.events)

    def view_as_dealt(self, seat: int | None) -> View:
        """The first picture of the deal; `View.after` leads from it through each later event."""
        table = opening.opening_table(self.dealt, self.table.dealer, self.rules, self.table.previous)
        return _view(seat, self.dealt, self.hidden, table, self.events[:1])

    def restarted(self) -> "Deal":
        return Deal.from_hands(self.dealt, self.table.dealer, self.rules, self.table.previous)


def _view(seat: int | None, hands: Hands, hidden: Cards, table: Table, events: tuple[Event, ...]) -> View:
    if seat is not None and not 0 <= seat < len(hands):
        raise Refused(NoSuchSeat(seat, len(hands)))
    others = hands if seat is None else hands[:seat] + hands[seat + 1 :]
    unseen = sorted(sum(others, hidden), key=_POSITION.__getitem__)
    return View(seat, () if seat is None else hands[seat], tuple(unseen), table, all_seen_by(events, seat))


def _check_opening(hands: Hands, dealer: int, rules: Rules, previous: tuple[int, ...] | None) -> None:
    seats = range(len(hands))
    if not MIN_PLAYERS <= len(hands) <= MAX_PLAYERS:
        raise Refused(WrongPlayerCount(len(hands), MIN_PLAYERS, MAX_PLAYERS))
    if dealer not in seats:
        raise Refused(NoSuchDealer(len(hands)))
    if previous is not None and sorted(previous) != list(seats):
        raise Refused(Plain.BAD_PREVIOUS_ORDER)
    if not all(hands):
        raise Refused(Plain.EMPTY_HAND)
    seen, deck = set(), set(rules.cards)
    for card in (card for hand in hands for card in hand):
        if card not in deck:
            raise Refused(NotInDeck(card))
        if card in seen:
            raise Refused(DealtTwice(card))
        seen.add(card)
