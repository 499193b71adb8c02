"""Stands in for a screen reader in tests. `python -m tools.listener` prints every screen as one meets it."""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from president_gui.ui.reader.bridge import Audience, Page, Request
from president_gui.ui.reader.tree import Node
from tools import tour
from tools.driver import Driver


class Listener:
    def __init__(self, d: Driver, audience: Audience = Audience()) -> None:  # noqa: B008 (immutable)
        self.on = True
        self.pages: list[Page] = []
        self.said: list[str] = []
        self._d, self._audience = d, audience
        self._requests: list[Request] = []
        d.app.bridge = self
        d.step()

    def activation(self) -> int:
        return int(self.on)

    def audience(self) -> Audience:
        return self._audience

    def requests(self) -> Iterator[Request]:
        while self._requests:
            yield self._requests.pop(0)

    def show(self, page: Page) -> None:
        if page.announcement and not (self.pages and self.pages[-1].announcement == page.announcement):
            self.said.append(page.announcement.rstrip("\u00a0"))
        self.pages.append(page)

    def ask(self, request: Request) -> None:
        self._requests.append(request)
        self._d.step()

    def heard(self, *keys: str, mod: int = 0) -> str:
        """All that is announced from the last call until just after these keys."""
        self._d.press(*keys, mod=mod)
        self._d.wait(0.7)
        text, self.said = " ".join(self.said), []
        return text

    @property
    def nodes(self) -> dict[str, Node]:
        return {node.key: node for node in self.pages[-1].screen.walk()}

    @property
    def focused(self) -> Node:
        return self.nodes[self.pages[-1].focus]

    def outline(self) -> str:
        return "\n".join([*_lines(self.pages[-1].screen), self.pages[-1].announcement])


def _lines(node: Node, depth: int = 0) -> Iterator[str]:
    value = node.control.value if node.control else None
    state = f" = {value}" if value and (node.role != "button" or value is True) else ""
    notes = f" ({node.description})" if node.description else ""
    yield f"{'  ' * depth}{node.role}: {node.name}{state}{notes}"
    for child in node.children:
        yield from _lines(child, depth + 1)


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as folder:
        d = Driver(Path(folder))
        listener = Listener(d, Audience(speaks=False))
        for name in tour.everything(d, 4):
            d.step()
            print(f"== {name}\n{listener.outline()}")
        d.close()


if __name__ == "__main__":
    main()
