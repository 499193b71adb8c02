"""The title screen. Other screens are imported when they open, to keep the launch short."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from president_gui.engine.notation import parse_cards
from president_gui.engine.rules import Rules
from president_gui.record.match import Match
from president_gui.session import lineup
from president_gui.storage.library.summary import Summary
from president_gui.text.narration import deal_text, goal_text
from president_gui.ui import theme
from president_gui.ui.animation import timing
from president_gui.ui.app import App
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.core.screen import Screen
from president_gui.ui.geometry import Box, clamp
from president_gui.ui.graphics.ornaments import medallion
from president_gui.ui.library import opening as matches
from president_gui.ui.library.continuation import Continuation
from president_gui.ui.widgets.buttons import Button, button_row, keycap, keycap_width, surface

_FAN = tuple(zip((None, *parse_cards("JC QH KS")), (-20, -7, 7, 20), strict=True))
_CARD_DELAY = 0.06


class _Entry(NamedTuple):
    label: str
    detail: str
    icon: str
    action: Callable[[], object]


def _progress(match: Summary) -> str:
    humans = [index for index, seat in enumerate(match.seats) if seat.bot is None]
    if len(humans) == 1 and match.goal.kind == "target" and match.goal.number > 1:
        return f"Deal {match.deal_count} · you have {match.points[humans[0]]} of {match.goal.number} points"
    return f"{deal_text(match.goal, match.deal_count)} · {len(match.seats)} players"


class TitleScreen(Screen):
    def __init__(self, app: App, prepared: Match | None = None) -> None:
        """Play starts `prepared`, if there is one."""
        super().__init__(app)
        self._prepared = prepared
        self._continuation = Continuation(app)
        self._offering_lessons = not app.settings.lessons_offered

    def resumed(self) -> None:
        self._continuation.look_again()

    def closed(self) -> None:
        self._continuation.close()

    def back(self) -> None:
        """Esc is pressed freely to get here, so it must not quit."""

    def update(self, dt: float) -> bool:
        return self._continuation.update() or self.age - dt < len(_FAN) * _CARD_DELAY + 2 * timing.FADE

    def _answer_offer(self) -> None:
        if self._offering_lessons:
            self._offering_lessons = False
            self.app.store.update(lessons_offered=True)

    def _play(self) -> None:
        self._answer_offer()
        match, self._prepared = self._prepared, None
        matches.play(self.app, match or lineup.new_match(lineup.quick_setup(self.app.settings.setup)))

    def _new_match(self) -> None:
        from president_gui.ui.menus.setup import SetupScreen

        self._answer_offer()
        self.app.push(SetupScreen(self.app))

    def _learn(self, start: bool = False) -> None:
        from president_gui.ui.menus.learn import LearnScreen

        self._answer_offer()
        self.app.push(screen := LearnScreen(self.app))
        if start:
            screen.start_next()

    def _history(self) -> None:
        from president_gui.ui.library.history import HistoryScreen

        self.app.push(HistoryScreen(self.app))

    def _statistics(self) -> None:
        from president_gui.ui.library.statistics import StatisticsScreen

        self.app.push(StatisticsScreen(self.app))

    def _settings(self) -> None:
        from president_gui.ui.menus.settings import SettingsScreen

        self.app.push(SettingsScreen(self.app))

    def _rules(self) -> None:
        from president_gui.ui.menus.rules import RulesScreen

        self.app.push(RulesScreen(self.app, Rules()))

    def _about(self) -> None:
        from president_gui.ui.menus.about import AboutScreen

        self.app.push(AboutScreen(self.app))

    def _entries(self) -> list[_Entry]:
        setup = self._prepared or lineup.quick_setup(self.app.settings.setup)
        entries = [
            _Entry("Play", f"{len(setup.seats)} players · {goal_text(setup.goal)}", "play", self._play),
            _Entry("New match", "Choose players and rules", "plus", self._new_match),
            _Entry("Learn", "Lessons and puzzles", "learn", self._learn),
            _Entry("History", "Replays and reviews", "history", self._history),
            _Entry("Settings", "Cards, sound and speed", "settings", self._settings),
        ]
        if match := self._continuation.match:
            entries.insert(
                0,
                _Entry(
                    "Continue", _progress(match), "arrow", lambda: matches.open_file(self.app, match.path)
                ),
            )
        return entries

    def draw(self, c: Canvas) -> None:
        c.felt(light_x=0.68)
        stage = c.box.at_most(1600, 900)
        roomy = clamp((stage.h - 750) / 150, 0, 1)
        x, y = stage.x + stage.w * 0.087, stage.y + 50 + 74 * roomy
        c.art("crown", x + 30, y, 62)
        c.text("President", x - 3, y + 78 + 8 * roomy, theme.WORDMARK)
        c.text("First out takes the crown.", x, y + 152 + 14 * roomy, theme.Style("italic", 28), theme.MUTED)
        first, *others = self._entries()
        y += 196 + 32 * roomy
        self._draw_first(c, Box(x, y, 464, 84), first)
        y += 100
        for entry in others:
            self._draw_entry(c, Box(x, y, 464, 56), entry)
            y += 65
        for keys, meaning in (("↑ ↓", "Choose"), ("Enter", "Open"), ("F11", "Full screen")):
            for key in keys.split():
                x = keycap(c, key, x, stage.bottom - 42 - 32 * roomy) + 6
            x = c.text(meaning, x + 3, stage.bottom - 42 - 32 * roomy, theme.CAPTION, theme.MUTED).right + 26

        art = stage.cut_left(stage.w * 0.087 + 484)[1]
        self._draw_fan(c, art.cx, art.cy, min(art.w / 960, art.h / 900))
        corner = [
            Button("Rules", self._rules, "quiet", "rules"),
            Button("Statistics", self._statistics, "quiet", "chart"),
            Button("About", self._about, "quiet"),
            Button("Quit", self.app.quit, "quiet"),
        ]
        button_row(c, c.box.inset(theme.MARGIN, 22).cut_top(40)[0], corner, 8)
        if self._offering_lessons:
            self._draw_offer(c, Box.around(art.cx, art.bottom - 76, min(660, art.w - 48), 84))

    def _draw_first(self, c: Canvas, box: Box, entry: _Entry) -> None:
        state = c.control(Control(entry.label, box, entry.action, pygame.K_RETURN))
        surface(c, box, state, theme.GOLD_HOVER if state.hovered else theme.GOLD, theme.GOLD_HOVER, 14)
        c.icon(entry.icon, box.x + 36, box.cy, 26, theme.ON_GOLD)
        c.text(entry.label, box.x + 68, box.cy - 13, theme.Style("bold", 26), theme.ON_GOLD)
        c.text(entry.detail, box.x + 68, box.cy + 18, theme.BODY, theme.ON_GOLD, width=box.w - 150)
        if state.focused or self.app.controls.focused is None:
            keycap(c, "Enter", box.right - 22 - keycap_width(c, "Enter"), box.cy, theme.ON_GOLD)

    def _draw_entry(self, c: Canvas, box: Box, entry: _Entry) -> None:
        state = c.control(Control(entry.label, box, entry.action))
        surface(c, box, state, theme.RAISED if state.hovered else theme.PANEL + "D0", theme.LINE, 14)
        c.icon(entry.icon, box.x + 36, box.cy, 22, theme.GOLD)
        right = c.text(entry.label, box.x + 68, box.cy, theme.NAME).right
        style = theme.Style("regular", 16)
        c.text(entry.detail, box.right - 22, box.cy, style, theme.MUTED, "right", box.right - right - 40)

    def _draw_fan(self, c: Canvas, x: float, y: float, zoom: float) -> None:
        """The art is slow to draw, so it arrives piece by piece after the menu is already usable."""
        shares = [
            clamp((self.age - (step + 0.5) * _CARD_DELAY) / timing.FADE, 0, 1)
            for step in range(len(_FAN) + 1)
        ]
        if shares[-1]:
            mid = round(390 * zoom)
            rosette = medallion((mid, mid), 385 * zoom, theme.GOLD, rays=160, line=1.2)
            with c.faded(0.3 * shares[-1]):
                c.svg(rosette, Box.around(x, y, 2 * mid, 2 * mid))
        for (picture, angle), share in zip(_FAN, shares, strict=False):
            if share:
                with c.faded(share):
                    c.card(
                        picture,
                        x + angle * 11.4 * zoom,
                        y + (angle * angle / 9 - 22) * zoom,
                        262 * zoom,
                        angle,
                    )

    def _draw_offer(self, c: Canvas, box: Box) -> None:
        c.panel(box, border=theme.GOLD, radius=16)
        room = box.inset(20, 19)
        buttons = [
            Button("No thanks", self._answer_offer, "quiet"),
            Button("Teach me", lambda: self._learn(start=True)),
        ]
        width = button_row(c, room, buttons) - room.x - 12
        c.text("New to President?", room.x, room.cy - 13, theme.NAME, width=width)
        c.text(
            "Learn it at the table in five minutes.",
            room.x,
            room.cy + 15,
            theme.BODY,
            theme.MUTED,
            width=width,
        )
