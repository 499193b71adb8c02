"""The bots' levels, from the weakest. `bots.make_bot` builds the player for each."""

from collections.abc import Callable
from typing import NamedTuple

from president_gui.text import say_as, say_count


class Level(NamedTuple):
    name: Callable[[], str]
    counted: Callable[[int], str]  # "3 easy bots"
    rating: int  # on the coach's scale
    quick: bool = False  # it needs no numpy, and chooses between two frames


LEVELS = {
    "easy": Level(
        lambda: say_as("bot level", "Easy"),
        lambda count: say_count("{count} easy bot", "{count} easy bots", count),
        rating=1080,
        quick=True,
    ),
    "medium": Level(
        lambda: say_as("bot level", "Medium"),
        lambda count: say_count("{count} medium bot", "{count} medium bots", count),
        rating=1200,
        quick=True,
    ),
    "hard": Level(
        lambda: say_as("bot level", "Hard"),
        lambda count: say_count("{count} hard bot", "{count} hard bots", count),
        rating=1340,
    ),
    "expert": Level(
        lambda: say_as("bot level", "Expert"),
        lambda count: say_count("{count} expert bot", "{count} expert bots", count),
        rating=1430,
    ),
    "master": Level(
        lambda: say_as("bot level", "Master"),
        lambda count: say_count("{count} master bot", "{count} master bots", count),
        rating=1450,  # estimated from its small gain on the expert
    ),
}
