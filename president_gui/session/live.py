"""A match being played: who may look, what is saved, and undo."""

import time
from dataclasses import replace

from president_gui.engine import legality
from president_gui.engine.actions import PASS, Action
from president_gui.engine.deal import Deal
from president_gui.engine.view import View
from president_gui.record.match import DealRecord, Match, everybody
from president_gui.session.controllers import Bot, Controller, Human, Script, controller_of
from president_gui.session.lineup import fresh_number
from president_gui.session.opponents import Opponents
from president_gui.session.worker import Worker
from president_gui.storage.library.match_file import MatchFile
from president_gui.text import Message
from president_gui.text.refusals import explain


def _played_now(record: DealRecord) -> DealRecord:
    return replace(record, played=round(time.time(), 3))


class Session:
    """The table learns about cards only through `view`, which shows one hand at most."""

    def __init__(
        self,
        match: Match,
        file: MatchFile | None,
        worker: Worker,
        controllers: list[Controller] | None = None,
    ) -> None:
        """Without a file nothing is saved, and undo stops at the position it was given."""
        self.match = match
        self.file = file
        self.controllers: list[Controller] = controllers or [controller_of(seat) for seat in match.seats]
        self.jumps = 0  # how often the position has gone anywhere but forward
        self.opponents = Opponents(worker)
        self.standing_passes: set[int] = set()  # seats that pass until this pile clears
        self._revealed: int | None = None
        self._undone: list[DealRecord] = []
        self._decisions: dict[int, int] = {}  # the actions that can be undone, and whose they are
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
        return tuple(seat for seat, each in enumerate(self.controllers) if isinstance(each, Human))

    @property
    def hot_seat(self) -> bool:
        return len(self.humans) > 1

    @property
    def lone_human(self) -> int | None:
        return self.humans[0] if len(self.humans) == 1 else None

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

    def waits_for_cover(self, auto_pass: bool) -> bool:
        """Whether a human has to take the computer before play can go on."""
        return self.turn in self.humans and self.turn != self.viewer and not self.passes_itself(auto_pass)

    def reveal(self) -> None:
        if self.turn in self.humans:
            self._revealed = self.turn
            # Whoever had the computer has handed it on, and their move stands.
            self._decisions = {index: seat for index, seat in self._decisions.items() if seat == self.turn}

    def put_down(self) -> None:
        """Whoever picks the computer up again may be someone else."""
        if self.hot_seat:
            self._revealed = None
            self.jumps += 1

    def passes_itself(self, auto_pass: bool) -> bool:
        """Whether the human whose turn it is passes without being asked."""
        if self.turn not in self.humans:
            return False
        return self.turn in self.standing_passes or (auto_pass and self._must_pass(self._deal))

    def _must_pass(self, deal: Deal) -> bool:
        if deal.turn is None or not deal.table.pile:
            return False
        if not self.hot_seat:
            return deal.legal_actions() == (PASS,)
        # Others are watching, so use only what they know too: the cards not yet played and the hand's size.
        unplayed = tuple(sorted(card for hand in deal.hands for card in hand))
        held = deal.table.counts[deal.turn]
        return not any(
            0 < len(action.cards) <= held for action in legality.legal_actions(deal.table, unplayed)
        )

    def automatic_action(self) -> Action | None:
        """The move of the bot or script whose turn it is, or None while it thinks."""
        match None if self.turn is None else self.controllers[self.turn]:
            case Bot(level):
                return self.opponents.answer(self.match, level)
            case Script(next_action):
                return next_action()
        return None

    def objection(self, action: Action) -> Message | None:
        """Why the viewer may not do this, or None if they may."""
        refusal = self.view.refusal(action)
        return None if refusal is None else explain(refusal)

    def act(self, action: Action) -> None:
        if self.turn in self.humans:
            self._undone.clear()
        self._note_decision(self._deal, len(self._record.actions))
        record = self._record.after(action)
        # Once the humans are out their result stands, however much later the bots finish.
        self._commit(self.match.with_last_deal(record if self.humans_are_out else _played_now(record)))
        if not self._deal.table.pile or self.turn is None:
            self.standing_passes.clear()

    def deal_next(self) -> None:
        match = self.match if self.match.seed is not None else replace(self.match, seed=fresh_number())
        self._undone.clear()
        self._decisions.clear()
        match = match.with_next_deal()
        self._commit(match.with_last_deal(_played_now(match.deals[-1])))

    def mark_assisted(self) -> None:
        if not self._record.assisted:
            self._assist(self._record)

    def _recall_decisions(self) -> None:
        """A file does not mark standing passes, so a seat's passes in a row on a pile are one decision."""
        for index, (deal, action) in enumerate(
            zip(self._record.positions(), self._record.actions, strict=False)
        ):
            if not deal.table.pile:
                self.standing_passes.clear()
            elif action != PASS:
                self.standing_passes -= {deal.turn}
            self._note_decision(deal, index)
            if action == PASS and deal.table.pile and deal.turn is not None and index in self._decisions:
                self.standing_passes.add(deal.turn)
        self.standing_passes.clear()

    def _note_decision(self, deal: Deal, index: int) -> None:
        asked = deal.turn in self.humans and deal.turn not in self.standing_passes
        if deal.turn is not None and asked and not self._must_pass(deal):
            self._decisions[index] = deal.turn
        else:
            self._decisions.pop(index, None)

    def _undo_point(self) -> int | None:
        """How many actions remain after taking back the last real decision of a human."""
        played = len(self._record.actions)
        point = max((index for index in self._decisions if index < played), default=None)
        # In hot-seat, going back past another seat's move would keep what that move gave away.
        return None if self.turn is None or (self.hot_seat and point != played - 1) else point

    @property
    def can_undo(self) -> bool:
        return self._undo_point() is not None

    def undo(self) -> None:
        if (point := self._undo_point()) is not None:
            self._undone.append(self._record)
            self.standing_passes.clear()
            self._show(self._record.rewound(point))

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        if self._undone:
            self._show(self._undone.pop())

    def _show(self, record: DealRecord) -> None:
        self.jumps += 1
        self._assist(record)

    def _assist(self, record: DealRecord) -> None:
        self._commit(self.match.with_last_deal(replace(record, assisted=everybody(record.seats))))

    def _commit(self, match: Match) -> None:
        self.match = replace(match, updated=time.time(), ignored=())
        if self.turn != self._revealed:
            self._revealed = None
        if self.file:
            self.file.save(self.match)
