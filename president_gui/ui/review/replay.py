"""Stepping, playing and scrubbing through the finished deals of a match."""

from dataclasses import replace
from typing import NamedTuple

from president_gui.text import say
from president_gui.ui import commands, theme
from president_gui.ui.animation import timing
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box
from president_gui.ui.review.finished_deal import FinishedDeal
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.choices import slider
from president_gui.ui.widgets.page import page_body, section, section_parts


class _Layout(NamedTuple):
    table: Box
    controls: Box
    side: Box
    moves: Box  # inside `side`


def _layout(window: Box) -> _Layout:
    side, main = page_body(window).cut_right(310, theme.GUTTER)
    controls, table = main.cut_bottom(72, theme.GUTTER)
    return _Layout(table, controls, side, section_parts(side)[1].inset(-12, 0))


class ReplayScreen(FinishedDeal):
    def open_deal(self, deal: int) -> None:
        super().open_deal(deal)
        self.at = 0  # how many actions have been made
        self._playing = False
        self._waited = 0.0

    @property
    def step(self) -> int:
        return self.at

    @property
    def last_step(self) -> int:
        return len(self.record.actions)

    def go_to(self, step: int) -> None:
        self.at, self._playing = step, False

    def play_or_pause(self) -> None:
        self._playing, self._waited = not self._playing, 0
        if self._playing and self.at == self.last_step:
            self.at = 0

    def update(self, dt: float) -> bool:
        # Even at instant speed, a replay is there to be watched.
        dt *= min(timing.RATES[self.services.speed], 2 * timing.RATES["fast"])
        self._waited, speech = self._waited + dt, self.services.speech
        if stepped := self._playing and self._waited >= timing.REPLAY_STEP and not speech.busy:
            self.at, self._waited = self.at + 1, 0
            self._playing = self.at < self.last_step
            speech.allow_for(self.story(self.at))  # its row has the focus, and so is read
        return self.diagram.update(dt) or stepped

    def lay_out(self, window: Box) -> None:
        layout = _layout(window)
        self.arrange(layout.table, self.at)
        self.moves.follow(layout.moves, range(self.last_step), self.at - 1)

    def draw(self, c: Canvas) -> None:
        layout, names, last = _layout(c.box), self.table.shown_names, self.last_step
        seat = Button.of(
            commands.NEXT_SEAT, self.next_seat, "quiet", say("Seat: {name}", name=names[self.seat][:16])
        )
        heading = say("Replay of deal {number}", number=self.deal + 1)
        progress = say("Move {number} of {total}", number=self.at, total=last)
        self.draw_header(c, heading, progress, [seat, *self.common_actions()])
        self.diagram.draw(c, names, self.story(self.at), {})
        self._draw_controls(c, layout.controls)
        section(c, layout.side, say("Moves"))
        self.moves.draw(
            c,
            layout.moves,
            self.record,
            self.positions,
            range(last),
            self.at - 1,
            lambda number: self.go_to(number + 1),
            names,
            self.seen_by,
            {},
            self.story,
        )

    def _draw_controls(self, c: Canvas, panel: Box) -> None:
        c.panel(panel, radius=theme.PANEL_RADIUS)
        buttons, track = panel.inset(14).cut_left(330, 20)
        play = Button.icon_of(commands.PLAY_OR_PAUSE, self.play_or_pause, "primary")
        self.draw_steps(c, buttons, replace(play, icon="pause") if self._playing else play)
        slider(c, "position", say("Position in the deal"), track, self.at, self.last_step, self.go_to)
