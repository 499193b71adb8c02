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
    """Other programs ask for the tree too, such as on-screen keyboards, and play must not wait for those."""

    speaks: bool = True
    hears_announcements: bool = True  # an old Orca hears only changes in the focused node's description


class Page(NamedTuple):
    """All that a reader is shown."""

    number: int  # a new one for each screen that comes to the top
    screen: "Node"
    focus: str
    scale: float
    announcement: str
    carrier: str | None  # the node whose description is the announcement too


class Bridge(Protocol):
    def activation(self) -> int:
        """0 while nobody wants the tree, and a new number each time that somebody begins to."""

    def audience(self) -> Audience:
        """For an errand to call."""

    def requests(self) -> Iterator[Request]: ...

    def show(self, page: Page) -> None: ...
