"""The title screen."""

from __future__ import annotations

import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from unicodedata import east_asian_width

from president_gui.engine.notation import parse_cards
from president_gui.engine.rules import Rules
from president_gui.record.match import Match
from president_gui.session import lineup
from president_gui.session.library_query import LibraryQuery
from president_gui.text import say, say_as, say_count
from president_gui.text.goals import deal_text
from president_gui.ui import commands, theme
from president_gui.ui.animation import timing
from president_gui.ui.core import keyboard
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control, State
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box, clamp
from president_gui.ui.graphics.shapes import medallion
from president_gui.ui.widgets.buttons import Button, button_row, keycap, keycap_width, surface
from president_gui.ui.widgets.captions import bots_text, details

if TYPE_CHECKING:
    from president_gui.record.campaign import Progress
    from president_gui.storage.database import Database
    from president_gui.storage.summary import Summary
    from president_gui.ui.menus.tiles import Tile

_TILE_WIDTH, _TILE_HEIGHT = 266, 138
_GAP, _RADIUS = 16, 14
_FRESH_FOR = 900  # seconds by the clock; midnight falls on a multiple of this in every time zone


def _read(services: Services) -> list[Tile]:
    from president_gui.ui.menus.tiles import READERS  # late, to keep the launch short

    return [tile for read in READERS if (tile := read(services))]


class TileRow:
    def __init__(self, services: Services, go: Navigator) -> None:
        self._services, self._go = services, go
        self._tiles: list[Tile] = []
        self._reading: Future[list[Tile]] | None = None
        self._read_when: tuple[float, bool] | None = None

    def look_again(self) -> None:
        self._read_when = None

    def update(self) -> bool:
        """True if the tiles have changed, as they do with the date and when the last deal is graded."""
        when = time.time() // _FRESH_FOR, self._services.grader.caught_up
        if when != self._read_when:
            self._read_when, self._reading = (
                when,
                self._services.workers.threads.submit(_read, self._services),
            )
        before = self._tiles
        if self._reading and self._reading.done():
            self._tiles, self._reading = self._reading.result(), None
        return self._tiles != before

    def draw(self, c: Canvas, row: Box) -> None:
        if not self._tiles:
            return
        count = len(self._tiles)
        cells = row.at_most(count * (_TILE_WIDTH + _GAP) - _GAP, row.h).columns(count, _GAP)
        for tile, box in zip(self._tiles, cells, strict=True):
            name, value = tile.words()
            state = c.control(
                Control(tile.id, "button", name, box, partial(tile.open, self._go), value=value)
            )
            surface(c, box, state, theme.RAISED if state.hovered else theme.PANEL + "D0", theme.LINE, _RADIUS)
            tile.draw(c, box.inset(20, 14))


_FAN = tuple(zip((None, *parse_cards("X1 JC QH KS")), (-24, -12, 0, 12, 24), strict=True))
_CARD_DELAY = 0.06
_INDENT = 0.087  # of the menu, as a share of the width
_MENU_WIDTH, _ENTRY_RADIUS = 464, 14
_TALL_ENTRY, _ROAD_ENTRY, _ENTRY, _ENTRY_GAP = 78, 104, 54, 8
_ROAD_FILL, _ROAD_HOVER, _ROAD_TEXT = "#2A1F4D", "#382A63", "#D9D0F2"
_ICON_X, _LABEL_X, _ENTRY_END = 36, 68, 22


class _Entry(NamedTuple):
    id: str
    label: str
    detail: str
    icon: str
    action: Callable[[], object]


def _progress(match: Summary) -> str:
    humans = [index for index, seat in enumerate(match.seats) if seat.bot is None]
    if len(humans) == 1 and match.goal.kind == "target" and match.goal.number > 1:
        return say_count(
            "Deal {deal} · you have {points} of {count} point",
            "Deal {deal} · you have {points} of {count} points",
            match.goal.number,
            deal=match.deal_count,
            points=match.points[humans[0]],
        )
    return details(deal_text(match.goal, match.deal_count), _players(len(match.seats)))


def _players(count: int) -> str:
    return say_count("{count} player", "{count} players", count)


