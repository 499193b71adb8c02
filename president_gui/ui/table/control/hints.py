"""Where a table's hints come from: the coach, or the exercise being played."""

from typing import NamedTuple, Protocol

from president_gui.coach.advice import Hint
from president_gui.engine.actions import Action
from president_gui.engine.deal import Deal
from president_gui.engine.view import View
from president_gui.session import tasks
from president_gui.session.exercise import ExerciseSession
from president_gui.session.live import Session
from president_gui.session.worker import Job, Worker
from president_gui.text import say
from president_gui.text.cards import cards_name, play_name


class Advice(NamedTuple):
    action: Action | None  # None if there is nothing good to do
    reason: str


class Hints(Protocol):
    def ask(self, view: View) -> None: ...

    def answer(self, view: View) -> Advice | None:
        """Once, when it is ready, and only if the game has not moved on. Raises WeightsError."""


class CoachHints:
    def __init__(self, worker: Worker, session: Session) -> None:
        self._session = session
        self._worker = worker
        self._view: View | None = None
        self._job: Job[Hint] | None = None
        # A made-up position, so that the first real hint is as quick as the rest.
        if session.humans:
            worker.submit(
                tasks.give_hint,
                Deal.from_hands(["3C 9D", "4C TD", "5C JD"], dealer=2).view(0),
                session.match.rival_names,
            )

    def ask(self, view: View) -> None:
        if self._job is None or view is not self._view:
            self._view, self._job = (
                view,
                self._worker.submit(tasks.give_hint, view, self._session.match.rival_names),
            )

    def answer(self, view: View) -> Advice | None:
        job = self._job
        if job is None:
            return None
        self._job = None
        if view is not self._view:
            job.cancel()
        elif results := job.take():
            return Advice(results[0].action, str(results[0].reason))
        else:
            self._job = job
        return None


def coach_hints(session: Session, worker: Worker) -> Hints | None:
    return CoachHints(worker, session) if session.match.hints else None


class ExerciseHints:
    def __init__(self, session: ExerciseSession) -> None:
        self._session = session
        self._asked: View | None = None

    def ask(self, view: View) -> None:
        self._asked = view

    def answer(self, view: View) -> Advice | None:
        asked, self._asked = self._asked, None
        if view is not asked:
            return None
        action = self._session.attempt.suggestion()
        return Advice(action, _suggestion(action))


def _suggestion(action: Action | None) -> str:
    if action is None:
        return say("There is no sure win from here. Start again and try another first move.")
    if action.kind == "give":
        return say("Try giving {cards.object}.", cards=cards_name(action.cards))
    return (
        say("Try playing {cards.object}.", cards=play_name(action.play))
        if action.play
        else say("Try passing.")
    )
