"""The base of everything that fills the window or opens over it."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from pygame import Event

from president_gui.ui.core.canvas import Canvas

if TYPE_CHECKING:
    from president_gui.ui.app import App


class Screen(ABC):
    """Only the top screen gets time and input, so anything opened over a game pauses it."""

    overlay = False  # True to show the screen below
    looks_back = False  # True for replay and review, which have keys of their own
    shade = 0.6  # how much an overlay dims the screen below

    def __init__(self, app: "App") -> None:
        self.app = app
        self.age = 0.0  # seconds on top
        self.focus: str | None = None  # kept while another screen is above

    @abstractmethod
    def draw(self, c: Canvas) -> None:
        """Describe the whole picture and its controls. Called only after input or a change."""

    def update(self, dt: float) -> bool:
        """Let time pass. True if the picture may have changed."""
        return False

    def key(self, event: Event) -> bool:
        """A key that the focused control did not use. True if this screen did."""
        return False

    def click(self, button: int) -> None:  # noqa: B027 (optional)
        """A left click on no control, or any right click."""

    def back(self) -> None:
        """Esc."""
        self.app.pop()

    def resumed(self) -> None:  # noqa: B027 (optional)
        """The screen above has closed."""

    def closed(self) -> None:  # noqa: B027 (optional)
        """This screen is gone for good: cancel its background work."""
