"""A match being played: who may look, what is saved, and undo."""

import math
import time
from collections.abc import Iterable
from concurrent.futures import Executor
from dataclasses import replace
from functools import lru_cache

from president_gui.engine import legality
from president_gui.engine.actions import PASS, Action
from president_gui.engine.cards import Cards
from president_gui.engine.deal import Deal
from president_gui.engine.table import Table
from president_gui.engine.view import View
from president_gui.record.match import DealRecord, Match
from president_gui.session.controllers import Bot, Controller, Human, Script, controller_of
from president_gui.session.decisions import Decisions
from president_gui.session.lineup import fresh_number
from president_gui.session.opponents import Opponents
from president_gui.storage.library.match_file import MatchFile
from president_gui.text import Message
from president_gui.text.refusals import explain


def _played_now(record: DealRecord) -> DealRecord:
    return replace(record, played=round(time.time(), 3))


def _assisted(record: DealRecord, seats: Iterable[int | None]) -> DealRecord:
    return replace(record, assisted=record.assisted.union(seat for seat in seats if seat is not None))


@lru_cache(maxsize=1)
def _fewest_to_answer(table: Table, cards: Cards) -> float:
    """It is asked many times in each frame, and may be of most of the deck."""
    sizes = (len(action.cards) for action in legality.legal_actions(table, cards) if action.cards)
    return min(sizes, default=math.inf)