def _read_matches(db: Database, data_dir: Path) -> tuple[list[Summary], Progress]:
    """What Continue offers, and the campaign. The imports are late to keep the launch short."""
    from president_gui.session.campaign import read_progress
    from president_gui.storage.history import unfinished

    return unfinished(db, data_dir), read_progress(db, data_dir)


class TitleScreen(Screen):
    def __init__(self, services: Services, go: Navigator, prepared: Match | None = None) -> None:
        """Quick play starts `prepared`, if there is one."""
        super().__init__(services, go)
        self._prepared = prepared
        self._unfinished: list[Summary] = []  # the latest first
        self._progress: Progress | None = None
        self._query: LibraryQuery[tuple[list[Summary], Progress]] | None = None
        self._tiles = TileRow(services, go)
        self._offering_lessons = not services.settings.lessons_offered

    def resumed(self) -> None:
        self._query = None

    def back(self) -> None:
        """Players press Esc repeatedly to get here, so it must not quit."""

    def update(self, dt: float) -> bool:
        changed = self.services.now > dt and self._read_library()  # the first frame comes first
        return changed or self.age - dt < len(_FAN) * _CARD_DELAY + 2 * timing.FADE

    def _read_library(self) -> bool:
        """Finds the matches for Continue, and then the tiles. True if there is more to show."""
        if self._query is None:
            self._query = LibraryQuery(self.services.workers, self.services.library, _read_matches)
        changed = self._query.update()
        if self._query.value is None:
            return False
        self._unfinished, self._progress = self._query.value
        if changed and self._query.done:
            self._tiles.look_again()
            # Here it delays nothing, and the first deal opens sooner.
            self.services.workers.threads.submit(import_module, "president_gui.ui.table.screen")
        return (not self._offering_lessons and self._tiles.update()) or changed

    def _answer_offer(self) -> None:
        if self._offering_lessons:
            self._offering_lessons = False
            self.services.store.update(lessons_offered=True)

    def _play(self) -> None:
        self._answer_offer()
        match, self._prepared = self._prepared, None
        self.go.play(match or lineup.new_match(lineup.quick_setup(self.services.settings.setup)))

    def _open(self, screen: Callable[[], object]) -> None:
        self._answer_offer()
        screen()

    def _entries(self) -> list[_Entry]:
        go, setup = self.go, self._prepared or lineup.quick_setup(self.services.settings.setup)
        entries = (
            ("friends", say("With friends"), say("Two to eight people"), "people", go.friends),
            ("new-match", say("New match"), say("Choose players and rules"), "plus", go.setup),
            ("learn", say("Learn"), say("Lessons and puzzles"), "learn", go.learn),
        )
        return [
            _Entry(
                "play",
                say("Quick play"),
                bots_text(setup.seats) or _players(len(setup.seats)),
                "play",
                self._play,
            ),
            *(
                _Entry(id, label, detail, icon, partial(self._open, screen))
                for id, label, detail, icon, screen in entries
            ),
        ]

    def draw(self, c: Canvas) -> None:
        c.felt(light_x=0.68)
        stage = c.box.at_most(1600, 900)
        roomy = clamp((stage.h - 750) / 150, 0, 1)
        x, top = stage.x + stage.w * _INDENT, stage.y + 234 + 84 * roomy
        entries, matches = self._entries(), self._unfinished
        road = _LABEL_X + c.measure(say("The road to the palace"), theme.FIGURE) + 126
        width = max(_MENU_WIDTH, road, *(_entry_width(c, entry) for entry in entries))
        # The place of Continue is kept for it, so that no button moves when it comes or goes.
        kept = Box(x, top, width, _TALL_ENTRY)
        _draw_name(c, x, top if matches else top + 0.75 * _TALL_ENTRY, roomy)
        with c.part("", Box(x, top, width, 1)):
            if matches:
                self._draw_continue(c, kept, matches)
            box = Box(x, kept.bottom + _ENTRY_GAP, width, _ROAD_ENTRY)
            self._draw_road(c, box, first=not (matches or self._prepared))
            for entry in entries:
                box = Box(x, box.bottom + _ENTRY_GAP, width, _ENTRY)
                self._draw_entry(c, box, entry, entry.id == "play" and bool(self._prepared) and not matches)
        with c.read_as(""):
            _draw_keys(c, x, stage.bottom - 40 - 34 * roomy)

        art = stage.cut_left(stage.w * _INDENT + width + 20)[1]
        row = Box(art.x, box.bottom - _TILE_HEIGHT, art.w, _TILE_HEIGHT).inset(12 + 38 * roomy, 0)
        sky = art.y + 70 + 10 * roomy
        self._draw_fan(c, art.cx, (sky + row.y) / 2, min(0.8 * art.w / 960, (row.y - sky) / 820))
        corner = [
            Button("rules", say("Rules"), partial(self.go.rules, Rules()), "quiet", "rules"),
            Button("history", say("History"), self.go.history, "quiet", "history"),
            Button("settings", say("Settings"), self.go.settings, "quiet", "settings"),
            Button("quit", say("Quit"), self.go.quit, "quiet"),
        ]
        with c.part("", c.box.cut_bottom(1)[0]):  # read last
            button_row(c, c.box.inset(theme.MARGIN, 22).cut_top(40)[0], corner, 8)
        if self._offering_lessons:
            self._draw_offer(c, row)
        else:
            self._tiles.draw(c, row)

    def _draw_continue(self, c: Canvas, box: Box, matches: list[Summary]) -> None:
        latest, others = matches[0], len(matches) - 1
        resume = partial(self.go.open_file, latest.path)
        entry = _Entry("continue", say("Continue"), _progress(latest), "arrow", resume)
        if not others:
            self._draw_gold(c, box, entry)
            return
        label = say_count("{count} more", "{count} more", others)
        more, box = box.cut_right(c.measure(label, theme.LABEL) + 30, _ENTRY_GAP)
        self._draw_gold(c, box, entry)
        name, choose = say("Choose a match to continue"), partial(self.go.unfinished, matches)
        _entry_surface(c, more, c.control(Control("unfinished", "button", name, more, choose, value=label)))
        c.icon("log", more.cx, more.cy - 13, theme.ICON, theme.GOLD)
        c.text(label, more.cx, more.cy + 17, theme.LABEL, align="centre")

    def _draw_enter(self, c: Canvas, state: State, right: float, y: float, ink: str) -> None:
        if state.focused or self.focus is None:
            cap = keyboard.cap(commands.CONFIRM.keys[0])
            keycap(c, cap, right - keycap_width(c, cap), y, ink)

    def _draw_gold(self, c: Canvas, box: Box, entry: _Entry) -> None:
        control = Control(entry.id, "button", entry.label, box, entry.action, commands.CONFIRM, entry.detail)
        state, ink = c.control(control), theme.ON_GOLD
        surface(
            c, box, state, theme.GOLD_HOVER if state.hovered else theme.GOLD, theme.GOLD_HOVER, _ENTRY_RADIUS
        )
        c.icon(entry.icon, box.x + _ICON_X, box.cy, 26, ink)
        c.text(entry.label, box.x + _LABEL_X, box.cy - 13, theme.FIGURE, ink)
        c.text(entry.detail, box.x + _LABEL_X, box.cy + 18, theme.BODY, ink, width=box.w - _LABEL_X - 12)
        self._draw_enter(c, state, box.right - _ENTRY_END, box.cy - 13, ink)

    def _draw_road(self, c: Canvas, box: Box, first: bool) -> None:
        """If it is `first`, Enter presses it."""
        name, progress, x = say("The road to the palace"), self._progress, box.x + _LABEL_X
        detail = ""
        if progress:
            stars = say_count("{count} star", "{count} stars", progress.total)
            detail = (
                details(str(progress.furthest.name), stars)
                if progress.total
                else say("Eight tables, nine rivals")
            )
        command, action = commands.CONFIRM if first else None, partial(self._open, self.go.road)
        state = c.control(Control("road", "button", name, box, action, command, detail))
        surface(c, box, state, _ROAD_HOVER if state.hovered else _ROAD_FILL, theme.GOLD, _ENTRY_RADIUS)
        c.art("star-won", box.x + _ICON_X, box.y + 36, 28)
        c.art("table-palace", box.right - 66, box.bottom - 47, 120, aspect=0.75)
        c.text(name, x, box.y + 26, theme.FIGURE)
        c.text(detail, x, box.y + 57, theme.BODY, _ROAD_TEXT, width=box.right - x - 122)
        if first:
            self._draw_enter(c, state, box.right - 128, box.y + 84, _ROAD_TEXT)
        if progress:
            reached = progress.furthest.number
            c.line(x + 6, box.y + 83, 24 * (len(progress.stars) - 1), 2, _ROAD_HOVER)
            for number, stars_won in enumerate(progress.stars.values()):
                side, fill = 15 if number == reached else 11, theme.GOLD if stars_won else _ROAD_FILL
                dot = Box.around(x + 6 + 24 * number, box.y + 84, side, side)
                c.panel(dot, fill, theme.GOLD if number <= reached else _ROAD_TEXT + "80", 8, 2)

    def _draw_entry(self, c: Canvas, box: Box, entry: _Entry, first: bool) -> None:
        command = commands.CONFIRM if first else None
        state = c.control(Control(entry.id, "button", entry.label, box, entry.action, command, entry.detail))
        _entry_surface(c, box, state)
        c.icon(entry.icon, box.x + _ICON_X, box.cy, theme.ICON, theme.GOLD)
        right = c.text(entry.label, box.x + _LABEL_X, box.cy, theme.NAME).right
        c.text(
            entry.detail,
            box.right - _ENTRY_END,
            box.cy,
            theme.DETAIL,
            theme.MUTED,
            "right",
            box.right - right - 40,
        )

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
                        x + angle * 10.8 * zoom,
                        y + (angle * angle / 10 - 14) * zoom,
                        262 * zoom,
                        angle,
                    )

    def _draw_offer(self, c: Canvas, row: Box) -> None:
        question, pitch = say("New to President?"), say("Learn it at the table in five minutes.")
        buttons = [
            Button("no-thanks", say("No thanks"), self._answer_offer, "quiet"),
            Button("teach-me", say("Teach me"), partial(self._open, partial(self.go.learn, start=True))),
        ]
        besides = sum(button.width(c) for button in buttons) + theme.GAP + 52
        width = min(max(660, c.measure(pitch) + besides + 2), row.w)
        # The pitch shrinks a little to stay on one line, and past that it wraps.
        wraps = c.measure(pitch, theme.CAPTION) > width - besides - 8
        extra = c.line_height() * wraps
        box = Box.around(row.cx, row.bottom - 42 - extra / 2, width, 84 + extra)
        c.panel(box, border=theme.GOLD, radius=theme.PANEL_RADIUS)
        room = box.inset(20, 19 + extra / 2)
        width = button_row(c, room, buttons) - room.x - 12
        c.text(question, room.x, room.cy - 13 - extra / 2, theme.NAME, width=width)
        if wraps:
            c.fitted(pitch, Box(room.x, room.cy + 15 - extra, width, 2 * extra), colour=theme.MUTED)
        else:
            c.text(pitch, room.x, room.cy + 15, theme.BODY, theme.MUTED, width=width)


