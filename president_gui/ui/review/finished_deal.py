"""What Replay and Review share."""

from abc import abstractmethod
from dataclasses import replace
from functools import partial

from president_gui.engine.cards import Cards
from president_gui.engine.events import as_seen_by
from president_gui.record.match import Match, identities
from president_gui.text import say, together
from president_gui.text.narration import narrate
from president_gui.ui import commands, theme
from president_gui.ui.commands import Command, Offers
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box, clamp
from president_gui.ui.review.diagram import Diagram, Position
from president_gui.ui.review.move_list import MoveList
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.page import page, page_body

_HEADER_TRIM = 108  # the back button and the spaces


class FinishedDeal(Screen):
    """One finished deal of a match, seen from one seat, and stepped through."""

    key_lists = commands.LOOKING_BACK

    def __init__(
        self, services: Services, go: Navigator, match: Match, deal: int, seat: int | None = None
    ) -> None:
        super().__init__(services, go)
        self.match = match
        self.seat = next(iter(match.deals[deal].people), 0) if seat is None else seat
        self.record = match.deals[deal]
        self.open_hands = False
        self.diagram = Diagram()
        self.open_deal(deal)

    def open_deal(self, deal: int) -> None:
        player = identities(self.record.seats)[self.seat]
        self.deal = deal
        self.record = self.match.deals[deal]
        self.table = self.match.as_of(deal)  # its players and rules, which may differ from deal to deal
        seated = identities(self.record.seats)
        self.seat = next((seat for seat in self.seats if seated[seat] == player), self.seats[0])
        self.positions = self.record.positions()
        self.moves = MoveList()

    @property
    def seats(self) -> tuple[int, ...]:
        """Those that this deal can be seen from."""
        return tuple(range(len(self.record.seats)))

    @property
    @abstractmethod
    def step(self) -> int:
        """Where the player is, from 0 to `last_step`."""

    @property
    @abstractmethod
    def last_step(self) -> int: ...

    @abstractmethod
    def go_to(self, step: int) -> None: ...

    def _destinations(self) -> dict[Command, int]:
        steps = {
            commands.FIRST_MOVE: 0,
            commands.PREVIOUS_MOVE: self.step - 1,
            commands.NEXT_MOVE: self.step + 1,
            commands.LAST_MOVE: self.last_step,
        }
        return {command: int(clamp(step, 0, self.last_step)) for command, step in steps.items()}

    def offers(self) -> Offers:
        """The arrows are offered even at either end, or they would start to move the focus."""
        return {command: partial(self.go_to, step) for command, step in self._destinations().items()}

    def draw_header(self, c: Canvas, heading: str, subtitle: str, actions: list[Button]) -> None:
        """Where the words leave no room, the buttons do without their keys."""
        words = c.measure(heading, theme.HEADING) + c.measure(subtitle) + _HEADER_TRIM
        if words + sum(action.width(c) + theme.GAP for action in actions) > page_body(c.box).w:
            actions = [replace(action, show_key=False) for action in actions]
        page(c, heading, self.back, subtitle, actions)

    def draw_steps(self, c: Canvas, box: Box, middle: Button | None = None) -> None:
        """Back and forward. With a button in the `middle`, also to the first and last moves."""
        buttons = [
            Button.icon_of(command, None if step == self.step else partial(self.go_to, step), "normal")
            for command, step in self._destinations().items()
        ]
        buttons = [*buttons[:2], middle, *buttons[2:]] if middle else buttons[1:3]
        for button, cell in zip(buttons, box.columns(len(buttons), 8), strict=True):
            button.draw(c, cell)

    def arrange(self, box: Box, number: int, raised: Cards = ()) -> None:
        """Put the diagram in a box, at the position before action `number`."""
        position = Position(self.positions[number], self.seat, self.open_hands, raised)
        self.diagram.arrange(box, position, self.services.settings.reduced_motion)

    @property
    def you(self) -> int | None:
        return self.record.people[0] if len(self.record.people) == 1 else None

    @property
    def seen_by(self) -> int | None:
        return None if self.open_hands else self.seat

    def story(self, after: int, sentences: int = 2) -> str:
        """What the action before position `after` did, as far as the viewer may know."""
        events = self.positions[after].events[len(self.positions[after - 1].events) if after else 0 :]
        told = events if self.open_hands else [as_seen_by(event, self.seat) for event in events]
        return together(
            *(
                narrate(event, self.table.shown_names, self.you, self.match.titles)
                for event in told[:sentences]
            )
        )

    def next_seat(self) -> None:
        seats = self.seats
        self.seat = seats[(seats.index(self.seat) + 1) % len(seats)]

    def _toggle_hands(self) -> None:
        self.open_hands = not self.open_hands

    def common_actions(self) -> list[Button]:
        label = say("Hide hands") if self.open_hands else say("Open hands")
        hands = Button.of(commands.OPEN_HANDS, self._toggle_hands, "quiet", label)
        if len(self.match.results) == 1:
            return [hands]
        previous = partial(self.open_deal, self.deal - 1) if self.deal else None
        following = (
            partial(self.open_deal, self.deal + 1) if self.deal + 1 < len(self.match.results) else None
        )
        return [
            hands,
            Button.of(commands.PREVIOUS_DEAL, previous, "quiet"),
            Button.of(commands.NEXT_DEAL, following, "quiet"),
        ]
