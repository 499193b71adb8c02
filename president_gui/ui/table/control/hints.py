"""Asks the coach about one seat's view, and drops the answer if the game has moved on."""

from president_gui.coach.advice import Hint
from president_gui.engine.deal import Deal
from president_gui.engine.view import View
from president_gui.session import tasks
from president_gui.session.worker import Job, Worker


class Hints:
    def __init__(self, worker: Worker, names: tuple[str, ...]) -> None:
        self._names = names
        self._worker = worker
        self._view: View | None = None
        self._job: Job[Hint] | None = None

    def warm_up(self) -> None:
        """Ask about a made-up position, so that the first real hint is as quick as the rest."""
        view = Deal.from_hands(["3C 9D", "4C TD", "5C JD"], dealer=2).view(0)
        self._worker.submit(tasks.give_hint, view, self._names)

    def ask(self, view: View) -> None:
        if self._job is None or view is not self._view:
            self._view, self._job = view, self._worker.submit(tasks.give_hint, view, self._names)

    def answer(self, view: View) -> Hint | None:
        """The hint, once, when it is ready. Raises WeightsError."""
        job = self._job
        if job is None:
            return None
        self._job = None
        if view is not self._view:
            job.cancel()
        elif results := job.take():
            return results[0]
        else:
            self._job = job
        return None
