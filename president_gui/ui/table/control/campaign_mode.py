"""A match on the road to the palace, with its stars and its rivals' remarks."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from president_gui.engine.events import (
    Cleared,
    DealOver,
    Dealt,
    Event,
    Fell,
    Locked,
    Passed,
    Played,
    Revolution,
    WentOut,
)
from president_gui.engine.ladder import TOP
from president_gui.engine.view import View
from president_gui.record.campaign import FEAT, PLAYER, Venue, goals_of, stars_of
from president_gui.record.match import Match
from president_gui.storage.library import MatchFile
from president_gui.text import Message, later
from president_gui.text.banter import LINES
from president_gui.text.formats import out_of
from president_gui.text.goals import deal_text
from president_gui.text.spoken import labelled
from president_gui.ui.animation import timing
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.table.control.match_mode import MatchMode

_QUIET = 30  # events after a remark, before a rival's habit gets another


class Remark(NamedTuple):
    seat: int
    line: Message


def _wins_a_pile(event: Event, before: Event) -> bool:
    return isinstance(event, Cleared) and event.leader == event.seat


def _passes(event: Event, before: Event) -> bool:
    return isinstance(event, Passed)


def _answers(event: Event, before: Event) -> bool:
    return isinstance(event, Played) and isinstance(before, Played)


# Which of a rival's own events they remark on, given the one before it.
_IN_CHARACTER: dict[str, Callable[[Event, Event], bool]] = {
    "Clover": _answers,
    "Wren": lambda event, _: isinstance(event, Played) and event.rank >= TOP - 1,
    "Otto": lambda event, _: isinstance(event, Played) and event.play.kind == "set" and len(event.cards) > 1,
    "Maple": _wins_a_pile,
    "Flint": _passes,
    "Reed": _passes,
    "Ines": _answers,
    "Juniper": _wins_a_pile,
    "Basil": _passes,
}


class Banter:
    """Chooses remarks from the events that everyone sees, and never the same one twice."""

    def __init__(self, rivals: Sequence[str]) -> None:
        self._names = dict(enumerate(rivals, PLAYER + 1))
        self._said: set[Remark] = set()
        self._quiet_for = 0

    def hear(self, event: Event, before: Event) -> Remark | None:
        self._quiet_for += 1
        remark = next((each for each in self._candidates(event, before) if each not in self._said), None)
        if remark:
            self._said.add(remark)
            self._quiet_for = 0
        return remark

    def _candidates(self, event: Event, before: Event) -> Iterator[Remark]:
        lines = {seat: LINES[name] for seat, name in self._names.items()}
        seat = event.finish_order[-1] if isinstance(event, DealOver) else getattr(event, "seat", PLAYER)
        first = isinstance(event, WentOut) and event.place == 0
        bold = isinstance(event, Revolution | Locked) or (
            isinstance(event, Cleared) and event.cause != "unbeaten"
        )
        if isinstance(event, Dealt):
            yield from (Remark(seat, each.hello) for seat, each in reversed(lines.items()))
        elif seat == PLAYER and first:
            yield from (Remark(seat, each.praise) for seat, each in lines.items())
        elif seat == PLAYER:
            surprised = bold and self._quiet_for > _QUIET // 3
            yield from (Remark(seat, each.surprise) for seat, each in lines.items() if surprised)
        elif first:
            yield Remark(seat, lines[seat].first)
        elif isinstance(event, Fell | DealOver):
            yield Remark(seat, lines[seat].last)
        elif self._quiet_for > _QUIET and _IN_CHARACTER[self._names[seat]](event, before):
            yield from (Remark(seat, line) for line in (lines[seat].habit, lines[seat].habit_again))


class Goal(NamedTuple):
    name: Message
    won: bool
    so_far: str = ""  # of a feat that is counted


class CampaignMode(MatchMode):
    table_can_change = False

    def __init__(
        self, services: Services, go: Navigator, match: Match, file: MatchFile, venue: Venue
    ) -> None:
        super().__init__(services, go, match, file)
        self.venue, self.felt = venue, venue.id
        self.bubble: Remark | None = None
        self._bubble_until = 0.0
        self._banter = Banter(venue.rivals)
        self._heard = (0, 0)  # the deal, and how many of its events
        for number, deal in enumerate(match.deals):  # a resumed match remembers what has been said
            self._listen(number, deal.state.events if deal.actions else ())
        self._judged = self.session.match
        self.goals = self._goals()

    def heading(self) -> tuple[str, str]:
        return str(self.venue.name), deal_text(self.venue.goal, len(self.session.match.deals))

    def footnote(self) -> list[Message]:
        return [self._problem or later("Your match is saved as you play.")]

    def _goals(self) -> list[Goal]:
        stars, feat = stars_of(self._judged), self.venue.feat
        goals = [Goal(name, star in stars) for star, name in enumerate(goals_of(self.venue))]
        if feat.needed > 1 and FEAT not in stars:
            goals[FEAT] = goals[FEAT]._replace(so_far=out_of(feat.count(self._judged), feat.needed))
        return goals

    def update(self, caught_up: bool) -> bool:
        before = self.goals
        if caught_up and self._judged is not self.session.match:
            self._judged = self.session.match
            self.goals = self._goals()
        if self.goals[FEAT].won and not before[FEAT].won:
            self.services.play_sound("crown")
            self.services.toast.show(later("You have won a star: {feat}", feat=self.venue.feat.name))
        return super().update(caught_up) or self.goals != before

    def _listen(self, deal: int, events: Sequence[Event]) -> Remark | None:
        """The last remark about any events that are new."""
        start, remark = self._heard[1] if deal == self._heard[0] else 0, None
        for at in range(start, len(events)):
            remark = self._banter.hear(events[at], events[at - 1]) or remark
        self._heard = deal, len(events)
        return remark

    def watch(self, shown: View) -> bool:
        services, before = self.services, self.bubble
        remark = self._listen(self.session.deal_number, shown.events)
        if remark and services.settings.rivals_talk:
            self.bubble, self._bubble_until = remark, services.now + timing.BUBBLE
            services.speech.announce(Message(labelled, self.session.names[remark.seat], remark.line), True)
        elif services.now >= self._bubble_until:
            self.bubble = None
        return self.bubble != before
