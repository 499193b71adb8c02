"""Who makes a seat's moves."""

from collections.abc import Callable
from dataclasses import dataclass

from president_gui.engine.actions import Action
from president_gui.record.match import Seat


@dataclass(frozen=True)
class Human:
    """Someone at the computer."""


@dataclass(frozen=True)
class Bot:
    level: str


@dataclass(frozen=True)
class Script:
    """An opponent in a lesson or a puzzle."""

    next_action: Callable[[], Action]


Controller = Human | Bot | Script


def controller_of(seat: Seat) -> Controller:
    return Human() if seat.bot is None else Bot(seat.bot)
