"""Random clicks, keys, resizes and focus changes on every screen. Run `python -m tools.monkey --help`."""

import argparse
import os
import random
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar
from unittest.mock import patch

import pygame

from president_gui.engine.rules import OPTIONS, PRESETS, Rules, rules_from
from president_gui.engine.scoring import Goal
from president_gui.record import load_match
from president_gui.session.worker import Job, Urgency, Worker
from president_gui.ui.reader.bridge import Audience, Request
from tools import tour
from tools.driver import Driver
from tools.listener import Listener

T = TypeVar("T")

_KEYS = (
    *"23456789tjqkapxhuylvsrcmonzwegi=-",
    *("space", "backspace", "delete", "home", "end", "page up", "page down", "f1", "f11"),
    *(f"f{number}" for number in range(2, 10)),
    *("return", "tab", "left", "right", "up", "down") * 4,
    *("escape",) * 3,
)
_MODIFIERS = (*(0,) * 8, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT)
_TEXTS = ("a", "7", " ", "é", "Ж", "漢字", "שלום", "🂡", "\x00", "{0}", "</svg>", "W" * 40)
_SIZES = ((1024, 600), (1280, 720), (1100, 900), (1500, 620), (700, 400))
_EVENTS_A_SPELL = 250
_SPELLS_WITH_A_READER = 0.25
_ACTIONS: tuple[Any, ...] = ("click", "click", "focus", "reveal", "set", "step")


class _LateJob(Job[T]):
    def __init__(self, task: Callable[..., Iterator[T]], args: tuple[Any, ...], luck: random.Random) -> None:
        super().__init__(task, args)
        # It has no spare time, and a task's pauses are no results.
        steps = () if self.urgency >= Urgency.SPARE else task(*args)
        self._results_left, self._luck = (step for step in steps if step is not None), luck

    def take(self) -> list[T]:
        if self._luck.random() < 0.06 and (result := next(self._results_left, None)) is not None:
            return [result]
        return []


class _LateWorker(Worker):
    """Answers after a random number of frames, as a real one does, but the same in each run."""

    def __init__(self, luck: random.Random) -> None:
        super().__init__()
        self._luck = luck

    def submit(self, task: Callable[..., Iterator[T]], *args: Any) -> Job[T]:
        return _LateJob(task, args, self._luck)


def _mixed_rules(luck: random.Random) -> Rules:
    return rules_from({option.name: luck.choice(option.choices).value for option in OPTIONS})


class Monkey:
    def __init__(self, data_dir: Path, seed: int) -> None:
        self.screens: Counter[str] = Counter()
        self._luck = random.Random(seed)
        self._d = Driver(data_dir, speed="fast", worker=lambda: _LateWorker(self._luck))
        self._listener = Listener(self._d, Audience(hears_announcements=False))

    def run(self, events: int) -> None:
        """Raises at a crash, a stuck state, a hand on show out of turn or an illegal move."""
        folder = self._d.services.data_dir
        with (
            patch("president_gui.ui.library.files.export_dir", lambda: folder / "exports"),
            patch("president_gui.session.lineup.random.SystemRandom", lambda: self._luck),
        ):
            for count in range(events):
                if count % _EVENTS_A_SPELL == 0:
                    self._check_not_stuck()
                    self._change_scene()
                    self._listener.on = self._luck.random() < _SPELLS_WITH_A_READER
                    del self._listener.pages[:-1]
                self._act()
                self._check_privacy()
        self._d.close()
        for path in (folder / "matches").glob("*.president"):
            load_match(path)  # replays every move through the engine

    def _point(self) -> tuple[float, float]:
        app, luck = self._d.app, self._luck
        aimed = app.controls.current and luck.random() < 0.85
        box = luck.choice(list(app.controls.current.values())).box if aimed else app.canvas.box
        return luck.uniform(box.x, box.right) * app.canvas.scale, luck.uniform(
            box.y, box.bottom
        ) * app.canvas.scale

    def _act(self) -> None:
        d, luck = self._d, self._luck
        self.screens[type(d.app.top).__name__] += 1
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
            self._drop_a_file: 0.2,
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
        self._listener.ask(Request(luck.choice(_ACTIONS), luck.choice(list(self._listener.nodes)), value))

    def _drop_a_file(self) -> None:
        app = self._d.app
        app.services.library.flush()
        files = [
            *sorted(app.services.data_dir.glob("matches/*.president"))[-1:],
            Path(__file__),
            app.services.data_dir / "gone",
        ]
        self._d.post(pygame.DROPFILE, file=str(self._luck.choice(files)))

    def _check_privacy(self) -> None:
        if self._d.at_table and (table := self._d.table).session.hot_seat:
            session = table.session
            allowed = (None, session.turn, session.visitor, session.lone_human)
            assert session.match.open_hands or table.stage.shown.seat in allowed, (
                "A hand is on show out of turn"
            )

    def _check_not_stuck(self) -> None:
        """A game on the table can be played on, and the title screen can be reached."""
        d = self._d
        self._listener.on = False  # its cursor would take the keys below
        d.post(pygame.WINDOWFOCUSLOST)
        d.resize(_SIZES[0])
        for _ in range(40):
            if d.at_table and (table := d.table).session.file and table.session.humans:
                d.app.top.focus = None
                table.session.put_down()
                d.until_needed(dt=0.4)
                if d.at_table and not table.session.finished:
                    before = table.session.match
                    d.take_turn()
                    assert table.session.match is not before, "A legal move was not taken"
            if len(d.app.stack.screens) == 1:
                return
            if not d.offers("main-menu"):
                d.press("escape")
            if d.offers("main-menu"):
                d.click("main-menu")
        raise AssertionError(f"There is no way out of {type(d.app.top).__name__}")

    def _change_scene(self) -> None:
        """Chance alone would rarely reach the end of a deal, or a large table with house rules."""
        d, luck = self._d, self._luck
        if luck.random() < 0.4:
            d.click(luck.choice(("new-match", "learn", "history", "statistics", "settings", "about")))
            return
        players, deals = luck.randint(3, 8), luck.randint(0, 2)
        seats = tour.seats_of(players, luck.choice((0, 1, 1, 1, 2, players)), luck.random() < 0.3)
        rules = luck.choice([*PRESETS.values(), *(_mixed_rules(luck) for _ in range(3))])
        match = tour.played(seats, deals, luck.randrange(1000), rules, Goal("deals", 2))
        match = replace(match, quick_passes=luck.random() < 0.5, open_hands=luck.random() < 0.15)
        d.go.play(match.with_next_deal() if deals == 1 and luck.random() < 0.7 else match)
        d.step()
        if looks := [name for name in ("review", "replay", "players", "play-on") if d.offers(name)]:
            d.click_at(d.point_on(luck.choice(looks)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        monkey = Monkey(Path(folder), args.seed)
        monkey.run(args.events)
    print(f"{args.events:,} events found nothing wrong. They reached:")
    for screen, count in monkey.screens.most_common():
        print(f"{count:>9,}  {screen}")


if __name__ == "__main__":
    main()
