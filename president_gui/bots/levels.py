"""Builds the player for each of `record.levels`."""

from president_gui.bots.bot import Bot
from president_gui.bots.easy import EasyBot
from president_gui.bots.medium import MediumBot
from president_gui.record.levels import LEVELS


def make_bot(level: str, seed: int | None = None) -> Bot:
    """A bot whose `choose(view)` returns a legal action. With a seed, a view always gets the same one.

    Raises ValueError for an unknown level, and WeightsError if a level above medium cannot load its weights.
    """
    if level not in LEVELS:
        raise ValueError(f"There is no bot level {str(level)[:40]!r}. The levels are: {', '.join(LEVELS)}.")
    if LEVELS[level].quick:
        return EasyBot(seed) if level == "easy" else MediumBot(seed)
    # Imported late, because they bring in numpy.
    from president_gui.bots.master import MasterBot
    from president_gui.bots.neural.players import ExpertBot, HardBot

    if level == "master":
        return MasterBot(seed)
    return HardBot(seed) if level == "hard" else ExpertBot(seed)
