"""Gets the bots' moves without ever making the caller wait."""

from concurrent.futures import Executor, Future
from typing import NamedTuple

from president_gui.bots import make_bot
from president_gui.bots.bot import WeightsError
from president_gui.bots.rivals import RivalBot
from president_gui.engine.actions import Action
from president_gui.engine.deal import Deal
from president_gui.engine.view import View
from president_gui.record.campaign import RIVALS, venue_of
from president_gui.record.levels import LEVELS
from president_gui.record.match import Match
from president_gui.session.lineup import bot_seed
from president_gui.session.worker import WorkerTimeout
from president_gui.text import Message, later

_SUBSTITUTE = "medium"


class BotMove(NamedTuple):
    action: Action
    level: str  # of the bot that really chose it, which may have stood in for the seat's own


def choose_move(level: str, seed: int, view: View, rival: str | None = None) -> BotMove:
    bot = RivalBot(rival, seed) if rival and RIVALS[rival].level == level else make_bot(level, seed)
    return BotMove(bot.choose(view), level)


class Opponents:
    def __init__(self, worker: Executor) -> None:
        self.notices: list[Message] = []  # for the player; whoever shows one removes it
        self._worker = worker
        self._asked_about: Deal | None = None
        self._level = ""
        self._thinking: Future[BotMove] | None = None
        self._answer: BotMove | None = None
        self.weights_failed = False

    def answer(self, match: Match, level: str) -> BotMove | None:
        """The move of the bot whose turn it is, or None while it thinks."""
        if match.deals[-1].state is not self._asked_about or level != self._level:
            self._level = level
            self._ask(match, level)
        if self._thinking and self._thinking.done():
            try:
                self._answer = self._thinking.result()
            except WeightsError as error:
                self.weights_failed = True
                self.notices.append(
                    later("{problem} Medium bots will stand in for now.", problem=error.message)
                )
                self._ask(match, _SUBSTITUTE)
            except WorkerTimeout:
                self._ask(match, _SUBSTITUTE)
        return self._answer

    def _ask(self, match: Match, level: str) -> None:
        deal = match.deals[-1].state
        if self._thinking:
            self._thinking.cancel()
        self._asked_about, self._thinking, self._answer = deal, None, None
        seed, view = bot_seed(match, deal.turn), deal.view(deal.turn)
        rival = match.names[deal.turn or 0] if venue_of(match) else None
        if LEVELS[level].quick:
            self._answer = choose_move(level, seed, view, rival)
        elif self.weights_failed:
            self._answer = choose_move(_SUBSTITUTE, seed, view)
        else:
            self._thinking = self._worker.submit(choose_move, level, seed, view, rival)
