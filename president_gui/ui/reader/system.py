"""The bridge to the system's screen readers, through AccessKit. The game runs without it if it must."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame

if TYPE_CHECKING:
    from president_gui.ui.reader.bridge import Audience, Page, Request
    from president_gui.ui.reader.nodes import Translator

_NATIVE_DRIVERS = ("windows", "cocoa", "x11", "wayland")


class SystemBridge:
    def __init__(self, log: Callable[[BaseException], object]) -> None:
        self._log = log
        self._failed = False
        self._adapter: Any = None
        self._window: pygame.Window | None = None
        self._switches: deque[bool] = deque()
        self._actions: deque[Any] = deque()
        self._activations, self._active = 0, False
        self._translator: Translator | None = None
        self._told: tuple[object, ...] = ()

    @contextmanager
    def _guard(self) -> Iterator[None]:
        """If AccessKit fails, log that and use it no more. Its panics are not `Exception`s."""
        try:
            yield
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            self._failed = True
            self._log(error)

    def attach(self, window: pygame.Window) -> None:
        if self._window or pygame.display.get_driver() not in _NATIVE_DRIVERS:
            return
        self._window = window
        with self._guard():
            self._make_adapter(window)

    def _make_adapter(self, window: pygame.Window) -> None:
        try:
            import accesskit
        except ModuleNotFoundError:  # it has no wheel for some processors
            return
        # AccessKit calls these on its own thread, holding a lock that its methods wait for with the GIL held.
        # So they run no Python code, and no method is called until the first of them has returned.
        start, stop = partial(self._switches.append, True), partial(self._switches.append, False)
        act = self._actions.append
        if hasattr(accesskit, "windows"):
            self._adapter = accesskit.windows.SubclassingAdapter(window.handle, start, act)
        elif hasattr(accesskit, "macos"):
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            self._adapter = accesskit.macos.SubclassingAdapter.for_window(window.handle, start, act)
        else:
            self._adapter = accesskit.unix.Adapter(start, act, stop)

    def detach(self) -> None:
        """Only once the window is destroyed: on macOS, dropping the adapter changes the view's class."""
        self._adapter, self._active = None, False
        self._switches.clear()

    def activation(self) -> int:
        while self._switches:
            self._active, self._translator, self._told = self._switches.popleft(), None, ()
            self._activations += 1
        if self._active and self._translator and not self._failed:
            with self._guard():
                self._follow_window()
        return 0 if self._failed else self._activations * self._active

    def audience(self) -> Audience:
        from president_gui.ui.reader.bridge import find_audience

        return find_audience()

    def requests(self) -> Iterator[Request]:
        while self._actions:
            action = self._actions.popleft()
            if self._translator and (request := self._translator.request(action)):
                yield request

    def show(self, page: Page) -> None:
        from president_gui.ui.reader.nodes import Translator

        self._translator = self._translator or Translator()
        # Made beforehand, since an error inside the adapter's call would break every later one.
        if not self._switches and (update := self._translator.update(page)):
            with self._guard():
                _raise(self._adapter.update_if_active(lambda: update))

    def _follow_window(self) -> None:
        import accesskit

        assert self._window
        focused, (x, y), (w, h) = state = self._window.focused, self._window.position, self._window.size
        if state == self._told:
            return
        self._told = state
        if hasattr(accesskit, "macos"):
            _raise(self._adapter.update_view_focus_state(focused))
        elif hasattr(accesskit, "unix"):
            bounds = accesskit.Rect(x, y, x + w, y + h)
            self._adapter.set_root_window_bounds(bounds, bounds)
            self._adapter.update_window_focus_state(focused)


def _raise(events: Any) -> None:
    if events is not None:
        events.raise_events()
