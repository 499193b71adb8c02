"""Setting up a match: who plays, to what goal, by which rules."""

from dataclasses import dataclass
from functools import partial

import pygame

from president_gui.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Option, Rules, house_options
from president_gui.engine.scoring import CASUAL, DEFAULT_TARGET, MAX_GOAL, Goal
from president_gui.record.match import BOT_LEVELS, MAX_SEED, Seat
from president_gui.session import lineup
from president_gui.storage.settings import Setup
from president_gui.text.narration import goal_text
from president_gui.text.rules import choice_label, option_title
from president_gui.ui import theme
from president_gui.ui.app import App
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.screen import Screen
from president_gui.ui.geometry import Box
from president_gui.ui.library import opening as matches
from president_gui.ui.menus.house_rules import HouseRulesScreen, preset_name
from president_gui.ui.widgets.badges import avatar
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.choices import segmented, stepper, switch
from president_gui.ui.widgets.page import form_row, page, section
from president_gui.ui.widgets.text_field import TextField

NAME_LIMIT = 24
_KINDS: list[tuple[str | None, str]] = [(None, "Human"), *((level, level.title()) for level in BOT_LEVELS)]
_GOALS = {"Points": Goal("target", DEFAULT_TARGET), "Deals": Goal("deals", 5), "Casual": CASUAL}
# By the number of humans.
_SEATING = (
    "With no human seat, you watch the bots play.",
    "Make more seats human to play with friends at this computer.",
    "You will pass the computer around. Each hand stays covered until its player asks for it.",
)
_LEVELS = "Easy is a beginner, medium counts cards, hard seldom slips, and expert is the strongest."


@dataclass
class _Row:
    name: TextField
    level: str | None


def _describe(option: Option, rules: Rules) -> str:
    title, value = option_title(option.name), option.chosen(rules).value
    return title if value is True else f"{title}: {choice_label(option.name, value).lower()}"


class SetupScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        setup = app.settings.setup or lineup.DEFAULT_SETUP
        self._rows = [self._row(index, seat) for index, seat in enumerate(setup.seats)]
        self._goal, self._rules, self._hints = setup.goal, setup.rules, setup.hints
        self._number = TextField("Match number", "", len(str(MAX_SEED)), str.isdecimal)
        self._problem = ""

    @staticmethod
    def _row(index: int, seat: Seat) -> _Row:
        return _Row(TextField(f"name:{index}", seat.name, NAME_LIMIT), seat.bot)

    def _free_name(self, index: int, level: str | None) -> str:
        return lineup.free_name(level is not None, index, [row.name.text for row in self._rows])

    def _add(self) -> None:
        index, level = len(self._rows), self._rows[-1].level or "medium"
        self._rows.append(self._row(index, Seat(self._free_name(index, level), level)))

    def _remove(self, index: int) -> None:
        del self._rows[index]
        for at, row in enumerate(self._rows):
            row.name.id = f"name:{at}"

    def _set_level(self, index: int, level: str | None) -> None:
        row = self._rows[index]
        was_bot, row.level = row.level is not None, level
        if was_bot != (level is not None) and lineup.is_stock_name(row.name.text):
            row.name.set(self._free_name(index, level))
        humans = [(at, row) for at, row in enumerate(self._rows) if row.level is None]
        for at, human in humans:
            # "You" only makes sense for someone playing alone.
            if len(humans) == 1 and lineup.is_stock_name(human.name.text):
                human.name.set(lineup.LONE_HUMAN)
            elif len(humans) > 1 and human.name.text == lineup.LONE_HUMAN:
                human.name.set(self._free_name(at, None))

    def _set_goal(self, goal: Goal) -> None:
        self._goal = goal

    def _set_rules(self, rules: Rules) -> None:
        self._rules = rules

    def _set_hints(self, hints: bool) -> None:
        self._hints = hints

    def _misnamed_you(self) -> _Row | None:
        humans = [row for row in self._rows if row.level is None]
        others = [row for row in self._rows if humans != [row]]
        return next((row for row in others if row.name.text.casefold() == lineup.LONE_HUMAN.casefold()), None)

    def _start(self) -> None:
        for index, row in enumerate(self._rows):
            row.name.set(row.name.text.strip() or self._free_name(index, row.level))
        names = [row.name.text.casefold() for row in self._rows]
        number = int(self._number.text) if self._number.text else None
        if twin := next((row for at, row in enumerate(self._rows) if names[at] in names[:at]), None):
            self._problem = f"Two players are called {twin.name.text}. Give each a different name."
            self.app.controls.focus = twin.name.id
        elif stranger := self._misnamed_you():
            self._problem = "The game calls a lone player “You”. Give this player another name."
            self.app.controls.focus = stranger.name.id
        elif number is not None and number > MAX_SEED:
            self._problem = "That match number is too large. Check it, or leave it empty."
            self.app.controls.focus = self._number.id
        else:
            seats = tuple(Seat(row.name.text, row.level) for row in self._rows)
            setup = Setup(seats, self._goal, self._rules, self._hints)
            self.app.store.update(setup=setup)
            matches.play(self.app, lineup.new_match(setup, number))

    def draw(self, c: Canvas) -> None:
        c.felt()
        body = page(c, "New match", self.back, widest=1360)
        options, players = body._replace(h=min(body.h, 720)).cut_right(430, theme.GUTTER)
        self._draw_players(c, section(c, players, "Players, clockwise"))
        start, options = options.cut_bottom(60, theme.GUTTER)
        self._draw_options(c, section(c, options, "The match"))
        Button("Start the match", self._start, "primary", key=pygame.K_RETURN).draw(c, start)

    def _draw_players(self, c: Canvas, box: Box) -> None:
        footer, box = box.cut_bottom(50, 8)
        slots = box.rows(MAX_PLAYERS, 6)
        for index, (row, slot) in enumerate(zip(self._rows, slots, strict=False)):
            face, rest = slot.at_most(slot.w, 46).cut_left(46, 12)
            remove, rest = rest.cut_right(44, 10)
            kind, name = rest.cut_right(430, 12)
            avatar(c, row.name.text, index, face.cx, face.cy, 44)
            row.name.draw(c, name, "Name")
            segmented(c, f"seat:{index}", kind, _KINDS, row.level, partial(self._set_level, index))
            removal = partial(self._remove, index) if len(self._rows) > MIN_PLAYERS else None
            Button("", removal, "quiet", "close", id=f"remove:{index}").draw(c, remove)
        if len(self._rows) < MAX_PLAYERS:
            slot = slots[len(self._rows)]
            Button("Add a player", self._add, icon="plus").draw(c, Box(slot.x + 58, slot.cy - 23, 200, 46))
        humans = sum(row.level is None for row in self._rows)
        advice = f"{_SEATING[min(2, humans)]}\n{_LEVELS}"
        c.fitted(self._problem or advice, footer, colour=theme.WARNING if self._problem else theme.MUTED)

    def _draw_options(self, c: Canvas, box: Box) -> None:
        kind, box = box.cut_top(44, 12)
        chosen = next(name for name, goal in _GOALS.items() if goal.kind == self._goal.kind)
        segmented(
            c,
            "Goal",
            kind,
            [(name, name) for name in _GOALS],
            chosen,
            lambda name: self._set_goal(self._goal if name == chosen else _GOALS[name]),
        )
        amount, box = box.cut_top(44, 6)
        scoring, box = box.cut_top(44, 8)
        if self._goal.scored:
            stepper(
                c,
                "Goal",
                amount,
                goal_text(self._goal),
                self._goal.number,
                (1, MAX_GOAL),
                lambda number: self._set_goal(self._goal._replace(number=number)),
            )
            c.fitted(
                "The President scores 2 points and the Vice-President 1.",
                scoring,
                theme.CAPTION,
                theme.MUTED,
                "centre",
            )
        else:
            c.fitted("Play as long as you like, with no points.", amount, colour=theme.MUTED, align="centre")
        rules, hints, number = box.rows(3)
        for row in (rules, hints, number):
            c.line(row.x, row.y, row.w)
        changed = ", ".join(_describe(option, self._rules) for option in house_options(self._rules))
        label = preset_name(self._rules, self.app.settings)
        edit = Button(
            "House rules", lambda: self.app.push(HouseRulesScreen(self.app, self._rules, self._set_rules))
        )
        edit.draw(c, form_row(c, rules.inset(0, 6), label, changed or "No house rules are on.", 150))
        place = form_row(c, hints.inset(0, 6), "Hints", "The coach suggests a move when asked.", 110)
        switch(c, "Hints", place, self._hints, self._set_hints)
        place = form_row(
            c, number.inset(0, 6), "Match number", "The same number gives the same shuffles.", 150
        )
        self._number.draw(c, place, "Random")
