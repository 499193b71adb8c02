"""One seat's view of a game, built only from what the server shows that seat."""

from president_gui.engine import flow, pile
from president_gui.engine.actions import Action
from president_gui.engine.cards import Cards, without
from president_gui.engine.events import Cleared, Dealt, Event, Gave, Opens, Passed
from president_gui.engine.rules import PRESETS
from president_gui.engine.scoring import tributes
from president_gui.engine.table import Table
from president_gui.engine.view import View

from .protocol import PLAYERS, ContestError, State

RULES = PRESETS["Contest"]


class Seat:
    """The engine follows the play, and must agree with the server at every turn."""

    def __init__(self, player: int, state: State, previous: tuple[int, ...] | None, hand: Cards) -> None:
        """The server's first hand includes any tribute that is due to this seat, and any that it owes."""
        self.number, seats = state.seating.index(player), tuple(range(PLAYERS))
        self._tributes = [self._tribute(hand, *due) for due in tributes(RULES, previous)]
        for tribute in self._tributes:
            if tribute.receiver == self.number:
                hand = without(hand, tribute.cards)
        first_dealt = next((s for s in seats if state.counts[s] > state.counts[s - 1]), 0)
        dealer = (first_dealt - 1) % PLAYERS
        table = Table(RULES, dealer, previous, seats, None, state.counts, (None,) * PLAYERS)
        self.view = View(self.number, hand, without(RULES.cards, hand), table, (Dealt(dealer),))
        for tribute in self._tributes:
            self.view = self.view.after(tribute)
        self._await_own_gift()

    def _tribute(self, hand: Cards, giver: int, receiver: int, count: int) -> Gave:
        """A receiver is not told which cards came. Taking them for its highest claims the least."""
        return Gave(giver, receiver, count, hand[-count:] if self.number in (giver, receiver) else (), False)

    def _await_own_gift(self) -> None:
        if any(debt.seat == self.number for debt in self.view.table.debts):
            while self.view.table.debts[0].seat != self.number:
                self.give_back(())
            self._set(self.view.table.changed(turn=self.number), [])

    def give_back(self, cards: Cards) -> None:
        """Settle the first debt of the exchange, with no cards if this seat does not see them."""
        seat, receiver, count = self.view.table.debts[0]
        self.view = self.view.after(Gave(seat, receiver, count, cards, returned=True))

    def open_play(self, state: State, hand: Cards) -> None:
        while debts := self.view.table.debts:
            self.give_back(without(hand, self.view.hand) if debts[0].receiver == self.number else ())
        opens: list[Event] = [Opens(state.turn or 0, RULES.leading_card)] if self._tributes else []
        self._set(self.view.table.changed(opener=state.turn, turn=state.turn), opens)

    def check(self, state: State, hand: Cards) -> None:
        table = self.view.table
        for subject, theirs, ours in (
            ("whose turn it is", state.turn, table.turn),
            ("how many cards each player holds", state.counts, table.counts),
            ("whether there is a revolution", state.reversed, table.reversed),
            ("this player's hand", hand, self.view.hand),
        ):
            if theirs != ours:
                raise ContestError(
                    f"The server and the Contest rules disagree about {subject}: {theirs} against {ours}."
                )

    def see_play(self, seat: int, action: Action) -> None:
        view, play = self.view, action.play
        held = view.hand if seat == self.number else view.unseen
        if not play or without(action.cards, held) or not pile.answers(RULES, view.table.pile_state, play):
            raise ContestError(f"The server accepted '{action}', which the Contest rules do not allow here.")
        hand, unseen = without(view.hand, action.cards), without(view.unseen, action.cards)
        self.view = View(self.number, hand, unseen, view.table, view.events)
        self._set(*flow.after_play(view.table, seat, action.cards, action.stand_ins))

    def see_pass(self, seat: int) -> None:
        table = self.view.table
        if table.pile or len(table.passed) + 1 < table.places.count(None):
            self._set(*flow.after_pass(table, seat))
            return
        # Only on the server may everybody pass a lead, which then returns to the first of them.
        leader = next(other for other in table.clockwise_from(seat) if table.counts[other])
        passed, cleared = Passed(seat, True, lead=True), Cleared(leader, leader, "unbeaten")
        self._set(table.after(passed).after(cleared).changed(turn=leader), [passed, cleared])

    def _set(self, table: Table, events: list[Event]) -> None:
        view = self.view
        self.view = View(self.number, view.hand, view.unseen, table, (*view.events, *events))
