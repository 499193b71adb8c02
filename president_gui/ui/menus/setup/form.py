"""What has been chosen so far, and whether a match can start from it."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from president_gui.engine.scoring import CASUAL, Goal, suggested_target
from president_gui.record.match import MAX_SEED, TYPED_NAME_LENGTH, Seat
from president_gui.record.names import UNNAMED_ALONE, shown_name, typed_name
from president_gui.session import lineup
from president_gui.storage.settings import Setup
from president_gui.text import say
from president_gui.text.places import Titles
from president_gui.text.rules import titles_for
from president_gui.ui.core.services import Toast
from president_gui.ui.widgets.text_field import TextField

NAME_LIMIT = TYPED_NAME_LENGTH
_DEFAULT_DEALS = 5


@dataclass(eq=False)
class Row:
    name: TextField
    level: str | None
    given: str  # the name that the game put in the field, as files spell it
    hints: bool = True

    @property
    def seat(self) -> Seat:
        return Seat(typed_name(self.name.text.strip(), self.given), self.level, self.hints)

    def give(self, name: str) -> None:
        self.given = name
        self.name.set(shown_name(name))


class Problem(NamedTuple):
    text: str
    field: str  # the id of the control to mend it in


class Form:
    def __init__(self, setup: Setup, toast: Toast) -> None:
        self._toast = toast
        self.number = TextField("match-number", "", len(str(MAX_SEED)), toast, str.isdecimal)
        self.load(setup)

    def load(self, setup: Setup) -> None:
        self.rows = [self._row(index, seat) for index, seat in enumerate(setup.seats)]
        self._chosen = setup
        own = setup.goal.kind == "target" and setup.goal.number != self.suggested_target
        self._own_target = setup.goal.number if own else None

    @property
    def setup(self) -> Setup:
        """As it stands, with any blank names filled in."""
        goal = self._chosen.goal
        if goal.kind == "target":
            goal = Goal("target", self._own_target or self.suggested_target)
        return replace(self._chosen, seats=lineup.with_names([row.seat for row in self.rows]), goal=goal)

    @property
    def titles(self) -> Titles:
        """As the match would have them."""
        return titles_for(self._chosen.rules, self._chosen.titles)

    @property
    def humans(self) -> int:
        return sum(row.level is None for row in self.rows)

    @property
    def suggested_target(self) -> int:
        return suggested_target(len(self.rows), self._chosen.rules)

    @property
    def match_number(self) -> int | None:
        return int(self.number.text) if self.number.text else None

    def choose(self, field: str, value: Any) -> None:
        """Set any field of `Setup` but the seats and the goal."""
        self._chosen = replace(self._chosen, **{field: value})

    def set_goal_kind(self, kind: str) -> None:
        if kind != self._chosen.goal.kind:
            goals = {"target": Goal(), "deals": Goal("deals", _DEFAULT_DEALS), "casual": CASUAL}
            self._chosen = replace(self._chosen, goal=goals[kind])

    def set_goal_number(self, number: int) -> None:
        self._chosen = replace(self._chosen, goal=self._chosen.goal._replace(number=number))
        if self._chosen.goal.kind == "target":
            self._own_target = number

    def _row(self, index: int, seat: Seat) -> Row:
        return Row(
            TextField(f"name:{index}", shown_name(seat.name), NAME_LIMIT, self._toast),
            seat.bot,
            seat.name,
            seat.hints,
        )

    def _free_name(self, index: int, level: str | None) -> str:
        return lineup.free_name(level is not None, index, [row.seat.name for row in self.rows])

    def _renumber(self) -> None:
        for at, row in enumerate(self.rows):
            row.name.id = f"name:{at}"

    def add(self) -> None:
        index, level = len(self.rows), self.rows[-1].level or "medium"
        self.rows.append(self._row(index, Seat(self._free_name(index, level), level)))

    def remove(self, row: Row) -> None:
        self.rows.remove(row)
        self._renumber()
        self._name_the_nameless()

    def move(self, row: Row, to: int) -> None:
        self.rows.remove(row)
        self.rows.insert(max(0, to), row)
        self._renumber()

    def set_level(self, index: int, level: str | None) -> None:
        row = self.rows[index]
        was_bot, row.level = row.level is not None, level
        if was_bot != (level is not None) and lineup.is_stock_name(row.seat.name):
            row.give(self._free_name(index, level))
        self._name_the_nameless()

    def _name_the_nameless(self) -> None:
        """Only someone who plays alone is called "You"."""
        humans = [(at, row) for at, row in enumerate(self.rows) if row.level is None]
        for at, human in humans:
            if len(humans) == 1 and lineup.is_stock_name(human.seat.name):
                human.give(UNNAMED_ALONE)
            elif len(humans) > 1 and human.seat.name == UNNAMED_ALONE:
                human.give(self._free_name(at, None))

    def seating_problem(self) -> Problem | None:
        seats = self.setup.seats
        problem = lineup.name_problem(seats, reversed(range(len(seats))))  # of twins, the later is mended
        return Problem(str(problem[0]), self.rows[problem[1]].name.id) if problem else None

    def number_problem(self) -> Problem | None:
        if (self.match_number or 0) > MAX_SEED:
            return Problem(
                say("That match number is too large. Check it, or leave it empty."), self.number.id
            )
        return None
