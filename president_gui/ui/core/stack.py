"""The open screens, from the title up."""

from collections.abc import Callable

from president_gui.ui.core.screen import Screen


class ScreenStack:
    def __init__(self, entered: Callable[[Screen], None]) -> None:
        """`entered` is told of each screen that comes to the top."""
        self.screens: list[Screen] = []
        self._entered = entered

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._entered(screen)

    def pop(self) -> None:
        self.pop_to(self.screens[max(0, len(self.screens) - 2)])

    def pop_to(self, screen: Screen) -> None:
        while self.top is not screen:
            self.screens.pop().closed()
        self._entered(screen)
        screen.resumed()

    def visible(self) -> list[Screen]:
        """The top screen, over the last whole one if it is an overlay."""
        base = next(screen for screen in reversed(self.screens) if not screen.overlay)
        return [base, self.top] if self.top.overlay else [base]

    def close(self) -> None:
        for screen in reversed(self.screens):
            screen.closed()
