"""Stepping, playing and scrubbing through the finished deals of a match."""

import pygame
from pygame import Event

from president_gui.ui import theme
from president_gui.ui.animation import timing
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import clamp
from president_gui.ui.review.diagram import Position
from president_gui.ui.review.finished_deal import LookBack
from president_gui.ui.review.move_list import step_buttons, step_for
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.choices import slider
from president_gui.ui.widgets.page import page, section


class ReplayScreen(LookBack):
    def open_deal(self, deal: int) -> None:
        super().open_deal(deal)
        self.at = 0  # how many actions have been made
        self._playing = False
        self._waited = 0.0

    def _go(self, at: int) -> None:
        self.at, self._playing = int(clamp(at, 0, len(self.record.actions))), False

    def _play_or_pause(self) -> None:
        self._playing, self._waited = not self._playing, 0
        if self._playing and self.at == len(self.record.actions):
            self.at = 0

    def update(self, dt: float) -> bool:
        # Even at instant speed, a replay is there to be watched.
        dt *= min(timing.RATES[self.app.speed], 2 * timing.RATES["fast"])
        self._waited += dt
        if stepped := self._playing and self._waited >= timing.REPLAY_STEP:
            self.at, self._waited = self.at + 1, 0
            self._playing = self.at < len(self.record.actions)
        return self.diagram.update(dt) or stepped

    def key(self, event: Event) -> bool:
        if (step := step_for(event)) and self.app.controls.focused is None:
            self._go(self.at + step)
            return True
        return False

    def draw(self, c: Canvas) -> None:
        names, last = self.match.names, len(self.record.actions)
        seat = Button(
            f"Seat: {names[self.seat][:16]}",
            lambda: self.next_seat(tuple(range(len(names)))),
            "quiet",
            key=pygame.K_s,
            id="Seat",
        )
        body = page(
            c,
            f"Replay of deal {self.deal + 1}",
            self.back,
            f"Move {self.at} of {last}",
            [seat, *self.common_actions()],
        )
        side, main = body.cut_right(310, theme.GUTTER)
        controls, table = main.cut_bottom(72, theme.GUTTER)
        self.diagram.draw(
            c,
            table,
            Position(self.positions[self.at], self.seat, self.open_hands),
            names,
            self.story(self.at),
            {},
        )
        c.panel(controls, radius=16)
        buttons, track = controls.inset(14).cut_left(330, 20)
        play = Button(
            "",
            self._play_or_pause,
            "primary",
            "pause" if self._playing else "play",
            pygame.K_SPACE,
            id="Play",
        )
        step_buttons(c, buttons, self.at, last, self._go, play)
        slider(c, "Position", track, self.at, last, self._go)
        box = section(c, side, "Moves").inset(-12, 0)
        self.moves.draw(
            c,
            box,
            self.record,
            self.positions,
            range(last),
            self.at - 1,
            lambda number: self._go(number + 1),
            names,
            self.seen_by,
            {},
        )
