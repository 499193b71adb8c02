"""The New match page: the seats, the goal and the other choices."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from president_gui.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from president_gui.engine.scoring import MAX_GOAL
from president_gui.record.match import human_seats, shown_names
from president_gui.session import lineup
from president_gui.storage.settings import Setup
from president_gui.text import later, say, say_as, say_count, together
from president_gui.text.goals import goal_text
from president_gui.text.rules import rules_summary, scoring_words
from president_gui.ui import commands, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.core.keyboard import Key
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box, Point
from president_gui.ui.menus.setup.form import Form, Problem, Row
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.captions import goal_choices, preset_name, quick_passes_cost, seat_choices
from president_gui.ui.widgets.choices import SWITCH_WIDTH, segmented, segmented_width, stepper, switch
from president_gui.ui.widgets.page import form_row, form_row_height, page, section
from president_gui.ui.widgets.portraits import avatar, portrait_button
from president_gui.ui.widgets.scroll import BAR_ROOM, Scroll

# By the number of humans.
_SEATING = (
    later("With no human seat, you watch the bots play."),
    later("Make more seats human to play with friends at this computer."),
    later("Pass the computer around, or use phones. Each hand stays covered until its player asks for it."),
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


_FIELD_WIDTH = 150  # at least
_GOAL_ROW, _SCORING = 44, 62


class _Row(NamedTuple):
    label: str
    explanation: str
    width: float  # of its control
    draw: Callable[[Box], object]


class OptionsPanel:
    def __init__(self, screen: Screen, form: Form) -> None:
        self._screen, self._form = screen, form
        self._scroll = Scroll("match-options")

    def _rows(self, c: Canvas) -> list[_Row]:
        """What only friends need appears with them, so that playing alone stays simple."""
        form, setup = self._form, self._form.setup
        friends = form.humans > 1
        rows = [self._rules_row(c)]
        if friends:
            rows.append(self._quick_passes_row(c))
        rows.append(self._switch_row(c, "hints", say("Hints"), say("The coach suggests a move when asked.")))
        for seat in human_seats(setup.seats) if setup.hints else ():
            if friends or not setup.seats[seat].hints:
                rows.append(self._seat_hints_row(c, seat))
        if friends:
            teaching = say("For teaching: there are no covers, and every deal counts as assisted.")
            rows.append(self._switch_row(c, "open_hands", say_as("setting", "Open hands"), teaching))
        return [*rows, self._number_row(c)]

    def _quick_passes_row(self, c: Canvas) -> _Row:
        label, on = say("Quick passes"), lineup.has_quick_passes(self._form.setup)
        choose = partial(self._form.choose, "quick_passes")
        return _Row(
            label,
            quick_passes_cost(),
            SWITCH_WIDTH,
            lambda box: switch(c, "quick-passes", label, box, on, choose),
        )

    def _seat_hints_row(self, c: Canvas, seat: int) -> _Row:
        row = self._form.rows[seat]
        label = say("Hints for {name}", name=shown_names(self._form.setup.seats)[seat])
        choose = partial(setattr, row, "hints")
        return _Row(
            label, "", SWITCH_WIDTH, lambda box: switch(c, f"hints:{seat}", label, box, row.hints, choose)
        )

    def _rules_row(self, c: Canvas) -> _Row:
        screen, rules = self._screen, self._form.setup.rules
        choose = partial(self._form.choose, "rules")
        pick = partial(screen.go.games, rules, self._form.titles, len(self._form.rows), choose)
        edit = Button("games", say("Change game"), pick)
        width = max(_FIELD_WIDTH, edit.width(c) - 12)
        return _Row(
            preset_name(rules, screen.services.settings), rules_summary(rules), width, partial(edit.draw, c)
        )

    def _switch_row(self, c: Canvas, field: str, label: str, explanation: str) -> _Row:
        """For a flag of `Setup`."""
        id, on, choose = (
            field.replace("_", "-"),
            getattr(self._form.setup, field),
            partial(self._form.choose, field),
        )
        return _Row(label, explanation, SWITCH_WIDTH, lambda box: switch(c, id, label, box, on, choose))

    def _number_row(self, c: Canvas) -> _Row:
        label, field = say("Match number"), self._form.number
        draw = partial(field.draw, c, label, placeholder=say_as("match number", "Random"))
        return _Row(label, say("The same number gives the same shuffles."), _FIELD_WIDTH, draw)

    def draw(self, c: Canvas, box: Box) -> None:
        box, rows = self._draw_goal(c, box), self._rows(c)
        heights = [form_row_height(c, box.w, row.explanation, row.width) + 12 for row in rows]
        spare = max(0, int(box.h - sum(heights))) // len(rows)
        area = box._replace(w=box.w + BAR_ROOM)
        with self._scroll.area(c, say("Options"), area, sum(heights) + spare * len(rows)) as rest:
            for row, height in zip(rows, heights, strict=True):
                place, rest = rest.cut_top(height + spare)
                c.line(place.x, place.y, place.w)
                row.draw(form_row(c, place.inset(0, 5), row.label, row.explanation, row.width))

    def _scoring(self) -> str:
        form, setup = self._form, self._form.setup
        scoring = scoring_words(setup.rules, self._form.titles, len(setup.seats))
        if setup.rules.points == "top_two" or setup.goal.kind != "target":
            return scoring
        suggestion = say_count(
            "A target of {target} suits {count} player.",
            "A target of {target} suits {count} players.",
            len(setup.seats),
            target=form.suggested_target,
        )
        return together(scoring, suggestion)

    def _draw_goal(self, c: Canvas, box: Box) -> Box:
        """Returns the room below it."""
        kind, box = box.cut_top(_GOAL_ROW, 12)
        amount, box = box.cut_top(_GOAL_ROW, 2)
        scoring, box = box.cut_top(_SCORING, 2)
        form, goal, name = self._form, self._form.setup.goal, say("Goal")
        segmented(c, "goal", name, kind, goal_choices(), goal.kind, form.set_goal_kind)
        if goal.scored:
            stepper(
                c,
                "goal-number",
                name,
                amount,
                goal_text(goal),
                goal.number,
                (1, MAX_GOAL),
                form.set_goal_number,
            )
            c.fitted(self._scoring(), scoring, theme.CAPTION, theme.MUTED, "centre")
        else:
            c.fitted(
                say("Play as long as you like, with no points."), amount, colour=theme.MUTED, align="centre"
            )
        return box


_START = "start"
_TALLEST, _OPTIONS_WIDTH = 720, 430


class SetupScreen(Screen):
    def __init__(self, services: Services, go: Navigator, setup: Setup | None) -> None:
        super().__init__(services, go)
        self._form = Form(setup or services.settings.setup or lineup.DEFAULT_SETUP, services.toast)
        self._players = PlayersPanel(self, self._form, _START)
        self._options = OptionsPanel(self, self._form)
        self._refused = False

    def _load(self, setup: Setup) -> None:
        self._form.load(setup)
        self._refused, self.focus = False, None

    def _groups(self) -> None:
        problem = self._form.seating_problem()
        self.go.groups(self._form.setup, problem.text if problem else "", self._load)

    def _problem(self) -> Problem | None:
        return self._form.seating_problem() or self._form.number_problem()

    def _start(self, phones: bool = False) -> None:
        form = self._form
        if problem := self._problem():
            self._refused, (_, self.focus) = True, problem
        else:
            friends = form.setup if form.humans > 1 else self.services.settings.friends
            self.services.store.update(setup=form.setup, friends=friends)
            self.services.phones_wanted = phones
            self.go.play(lineup.new_match(form.setup, form.match_number, phones))

    def draw(self, c: Canvas) -> None:
        c.felt()
        groups = Button("groups", say("Saved groups"), self._groups, "quiet")
        rename = partial(self.go.titles, self._form.titles, partial(self._form.choose, "titles"))
        titles = Button("titles", say("Titles"), rename, "quiet")
        body = page(c, say("New match"), self.back, actions=[titles, groups], widest=theme.PAGE_WIDTH)
        options, players = body._replace(h=min(body.h, _TALLEST)).cut_right(_OPTIONS_WIDTH, theme.GUTTER)
        problem = self._problem() if self._refused else None
        self._players.draw(c, section(c, players, say("Players, clockwise")), problem.text if problem else "")
        start, options = options.cut_bottom(60, theme.GUTTER)
        self._options.draw(c, section(c, options, say("The match")))
        if self._form.humans > 1:
            phones = Button("phones", say("Use phones"), partial(self._start, phones=True))
            place, start = start.cut_left(min(phones.width(c), start.w * 0.42), theme.GAP)
            phones.draw(c, place)
        Button(_START, say("Start the match"), self._start, "primary", command=commands.CONFIRM).draw(
            c, start
        )
