"""The goal, and the other choices for a match. A further one is a line in `OptionsPanel._rows`."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from president_gui.engine.scoring import MAX_GOAL
from president_gui.record.match import human_seats, shown_names
from president_gui.session import lineup
from president_gui.text import say, say_as, say_count, together
from president_gui.text.goals import goal_text
from president_gui.text.rules import rules_summary, scoring_words
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.screen import Screen
from president_gui.ui.geometry import Box
from president_gui.ui.menus.setup.form import Form
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.captions import goal_choices, preset_name, quick_passes_cost
from president_gui.ui.widgets.choices import SWITCH_WIDTH, segmented, stepper, switch
from president_gui.ui.widgets.page import form_row, form_row_height
from president_gui.ui.widgets.scroll import BAR_ROOM, Scroll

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
