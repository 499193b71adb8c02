"""What a table is being used for (a match, practice or an exercise), and the keys that all of them share."""

from abc import ABC, abstractmethod
from functools import partial

from president_gui.engine.choices import suits_matter
from president_gui.engine.view import View
from president_gui.record.match import Match
from president_gui.session.live import Session
from president_gui.storage.settings import SPEEDS
from president_gui.text import Message, later, say
from president_gui.ui import commands
from president_gui.ui.commands import Offers, Run
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import clamp
from president_gui.ui.table.control.hints import Hints
from president_gui.ui.table.control.prompt import Ended

_SPEED_SET = {
    "slow": later("The speed is now slow."),
    "normal": later("The speed is now normal."),
    "fast": later("The speed is now fast."),
    "instant": later("The speed is now instant."),
}


def preference_offers(services: Services) -> Offers:
    def change_speed(way: int) -> None:
        services.set_speed(SPEEDS[int(clamp(SPEEDS.index(services.speed) + way, 0, len(SPEEDS) - 1))])
        services.toast.show(str(_SPEED_SET[services.speed]))

    def mute() -> None:
        services.store.update(muted=not services.settings.muted)
        services.toast.show(say("The sound is off.") if services.settings.muted else say("The sound is on."))

    return {
        commands.FASTER: partial(change_speed, 1),
        commands.SLOWER: partial(change_speed, -1),
        commands.MUTE: mute,
    }


class Mode(ABC):
    """A mode changes only its session, and the table follows. `shown` is what the table has reached."""

    pace = 1.0
    deals_in_view = False  # a deal that nobody has played in yet is seen being dealt
    has_undo = False
    felt: str | None = None  # instead of the player's own
    coached = False  # a coach is always talking, and needs room

    def __init__(self, services: Services, go: Navigator, session: Session, hints: Hints | None) -> None:
        self.services = services
        self.go = go
        self.session = session
        self.hints = hints
        self._teaching: Message | None = None
        self.not_saving = False

    @property
    def teaching(self) -> str:
        """What the coach is saying."""
        return str(self._teaching or "")

    @property
    def auto_pass(self) -> bool:
        return self.services.settings.auto_pass

    @property
    def shows_tracker(self) -> bool:
        return self.services.settings.tracker

    @abstractmethod
    def heading(self) -> tuple[str, str]:
        """A title and a subtitle."""

    @abstractmethod
    def tools(self, shown: View) -> Offers:
        """The commands that have a button at the top, in order, after Hint."""

    @abstractmethod
    def ending(self) -> Ended: ...

    def opened(self) -> None:  # noqa: B027 (optional)
        """The table is on the screen."""

    def on_ended(self) -> None:  # noqa: B027 (optional)
        """Play has ended and the table has shown it."""

    def points(self, shown: View) -> tuple[int, ...] | None:
        return None

    def update(self, caught_up: bool) -> bool:
        """True if the picture changes."""
        return False

    def watch(self, shown: View) -> bool:
        """Called in every frame with what the table has reached. True if the picture changes."""
        return False

    def more(self, shown: View) -> Offers:
        """The commands that have a key, and a button in the menu if this mode has one."""
        session, services = self.session, self.services
        offers: Offers = {commands.REDO: session.redo if self.has_undo and session.can_redo else None}
        if session.humans and suits_matter(shown.rules):
            offers[commands.SORT] = lambda: services.store.update(by_suit=not services.settings.by_suit)
        return offers | {
            commands.TRACKER: self.toggle_tracker,
            commands.LOG: lambda: self.go.log(shown, session.names, session.match.titles),
            commands.RULES: lambda: self.show_rules(shown),
        }

    def toggle_tracker(self) -> None:
        self.services.store.update(tracker=not self.services.settings.tracker)

    def footnote(self) -> list[Message]:
        """Under the menu."""
        return []

    def ended_match(self, shown: View) -> Match | None:
        """The match, if the menu is to offer its last deal again."""
        return None

    def menu(self, shown: View) -> None:
        if self.session.hot_seat:
            self.session.hide_hand()
            shown = self.session.view
        at_the_top = self.tools(shown)
        tools = {command: run for command, run in self.more(shown).items() if command not in at_the_top}
        self.go.pause(self.footnote(), tools, self.ended_match(shown))

    def undo_offer(self) -> Offers:
        session = self.session

        def undo() -> None:
            before = session.record.assisted
            session.undo()
            if session.file and session.turn is not None and session.turn in session.record.assisted - before:
                self.services.toast.show(unrated_notice(session, session.turn))

        return {commands.UNDO: undo if session.can_undo else None} if self.has_undo and session.humans else {}

    def seat_action(self, seat: int) -> Run | None:
        """What a click on a player does."""
        return None

    def show_rules(self, shown: View) -> None:
        self.go.rules(shown.rules, shown.table.reversed, self.session.match.titles, shown.table.players)

    def leave(self, shown: View) -> None:
        """Esc, with nothing selected."""
        self.go.back()


def unrated_notice(session: Session, seat: int) -> str:
    if session.hot_seat:
        return say(
            "With a hint or an undo, this deal does not count for the rating of {name}.",
            name=session.names[seat],
        )
    return say("With a hint or an undo, this deal does not count for your rating.")
