"""The words and controls of one frame as they were drawn, kept only while a screen reader is on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from president_gui.ui.core.controls import Control
from president_gui.ui.geometry import Box

Words = str | Callable[[], str]  # a function is called only if a reader is on


class Text(NamedTuple):
    words: str
    box: Box
    size: float = 0  # of its type, if it is a single line
    news: bool = False  # announced when it appears or changes
    about: str = ""  # the name of the control that it explains


class Panel(NamedTuple):
    box: Box


@dataclass
class Part:
    """Things that are read together."""

    name: str
    box: Box
    as_drawn: bool = False  # otherwise they are read by where they lie
    area: Control | None = None  # that they scroll in
    reveal: Callable[[Box], object] | None = None
    items: list["Text | Control | Panel | Part"] = field(default_factory=list)


class Transcript:
    def __init__(self, window: Box) -> None:
        self.whole = self._open = Part("", window)
        self._replaced: list[Box] | None = None

    def add(self, item: Text | Control | Panel) -> None:
        if self._replaced is None or isinstance(item, Control):
            self._open.items.append(item)
        elif isinstance(item, Text):
            self._replaced.append(item.box)

    @contextmanager
    def read_as(self, words: Words, box: Box | None, news: bool, about: str) -> Iterator[None]:
        outer, drawn = self._replaced, list[Box]()
        self._replaced = drawn
        yield
        self._replaced = outer
        box = box or (_around(drawn) if drawn else None)
        if box and (text := words if isinstance(words, str) else words()):
            self.add(Text(text, box, news=news, about=about))

    @contextmanager
    def part(self, part: Part) -> Iterator[None]:
        outer, self._open = self._open, part
        outer.items.append(part)
        yield
        self._open = outer


def _around(boxes: list[Box]) -> Box:
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y)
