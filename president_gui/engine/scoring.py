"""Finishing orders, who pays whom because of one, points, and when a match is won."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from president_gui.engine.rules import Rules

Order = tuple[int, ...]


def second_last_pays(rules: Rules, players: int) -> bool:
    return rules.exchange == "double" and players >= 4


def tributes(rules: Rules, previous: Order | None) -> list[tuple[int, int, int]]:
    """Who hands their highest cards to whom, and how many."""
    if not previous or rules.exchange == "none":
        return []
    if rules.exchange == "single":
        return [(previous[-1], previous[0], 1)]
    lesser = [(previous[-2], previous[1], 1)] if second_last_pays(rules, len(previous)) else []
    return [(previous[-1], previous[0], 2), *lesser]


DEFAULT_TARGET = 11
MAX_GOAL = 999


class Goal(NamedTuple):
    """Play to `number` points, for `number` deals, or casually, with no end and no points shown."""

    kind: Literal["target", "deals", "casual"] = "target"
    number: int = DEFAULT_TARGET

    @property
    def scored(self) -> bool:
        return self.kind != "casual"


CASUAL = Goal("casual", 0)


def suggested_target(players: int, rules: Rules) -> int:
    return 3 * players if rules.points == "every_place" else DEFAULT_TARGET


def points_for(place: int, players: int, rules: Rules) -> int:
    beaten = players - 1 - place
    return beaten if rules.points == "every_place" or not beaten else max(0, 2 - place)


def totals(players: int, results: Sequence[Order], rules: Rules) -> tuple[int, ...]:
    """Points by seat after deals with these finishing orders."""
    points = [0] * players
    for order in results:
        for place, seat in enumerate(order):
            points[seat] += points_for(place, players, rules)
    return tuple(points)


def standings(players: int, results: Sequence[Order], rules: Rules) -> Order:
    """Seats from first to last. A tie goes to the better place in the last deal."""
    return ranked(totals(players, results, rules), results[-1] if results else range(players))


def ranked(points: Sequence[int], last_order: Sequence[int]) -> Order:
    return tuple(sorted(last_order, key=lambda seat: -points[seat]))


def is_reached(goal: Goal, deals: int, points: Iterable[int]) -> bool:
    return goal.scored and (deals if goal.kind == "deals" else max(points, default=0)) >= goal.number


def winner(goal: Goal, players: int, results: Sequence[Order], rules: Rules) -> int | None:
    """The seat that has won the match, or None while it goes on."""
    won = is_reached(goal, len(results), totals(players, results, rules))
    return standings(players, results, rules)[0] if won else None
