"""What Replay and Review share."""

import pygame

from president_gui.engine.events import as_seen_by
from president_gui.record.match import Match
from president_gui.text.narration import narrate
from president_gui.ui.app import App
from president_gui.ui.core.screen import Screen
from president_gui.ui.review.diagram import Diagram
from president_gui.ui.review.move_list import MoveList
from president_gui.ui.widgets.buttons import Button


class LookBack(Screen):
    """One finished deal of a match, seen from one seat."""

    looks_back = True

    def __init__(self, app: App, match: Match, deal: int) -> None:
        super().__init__(app)
        self.match = match
        self.seat = next(iter(match.humans), 0)
        self.open_hands = False
        self.diagram = Diagram()
        self.open_deal(deal)

    def open_deal(self, deal: int) -> None:
        self.deal = deal
        self.record = self.match.deals[deal]
        self.positions = self.record.positions()
        self.moves = MoveList()

    @property
    def you(self) -> int | None:
        return self.match.humans[0] if len(self.match.humans) == 1 else None

    @property
    def seen_by(self) -> int | None:
        return None if self.open_hands else self.seat

    def story(self, after: int, sentences: int = 2) -> str:
        """What the action before position `after` did, as far as the viewer may know."""
        events = self.positions[after].events[len(self.positions[after - 1].events) if after else 0 :]
        told = events if self.open_hands else [as_seen_by(event, self.seat) for event in events]
        return " ".join(narrate(event, self.match.names, self.you) for event in told[:sentences])

    def next_seat(self, seats: tuple[int, ...]) -> None:
        self.seat = seats[(seats.index(self.seat) + 1) % len(seats)]

    def _toggle_hands(self) -> None:
        self.open_hands = not self.open_hands

    def common_actions(self) -> list[Button]:
        earlier = (lambda: self.open_deal(self.deal - 1)) if self.deal else None
        later = (lambda: self.open_deal(self.deal + 1)) if self.deal + 1 < len(self.match.results) else None
        hands = Button(
            "Hide hands" if self.open_hands else "Open hands",
            self._toggle_hands,
            "quiet",
            key=pygame.K_o,
            id="Hands",
        )
        if len(self.match.results) == 1:
            return [hands]
        return [
            hands,
            Button("Previous deal", earlier, "quiet", key=pygame.K_p),
            Button("Next deal", later, "quiet", key=pygame.K_n),
        ]
