"""The base of everything that fills the window or opens over it, and the stack of those that are open."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from president_gui.ui.commands import AT_THE_TABLE, KeyList, Offers
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box


class Screen(ABC):
    """Only the top screen gets time and input, so anything opened over a game pauses it."""

    overlay = False  # True to show the screen below
    shade = 0.6  # how much an overlay dims the screen below
    key_lists: tuple[KeyList, ...] = AT_THE_TABLE  # what F1 shows here
    passes_focus_on = True  # to the nearest control, when the one that has it goes
    read_as_drawn = False  # a screen reader otherwise goes by where things lie

    def __init__(self, services: Services, go: Navigator) -> None:
        self.services = services
        self.go = go
        self.age = 0.0  # seconds on top
        self.focus: str | None = None  # the id of the control that has the keyboard
        self.hovered: str | None = None  # and of the one under the pointer
        self.has_text_field = False  # as last drawn

    @abstractmethod
    def draw(self, c: Canvas) -> None:
        """Describe the whole picture and its controls, changing nothing. Called only after a change."""

    def lay_out(self, window: Box) -> None:  # noqa: B027 (optional)
        """Called before each `draw`, for a screen that keeps places between frames."""

    def update(self, dt: float) -> bool:
        """Let time pass. True if the picture may have changed."""
        return False

    def offers(self) -> Offers:
        """The commands that work here, besides those of the buttons on show."""
        return {}

    def spoken_offers(self) -> Offers:
        """The commands that work here only with a screen reader."""
        return {}

    def interrupt(self) -> bool:
        """Asked first at any key or click. True if that has ended an animation, and is to do nothing else."""
        return False

    def click(self, button: int) -> None:  # noqa: B027 (optional)
        """A left click on no control, or any right click."""

    def back(self) -> None:
        """Esc."""
        self.go.back()

    def resumed(self) -> None:  # noqa: B027 (optional)
        """The screen above has closed."""

    def closed(self) -> None:  # noqa: B027 (optional)
        """This screen is gone for good: cancel its background work."""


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
