"""All that one seat may know."""

from dataclasses import dataclass

from president_gui.engine import legality
from president_gui.engine.actions import Action
from president_gui.engine.cards import Cards, merged, without
from president_gui.engine.events import Event, Gave, Played
from president_gui.engine.refusals import Plain, Refusal
from president_gui.engine.rules import Rules
from president_gui.engine.table import Table


@dataclass(frozen=True, slots=True)
class View:
    """Holds no other hand and no seed. With `seat` None it is what an onlooker sees."""

    seat: int | None
    hand: Cards
    unseen: Cards  # the other hands pooled and sorted, which anyone counting cards can work out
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
    def my_turn(self) -> bool:
        return self.seat is not None and self.seat == self.table.turn

    def legal_actions(self) -> tuple[Action, ...]:
        return legality.legal_actions(self.table, self.hand) if self.my_turn else ()

    def refusal(self, action: Action) -> Refusal | None:
        """Why this seat may not take the action now, or None if it may."""
        if self.table.turn is not None and not self.my_turn:
            return Plain.NOT_YOUR_TURN
        return legality.refusal(self.table, self.hand, action)

    def after(self, event: Event) -> "View":
        """The picture one event later, for showing an action step by step. Nobody has the turn in it."""
        hand, unseen = self.hand, self.unseen
        if isinstance(event, Played):
            hand, unseen = without(hand, event.cards), without(unseen, event.cards)
        elif isinstance(event, Gave) and event.seat == self.seat:
            hand, unseen = without(hand, event.cards), merged(unseen, event.cards)
        elif isinstance(event, Gave) and event.receiver == self.seat:
            hand, unseen = merged(hand, event.cards), without(unseen, event.cards)
        table = self.table.after(event)._replace(turn=None)
        return View(self.seat, hand, unseen, table, (*self.events, event))
