"""What one frame has drawn, and the parts of it that the next can use again."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from president_gui.ui.core.controls import Control
from president_gui.ui.geometry import Box
from president_gui.ui.graphics.compositor import Stamp


class Label(NamedTuple):
    """A line of text as it was drawn."""

    text: str
    box: Box
    colour: str
    whole: str  # as it was before any shortening


class _Part(NamedTuple):
    stamps: list[Stamp]
    labels: list[Label]
    controls: list[Control]
    inner: dict[Hashable, "_Part"]


class Sheet:
    def __init__(self) -> None:
        self._parts: dict[Hashable, _Part] = {}
        self.turn_over(reuse=False)

    def turn_over(self, reuse: bool) -> None:
        self.stamps: list[Stamp] = []
        self.controls: list[Control] = []
        self.labels: list[Label] = []
        self.unfinished = False  # set by whatever wants another frame to complete its picture
        self._last_parts, self._parts = self._parts if reuse else {}, {}

    def _reuse(self, key: Hashable, draw: Callable[..., object], *args: object) -> None:
        """`draw(*args)`, unless the last frame drew a whole part with this key."""
        if part := self._last_parts.get(key):
            self.stamps += part.stamps
            self.labels += part.labels
            self.controls += part.controls
            self._parts |= part.inner
            self._parts[key] = part
            return
        stamps, labels, controls = len(self.stamps), len(self.labels), len(self.controls)
        outer, unfinished = self._parts, self.unfinished
        self._parts, self.unfinished = {}, False
        draw(*args)
        outer |= self._parts
        if not self.unfinished:
            outer[key] = _Part(
                self.stamps[stamps:], self.labels[labels:], self.controls[controls:], self._parts
            )
        self._parts, self.unfinished = outer, unfinished or self.unfinished
