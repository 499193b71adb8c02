"""Plays the real app through posted events and fixed time steps, for tests, benchmarks and screenshots."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar

import pygame

from president_gui.bots import make_bot
from president_gui.engine.actions import Action
from president_gui.engine.choices import choice_of
from president_gui.engine.pile import essence
from president_gui.engine.view import View
from president_gui.record.match import Match
from president_gui.session.file_dialog import Check, NoDialog, Request
from president_gui.session.worker import Workers
from president_gui.ui import commands
from president_gui.ui.app import App
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.geometry import Point
from president_gui.ui.run import Start, open_app

if TYPE_CHECKING:  # a benchmark must pay for importing the table, as the game does
    from president_gui.ui.table.control.controller import TableController

T = TypeVar("T")
P = ParamSpec("P")
DT = 1 / 60
_MOST_PRESSES = 200


def _same_choice(view: View, a: Action, b: Action) -> bool:
    if not (a.play and b.play):
        return a.ranks == b.ranks
    same_cards = choice_of(view.rules, a) == choice_of(view.rules, b)
    return same_cards or (a.cards == b.cards and essence(view.rules, a.play) == essence(view.rules, b.play))


class HeldWorker(Executor):
    """Keeps each job waiting until `run` is called."""

    def __init__(self) -> None:
        self.jobs: dict[Future[Any], Callable[[], Any]] = {}

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future = Future[T]()
        self.jobs[future] = partial(fn, *args, **kwargs)
        return future

    def run(self) -> None:
        """The oldest job."""
        job = self.jobs.pop(future := next(iter(self.jobs)))
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(job())
            except Exception as error:
                future.set_exception(error)


class InlineWorker(HeldWorker):
    """Does each job at once, so that runs repeat exactly."""

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future = super().submit(fn, *args, **kwargs)
        self.run()
        return future


def inline_workers(foreground: Executor | None = None, background: Executor | None = None) -> Workers:
    """Background jobs are left waiting by default, since grading every deal would take seconds."""
    return Workers(foreground or InlineWorker(), background or HeldWorker(), InlineWorker())


def _no_dialog(request: Request, check: Check) -> Path | None:
    """Nobody is there to answer a real one."""
    raise NoDialog


class Driver:
    def __init__(
        self,
        data_dir: Path,
        match: Match | None = None,
        size: tuple[int, int] | None = (1024, 600),
        speed: str | None = "instant",
        file: Path | None = None,
        workers: Workers | None = None,
        language: str | None = "en",
    ) -> None:
        self.app = App(data_dir, size, speed, workers or inline_workers(), language)
        self.services = self.app.services
        self.services.choose_file = _no_dialog
        self.go: Navigator = self.app.go
        pygame.event.clear()
        open_app(self.app, Start(file, match, deal_at_once=True))
        self.services.phone_address = "127.0.0.1"
        self.step()

    def close(self) -> None:
        self.app.close()

    @property
    def table(self) -> "TableController":
        from president_gui.ui.table.screen import TableScreen

        screens = reversed(self.app.stack.screens)
        return next(screen.controller for screen in screens if isinstance(screen, TableScreen))

    @property
    def at_table(self) -> bool:
        """Whether a table is the top screen."""
        from president_gui.ui.table.screen import TableScreen

        return isinstance(self.app.top, TableScreen)

    @property
    def text(self) -> str:
        """Everything written on the top screen, as one line."""
        return " ".join(label.text for label in self.app.canvas.labels)

    def offers(self, control: str) -> bool:
        return control in self.app.controls.current

    def pixels(self) -> bytes:
        return pygame.image.tobytes(self.app.window.surface, "RGB")

    def step(self, frames: int = 1, dt: float = DT) -> None:
        for _ in range(frames):
            self.app.frame(dt)

    def wait(self, seconds: float) -> None:
        self.step(max(1, round(seconds / 0.1)), 0.1)

    def until(self, condition: Callable[[], object], frames: int = 5000, dt: float = DT) -> None:
        for _ in range(frames):
            if condition():
                return
            self.step(dt=dt)
        raise AssertionError(f"Stuck on {type(self.app.top).__name__}: {self.text}")

    def post(self, kind: int, **fields: Any) -> None:
        pygame.event.post(pygame.Event(kind, fields))

    def press(self, *keys: str, mod: int = 0, step: bool = True) -> None:
        for name in keys:
            self.post(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=mod)
            self.post(pygame.KEYUP, key=pygame.key.key_code(name), mod=mod)
            self.step(step)

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)
        self.step()

    def point_on(self, control: str) -> tuple[int, int]:
        """A pixel at which the pointer would reach this control."""
        box, scale = self.app.controls.current[control].box, self.app.canvas.scale
        for share in (0.5, 0.12, 0.2, 0.06, 0.9):
            x, y = round((box.x + box.w * share) * scale), round(box.cy * scale)
            if (under := self.app.controls.at((x / scale, y / scale))) and under.id == control:
                return x, y
        raise AssertionError(f"{control} cannot be reached")

    def mouse(self, kind: int, position: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self.post(kind, pos=position, button=button)

    def click_at(self, position: Point, button: int = pygame.BUTTON_LEFT, step: bool = True) -> None:
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse(kind, position, button)
        self.step(step)

    def click(self, *controls: str) -> None:
        """Unhurried clicks: never taken for double clicks."""
        for control in controls:
            self.step(dt=0.4)
            self.click_at(self.point_on(control))

    def hover(self, control: str) -> None:
        self.mouse(pygame.MOUSEMOTION, self.point_on(control))
        self.step()

    def redraw(self) -> None:
        """With no time passing."""
        self.post(pygame.WINDOWEXPOSED)
        self.step(dt=0)

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.native.size = size
        self.step()

    def until_needed(self, dt: float = DT) -> None:
        """Run until a human has to do something."""

        def needed() -> bool:
            table = self.table
            if table.stage.waiting and self.at_table:
                self.press("return", step=False)
            mine = table.session.view.my_turn and not table.session.passes_itself(table.mode.auto_pass)
            return not self.at_table or (
                not table.stage.busy and (mine or table.covered or table.session.finished)
            )

        self.until(needed, dt=dt)

    def _has_selected(self, action: Action) -> bool:
        view = self.table.session.view
        selected = self.table.turn.selection.action(view)
        return selected is not None and _same_choice(view, selected, action)

    def _name_jokers(self, action: Action, change: Callable[[], object]) -> bool:
        """Go through what the selected jokers can stand for. True once the action is selected."""
        for _ in self.table.turn.selection.readings(self.table.session.view)[1:]:
            if not self._has_selected(action):
                change()
        return self._has_selected(action)

    def act_by_keys(self, action: Action) -> None:
        if self.table.turn.selection.cards:
            self.press("escape")
        keys = [(*commands.PICK_RANK, commands.JOKER)[rank].keys[0] for rank in action.ranks]
        if action.kind == "give":
            self.press(*keys)
        elif action.play:
            for _ in range(_MOST_PRESSES):
                self.press("n" if action.play.kind == "run" else keys[0])
                if self._name_jokers(action, lambda: self.press("e")):
                    break
            else:
                raise AssertionError(f"No keys select {action}")
        self.press("p" if action.kind == "pass" else "return")

    def act_by_mouse(self, action: Action) -> None:
        selection = self.table.turn.selection
        for card in (*action.cards * 3, *self.table.session.view.hand[::-1]) if action.cards else ():
            if (card in action.cards) != (card in selection.cards):
                self.click(f"card:{card}")
        if action.cards and not self._name_jokers(action, lambda: self.click("stand-in:next")):
            raise AssertionError(f"No clicks select {action}")
        self.click("pass" if action.kind == "pass" else "play")

    def take_turn(self, by_mouse: bool = False, level: str = "medium") -> None:
        """Uncover if need be, and make the move that a bot would."""
        if self.table.covered:
            self.step(2, 0.5)
            self.click("show-cards") if by_mouse else self.press("space")
        action = make_bot(level, 0).choose(self.table.session.view)
        self.act_by_mouse(action) if by_mouse else self.act_by_keys(action)

    def play_deal(self, by_mouse: bool = False, level: str = "medium", dt: float = DT) -> None:
        table = self.table
        for _ in range(400):
            self.until_needed(dt)
            if table.session.finished:
                return self.step()
            self.take_turn(by_mouse, level)
        raise AssertionError("The deal never ended")
