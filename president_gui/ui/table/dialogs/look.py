"""Asking to see one's cards out of turn."""

from collections.abc import Callable, Mapping
from functools import partial

from president_gui.text import say
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.dialog import Dialog

_WIDTH = 520


class LookDialog(Dialog):
    def __init__(
        self, services: Services, go: Navigator, people: Mapping[int, str], look: Callable[[int], object]
    ) -> None:
        """`people` holds the name of each person who still has cards, by seat."""
        super().__init__(services, go)
        self._people, self._look = people, look

    def _choose(self, seat: int) -> None:
        self.go.back()
        self._look(seat)

    def draw(self, c: Canvas) -> None:
        lines = -(-len(self._people) // 2)
        height = lines * (theme.FOOTER_HEIGHT + theme.GAP) - theme.GAP
        cancel = Button("cancel", say("Cancel"), self.go.back, "quiet")
        box = self.frame(c, _WIDTH, height, say("Who wants to see their cards?"), [cancel])
        cells = [cell for row in box.rows(lines, theme.GAP) for cell in row.columns(2, theme.GAP)]
        for (seat, name), cell in zip(self._people.items(), cells, strict=False):
            Button(f"look:{seat}", name, partial(self._choose, seat)).draw(c, cell)
