"""Gets the bots' moves without ever making the caller wait."""

from president_gui.bots import make_bot
from president_gui.bots.errors import WeightsError
from president_gui.engine.actions import Action
from president_gui.engine.deal import Deal
from president_gui.record.match import Match
from president_gui.session import tasks
from president_gui.session.lineup import bot_seed
from president_gui.session.worker import DeadlineError, Job, Worker
from president_gui.text import Message, later

_QUICK_LEVELS = ("easy", "medium")  # well under a millisecond, and no numpy
_STAND_IN = "medium"


class Opponents:
    def __init__(self, worker: Worker) -> None:
        self.notices: list[Message] = []  # for the player; whoever shows one removes it
        self._worker = worker
        self._asked_about: Deal | None = None
        self._level = ""
        self._job: Job[Action] | None = None
        self._answer: Action | None = None
        self._weights_failed = False

    def answer(self, match: Match, level: str) -> Action | None:
        """The move of the bot whose turn it is, or None while it thinks."""
        deal = match.deals[-1].state
        if deal is not self._asked_about or level != self._level:
            self._level = level
            self._ask(match, level)
        if self._job:
            try:
                self._answer = next(iter(self._job.take()), self._answer)
            except WeightsError as error:
                self._weights_failed = True
                self.notices.append(
                    later("{problem} Medium bots will stand in for now.", problem=error.message)
                )
                self._ask(match, level)
            except DeadlineError:
                self._ask(match, _STAND_IN)
        return self._answer

    def _ask(self, match: Match, level: str) -> None:
        deal = match.deals[-1].state
        if self._job:
            self._job.cancel()  # an answer for a turn that has passed is dropped
        self._asked_about, self._job, self._answer = deal, None, None
        seed = bot_seed(match, deal.turn)
        view = deal.view(deal.turn)
        if level in _QUICK_LEVELS:
            self._answer = make_bot(level, seed).choose(view)
        elif self._weights_failed:
            self._answer = make_bot(_STAND_IN, seed).choose(view)
        else:
            self._job = self._worker.submit(tasks.choose_action, level, seed, view)
