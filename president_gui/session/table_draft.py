"""Changes to the table as they are being thought over. Nothing happens until they are applied."""

from dataclasses import dataclass, replace

from president_gui.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from president_gui.record import changes
from president_gui.record.match import Match, Seat, Upcoming, identities
from president_gui.record.names import UNNAMED_ALONE, is_unnamed, seats_called_you, shown_name
from president_gui.session.lineup import free_name, is_stock_name
from president_gui.text import Message, later


@dataclass(eq=False)
class Entry:
    """Someone at the table, or about to join it."""

    name: str
    bot: str | None
    hints: bool = True
    seat: int | None = None  # None for a newcomer
    leaving: bool = False


class TableDraft:
    def __init__(self, match: Match) -> None:
        joining, leaving, rules = match.upcoming
        self.entries = [
            Entry(one.name, one.bot, one.hints, seat, seat in leaving) for seat, one in enumerate(match.seats)
        ] + [Entry(one.name, one.bot, one.hints) for one in joining]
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

    def toggle_leaving(self, entry: Entry) -> None:
        if entry.seat is None:
            self.entries.remove(entry)
            self._name_the_nameless()
        else:
            entry.leaving = not entry.leaving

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
            return later("President needs at least three players. Add someone, or let a bot play on."), None
        if self.next_players > MAX_PLAYERS:
            return later("President is for at most eight players. Someone has to leave first."), None
        names = [shown_name(entry.name).casefold() for entry in self.entries]
        for at, entry in enumerate(self.entries):
            if entry.seat is not None and entry.name == self._match.seats[entry.seat].name:
                continue  # a file from elsewhere may hold any names
            if not entry.name:
                return later("Give this player a name."), entry
            if names.count(names[at]) > 1:
                twin = shown_name(entry.name)
                return later("Two players are called {name}. Give each a different name.", name=twin), entry
            if seats_called_you([entry.name]) and (entry.bot or self.people > 1):
                return later("The game calls a lone player “You”. Give this player another name."), entry
        return None

    def applied(self) -> Match:
        match = replace(self._match, quick_passes=self.quick_passes, titles=self.titles)
        for seat, entry in enumerate(self.entries[: match.players]):
            if entry.name != match.seats[seat].name:
                match = changes.renamed(match, seat, entry.name)
            match = changes.with_hints(changes.taken_over(match, seat, entry.bot), seat, entry.hints)
        joining = tuple(Seat(entry.name, entry.bot, entry.hints) for entry in self.entries[match.players :])
        leaving = frozenset(seat for seat, entry in enumerate(self.entries) if entry.leaving)
        return changes.with_upcoming(match, Upcoming(joining, leaving, self.rules))
