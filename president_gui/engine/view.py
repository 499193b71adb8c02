"""All that one seat may know."""

from collections.abc import Iterable
from dataclasses import dataclass

from president_gui.engine import choices, legality, pile
from president_gui.engine.actions import PASS, Action
from president_gui.engine.cards import Card, Cards, merged, without
from president_gui.engine.events import DealOver, Dealt, Event, Fell, Gave, Passed, Played
from president_gui.engine.refusals import Plain, Refusal
from president_gui.engine.rules import Rules
from president_gui.engine.table import Table


@dataclass(frozen=True, slots=True)
class View:
    """Holds no other hand and no seed. With `seat` None it is what an onlooker sees."""

    seat: int | None
    hand: Cards
    unseen: Cards  # the other hands and any hidden spare cards, pooled and sorted
    table: Table
    events: tuple[Event, ...]

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def counts(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return self.table.counts

    @property
    def to_beat(self) -> Cards:
        """The top play of the pile; empty on a lead."""
        return self.table.pile[-1].cards if self.table.pile else ()

    @property
    def spare(self) -> Cards:
        """The spare cards that everyone can see: the shown ones, or the hidden ones once the deal is over."""
        ends = self.events[:1] + self.events[-1:]
        return next((end.spare for end in ends if isinstance(end, Dealt | DealOver) and end.spare), ())

    @property
    def hidden_spare(self) -> int:
        """How many of the unseen cards are in nobody's hand."""
        return len(self.unseen) + len(self.hand) - sum(self.counts)

    @property
    def my_turn(self) -> bool:
        return self.seat is not None and self.seat == self.table.turn

    @property
    def history(self) -> tuple[tuple[int, Action], ...]:
        """The deal's plays and passes so far, each with its seat. The exchange is not public."""
        return tuple(
            (event.seat, event.action if isinstance(event, Played) else PASS)
            for event in self.events
            if isinstance(event, Played | Passed)
        )

    def legal_actions(self) -> tuple[Action, ...]:
        return legality.legal_actions(self.table, self.hand) if self.my_turn else ()

    def refusal(self, action: Action) -> Refusal | None:
        """Why this seat may not take the action now, or None if it may."""
        if self.table.turn is not None and not self.my_turn:
            return Plain.NOT_YOUR_TURN
        return legality.refusal(self.table, self.hand, action)

    def every_play(self) -> list[Action]:
        """Every play of this hand that goes on the pile as it is now, whoever's turn it is."""
        plays, card = choices.every_play(self.rules, self.table.pile_state, self.hand), self.table.must_play
        return [play for play in plays if card in play.cards] if card in self.hand else plays

    def readings(self, cards: Iterable[Card]) -> list[Action]:
        """The ways to play exactly these cards on the pile as it is now."""
        return choices.readings(self.rules, self.table.pile_state, cards)

    def effects(self, action: Action) -> pile.Effects:
        """What a legal action does. A pass or a gift has no effects."""
        play = legality.named(self.table, action).play
        return pile.NO_EFFECTS if play is None else pile.effects(self.rules, self.table.pile_state, play)

    def demotion_risk(self, action: Action) -> choices.Risk | None:
        """Whether a legal action costs this seat its place, or leaves it only cards that would."""
        return choices.demotion_risk(
            self.rules, self.table.pile_state, self.hand, legality.named(self.table, action)
        )

    def after(self, event: Event) -> "View":
        """The picture one event later, for showing an action step by step. Nobody has the turn in it."""
        hand, unseen = self.hand, self.unseen
        if isinstance(event, Played | Fell):
            hand, unseen = without(hand, event.cards), without(unseen, event.cards)
        elif isinstance(event, DealOver):
            unseen = without(unseen, event.spare)
        elif isinstance(event, Gave) and event.seat == self.seat:
            hand, unseen = without(hand, event.cards), merged(unseen, event.cards)
        elif isinstance(event, Gave) and event.receiver == self.seat:
            hand, unseen = merged(hand, event.cards), without(unseen, event.cards)
        table = self.table.after(event)._replace(turn=None)
        return View(self.seat, hand, unseen, table, (*self.events, event))
