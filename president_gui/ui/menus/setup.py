"""Setting up a match: who plays, to what goal, by which rules."""

from dataclasses import dataclass
from functools import partial

from president_gui.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Option, Rules, house_options
from president_gui.engine.scoring import CASUAL, DEFAULT_TARGET, MAX_GOAL, Goal
from president_gui.record.match import BOT_LEVELS, MAX_SEED, Seat
from president_gui.record.names import UNNAMED_ALONE, shown_name
from president_gui.session import lineup
from president_gui.storage.settings import Setup
from president_gui.text import later, say, say_as
from president_gui.text.narration import goal_text
from president_gui.text.rules import choice_label, option_title
from president_gui.ui import commands, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.captions import level_name, preset_name, series
from president_gui.ui.widgets.choices import SWITCH_WIDTH, segmented, segmented_width, stepper, switch
from president_gui.ui.widgets.page import form_row, page, section
from president_gui.ui.widgets.portraits import avatar
from president_gui.ui.widgets.text_field import TextField

NAME_LIMIT = 24
_GOALS = (Goal("target", DEFAULT_TARGET), Goal("deals", 5), CASUAL)
# By the number of humans.
_SEATING = (
    later("With no human seat, you watch the bots play."),
    later("Make more seats human to play with friends at this computer."),
    later("You will pass the computer around. Each hand stays covered until its player asks for it."),
)
_LEVELS = later("Easy is a beginner, medium counts cards, hard seldom slips, and expert is the strongest.")
_ADD, _START = "add-player", "start"
_TALLEST, _OPTIONS_WIDTH = 720, 430
_LEVELS_WIDTH, _FIELD_WIDTH = 430, 150  # at least
_GOAL_ROW = 44


@dataclass
class _Row:
    name: TextField
    level: str | None
    given: str  # the name that the game put in the field, as files spell it

    @property
    def seat(self) -> Seat:
        text = self.name.text.strip()
        return Seat(self.given if text == shown_name(self.given) else text, self.level)

    def give(self, name: str) -> None:
        self.given = name
        self.name.set(shown_name(name))


def _describe(option: Option, rules: Rules) -> str:
    title, value = option_title(option.name), option.chosen(rules).value
    if value is True:
        return title
    return say_as("house rule", "{option}: {choice}", option=title, choice=choice_label(option.name, value))


