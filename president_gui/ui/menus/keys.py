"""The list of keys, on F1."""

from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.widgets.buttons import keycap
from president_gui.ui.widgets.dialog import Dialog

_EVERYWHERE = (
    ("Tab", "Move between controls"),
    ("F11", "Switch full screen on or off"),
    ("F1", "Show these keys"),
)
_AT_THE_TABLE = {
    "Playing": (
        ("3–9 T J Q K A 2", "Choose a rank, again for fewer"),
        ("← →", "Choose the next playable rank"),
        ("↑ ↓", "Take more or fewer cards"),
        ("Enter", "Play, give or continue"),
        ("P", "Pass"),
        ("X", "Pass until this pile clears"),
        ("Esc", "Clear the selection, or pause"),
        ("H", "Ask for a hint"),
        ("U Y", "Undo or redo"),
        ("Space", "Hurry the animation"),
    ),
    "Looking around": (
        ("L", "Open the log"),
        ("V", "View the last pile"),
        ("S", "Open the score sheet"),
        ("R", "Read the rules in force"),
        ("C", "Show or hide the card tracker"),
        ("+ −", "Change the speed"),
        ("M", "Turn the sound off or on"),
        *_EVERYWHERE,
    ),
}
_LOOKING_BACK = {
    "Replay and review": (
        ("← →", "Go to the previous or next move"),
        ("Home End", "Go to the first or last move"),
        ("P N", "Open the previous or next deal"),
        ("O", "Open or hide the other hands"),
        ("S", "Look from the next player's seat"),
        ("Space", "Play or pause a replay"),
        ("T", "Try a reviewed move again"),
    ),
    "Anywhere": (("Esc", "Go back"), *_EVERYWHERE),
}


class KeysDialog(Dialog):
    def draw(self, c: Canvas) -> None:
        lists = _LOOKING_BACK if self.app.screens[-2].looks_back else _AT_THE_TABLE
        length = 1 + max(map(len, lists.values()))
        room = self.frame(c, 1000, 40 * length, "Keys", [self.close_button()])
        columns = zip(room.cut_left(560, 30), lists.items(), (262, 76), strict=True)
        for column, (heading, keys), indent in columns:
            top, *rows = column.rows(length)
            c.text(heading, top.x, top.cy, theme.STRONG, theme.GOLD)
            for row, (names, meaning) in zip(rows, keys, strict=False):
                x = row.x
                for name in names.split():
                    x = keycap(c, name, x, row.cy, theme.TEXT) + 5
                c.text(meaning, row.x + indent, row.cy, colour=theme.MUTED, width=row.w - indent)
