"""The frame loop and the stack of screens."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import pygame
from pygame import Event

from president_gui.session.errand import Errand
from president_gui.session.worker import Worker
from president_gui.storage.library import Library
from president_gui.storage.settings import Settings, SettingsStore
from president_gui.storage.statistics.accuracy import AccuracyStore
from president_gui.ui import theme
from president_gui.ui.animation.timing import FADE
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import ARROWS, Controls
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.sound import Sounds
from president_gui.ui.core.window import Size, Window
from president_gui.ui.geometry import Point
from president_gui.ui.graphics.compositor import Compositor
from president_gui.ui.menus.keys import KeysDialog
from president_gui.ui.menus.waiting import wait_for
from president_gui.ui.widgets.dialog import Message
from president_gui.ui.widgets.toast import Toast

_REPEATING_KEYS = {
    *ARROWS,
    pygame.K_BACKSPACE,
    pygame.K_DELETE,
    pygame.K_TAB,
    pygame.K_PAGEUP,
    pygame.K_PAGEDOWN,
}
T = TypeVar("T")
_FADE_STEPS = 4  # each repaints the whole window
_REPAINT = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)


class App:
    def __init__(
        self,
        data_dir: Path,
        size: Size | None = None,
        speed: str | None = None,
        new_worker: Callable[[], Worker] = Worker,
        run_errand: Callable[[Errand[Any]], None] = Errand.run_in_background,
    ) -> None:
        """`size` and `speed` hold for this run only."""
        self.data_dir = data_dir
        self.store = SettingsStore(data_dir)
        self.library = Library(data_dir)
        self.accuracy = AccuracyStore(data_dir)
        self.new_worker = new_worker
        self._run_errand = run_errand
        self.worker = new_worker()  # for bots and hints; long jobs get a worker of their own
        self.window = Window(self.store, size)
        self.sounds = Sounds(self.store)
        self.controls = Controls()
        self.canvas = Canvas(self.controls)
        self.toast = Toast()
        self.screens: list[Screen] = []
        self.running = True
        self.now = 0.0
        self._speed = speed
        self._compositor = Compositor()
        self._held_keys: set[int] = set()
        self._size = self.window.surface.size
        self._stale = True
        self._quit_question: Message | None = None

    @property
    def settings(self) -> Settings:
        return self.store.current

    @property
    def speed(self) -> str:
        return self._speed or self.settings.speed

    def set_speed(self, speed: str) -> None:
        self._speed = None
        self.store.update(speed=speed)

    def toggle_fullscreen(self) -> None:
        self.window.set_fullscreen(not self.window.fullscreen)
        self.store.update(fullscreen=self.window.fullscreen)

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.top.focus = self.controls.focus
        self.screens.append(screen)
        self._enter_top()

    def pop(self) -> None:
        self.pop_to(self.screens[max(0, len(self.screens) - 2)])

    def pop_to(self, screen: Screen) -> None:
        while self.top is not screen:
            self.screens.pop().closed()
        self._enter_top()
        screen.resumed()

    def go_home(self) -> None:
        self.toast.text = ""
        self.pop_to(self.screens[0])

    def _enter_top(self) -> None:
        self.controls.release(None)
        self.controls.focus = self.top.focus
        self._stale = True

    def errand(self, work: Callable[[Errand[Any]], T]) -> Errand[T]:
        """Start work that may have to wait for the disk."""
        self._run_errand(errand := Errand(work))
        return errand

    def tell(self, heading: str, text: str) -> None:
        self.push(Message(self, heading, text))

    def quit(self) -> None:
        """Asks first if a match would be lost. Asking to quit again is taken as the answer."""
        if self.top is self._quit_question:
            self._stop()
            return
        wait_for(
            self, "Saving your match…", lambda _: self.library.flush(), self._quit_if_saved, can_cancel=True
        )

    def _quit_if_saved(self, saving: Errand[bool]) -> None:
        if saving.result():
            self._stop()
            return
        text = "Your latest moves could not be written to the disk. If you quit now, they will be lost."
        self._quit_question = Message(
            self, "Your match is not saved", text, ("Quit anyway", self._stop), "danger", "Keep playing"
        )
        self.push(self._quit_question)

    def _stop(self) -> None:
        self.running = False

    def close(self) -> None:
        """Stop background work and write everything that is waiting."""
        for screen in reversed(self.screens):
            screen.closed()
        self.worker.close()
        self.window.close()  # first, so that it does not hang on the screen while a slow disk is written
        self.library.close()
        self.accuracy.close()
        self.store.close()
        self.sounds.close()

    def frame(self, dt: float) -> bool:
        """Take input, let `dt` seconds pass, and draw. True if the window got a new picture."""
        self.now += dt
        for event in pygame.event.get():
            self._handle(event)
        self.window.update(dt)
        self.sounds.update()
        for notices in (self.store.notices, self.library.notices):
            if notices and not isinstance(self.top, Message):
                self.tell("About your saved files", str(notices.pop(0)))
        screen = self.top
        self._stale |= screen.age < FADE
        screen.age += dt
        changed = screen.update(dt) | self.toast.update(dt)
        surface = self.window.surface
        if surface.size != self._size:
            self._size = surface.size
            self._repaint()
        if not (self._stale or changed):
            return False
        self._describe()
        if painted := self._compositor.paint(surface, self.canvas.stamps):
            self.window.native.flip()
        return painted

    def _repaint(self) -> None:
        self._compositor.forget()
        self._stale = True

    def _describe(self) -> None:
        c = self.canvas
        c.begin(self.window.surface.size, self.settings)
        base = max(index for index, screen in enumerate(self.screens) if not screen.overlay)
        shown = [self.screens[base], self.top] if self.top.overlay else [self.top]
        for screen in shown:
            c.live = screen is self.top
            # Screens arrive by fading, but the first frame after launch is shown at once.
            still = self.speed == "instant" or screen is self.screens[0] or not c.live
            arrived = 1 if still else min(1, (screen.age // (FADE / _FADE_STEPS) + 1) / _FADE_STEPS)
            if screen.overlay:
                c.darken(screen.shade * (arrived if self.screens[-2] is shown[0] else 1))
                with c.faded(arrived):
                    screen.draw(c)
            else:
                c.fill(c.box, theme.BACKDROP)
                screen.draw(c)
                if arrived < 1:
                    c.darken(0.7 * (1 - arrived))
        self.toast.draw(c)
        self._stale = self.controls.adopt(c.controls) or c.unfinished
        hovered, focused = self.controls.at(self.controls.pointer), self.controls.focused
        self.window.set_cursor(hovered.cursor if hovered else pygame.SYSTEM_CURSOR_ARROW)
        self.window.set_typing_area(c.area(focused.box) if focused and focused.on_text else None)

    def _point(self, event: Event) -> Point:
        x, y = self.window.to_pixels(event.pos)
        return x / self.canvas.scale, y / self.canvas.scale

    def _handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self._stale |= self.controls.move(self._point(event))
        elif event.type == pygame.KEYUP:
            self._held_keys.discard(event.key)
        elif event.type == pygame.QUIT:
            self.quit()
        elif event.type in _REPAINT:
            self._repaint()
        elif event.type == pygame.WINDOWLEAVE:
            self._stale |= self.controls.point_at(None)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held_keys.clear()
            self.controls.release(None)
            self._stale = True
        elif handler := self._input_handler(event):
            # Several inputs can arrive in one frame, and each must meet the controls that the last one left.
            if self._stale:
                self._describe()
            handler(event)
            self._stale = True

    def _input_handler(self, event: Event) -> Callable[[Event], None] | None:
        return {
            pygame.KEYDOWN: self._key,
            pygame.MOUSEBUTTONDOWN: self._button,
            pygame.MOUSEBUTTONUP: self._button,
            pygame.MOUSEWHEEL: self._wheel,
            pygame.TEXTINPUT: self._text,
            pygame.TEXTEDITING: self._text,
            pygame.DROPFILE: self._drop,
        }.get(event.type)

    def _button(self, event: Event) -> None:
        if event.type == pygame.MOUSEBUTTONUP:
            if event.button == pygame.BUTTON_LEFT:
                self.controls.release(self._point(event))
        elif event.button == pygame.BUTTON_RIGHT or (
            event.button == pygame.BUTTON_LEFT and not self.controls.press(self._point(event), self.now)
        ):
            self.top.click(event.button)

    def _wheel(self, event: Event) -> None:
        # Not precise_y: SDL adds a touchpad's fractions up into y, and pygame drops the events in between.
        self.controls.scroll(-1.5 * event.y)

    def _text(self, event: Event) -> None:
        if (control := self.controls.focused) and control.on_text:
            control.on_text(event)

    def _drop(self, event: Event) -> None:
        from president_gui.ui.library.opening import open_file

        open_file(self, Path(event.file))

    def _key(self, event: Event) -> None:
        if event.key in self._held_keys and event.key not in _REPEATING_KEYS:
            return
        self._held_keys.add(event.key)
        if event.key == pygame.K_KP_ENTER:
            event = Event(event.type, {**event.dict, "key": pygame.K_RETURN})
        if event.key == pygame.K_F11:
            self.toggle_fullscreen()
        elif event.key == pygame.K_F1:
            self.pop() if isinstance(self.top, KeysDialog) else self.push(KeysDialog(self))
        elif self.controls.key_for_focus(event) or self.top.key(event):
            pass
        elif event.key == pygame.K_ESCAPE:
            self.top.back()
        elif not self.controls.shortcut(event.key):
            self.controls.navigate(event)
