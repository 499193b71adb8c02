"""Gets the bots' moves without ever making the caller wait."""

import zlib

from president_gui.bots import make_bot
from president_gui.bots.errors import WeightsError
from president_gui.engine.actions import Action
from president_gui.engine.deal import Deal
from president_gui.record.match import Match
from president_gui.session import tasks
from president_gui.session.worker import DeadlineError, Job, Worker

_QUICK_LEVELS = ("easy", "medium")  # well under a millisecond, and no numpy
_STAND_IN = "medium"


class Opponents:
    def __init__(self, worker: Worker) -> None:
        self.notices: list[str] = []  # sentences for the player; whoever shows one removes it
        self._worker = worker
        self._asked_about: Deal | None = None
        self._job: Job[Action] | None = None
        self._answer: Action | None = None
        self._weights_failed = False

    def answer(self, match: Match) -> Action | None:
        """The move of the bot whose turn it is, or None while it thinks."""
        deal = match.deals[-1].state
        if deal is not self._asked_about:
            self._ask(match, deal)
        if self._job:
            try:
                self._answer = next(iter(self._job.take()), self._answer)
            except WeightsError as error:
                self._weights_failed = True
                self.notices.append(f"{error.message} Medium bots will stand in for now.")
                self._ask(match, deal)
            except DeadlineError:
                self._ask(match, deal, stand_in=True)
        return self._answer

    def _ask(self, match: Match, deal: Deal, stand_in: bool = False) -> None:
        if self._job:
            self._job.cancel()  # an answer for a turn that has passed is dropped
        self._asked_about, self._job, self._answer = deal, None, None
        level = None if deal.turn is None else match.seats[deal.turn].bot
        if level is None:
            return
        # Repeatable from the match number, without handing a bot the number itself.
        seed = zlib.crc32(f"{match.seed} {deal.turn}".encode()) & 0xFFFF
        view = deal.view(deal.turn)
        if level in _QUICK_LEVELS:
            self._answer = make_bot(level, seed).choose(view)
        elif stand_in or self._weights_failed:
            self._answer = make_bot(_STAND_IN, seed).choose(view)
        else:
            self._job = self._worker.submit(tasks.choose_action, level, seed, view)