class SetupScreen(Screen):
    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        setup = services.settings.setup or lineup.DEFAULT_SETUP
        self._rows = [self._row(index, seat) for index, seat in enumerate(setup.seats)]
        self._goal, self._rules, self._hints = setup.goal, setup.rules, setup.hints
        self._number = TextField("match-number", "", len(str(MAX_SEED)), services.toast, str.isdecimal)
        self._problem = ""

    def _row(self, index: int, seat: Seat) -> _Row:
        return _Row(
            TextField(f"name:{index}", shown_name(seat.name), NAME_LIMIT, self.services.toast),
            seat.bot,
            seat.name,
        )

    def _free_name(self, index: int, level: str | None) -> str:
        return lineup.free_name(level is not None, index, [row.seat.name for row in self._rows])

    def _add(self) -> None:
        index, level = len(self._rows), self._rows[-1].level or "medium"
        self._rows.append(self._row(index, Seat(self._free_name(index, level), level)))
        if self.focus == _ADD and len(self._rows) == MAX_PLAYERS:  # the button is about to go
            self.focus = self._rows[index].name.id

    def _leave_name(self, index: int) -> None:
        self.focus = self._rows[index + 1].name.id if index + 1 < len(self._rows) else _START

    def _remove(self, index: int) -> None:
        del self._rows[index]
        for at, row in enumerate(self._rows):
            row.name.id = f"name:{at}"

    def _set_level(self, index: int, level: str | None) -> None:
        row = self._rows[index]
        was_bot, row.level = row.level is not None, level
        if was_bot != (level is not None) and lineup.is_stock_name(row.seat.name):
            row.give(self._free_name(index, level))
        humans = [(at, row) for at, row in enumerate(self._rows) if row.level is None]
        for at, human in humans:
            if len(humans) == 1 and lineup.is_stock_name(human.seat.name):
                human.give(UNNAMED_ALONE)
            elif len(humans) > 1 and human.seat.name == UNNAMED_ALONE:
                human.give(self._free_name(at, None))

    def _set_goal_number(self, number: int) -> None:
        self._goal = self._goal._replace(number=number)

    def _set_goal_kind(self, kind: str) -> None:
        if kind != self._goal.kind:
            self._goal = next(goal for goal in _GOALS if goal.kind == kind)

    def _set_rules(self, rules: Rules) -> None:
        self._rules = rules

    def _set_hints(self, hints: bool) -> None:
        self._hints = hints

    def _start(self) -> None:
        seats = lineup.with_names([row.seat for row in self._rows])
        for row, seat in zip(self._rows, seats, strict=True):
            row.give(seat.name)
        names = [row.name.text.casefold() for row in self._rows]
        number = int(self._number.text) if self._number.text else None
        if twin := next((row for at, row in enumerate(self._rows) if names[at] in names[:at]), None):
            self._problem = say(
                "Two players are called {name}. Give each a different name.", name=twin.name.text
            )
            self.focus = twin.name.id
        elif (stranger := lineup.misnamed(seats)) is not None:
            self._problem = say("The game calls a lone player “You”. Give this player another name.")
            self.focus = self._rows[stranger].name.id
        elif number is not None and number > MAX_SEED:
            self._problem = say("That match number is too large. Check it, or leave it empty.")
            self.focus = self._number.id
        else:
            setup = Setup(seats, self._goal, self._rules, self._hints)
            self.services.store.update(setup=setup)
            self.go.play(lineup.new_match(setup, number))

    def draw(self, c: Canvas) -> None:
        c.felt()
        body = page(c, say("New match"), self.back, widest=theme.PAGE_WIDTH)
        options, players = body._replace(h=min(body.h, _TALLEST)).cut_right(_OPTIONS_WIDTH, theme.GUTTER)
        self._draw_players(c, section(c, players, say("Players, clockwise")))
        start, options = options.cut_bottom(60, theme.GUTTER)
        self._draw_options(c, section(c, options, say("The match")))
        Button(_START, say("Start the match"), self._start, "primary", command=commands.CONFIRM).draw(
            c, start
        )

    def _draw_players(self, c: Canvas, box: Box) -> None:
        by_humans = [f"{seating}\n{_LEVELS}" for seating in _SEATING]
        advice = by_humans[min(2, sum(row.level is None for row in self._rows))]
        tallest = max(c.paragraph_height(text, box.w, theme.CAPTION) for text in by_humans)
        footer, box = box.cut_bottom(max(theme.FOOTER_HEIGHT, tallest), 8)
        slots = [slot.at_most(slot.w, theme.CONTROL_HEIGHT) for slot in box.rows(MAX_PLAYERS, 6)]
        for index, slot in enumerate(slots[: len(self._rows)]):
            self._draw_player(c, slot, index)
        if len(self._rows) < MAX_PLAYERS:
            add = Button(_ADD, say("Add a player"), self._add, icon="plus")
            _, slot = slots[len(self._rows)].cut_left(theme.CONTROL_HEIGHT, 12)
            add.draw(c, slot._replace(w=max(200, add.width(c))))
        c.fitted(self._problem or advice, footer, colour=theme.WARNING if self._problem else theme.MUTED)

    def _draw_player(self, c: Canvas, slot: Box, index: int) -> None:
        row, number = self._rows[index], index + 1
        kinds = [(None, say("Human")), *((level, level_name(level)) for level in BOT_LEVELS)]
        face, rest = slot.cut_left(theme.CONTROL_HEIGHT, 12)
        remove, rest = rest.cut_right(44, theme.GAP)
        kind, name = rest.cut_right(segmented_width(c, kinds, _LEVELS_WIDTH), 12)
        avatar(c, [each.name.text for each in self._rows], index, face.cx, face.cy, 44)
        label = say("Name of player {number}", number=number)
        row.name.draw(c, label, name, say("Name"), partial(self._leave_name, index))
        label = say("Who plays seat {number}", number=number)
        segmented(c, f"seat:{index}", label, kind, kinds, row.level, partial(self._set_level, index))
        removal = partial(self._remove, index) if len(self._rows) > MIN_PLAYERS else None
        label = say("Remove player {number}", number=number)
        Button(f"remove:{index}", label, removal, "quiet", "close", icon_only=True).draw(c, remove)

    def _draw_options(self, c: Canvas, box: Box) -> None:
        rows = self._draw_goal(c, box).rows(3)
        for row in rows:
            c.line(row.x, row.y, row.w)
        rules, hints, number = (row.inset(0, 6) for row in rows)
        changed = series([_describe(option, self._rules) for option in house_options(self._rules)])
        edit = Button(
            "house-rules", say("House rules"), partial(self.go.house_rules, self._rules, self._set_rules)
        )
        label, width = preset_name(self._rules, self.services.settings), max(_FIELD_WIDTH, edit.width(c) - 12)
        edit.draw(c, form_row(c, rules, label, changed or say("No house rules are on."), width))
        label = say("Hints")
        place = form_row(c, hints, label, say("The coach suggests a move when asked."), SWITCH_WIDTH)
        switch(c, "hints", label, place, self._hints, self._set_hints)
        label = say("Match number")
        place = form_row(c, number, label, say("The same number gives the same shuffles."), _FIELD_WIDTH)
        self._number.draw(c, label, place, say_as("match number", "Random"))

    def _draw_goal(self, c: Canvas, box: Box) -> Box:
        """Returns the room below it."""
        kind, box = box.cut_top(_GOAL_ROW, 12)
        amount, box = box.cut_top(_GOAL_ROW, 6)
        scoring, box = box.cut_top(_GOAL_ROW, 8)
        goal, name = self._goal, say("Goal")
        kinds = [
            ("target", say_as("goal", "Points")),
            ("deals", say_as("goal", "Deals")),
            ("casual", say_as("goal", "Casual")),
        ]
        segmented(c, "goal", name, kind, kinds, goal.kind, self._set_goal_kind)
        if goal.scored:
            limits = (1, MAX_GOAL)
            stepper(
                c, "goal-number", name, amount, goal_text(goal), goal.number, limits, self._set_goal_number
            )
            points = say("The President scores 2 points and the Vice-President 1.")
            c.fitted(points, scoring, theme.CAPTION, theme.MUTED, "centre")
        else:
            c.fitted(
                say("Play as long as you like, with no points."), amount, colour=theme.MUTED, align="centre"
            )
        return box