def _draw_name(c: Canvas, x: float, bottom: float, roomy: float) -> None:
    y = bottom - 192 - 32 * roomy
    c.art("crown", x + 30, y, 62)
    name = say_as("game", "President")
    tall = east_asian_width(name[0]) == "W"  # such characters rise far above capitals
    style = theme.WORDMARK._replace(size=88) if tall else theme.WORDMARK
    c.text(name, x - 3, y + 78 + 8 * roomy + 9 * tall, style)
    c.text(say("First out takes the crown."), x, y + 152 + 14 * roomy, theme.TAGLINE, theme.MUTED)


def _entry_surface(c: Canvas, box: Box, state: State) -> None:
    surface(c, box, state, theme.RAISED if state.hovered else theme.PANEL + "D0", theme.LINE, _ENTRY_RADIUS)


def _entry_width(c: Canvas, entry: _Entry) -> float:
    words = c.measure(entry.label, theme.NAME) + c.measure(entry.detail, theme.DETAIL)
    return _LABEL_X + words + 2 * _ENTRY_END


def _draw_keys(c: Canvas, x: float, y: float) -> None:
    for shown, meaning in (
        ((commands.UP, commands.DOWN), say_as("key reminder", "Choose")),
        ((commands.CONFIRM,), say_as("key reminder", "Open")),
        ((commands.FULL_SCREEN,), say("Full screen")),
    ):
        for command in shown:
            x = keycap(c, keyboard.cap(command.keys[0]), x, y) + 6
        x = c.text(meaning, x + 3, y, theme.CAPTION, theme.MUTED).right + 26
