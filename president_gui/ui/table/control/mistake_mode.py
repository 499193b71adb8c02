"""One of the player's own mistakes, to be played again. Any move that the coach calls good is right."""

from concurrent.futures import Future

from president_gui.coach.advice import MARKED, GradedMove
from president_gui.coach.review import graded
from president_gui.engine.rules import Rules
from president_gui.engine.view import View
from president_gui.record.match import Match
from president_gui.session.coaching import COACH_ERRORS, weigh_ahead
from president_gui.session.mistakes import OneMoveSession
from president_gui.text import Message, later, say, together
from president_gui.ui import commands
from president_gui.ui.commands import Offers
from president_gui.ui.core.drill import Drill
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.table.control.hints import coach_hints
from president_gui.ui.table.control.mode import Mode, undo_and_log
from president_gui.ui.table.control.prompt import Answer, Ended


class MistakeMode(Mode):
    session: OneMoveSession

    def __init__(self, services: Services, go: Navigator, start: Match, drill: Drill) -> None:
        session = OneMoveSession(start, services.worker)
        super().__init__(services, go, session, coach_hints(session, services.worker))
        self._start, self._drill, self._view = start, drill, session.view
        services.worker.submit(weigh_ahead, self._view)
        self._grading: Future[GradedMove] | None = None
        self._right: bool | None = None

    def heading(self) -> tuple[str, str]:
        return say("Find a better move"), str(self._drill.detail)

    def tools(self, shown: View) -> Offers:
        shared = undo_and_log(self, shown)
        tools = {command: shared[command] for command in (commands.TRACKER, commands.LOG)}
        if shown.rules != Rules():
            tools[commands.RULES] = lambda: self.show_rules(shown)
        return tools | {commands.BACK_TO_PRACTICE: self.go.back}

    def update(self, caught_up: bool) -> bool:
        session, before = self.session, self._teaching
        hinted = self._view.seat in session.record.assisted
        if hinted:
            self._drill.mark(False)
        if session.move and self._grading is None:
            asked = session.number, self._view, session.move, self._start.rival_names
            self._grading = self.services.worker.submit(graded, *asked)
        if self._teaching is None and self._grading and self._grading.done():
            try:
                self._judge(self._grading.result(), hinted)
            except COACH_ERRORS as error:
                self._teaching = error.message
        return self._teaching is not before

    def _judge(self, move: GradedMove, hinted: bool) -> None:
        self._right = move.grade not in MARKED
        self._drill.mark(self._right)
        praise = later("Solved with hints.") if hinted else later("Well played.")
        verdict = praise if self._right else later("Not this time.")
        self._teaching = Message(together, verdict, move.explanation)

    def _again(self) -> None:
        self.go.back()
        self.go.mistake(self._start, self._drill)

    def ending(self) -> Ended:
        if self._right is None:
            back = Answer("done", str(commands.BACK_TO_PRACTICE.label), self.go.back, commands.CONFIRM, True)
            if self.teaching:
                return Ended("", (back,))
            waiting = Answer("continue", say("Next position"), None, commands.CONFIRM, usual=True)
            return Ended(say("The coach is looking at your move…"), (waiting,))
        go_on = Answer("continue", say("Next position"), self._drill.go_on, commands.CONFIRM, usual=True)
        return Ended(
            "", (go_on,) if self._right else (go_on, Answer("try-again", say("Try again"), self._again))
        )
