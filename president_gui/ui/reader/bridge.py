"""What passes between the window and the system's accessibility service."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

if TYPE_CHECKING:  # not needed until a reader is on
    from president_gui.ui.reader.tree import Node


class Request(NamedTuple):
    action: Literal["click", "focus", "reveal", "set", "step"]
    key: str
    value: str | float = 0


class Audience(NamedTuple):
    """Who has asked for the tree. Play waits for a screen reader, but not for, say, an on-screen keyboard."""

    speaks: bool = True
    hears_announcements: bool = True  # an old Orca hears only changes in the focused node's description


NO_READER = Audience(speaks=False)


class Page(NamedTuple):
    """All that a reader is shown."""

    number: int  # a new one for each screen that comes to the top
    screen: "Node"
    focus: str
    scale: float
    announcement: str
    carrier: str | None  # for an old Orca: the node that has the announcement as its description


class Bridge(Protocol):
    def activation(self) -> int:
        """0 while nobody wants the tree, and a new number each time that somebody begins to."""

    def audience(self) -> Audience:
        """It may block, so call it on a thread."""

    def requests(self) -> Iterator[Request]: ...

    def show(self, page: Page) -> None: ...
