"""What one frame has drawn, and the parts of it that the next can use again."""

from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

from president_gui.ui.core.controls import Control
from president_gui.ui.core.transcript import Part, Transcript, Words
from president_gui.ui.geometry import Box
from president_gui.ui.graphics.compositor import Stamp

_UNHEARD = nullcontext()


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
        self.transcript: Transcript | None = None  # set while a screen reader is to hear what is drawn
        self._reveal: Callable[[Box], object] | None = None  # scrolls what is being drawn into sight
        self.unfinished = False  # set by whatever wants another frame to complete its picture
        self._last_parts, self._parts = self._parts if reuse else {}, {}

    def read_as(
        self, words: Words, box: Box | None = None, news: bool = False, about: str = ""
    ) -> AbstractContextManager[None]:
        """A screen reader gets these words in place of any that are drawn inside. See `Text` for the rest."""
        return self.transcript.read_as(words, box, news, about) if self.transcript else _UNHEARD

    def speak(self, words: Words, box: Box, news: bool = False) -> None:
        """Words for a picture."""
        with self.read_as(words, box, news):
            pass

    def part(
        self, name: str, box: Box, as_drawn: bool = False, area: Control | None = None
    ) -> AbstractContextManager[None]:
        """What is drawn inside is read together. A panel needs no such help."""
        if self.transcript is None:
            return _UNHEARD
        return self.transcript.part(Part(name, box, as_drawn, area, self._reveal))

    def _reuse(self, key: Hashable, draw: Callable[..., object], *args: object) -> None:
        """`draw(*args)`, unless the last frame drew a whole part with this key."""
        if not self.transcript and (part := self._last_parts.get(key)):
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
