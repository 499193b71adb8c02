"""Where a table's hints come from: the coach, or the exercise being played."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import NamedTuple, Protocol

from president_gui.coach.advice import Hint
from president_gui.coach.learn.exercise import Puzzle, nudge
from president_gui.engine.actions import Action
from president_gui.engine.view import View
from president_gui.session.coaching import give_hint
from president_gui.session.exercise import ExerciseSession
from president_gui.session.live import Session
from president_gui.text import Message, later, together
from president_gui.text.cards import cards_name, play_name

_ROOM_FOR_MORE = 120  # characters of a reason


class Advice(NamedTuple):
    action: Action | None  # None if there is no move to show
    reason: Message


class Hints(Protocol):
    def ask(self, view: View) -> None: ...

    @property
    def thinking(self) -> bool:
        """Whether an answer is on its way."""

    def answer(self, view: View) -> Advice | None:
        """Once, when it is ready, and only if the game has not moved on. Raises one of COACH_ERRORS."""


class CoachHints:
    """Asking again describes the runner-up."""

    def __init__(self, worker: Executor, session: Session) -> None:
        self._session = session
        self._worker = worker
        self._view: View | None = None
        self._job: Future[Hint] | None = None
        self._hint: Hint | None = None
        self._asked = self._compare_next = self._comparison_seen = False

    def ask(self, view: View) -> None:
        self._asked = True
        if view is not self._view or not (self._job or self._hint):
            self._drop()
            self._view = view
            self._job = self._worker.submit(give_hint, view, self._session.match.rival_names)

    @property
    def thinking(self) -> bool:
        return self._job is not None

    def _drop(self) -> None:
        if self._job:
            self._job.cancel()
        self._view, self._job, self._hint, self._compare_next = None, None, None, False

    def answer(self, view: View) -> Advice | None:
        if view is not self._view:
            self._drop()
        elif (job := self._job) and job.done():
            self._job = None
            self._hint = job.result()
        if not (self._asked and (hint := self._hint)):
            return None
        compares, self._asked, self._compare_next = self._compare_next, False, not self._compare_next
        if compares and hint.comparison:
            self._comparison_seen = True
            return Advice(hint.action, hint.comparison)
        invite = hint.comparison and not self._comparison_seen and len(hint.reason.english) <= _ROOM_FOR_MORE
        return Advice(
            hint.action,
            Message(together, hint.reason, later("Ask again for the next best.") if invite else None),
        )


def coach_hints(session: Session, worker: Executor) -> Hints | None:
    return CoachHints(worker, session) if session.match.hints else None


class ExerciseHints:
    """In a puzzle, the first hint at each turn is only a nudge."""

    thinking = False

    def __init__(self, session: ExerciseSession, given: Callable[[], None]) -> None:
        self._session, self._given = session, given
        self._asked: View | None = None
        self._nudged: View | None = None

    def ask(self, view: View) -> None:
        self._asked = view

    def answer(self, view: View) -> Advice | None:
        asked, self._asked = self._asked, None
        if view is not asked:
            return None
        attempt = self._session.attempt
        action, choice = attempt.suggestion(), len(view.legal_actions()) > 1
        if choice:
            self._given()
        if action and choice and isinstance(attempt.exercise, Puzzle) and view is not self._nudged:
            self._nudged = view
            return Advice(None, Message(together, nudge(view, action), later("Ask again for the move.")))
        return Advice(action, _suggestion(action))


def _suggestion(action: Action | None) -> Message:
    if action is None:
        return later("There is no sure win from here. Start again and try another first move.")
    if action.kind == "give":
        return later("Try giving {cards.object}.", cards=cards_name(action.cards))
    if action.play:
        return later("Try playing {cards.object}.", cards=play_name(action.play))
    return later("Try passing.")
