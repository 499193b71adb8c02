"""Choosing a portrait. It is remembered by name, so it follows its player from match to match."""

from functools import partial

from president_gui.record.names import shown_name
from president_gui.text import later, say
from president_gui.ui import cast, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.widgets.page import Dialog
from president_gui.ui.widgets.portraits import portrait

_ANIMALS = {
    "lion": later("Lion"),
    "maple": later("Fox"),
    "flint": later("Badger"),
    "juniper": later("Owl"),
    "otto": later("Otter"),
    "ines": later("Cat"),
    "basil": later("Stag"),
    "clover": later("Hare"),
    "reed": later("Heron"),
    "wren": later("Wren"),
}
_ACROSS, _CELL, _FACE, _NOTE = 5, (140, 156), 108, 30


class PortraitDialog(Dialog):
    def __init__(self, services: Services, go: Navigator, name: str, current: str) -> None:
        """`name` is as files spell it."""
        super().__init__(services, go)
        self._name, self._current = name, current

    def _choose(self, choice: str) -> None:
        chosen = dict(self.services.settings.portraits) | {self._name: choice}
        self.services.store.update(portraits=tuple(chosen.items()))
        self.go.back()

    def draw(self, c: Canvas) -> None:
        down = len(cast.PORTRAITS) // _ACROSS
        box = self.frame(
            c, _CELL[0] * _ACROSS, _CELL[1] * down + _NOTE, say("Choose a portrait"), [self.close_button()]
        )
        c.text(
            shown_name(self._name), box.right, box.y - 36, colour=theme.MUTED, align="right", width=box.w / 3
        )
        note, grid = box.cut_bottom(_NOTE)
        cells = (cell for row in grid.rows(down) for cell in row.columns(_ACROSS))
        for (choice, animal), cell in zip(_ANIMALS.items(), cells, strict=True):
            chosen = choice == self._current
            state = c.control(
                Control(
                    f"portrait:{choice}",
                    "choice",
                    str(animal),
                    cell,
                    partial(self._choose, choice),
                    value=chosen,
                )
            )
            if chosen or state.hovered:
                c.panel(cell.inset(3), theme.RAISED, theme.GOLD if chosen else None)
            portrait(c, choice, cell.cx, cell.y + 12 + _FACE / 2, _FACE)
            c.text(str(animal), cell.cx, cell.bottom - 20, theme.STRONG, align="centre", width=cell.w - 12)
            if state.focused:
                c.focus_ring(cell.inset(5))
        c.text(
            say("If you take a bot's portrait, it wears another."),
            note.x,
            note.bottom - 6,
            colour=theme.MUTED,
            width=note.w,
        )
