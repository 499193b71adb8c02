"""The list of keys, on F1."""

from president_gui.text import say
from president_gui.text.keys import spoken_key
from president_gui.text.spoken import labelled, phrases
from president_gui.ui import commands, theme
from president_gui.ui.commands import KeyList, Line
from president_gui.ui.core import keyboard
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.buttons import keycap, keycap_width
from president_gui.ui.widgets.page import Dialog

_WIDTH, _FIRST_COLUMN, _ROW, _CAP_GAP = 1000, 560, 40, 5
_INDENTS = (262, 76)  # at least
_TWO_LINES = 42  # of the smallest text
_RANKS_IN_A_RANGE = 7  # 3 to 9


def caps_of(line: Line) -> list[str]:
    caps = [keyboard.cap(command.keys[0]) for command in line.commands]
    if line.commands == commands.PICK_RANK:
        caps[:_RANKS_IN_A_RANGE] = [f"{caps[0]}–{caps[_RANKS_IN_A_RANGE - 1]}"]
    return caps


def _spoken(line: Line) -> str:
    return labelled(line.meaning, phrases(*(spoken_key(command.keys[0]) for command in line.commands)))


class KeysDialog(Dialog):
    def __init__(self, services: Services, go: Navigator, lists: tuple[KeyList, ...]) -> None:
        super().__init__(services, go)
        self._lists = lists

    def draw(self, c: Canvas) -> None:
        length = 1 + max(len(each.lines) for each in self._lists)
        room = self.frame(c, _WIDTH, _ROW * length, say("Keys"), [self.close_button()])
        with c.read_as(""):
            self._draw_lists(c, room, length)
        if c.transcript:
            with c.part("", room, as_drawn=True):
                for heading, lines in (commands.WITH_A_READER, *self._lists):
                    for words in (str(heading), *map(_spoken, lines)):
                        c.speak(words, room)

    def _draw_lists(self, c: Canvas, room: Box, length: int) -> None:
        columns = zip(room.cut_left(_FIRST_COLUMN, 30), self._lists, _INDENTS, strict=True)
        for column, (heading, lines), least in columns:
            top, *rows = column.rows(length)
            c.text(str(heading), top.x, top.cy, theme.STRONG, theme.GOLD)
            widths = [sum(keycap_width(c, cap) + _CAP_GAP for cap in caps_of(line)) for line in lines]
            indent = max(least, *widths)
            for row, line in zip(rows, lines, strict=False):
                x = row.x
                for cap in caps_of(line):
                    x = keycap(c, cap, x, row.cy, theme.TEXT) + _CAP_GAP
                meaning, (_, place) = str(line.meaning), row.cut_left(indent)
                if c.fits(meaning, theme.BODY, place.w):
                    c.text(meaning, place.x, place.cy, colour=theme.MUTED, width=place.w)
                else:
                    c.fitted(
                        meaning, place.inset(0, min(0, place.h / 2 - _TWO_LINES / 2)), colour=theme.MUTED
                    )
