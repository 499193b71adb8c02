"""The seats: who has each, and in what order."""

from functools import partial

from president_gui.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from president_gui.text import later, say
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.core.keyboard import Key
from president_gui.ui.core.screen import Screen
from president_gui.ui.geometry import Box, Point
from president_gui.ui.menus.setup.form import Form, Row
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.captions import seat_choices
from president_gui.ui.widgets.choices import segmented, segmented_width
from president_gui.ui.widgets.portraits import avatar, portrait_button

# By the number of humans.
_SEATING = (
    later("With no human seat, you watch the bots play."),
    later("Make more seats human to play with friends at this computer."),
    later("You will pass the computer around. Each hand stays covered until its player asks for it."),
)
_OPEN_HANDS = later("Everyone can see the hand of whoever is playing.")
_LEVELS = later(
    "Easy is a beginner, medium counts cards, hard seldom slips, and expert is very strong. "
    "Master is the expert with a moment to think ahead."
)
_LIMITS = {
    MIN_PLAYERS: later("With two players, some cards stay face down, so neither knows the other's hand."),
    MAX_PLAYERS: later("Eight is the most: with more players, one deck would leave each too few cards."),
}
_ADD, _MOVE = "add-player", "move:"
_LEVELS_WIDTH, _NAME_WIDTH = 430, 130  # the first gives way to keep the second
_GRIP, _ADVICE = 16, 84


class PlayersPanel:
    def __init__(self, screen: Screen, form: Form, after: str) -> None:
        """Enter in the last name takes the focus to the control `after`."""
        self._screen, self._form, self._after = screen, form, after
        self._lifted: Row | None = None
        self._dragged: Row | None = None

    @property
    def _held(self) -> Row | None:
        """The player who has been picked up, for as long as the focus stays with them."""
        rows = self._form.rows
        held = self._lifted in rows and self._screen.focus == f"{_MOVE}{rows.index(self._lifted)}"
        return self._lifted if held else None

    def _add(self) -> None:
        self._form.add()
        if self._screen.focus == _ADD and len(self._form.rows) == MAX_PLAYERS:  # the button is about to go
            self._screen.focus = self._form.rows[-1].name.id

    def _leave_name(self, index: int) -> None:
        below = self._form.rows[index + 1 :]
        self._screen.focus = below[0].name.id if below else self._after

    def _lift(self, row: Row | None) -> None:
        self._lifted = row
        if row:
            self._screen.focus = f"{_MOVE}{self._form.rows.index(row)}"

    def _carry(self, key: Key) -> bool:
        row = self._held
        if row and key.chord in ("up", "down"):
            self._form.move(row, self._form.rows.index(row) + (1 if key.chord == "down" else -1))
            self._lift(row)
            return True
        self._lifted = None
        return row is not None and key.chord in ("enter", "space", "escape")

    def _drag(self, row: Row, slots: list[Box], point: Point) -> None:
        self._dragged = row
        self._form.move(row, min(range(len(slots)), key=lambda at: abs(slots[at].cy - point[1])))

    def _drop(self, point: Point | None) -> None:
        self._dragged = None

    def _advice(self) -> str:
        screen = self._screen
        if self._held:
            return say("Move this player with the up and down arrows, then press Enter.")
        if self._dragged or any((id or "").startswith(_MOVE) for id in (screen.hovered, screen.focus)):
            return say("To change the order, drag a player, or choose one and use the arrows.")
        form = self._form
        seating = _OPEN_HANDS if form.humans > 1 and form.setup.open_hands else _SEATING[min(2, form.humans)]
        lines = (_LIMITS.get(len(form.rows)), seating, _LEVELS)
        return "\n".join(str(line) for line in lines if line)

    def draw(self, c: Canvas, box: Box, problem: str) -> None:
        count = len(self._form.rows)
        # Room for the longest advice, so that the seats never move.
        longest = f"{max(map(str, _LIMITS.values()), key=len)}\n{_SEATING[-1]}\n{_LEVELS}"
        footer, box = box.cut_bottom(max(_ADVICE, c.least_height(longest, box.w)), 8)
        slots = [slot.at_most(slot.w, theme.CONTROL_HEIGHT) for slot in box.rows(MAX_PLAYERS, 6)]
        for index in range(count):
            self._draw_player(c, slots[:count], index)
        if count < MAX_PLAYERS:
            add = Button(_ADD, say("Add a player"), self._add, icon="plus")
            _, slot = slots[count].cut_left(_GRIP + theme.CONTROL_HEIGHT, 12)
            add.draw(c, slot._replace(w=max(200, add.width(c))))
        with c.read_as(problem or self._advice(), news=bool(problem)):
            c.fitted(problem or self._advice(), footer, colour=theme.WARNING if problem else theme.MUTED)

    def _draw_player(self, c: Canvas, slots: list[Box], index: int) -> None:
        form, number = self._form, index + 1
        row = form.rows[index]
        kinds = seat_choices()
        handle, rest = slots[index].cut_left(_GRIP + theme.CONTROL_HEIGHT, 12)
        remove, rest = rest.cut_right(44, theme.GAP)
        width = min(segmented_width(c, kinds, _LEVELS_WIDTH), rest.w - _NAME_WIDTH - 12)
        kind, name = rest.cut_right(width, 12)
        self._draw_handle(c, handle, slots, index)
        label = say("Name of player {number}", number=number)
        row.name.draw(c, label, name, say("Name"), partial(self._leave_name, index))
        label = say("Who plays seat {number}", number=number)
        segmented(c, f"seat:{index}", label, kind, kinds, row.level, partial(form.set_level, index))
        removal = partial(form.remove, row) if len(form.rows) > MIN_PLAYERS else None
        label = say("Remove player {number}", number=number)
        Button(f"remove:{index}", label, removal, "quiet", "close", icon_only=True).draw(c, remove)

    def _draw_handle(self, c: Canvas, box: Box, slots: list[Box], index: int) -> None:
        row = self._form.rows[index]
        moving = row in (self._held, self._dragged)
        handle = Control(
            f"{_MOVE}{index}",
            "button",
            say("Move player {number}", number=index + 1),
            box,
            partial(self._lift, row),
            value=moving,
            on_drag=partial(self._drag, row, slots),
            on_release=self._drop,
            on_key=self._carry,
        )
        state = c.control(handle)
        if moving:
            c.panel(slots[index].inset(-6, -4), theme.RAISED, theme.GOLD, theme.NOTE_RADIUS)
        grip, face = box.cut_left(_GRIP)
        c.icon("grip", grip.cx - 1, grip.cy, colour=theme.TEXT if state.hovered or moving else theme.EDGE)
        names = [each.name.text.strip() for each in self._form.rows]
        avatar(c, names, index, face.cx, face.cy, 44)
        if row.level is None and row.seat.name:
            portrait_button(c, self._screen.go, names, index, row.seat.name, face, handle)
        if state.focused and not moving:
            c.focus_ring(box)
