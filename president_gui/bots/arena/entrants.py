"""The bots of the arena, by name: a level, a baseline, or anyone's own as `module:factory`."""

import importlib
import inspect
from collections.abc import Sequence

from president_gui.bots.arena.baselines import BASELINES
from president_gui.bots.bot import Bot, SeededBot
from president_gui.bots.errors import EntrantError
from president_gui.bots.levels import make_bot
from president_gui.engine.actions import Action
from president_gui.engine.deal import Deal
from president_gui.engine.errors import IllegalAction
from president_gui.record.match import BOT_LEVELS
from president_gui.text import later
from president_gui.text.refusals import explain

NAMES = (*BOT_LEVELS, *BASELINES)


def bot_named(name: str, seed: int) -> Bot:
    if name in BOT_LEVELS:
        return make_bot(name, seed)
    return BASELINES[name](seed) if name in BASELINES else _outside_bot(name, seed)


class Entrant:
    """Whatever an outside bot does wrong becomes an EntrantError that names it."""

    def __init__(self, name: str, seed: int) -> None:
        self._name, self._bot = name, bot_named(name, seed)

    def move(self, deals: Sequence[Deal]) -> list[Deal]:
        """Each deal after this bot has acted for the seat whose turn it is."""
        views, bot = [deal.view(deal.turn) for deal in deals], self._bot
        try:
            actions = (
                bot.choose_all(views) if isinstance(bot, SeededBot) else [bot.choose(view) for view in views]
            )
        except (Exception, SystemExit) as error:
            raise EntrantError(
                later(
                    "The bot {name} failed while choosing a move. {cause}",
                    name=self._name,
                    cause=_describe(error),
                )
            ) from error
        return [self._apply(deal, action) for deal, action in zip(deals, actions, strict=True)]

    def _apply(self, deal: Deal, action: object) -> Deal:
        if not isinstance(action, Action):
            raise EntrantError(
                later(
                    "The bot {name} returned {value}, which is not an action.",
                    name=self._name,
                    value=repr(action)[:60],
                )
            )
        try:
            return deal.apply(action)
        except IllegalAction as refusal:
            raise EntrantError(
                later(
                    "The bot {name} chose '{action}', which is not legal. {reason}",
                    name=self._name,
                    action=str(action),
                    reason=explain(refusal.reason) if refusal.reason else str(refusal),
                )
            ) from None


def _outside_bot(name: str, seed: int) -> Bot:
    module, _, attribute = name.partition(":")
    if not module or not attribute:
        raise EntrantError(
            later(
                "There is no bot called {name!r}. The bots are: {names}, or your own as module:factory.",
                name=name[:40],
                names=", ".join(NAMES),
            )
        )
    try:
        factory = getattr(importlib.import_module(module), attribute)
        bot: Bot = factory(seed=seed) if "seed" in inspect.signature(factory).parameters else factory()
    except (Exception, SystemExit) as error:
        raise EntrantError(
            later("The bot {name} could not be loaded. {cause}", name=name, cause=_describe(error))
        ) from error
    if not callable(getattr(bot, "choose", None)):
        raise EntrantError(
            later("What {name} returned is not a bot: it has no choose(view) method.", name=name)
        )
    return bot


def _describe(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())