class Session:
    """The table learns about cards only through `view`, which shows one hand at most."""

    def __init__(
        self,
        match: Match,
        file: MatchFile | None,
        worker: Executor,
        controllers: list[Controller] | None = None,
    ) -> None:
        """Without a file nothing is saved, and undo stops at the position it was given."""
        self.match = match
        self.file = file
        self.controllers: list[Controller] = controllers or [controller_of(seat) for seat in match.seats]
        self._scripted = controllers is not None
        self._humans: tuple[list[Controller], tuple[int, ...]] = [], ()
        self.jumps = 0  # how often the position has gone anywhere but forward
        self.opponents = Opponents(worker)
        self.standing_passes: set[int] = set()  # seats that pass until this pile clears
        self.visitor: int | None = None  # who has asked to see their cards out of turn; play waits for them
        self._revealed: int | None = None
        self._holder: int | None = None  # who has the computer, as far as anyone can tell
        self._decisions = Decisions()
        self._view: tuple[Deal, View] | None = None
        if not match.deals:
            self.deal_next()
        elif file and not self.hot_seat:
            self._recall_decisions()

    @property
    def _record(self) -> DealRecord:
        return self.match.deals[-1]

    @property
    def _deal(self) -> Deal:
        return self._record.state

    @property
    def turn(self) -> int | None:
        return self._deal.turn

    @property
    def finished(self) -> bool:
        """Whether there is nothing more to play on this table."""
        return self.turn is None

    @property
    def untouched(self) -> bool:
        """Whether nobody has acted in this deal yet."""
        return not self._record.actions

    @property
    def deal_number(self) -> int:
        return len(self.match.deals) - 1

    @property
    def names(self) -> tuple[str, ...]:
        return self.match.shown_names

    @property
    def humans(self) -> tuple[int, ...]:
        if self._humans[0] != self.controllers:  # asked many times in each frame
            seats = (seat for seat, each in enumerate(self.controllers) if isinstance(each, Human))
            self._humans = list(self.controllers), tuple(seats)
        return self._humans[1]

    @property
    def _people(self) -> tuple[int, ...]:
        return () if self._scripted else self._record.people

    @property
    def hot_seat(self) -> bool:
        """Whether more than one person has had a seat in this deal, and so may be watching."""
        return len({*self.humans, *self._people}) > 1

    @property
    def lone_human(self) -> int | None:
        humans = self.humans
        return humans[0] if len(humans) == 1 else None

    @property
    def viewer(self) -> int | None:
        """Whose hand may be on the screen."""
        return self._revealed if self.hot_seat else self.lone_human

    @property
    def view(self) -> View:
        if self._view is None or self._view[0] is not self._deal or self._view[1].seat != self.viewer:
            self._view = self._deal, self._deal.view(self.viewer)
        return self._view[1]

    def view_as_dealt(self) -> View:
        return self._deal.view_as_dealt(self.viewer)

    @property
    def humans_are_out(self) -> bool:
        return self.turn is not None and all(self._deal.table.places[s] is not None for s in self.humans)

    @property
    def may_have_hint(self) -> bool:
        return self.viewer is not None and self.match.seats[self.viewer].hints

    def cover_for(self, auto_pass: bool) -> int | None:
        """Who has to take the computer before anything else can happen, if anyone."""
        if self.visitor is not None:
            return None if self.visitor == self._revealed else self.visitor
        return self.turn if self._awaited(auto_pass) and not self._needs_no_cover else None

    def _awaited(self, auto_pass: bool) -> bool:
        return self.turn in self.humans and self.turn != self.viewer and not self.passes_itself(auto_pass)

    @property
    def _needs_no_cover(self) -> bool:
        return self.match.open_hands or self.turn == self._holder

    def reveal_if_uncovered(self, auto_pass: bool) -> None:
        """The turn has come to someone who needs no cover, such as the person who still has the computer."""
        if self.visitor is None and self._awaited(auto_pass) and self._needs_no_cover:
            self.reveal()

    def reveal(self) -> None:
        seat = self.turn if self.visitor is None else self.visitor
        if seat is None or seat not in self.humans:
            return
        self._revealed = self._holder = seat
        if not self.match.open_hands:
            # Whoever had the computer has handed it on, and their move stands.
            self._decisions.keep_only([seat])
            if seat != self.turn:
                self._decisions.undone.clear()

    def put_down(self) -> None:
        """Whoever picks the computer up again may be someone else."""
        if self.hot_seat and (self.visitor is not None or not self.match.open_hands):
            self._revealed = self._holder = self.visitor = None
            self.jumps += 1

    @property
    def may_look(self) -> tuple[int, ...]:
        """The people who can ask to see their cards."""
        playing = self.hot_seat and not self.finished
        return tuple(seat for seat in self.humans if playing and self._deal.table.counts[seat])

    def ask_to_look(self, seat: int) -> None:
        if seat in self.may_look:
            self.put_down()
            self.visitor = None if seat == self.turn else seat
            if self.match.open_hands:
                self.jumps += 1
                self.reveal()

    @property
    def may_pass_unseen(self) -> bool:
        """Whether the cover offers Pass. The hand plays no part in this."""
        return self.visitor is None and self.turn in self.humans and PASS in self._deal.legal_actions()

    def pass_unseen(self) -> None:
        """Anyone may have pressed it, so nobody knows any longer who has the computer."""
        self._revealed = self._holder = None
        self.act(PASS)

    def passes_itself(self, auto_pass: bool) -> bool:
        """Whether the human whose turn it is passes without being asked."""
        if self.turn not in self.humans:
            return False
        unasked = auto_pass or (self.hot_seat and self.match.quick_passes)
        return self.turn in self.standing_passes or (unasked and self._must_pass(self._deal))

    def _must_pass(self, deal: Deal) -> bool:
        if deal.turn is None or not deal.table.pile:
            return False
        if not self.hot_seat or self.match.quick_passes or self.match.open_hands:
            return deal.legal_actions() == (PASS,)
        # Others are watching, so use only what they know too: the cards not yet played and the hand's size.
        unplayed = tuple(sorted(card for hand in deal.hands for card in hand))
        return _fewest_to_answer(deal.table, unplayed) > deal.table.counts[deal.turn]

    def automatic_action(self) -> Action | None:
        """The move of the bot or script whose turn it is, or None while it thinks."""
        match None if self.turn is None else self.controllers[self.turn]:
            case Bot(level):
                move = self.opponents.answer(self.match, level)
                return move.action if move else None
            case Script(next_action):
                return next_action()
        return None

    def objection(self, action: Action) -> Message | None:
        """Why the viewer may not do this, or None if they may."""
        refusal = self.view.refusal(action)
        return None if refusal is None else explain(refusal)

    def act(self, action: Action) -> None:
        if self.turn in self.humans:
            self._decisions.undone.clear()
        self._note_decision(self._deal, len(self._record.actions))
        record = self._record.after(action)
        # Once the humans are out their result stands, however much later the bots finish.
        self._commit(self.match.with_last_deal(record if self.humans_are_out else _played_now(record)))
        if not self._deal.table.pile or self.turn is None:
            self.standing_passes.clear()

    def deal_next(self) -> None:
        match = self.match if self.match.seed is not None else replace(self.match, seed=fresh_number())
        match = match.with_next_deal()
        self.controllers = [controller_of(seat) for seat in match.seats]
        self._decisions = Decisions()
        self._revealed = self._holder = self.visitor = None
        self._commit(match.with_last_deal(_played_now(match.deals[-1])))

    def change(self, match: Match) -> None:
        """Go on with this match, which is ours after some of `record.changes`."""
        if match == self.match:
            return
        people, began = self.humans, self._record.seats
        seen = self._record.people
        if match.deals[-1] != self._record:
            self._decisions.undone.clear()
        self.controllers = [controller_of(seat) for seat in match.seats]
        if self.humans != people:
            self._revealed = self._holder = self.visitor = None
            self.standing_passes &= set(self.humans)
            self._decisions.keep_only(self.humans)
            self.jumps += 1
        # Nobody can tell whether it is a newcomer who has a bot's cards, or a player who wants to see them.
        borrowed = [seat for seat in {*people} ^ {*self.humans} if began[seat].bot and not self.finished]
        if borrowed:
            newcomer = len(people) > 1 and all(seat in self.humans for seat in borrowed)
            match = match.with_last_deal(_assisted(match.deals[-1], [*borrowed, *(() if newcomer else seen)]))
        self._commit(match)

    def is_assisted(self, seat: int | None) -> bool:
        return seat in self._record.assisted

    def mark_assisted(self) -> None:
        """The player on turn has had a hint."""
        if self.turn is not None and not self.is_assisted(self.turn):
            self._commit(self.match.with_last_deal(_assisted(self._record, [self.turn])))

    def _recall_decisions(self) -> None:
        """A file does not mark standing passes, so a seat's passes in a row on a pile are one decision."""
        record = self._record
        since = record.takeovers[-1].action if record.takeovers else 0
        for index, (deal, action) in list(enumerate(zip(record.positions(), record.actions, strict=False)))[
            since:
        ]:
            if not deal.table.pile:
                self.standing_passes.clear()
            elif action != PASS:
                self.standing_passes -= {deal.turn}
            decided = self._note_decision(deal, index)
            if action == PASS and deal.table.pile and deal.turn is not None and decided:
                self.standing_passes.add(deal.turn)
        self.standing_passes.clear()

    def _note_decision(self, deal: Deal, index: int) -> bool:
        asked = deal.turn in self.humans and deal.turn not in self.standing_passes
        decided = asked and not self._must_pass(deal)
        self._decisions.note(index, deal.turn if decided else None)
        return decided

    def _undo_point(self) -> int | None:
        """How many actions remain after taking back the last real decision of a human."""
        return None if self.finished else self._decisions.last(len(self._record.actions))

    @property
    def can_undo(self) -> bool:
        return self._undo_point() is not None

    def undo(self) -> None:
        """It marks as assisted the player whose move it takes back."""
        if (point := self._undo_point()) is not None:
            record = self._record
            self._decisions.undone.append(record)
            self.standing_passes.clear()
            # Whoever has a seat now keeps it.
            takeovers = tuple(each._replace(action=min(each.action, point)) for each in record.takeovers)
            earlier = replace(record.rewound(point), takeovers=takeovers)
            self._show(_assisted(earlier, [earlier.state.turn]))

    @property
    def can_redo(self) -> bool:
        return bool(self._decisions.undone)

    def redo(self) -> None:
        if self._decisions.undone:
            self._show(_assisted(self._decisions.undone.pop(), self._record.assisted))

    def _show(self, record: DealRecord) -> None:
        self.jumps += 1
        # With no hand on show, the computer may already be on its way to the next player.
        self._holder, self.visitor = self._revealed, None
        self._commit(self.match.with_last_deal(record))

    def _commit(self, match: Match) -> None:
        if match.open_hands and len(self.humans) > 1 and match.deals[-1].state.turn is not None:
            match = match.with_last_deal(_assisted(match.deals[-1], self.humans))
        self.match = replace(match, updated=time.time(), ignored=())
        stays_on_show = match.open_hands or len(self.humans) == 1
        if self._revealed not in (self.turn, self.visitor) and not stays_on_show:
            self._revealed = None
        if self.file:
            self.file.save(self.match)
