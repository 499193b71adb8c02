"""The monkey itself: spells of random input, each from another scene."""

import random
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from string import ascii_lowercase
from typing import Any
from unittest.mock import patch

import pygame

from president_gui.ui.reader.bridge import Audience, Page, Request
from tools import samples
from tools.listener import Listener
from tools.monkey import checks, reach, scenes

_KEYS = (
    *f"{ascii_lowercase}023456789=-",
    *("space", "backspace", "delete", "home", "end", "page up", "page down", "f1", "f11"),
    *(f"f{number}" for number in range(2, 10)),
    *("return", "tab", "left", "right", "up", "down") * 4,
    *("escape",) * 3,
)
_MODIFIERS = (*(0,) * 8, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT)
_TEXTS = ("a", "7", " ", "é", "Ж", "漢字", "שלום", "🂡", "\x00", "{0}", "</svg>", "W" * 40)
_SIZES = ((1024, 600), (1280, 720), (1100, 900), (1500, 620), (700, 400))
_EVENTS_A_SPELL, _PATIENCE = 100, 15
_SPELLS_WITH_A_READER, _SPELLS_WITH_A_SLOW_DISK = 0.3, 0.25
_SEAT_ODDS = 0.1  # every seat at the table opens the same dialog
_ACTIONS: tuple[Any, ...] = ("click", "click", "focus", "reveal", "set", "step")


class _StrictListener(Listener):
    def show(self, page: Page) -> None:
        checks.check_tree(page)
        self.pages[:] = [page]


class Monkey:
    def __init__(self, data_dir: Path, seed: int) -> None:
        self.sent, self.reach = 0, reach.Reach()
        self._luck = random.Random(seed)
        self._d = checks.WatchedDriver(data_dir, self._luck)
        self._listener = _StrictListener(self._d)
        self._arrival = self._d.app.top, 0

    def run(self, events: int) -> None:
        """Raises at a crash, or when one of the checks fails."""
        d = self._d
        with (
            closing(d),
            # Real reviews would take most of the time. Hints, grades and bots are real.
            samples.made_up_coach(),
            patch("president_gui.ui.library.files.export_dir", lambda: d.services.data_dir / "exports"),
            patch("president_gui.session.lineup.random.SystemRandom", lambda: self._luck),
        ):
            while self.sent < events:
                if self.sent % _EVENTS_A_SPELL == 0:
                    self._begin_a_spell()
                self._leave_if_bored()
                self.reach.update(reach.places(d))
                self._act()
                self.sent += 1
            checks.check_saved_matches(d)

    def _begin_a_spell(self) -> None:
        d, luck = self._d, self._luck
        self._listener.on = d.slow_disk = False  # a reader's cursor would take the keys of the check
        checks.check_not_stuck(d)
        scenes.change_scene(d, luck)
        if luck.random() < _SPELLS_WITH_A_READER:
            self._listener = _StrictListener(d, Audience(luck.random() < 0.7, luck.random() < 0.5))
        d.slow_disk = luck.random() < _SPELLS_WITH_A_SLOW_DISK

    def _leave_if_bored(self) -> None:
        """A form's text fields swallow the keys, and would otherwise keep most of the events."""
        d, (screen, since) = self._d, self._arrival
        if d.app.top is not screen:
            self._arrival = d.app.top, self.sent
        elif self.sent - since > _PATIENCE and not d.at_table:
            d.press("escape")

    def _point(self) -> tuple[float, float]:
        app, luck = self._d.app, self._luck
        controls, box = list(app.controls.current.values()), app.canvas.box
        if controls and luck.random() < 0.85:
            odds = [_SEAT_ODDS if control.id.startswith("player:") else 1 for control in controls]
            box = luck.choices(controls, odds)[0].box
        scale = app.canvas.scale
        return luck.uniform(box.x, box.right) * scale, luck.uniform(box.y, box.bottom) * scale

    def _act(self) -> None:
        d, luck = self._d, self._luck
        key = pygame.key.key_code(luck.choice(_KEYS))
        odds: dict[Callable[[], object], float] = {
            lambda: d.click_at(self._point(), step=False): 30,
            lambda: d.press(luck.choice(_KEYS), mod=luck.choice(_MODIFIERS), step=False): 40,
            lambda: d.post(luck.choice((pygame.KEYDOWN, pygame.KEYUP)), key=key, mod=0): 2,
            lambda: d.mouse(pygame.MOUSEMOTION, self._point()): 8,
            lambda: d.mouse(pygame.MOUSEBUTTONDOWN, self._point(), luck.choice((1, 1, 2, 3))): 5,
            lambda: d.mouse(pygame.MOUSEBUTTONUP, self._point()): 4,
            lambda: d.post(pygame.MOUSEWHEEL, y=luck.randint(-5, 5)): 3,
            lambda: d.post(luck.choice((pygame.TEXTINPUT, pygame.TEXTEDITING)), text=luck.choice(_TEXTS)): 4,
            lambda: d.post(luck.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE))): 2,
            lambda: d.resize(luck.choice(_SIZES)): 0.4,
            lambda: d.services.set_language(luck.choice(scenes.languages())): 0.3,
            lambda: d.post(pygame.QUIT): 0.1,
            self._drop_a_file: 0.2,
            self._move_like_a_player: 6,
            self._ask_as_a_reader: 20 * self._listener.on,
        }
        luck.choices(list(odds), list(odds.values()))[0]()
        if luck.random() < 0.8:  # otherwise the next event arrives in the same frame
            d.step(dt=self._frame_time())
        d.app.running = True  # Quit is a button like any other

    def _frame_time(self) -> float:
        """The real clock counts whole milliseconds, and their sums land on the very ends of animations."""
        luck = self._luck
        return luck.choice((luck.randint(16, 17), luck.randint(0, 100), 100, 400)) / 1000

    def _ask_as_a_reader(self) -> None:
        luck = self._luck
        value = luck.choice((1.0, -1.0, 1e9)) if luck.random() < 0.5 else luck.choice(_TEXTS)
        if self._listener.pages:
            self._d.asked = True
            self._listener.ask(Request(luck.choice(_ACTIONS), luck.choice(list(self._listener.nodes)), value))

    def _move_like_a_player(self) -> None:
        """Random keys seldom make a move, so piles would not clear and lessons would not end."""
        d = self._d
        if d.at_table and d.table.turn.mine:
            session = d.table.session
            if actions := [each for each in session.view.legal_actions() if not session.objection(each)]:
                d.table.turn.selection.choose(action := self._luck.choice(actions))
                d.press("return" if action.cards else "p", step=False)

    def _drop_a_file(self) -> None:
        app = self._d.app
        app.services.library.flush()
        files = [
            *sorted(app.services.data_dir.glob("matches/*.president"))[-1:],
            Path(__file__),
            app.services.data_dir / "gone",
        ]
        self._d.post(pygame.DROPFILE, file=str(self._luck.choice(files)))
