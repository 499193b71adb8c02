"""One frame: input for the top screen, time, and the picture."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Event

from president_gui.session.worker import Workers
from president_gui.storage.settings import SettingsStore
from president_gui.text import say
from president_gui.ui import commands, theme
from president_gui.ui.animation.timing import FADE
from president_gui.ui.commands import Offers, run_for
from president_gui.ui.core import languages
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Controls
from president_gui.ui.core.keyboard import ARROWS, read_key
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.screen import Screen, ScreenStack
from president_gui.ui.core.services import Services
from president_gui.ui.core.sound import Sounds
from president_gui.ui.core.transcript import Transcript
from president_gui.ui.core.window import Size, Window
from president_gui.ui.geometry import Point
from president_gui.ui.graphics.compositor import Compositor
from president_gui.ui.widgets.buttons import draw_tooltip
from president_gui.ui.widgets.page import draw_toast

if TYPE_CHECKING:
    from president_gui.ui.reader.bridge import Bridge
    from president_gui.ui.reader.reader import Reader

_REPEATING_KEYS = {*ARROWS, "backspace", "delete", "tab", "page-up", "page-down"}
_FADE_STEPS = 4  # each repaints the whole window
_REPAINT = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)


class App:
    def __init__(
        self,
        data_dir: Path,
        size: Size | None = None,
        speed: str | None = None,
        workers: Workers | None = None,
        language: str | None = None,
        prepare_window: Callable[[pygame.Window], object] | None = None,
    ) -> None:
        """`size`, `speed` and `language` hold for this run only."""
        store = SettingsStore(data_dir)
        self.window = Window(store, size, prepare_window)
        self.sounds = Sounds(store)
        self.services = Services(
            data_dir, store, self.window, self.sounds.play, workers or Workers.create(), speed, language
        )
        self._language = self.services.language
        self._font_notice = languages.put_in_force(self._language)
        self.controls = Controls()
        self.canvas = Canvas(self.controls)
        self._compositor = Compositor()
        self.stack = ScreenStack(self._enter)
        self.go = Navigator(self.services, self.stack, self._stop)
        self.running = True
        self.bridge: Bridge | None = None  # to the system's screen readers
        self._reader: Reader | None = None
        self._activation = 0
        self._everywhere: Offers = {
            commands.FULL_SCREEN: self.services.toggle_fullscreen,
            commands.KEYS: self.go.keys,
        }
        self._held_keys: set[int] = set()
        self._size = self.window.surface.size
        self._stale = True  # the canvas no longer describes what the window should show

    @property
    def top(self) -> Screen:
        return self.stack.top

    def _enter(self, screen: Screen) -> None:
        self.controls.serve(screen)
        self._stale = True

    def _stop(self) -> None:
        self.running = False

    def close(self) -> None:
        self.stack.close()
        self.window.hide()  # first, so that it does not hang on the screen while a slow disk is written
        self.services.close()
        self.sounds.close()
        self.window.close()  # last, so that everything is saved even if the system's own code fails here

    def frame(self, dt: float) -> bool:
        """Take input, let `dt` seconds pass, and draw. True if the window got a new picture."""
        services = self.services
        services.now += dt
        if self.bridge:
            self._follow_bridge(self.bridge)
        for event in pygame.event.get():
            self._handle(event)
        self._follow_language()
        self.window.update(dt)
        self.sounds.update()
        for notices in (services.store.notices, services.library.notices):
            if notices and not self.go.showing_notice:
                self.go.tell(say("About your saved files"), str(notices.pop(0)))
        self._stale |= self._fade_in < 1
        self.top.age += dt
        if self.top.update(dt) | services.toast.update(dt):
            self._stale = True
        if len(self.stack.screens) == 1:
            services.stop_phones()
        elif services.phones:
            self._stale |= services.phones.update()
        if (size := self.window.surface.size) != self._size:
            self._size = size
            self._repaint()
        drew = self._stale and self._draw()
        if self._reader:
            self._reader.update(dt)
        return drew

    def _draw(self) -> bool:
        self._describe()
        if painted := self._compositor.paint(self.window.surface, self.canvas.blits):
            self.window.native.flip()
        return painted

    def _follow_language(self) -> None:
        if self.services.language != self._language:
            self._language = self.services.language
            self._font_notice = languages.put_in_force(self._language)
            self.services.toast.clear()
            self._stale = True
        if self._font_notice:
            self.go.tell(*self._font_notice)
            self._font_notice = None

    def _follow_bridge(self, bridge: "Bridge") -> None:
        if (activation := bridge.activation()) != self._activation:
            from president_gui.ui.reader.reader import Reader  # most players never need it

            self.services.speech.switch(bool(activation))
            self._activation, self._stale = activation, True
            self._reader = Reader(bridge, self.services) if activation else None
        if reader := self._reader:
            for request in bridge.requests():
                self.controls.release(None)
                if self._stale:
                    self._describe()
                reader.obey(request, self.top)
                self._stale = True

    def _repaint(self) -> None:
        self._compositor.forget()
        self._stale = True

    @property
    def _fade_in(self) -> float:
        """How far the top screen has faded in, from 0 to 1. The title is shown at once."""
        if self.services.speed == "instant" or len(self.stack.screens) == 1:
            return 1
        return min(1, (self.top.age // (FADE / _FADE_STEPS) + 1) / _FADE_STEPS)

    def _describe(self) -> None:
        """Have the visible screens list their images and controls on the canvas. Nothing is painted yet."""
        c, screens, shown = self.canvas, self.stack.screens, self.stack.visible()
        c.begin(self.window.surface.size, self.services.settings)
        for screen in shown:
            screen.lay_out(c.box)
            c.live = screen is self.top
            c.labels.clear()  # only the top screen can be read
            c.transcript = Transcript(c.box) if self._reader and c.live else None
            arrived = self._fade_in if c.live else 1
            if screen.overlay:
                c.darken(screen.shade * (arrived if screens[-2] is shown[0] else 1))
                with c.faded(arrived):
                    screen.draw(c)
            else:
                c.fill(c.box, theme.BACKDROP)
                screen.draw(c)
                if arrived < 1:
                    c.darken(0.7 * (1 - arrived))
        transcript, c.transcript = c.transcript, None  # a toast is announced instead
        draw_toast(c, self.services.toast.text)
        named = (self.top.hovered, self.top.focus)
        if tip := next((each for each in c.controls if each.tooltip and each.id in named), None):
            draw_tooltip(c, tip)
        self._stale = self.controls.adopt(c.controls)
        if self._reader and transcript:
            self._reader.take(self.top, transcript, c.scale)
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
            self.go.quit()
        elif event.type in _REPAINT:
            self._repaint()
        elif event.type == pygame.WINDOWLEAVE:
            self._stale |= self.controls.point_at(None)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held_keys.clear()
            self.controls.release(None)
            self._stale = True
        elif handler := self._input_handler(event):
            # Several inputs can arrive in one frame, and each may change the controls for the next.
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
            pygame.DROPFILE: lambda event: self.go.open_file(Path(event.file)),
        }.get(event.type)

    def _button(self, event: Event) -> None:
        if event.type == pygame.MOUSEBUTTONUP:
            if event.button == pygame.BUTTON_LEFT:
                self.controls.release(self._point(event))
        elif event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT) and self.top.interrupt():
            return
        elif event.button == pygame.BUTTON_RIGHT or (
            event.button == pygame.BUTTON_LEFT
            and not self.controls.press(self._point(event), self.services.now)
        ):
            self.top.click(event.button)

    def _wheel(self, event: Event) -> None:
        # Not precise_y: SDL adds a touchpad's fractions up into y, and pygame drops the events in between.
        self.controls.scroll(-1.5 * event.y)

    def _text(self, event: Event) -> None:
        if (control := self.controls.focused) and control.on_text:
            control.on_text(event)

    def _key(self, event: Event) -> None:
        """A key goes to the app, the focused control, the screen and its buttons; else move the focus."""
        key = read_key(event)
        if event.key in self._held_keys and key.name not in _REPEATING_KEYS:
            return
        self._held_keys.add(event.key)
        if key.name:  # it may change what the pointer is dragging
            self.controls.release(None)
        if self._reader and self._reader.key(key, self.top):
            return
        run = run_for(key.chord, self._everywhere)
        if run is None and (self.top.interrupt() or self.controls.key_for_focus(key)):
            return
        if run is None and not (key.name in ARROWS and self.controls.focused):
            back: Offers = {commands.BACK: self.top.back}
            for offers in (self.top.offers(), back, self.controls.offers()):
                run = run or run_for(key.chord, offers)
        run() if run else self.controls.navigate(key)
