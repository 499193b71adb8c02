"""Changes to the table as they are being thought over. Nothing happens until they are applied."""

from dataclasses import dataclass, replace
from itertools import chain, repeat

from president_gui.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from president_gui.record import changes
from president_gui.record.match import Match, Seat, Upcoming, identities
from president_gui.record.names import UNNAMED_ALONE, is_unnamed, name_key, shown_name
from president_gui.session.lineup import free_name, is_stock_name, name_problem
from president_gui.text import Message, later, together

_LEAVERS_BOT = "medium"


@dataclass(eq=False)
class Entry:
    """Someone at the table, or about to join it."""

    name: str
    bot: str | None
    hints: bool = True
    seat: int | None = None  # None for a newcomer
    leaving: bool = False
    after: int | None = None  # the seat that a newcomer sits after; None for the last
    takes_over: bool | None = None  # whether a new name is someone else's; None until the player has said


class TableDraft:
    def __init__(self, match: Match) -> None:
        joining, leaving, rules, after = match.upcoming
        self.entries = [
            Entry(one.name, one.bot, one.hints, seat, seat in leaving) for seat, one in enumerate(match.seats)
        ] + [
            Entry(one.name, one.bot, one.hints, after=place)
            for one, place in zip(joining, chain(after, repeat(None)), strict=False)
        ]
        self.rules = rules or match.rules
        self.quick_passes, self.titles = match.quick_passes, match.titles
        self._match = match

    @property
    def next_players(self) -> int:
        return sum(not entry.leaving for entry in self.entries)

    @property
    def people(self) -> int:
        return sum(entry.bot is None for entry in self.entries)

    def add(self) -> Entry:
        self.entries.append(entry := Entry("", None))
        entry.name = self._free_name(entry)
        self._name_the_nameless()
        return entry

    def neighbour(self, newcomer: Entry) -> Entry:
        """Whom they will sit after."""
        return self.entries[self._match.players - 1 if newcomer.after is None else newcomer.after]

    def move_along(self, newcomer: Entry) -> None:
        newcomer.after = (self.entries.index(self.neighbour(newcomer)) + 1) % self._match.players

    def toggle_leaving(self, entry: Entry) -> None:
        if entry.seat is None:
            self.entries.remove(entry)
            self._name_the_nameless()
            return
        entry.leaving = not entry.leaving
        # The table must not wait at the cover of someone who has gone.
        if self._is_person_with_cards(entry.seat):
            self.set_bot(entry, (entry.bot or _LEAVERS_BOT) if entry.leaving else None)

    def _is_person_with_cards(self, seat: int) -> bool:
        deals = self._match.deals
        return bool(deals) and seat in deals[-1].people and deals[-1].state.table.places[seat] is None

    def set_bot(self, entry: Entry, bot: str | None) -> None:
        changes_kind, entry.bot = (entry.bot is None) != (bot is None), bot
        if changes_kind and entry.seat is None and is_stock_name(entry.name):
            entry.name = self._free_name(entry)
        self._name_the_nameless()

    def _free_name(self, entry: Entry) -> str:
        """Never that of someone who has left, whose points it would inherit."""
        taken = (
            {seat.name for deal in self._match.deals for seat in deal.seats} if entry.seat is None else set()
        )
        taken.update(other.name for other in self.entries)
        return free_name(entry.bot is not None and entry.seat is None, self.entries.index(entry), taken)

    def _name_the_nameless(self) -> None:
        """Only someone who plays alone can be called "You"."""
        first = self._match.deals[0].seats if self._match.deals else self._match.seats
        began_alone = {identities(first)[at] for at, one in enumerate(first) if one.name == UNNAMED_ALONE}
        for entry in self.entries:
            alone = entry.bot is None and self.people == 1
            player = None if entry.seat is None else identities(self._match.seats)[entry.seat]
            if entry.name == UNNAMED_ALONE and not alone:
                entry.name = self._free_name(entry)
            elif alone and player in began_alone and is_unnamed(entry.name):
                entry.name = UNNAMED_ALONE

    def problem(self) -> tuple[Message, Entry | None] | None:
        """Why these changes cannot be made, and whose name is at fault if that is the reason."""
        if self.next_players < MIN_PLAYERS:
            return later("President needs at least two players. Add someone, or let a bot play on."), None
        if self.next_players > MAX_PLAYERS:
            return later("President is for at most eight players. Someone has to leave first."), None
        # A file from elsewhere may hold any names, so only new ones are checked.
        checked = [at for at, entry in enumerate(self.entries) if self._is_renamed(entry)]
        problem = name_problem([Seat(entry.name, entry.bot) for entry in self.entries], checked)
        return (problem[0], self.entries[problem[1]]) if problem else None

    def _is_renamed(self, entry: Entry) -> bool:
        return entry.seat is None or entry.name != self._match.seats[entry.seat].name

    def _is_another_name(self, entry: Entry, seat: int) -> bool:
        """Whether the name has really changed, by the player's typing, since play began."""
        old, new = self._match.seats[seat].name, entry.name
        played = any(deal.actions for deal in self._match.deals)
        return played and name_key(old) != name_key(new) and not is_unnamed(new)

    def _changes_kind(self, entry: Entry, seat: int) -> bool:
        return (entry.bot is None) != (self._match.seats[seat].bot is None)

    def unexplained(self) -> Entry | None:
        """A person's seat with a new name, which may be a correction or someone else. The player must say."""
        match = self._match
        for seat, entry in enumerate(self.entries[: match.players]):
            in_doubt = self._is_another_name(entry, seat) and not self._changes_kind(entry, seat)
            persons = seat in match.humans or (in_doubt and seat in match.deals[-1].people)
            if in_doubt and persons and not is_unnamed(match.seats[seat].name) and entry.takes_over is None:
                return entry
        return None

    def leaving_notice(self, entry: Entry) -> Message | None:
        """What leaving means for this player."""
        match, name = self._match, shown_name(entry.name)
        if entry.seat is None or not entry.leaving:
            return None
        bot = gives_up = None
        if entry.bot and self._is_person_with_cards(entry.seat):
            bot = later("A bot plays the rest of this deal for {name}.", name=name)
        if match.goal.scored and match.winner is None:
            gives_up = (
                later("{name} gives up the match, unless this deal decides it.", name=name)
                if len(match.deals) > len(match.results)
                else later("By leaving, {name} gives up the match.", name=name)
            )
        return Message(together, gives_up, bot) if gives_up or bot else None

    def applied(self) -> Match:
        match = replace(self._match, quick_passes=self.quick_passes, titles=self.titles)
        for seat, entry in enumerate(self.entries[: match.players]):
            if self._is_another_name(entry, seat) and (entry.takes_over or self._changes_kind(entry, seat)):
                match = changes.taken_over(match, seat, entry.bot, entry.name)
            elif self._is_renamed(entry):
                match = changes.renamed(match, seat, entry.name)
            match = changes.with_hints(changes.taken_over(match, seat, entry.bot), seat, entry.hints)
        joining = tuple(Seat(entry.name, entry.bot, entry.hints) for entry in self.entries[match.players :])
        leaving = frozenset(seat for seat, entry in enumerate(self.entries) if entry.leaving)
        after = tuple(self.entries.index(self.neighbour(entry)) for entry in self.entries[match.players :])
        chosen = any(place != match.players - 1 for place in after)
        return changes.with_upcoming(match, Upcoming(joining, leaving, self.rules, after if chosen else ()))
