"""A match being played. Every change to it goes through here, and is saved."""

import time
from collections.abc import Collection
from concurrent.futures import Executor
from dataclasses import replace

from president_gui.engine.actions import PASS, Action
from president_gui.engine.deal import Deal
from president_gui.engine.view import View
from president_gui.record.changes import without_its_number
from president_gui.record.match import DealRecord, Match, identities
from president_gui.session.lineup import fresh_number, is_short
from president_gui.session.opponents import BotMove, Opponents
from president_gui.session.privacy import Privacy, is_hot_seat, pass_is_openly_forced
from president_gui.session.undo import Decision, UndoHistory
from president_gui.storage.library import MatchFile
from president_gui.text import Message
from president_gui.text.refusals import explain


def _played_now(record: DealRecord) -> DealRecord:
    return replace(record, played=round(time.time(), 3))


class Session:
    """The table learns about cards only through `view`, which shows one hand at most."""

    def __init__(self, match: Match, file: MatchFile | None, worker: Executor) -> None:
        """Without a file nothing is saved, and undo stops at the position it was given."""
        self.match = match
        self.file = file
        self.opponents = Opponents(worker)
        self.jumps = 0  # raised when the table must jump to the position, with no events to show
        self.standing_passes: set[int] = set()  # seats that pass until this pile clears
        self.position = 0  # raised whenever the cards or the turn change
        self._phones: frozenset[int] | None = None  # the players who have one; None if none can join
        self._privacy = Privacy()
        self._history = UndoHistory()
        self._bot_move: BotMove | None = None
        self._view: tuple[Deal, View] | None = None
        if not match.deals:
            self.deal_next()
        elif file and not self.hot_seat and match.lone_human is not None:
            self._history = UndoHistory.recalled(self.record, match.lone_human)

    # How things stand

    @property
    def record(self) -> DealRecord:
        return self.match.deals[-1]

    @property
    def _deal(self) -> Deal:
        return self.record.state

    @property
    def turn(self) -> int | None:
        return self._deal.turn

    @property
    def finished(self) -> bool:
        """Whether there is nothing more to play on this table."""
        return self.turn is None

    @property
    def pile_goes_on(self) -> bool:
        return bool(self._deal.table.pile) and self.turn is not None

    @property
    def deal_number(self) -> int:
        return len(self.match.deals) - 1

    @property
    def names(self) -> tuple[str, ...]:
        return self.match.shown_names

    @property
    def levels(self) -> tuple[str | None, ...]:
        """The bot level to show at each seat."""
        return tuple(seat.bot for seat in self.match.seats)

    @property
    def humans(self) -> tuple[int, ...]:
        return self.match.humans

    @property
    def humans_are_out(self) -> bool:
        return self.turn is not None and all(self._deal.table.places[s] is not None for s in self.humans)

    # Whose hand is on show

    @property
    def hot_seat(self) -> bool:
        return is_hot_seat(self.match) or self._phones is not None

    @property
    def on_phones(self) -> tuple[int, ...]:
        """The seats whose hands this screen never shows."""
        players = identities(self.match.seats)
        return tuple(seat for seat in self.humans if players[seat] in (self._phones or ()))

    def use_phones(self, players: frozenset[int] | None) -> None:
        self._phones = players
        self._privacy.cover()
        self.jumps += 1

    def note_phones(self) -> None:
        """Writes in the match whether phones are in use.

        A hand on a phone is enough to search for a short match number, so the deals to come get a long one.
        """
        phones = bool(self.on_phones)
        match = replace(self.match, phones=phones, open_hands=self.match.open_hands and not phones)
        first_time = match.phones and not self.match.phones
        self.change(without_its_number(match) if first_time and is_short(match.seed) else match)

    @property
    def viewer(self) -> int | None:
        """Whose hand may be on the screen."""
        return self._privacy.uncovered if self.hot_seat else self.match.lone_human

    @property
    def visitor(self) -> int | None:
        return self._privacy.visitor

    @property
    def view(self) -> View:
        """The same object for as long as nothing changes."""
        if self._view is None or self._view[0] is not self._deal or self._view[1].seat != self.viewer:
            self._view = self._deal, self._deal.view(self.viewer)
        return self._view[1]

    def view_as_dealt(self) -> View:
        return self._deal.view_as_dealt(self.viewer)

    def waits_for(self, auto_pass: bool) -> int | None:
        """The person whose hand has to be revealed before anything else can happen, if any."""
        here = self.turn in self.humans and self.turn not in self.on_phones
        asked = self.turn if here and not self.passes_itself(auto_pass) else None
        seat = asked if self.visitor is None else self.visitor
        return None if seat == self.viewer else seat

    def reveal(self) -> None:
        """Shows the hand of the visitor, or else of the person on turn."""
        seat = self.turn if self.visitor is None else self.visitor
        if seat is None or seat not in self.humans or seat in self.on_phones:
            return
        self._privacy.uncovered = seat
        if not self.match.open_hands:
            # Whoever had the computer has handed it on, and their move stands.
            self._history.keep_only([seat])
            if seat != self.turn:
                self._history.forget_redo()

    def hide_hand(self) -> None:
        """For when play is interrupted: whoever comes back to the table may be someone else."""
        if self.hot_seat and (self.visitor is not None or not self.match.open_hands):
            self._privacy.cover()
            self.jumps += 1

    @property
    def may_look(self) -> tuple[int, ...]:
        """The people who can ask to see their cards."""
        playing = self.hot_seat and not self.finished
        here = (seat for seat in self.humans if seat not in self.on_phones)
        return tuple(seat for seat in here if playing and self._deal.table.counts[seat])

    def ask_to_look(self, seat: int) -> None:
        if seat in self.may_look:
            self._privacy.cover()
            self._privacy.visitor = None if seat == self.turn else seat
            self.jumps += 1
            if self.match.open_hands:
                self.reveal()

    # Moves

    @property
    def may_pass_unseen(self) -> bool:
        """Whether the cover offers Pass. The hand plays no part in this."""
        return self.visitor is None and self.turn in self.humans and PASS in self._deal.legal_actions()

    def passes_itself(self, auto_pass: bool) -> bool:
        """Whether the person on turn passes without being asked."""
        if self.turn not in self.humans:
            return False
        unasked = auto_pass or (self.hot_seat and self.match.quick_passes)
        return self.turn in self.standing_passes or (unasked and pass_is_openly_forced(self.match))

    def automatic_action(self) -> Action | None:
        """The move of the bot on turn, or None while it thinks."""
        level = None if self.turn is None else self.match.seats[self.turn].bot
        self._bot_move = self.opponents.answer(self.match, level) if level else None
        return self._bot_move.action if self._bot_move else None

    def objection(self, action: Action) -> Message | None:
        """Why the viewer may not do this, or None if they may."""
        refusal = self.view.refusal(action)
        return None if refusal is None else explain(refusal)

    def act(self, action: Action) -> None:
        seat, decision = self.turn, None
        assert seat is not None
        if seat in self.humans:
            self._history.forget_redo()
            if not self.passes_itself(auto_pass=True):
                decision = Decision(seat, looked=seat == self.viewer or seat in self.on_phones)
                if seat in self.on_phones:  # no cover is lifted, so this is when the last move comes to stand
                    self._history.keep_only([seat])
        self._history.note(len(self.record.actions), decision)
        record = self.record.after(action, self._substitute(seat))
        self._bot_move = None
        # Once the humans are out their result stands, however much later the bots finish.
        self._commit(self.match.with_last_deal(record if self.humans_are_out else _played_now(record)))
        if not self.pile_goes_on:
            self.standing_passes.clear()

    def _substitute(self, seat: int) -> str | None:
        """The level that chose a bot's move, if it was not the seat's own."""
        level, move = self.match.seats[seat].bot, self._bot_move
        return move.level if level and move and move.level != level else None

    @property
    def can_undo(self) -> bool:
        return not self.finished and self._history.can_undo(self.record)

    def undo(self) -> None:
        if self.can_undo:
            self.standing_passes.clear()
            self._jump_to(self._history.undo(self.record))

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    def redo(self) -> None:
        if self.can_redo:
            self._jump_to(self._history.redo(self.record))

    def _jump_to(self, record: DealRecord) -> None:
        self.jumps += 1
        self._privacy.visitor = None
        self._commit(self.match.with_last_deal(record))

    # Other changes

    def deal_next(self) -> None:
        match = (
            self.match
            if self.match.seed is not None
            else replace(self.match, seed=fresh_number(self.match.phones))
        )
        match = match.with_next_deal()
        self._history = UndoHistory()
        self._privacy.cover()
        self._commit(match.with_last_deal(_played_now(match.deals[-1])))

    def change(self, match: Match) -> None:
        """Go on with this match, which is ours after some of `record.changes`."""
        if match == self.match:
            return
        if match.deals[-1] != self.record:
            self._history.forget_redo()
        new_takeovers = match.deals[-1].takeovers[len(self.record.takeovers) :]
        kept = {*match.humans} & {*self.humans} - {each.seat for each in new_takeovers}
        if kept != {*self.humans, *match.humans}:
            # A seat has changed hands, and its last player's choices go with them.
            self._privacy.cover()
            self.standing_passes &= kept
            self._history.keep_only(kept)
            self.jumps += 1
        self._commit(match)

    @property
    def may_have_hint(self) -> bool:
        return self.viewer is not None and self.match.seats[self.viewer].hints

    def mark_assisted(self, seats: Collection[int], deal: int = -1) -> None:
        """Writes in the match that these seats' players had help in a deal. A mark is never removed."""
        deals = list(self.match.deals)
        if not deals[deal].assisted.issuperset(seats):
            deals[deal] = deals[deal].with_assisted(seats)
            self._commit(replace(self.match, deals=tuple(deals)))

    def _commit(self, match: Match) -> None:
        record = match.deals[-1]
        if match.open_hands and len(match.humans) > 1 and record.state.turn is not None:
            match = match.with_last_deal(record.with_assisted(match.humans))
        self.position += not self.match.deals or record.state is not self._deal
        self.match = replace(match, updated=time.time(), ignored=())
        self._privacy.follow(self.match)
        if self.file:
            self.file.save(self.match)
