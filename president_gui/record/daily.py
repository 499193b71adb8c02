"""What marks a match as a try at the daily deal."""

from datetime import date
from typing import NamedTuple


class Daily(NamedTuple):
    day: date
    on_time: bool  # it was begun on its day, so it may count for the streak
    par: int | None = None  # the expert's place with the same cards, from 0; None until it is known
