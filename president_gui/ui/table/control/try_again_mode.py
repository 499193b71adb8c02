"""Playing a position again: any move of a review, or a mistake that Practice sets. Nothing is saved."""

from concurrent.futures import Future

from president_gui.coach.advice import MARKED, GradedMove
from president_gui.coach.explain import commentary
from president_gui.coach.review import graded
from president_gui.engine.actions import Action
from president_gui.engine.events import Gave, Passed, Played
from president_gui.engine.view import View
from president_gui.record.match import Match
from president_gui.session.coaching import COACH_ERRORS, weigh_ahead
from president_gui.session.live import Session
from president_gui.session.practice import OneMoveSession
from president_gui.text import Message, later, say, together
from president_gui.text.places import ordinal
from president_gui.ui import commands
from president_gui.ui.commands import Offers
from president_gui.ui.core.navigator import Drill, Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.table.control.hints import coach_hints
from president_gui.ui.table.control.mode import Mode
from president_gui.ui.table.control.prompt import Answer, Ended


class TryAgainMode(Mode):
    has_undo = True

    def __init__(self, services: Services, go: Navigator, start: Match, original: GradedMove | None) -> None:
        """The first move made here is compared with `original`."""
        session = Session(start, None, services.workers.foreground)
        super().__init__(services, go, session, coach_hints(session, services.workers.foreground))
        self._start, self._original, self._view = start, original, session.view
        self._tried: Action | None = None
        self._grading: Future[GradedMove] | None = None
        self._comparison: Message | None = None
        if original:
            services.workers.foreground.submit(weigh_ahead, self._view)

    @property
    def auto_pass(self) -> bool:
        """The comparison goes at the player's next move, so no pass is made for them while it is up."""
        return super().auto_pass and self._teaching is None

    def heading(self) -> tuple[str, str]:
        return say("Practice"), say("Your match is not affected")

    def tools(self, shown: View) -> Offers:
        return self.undo_offer() | {
            commands.BACK_TO_REVIEW: self.go.back,
            commands.MENU: lambda: self.menu(shown),
        }

    def update(self, caught_up: bool) -> bool:
        if self._original is None:
            return False
        since = self.session.match.deals[-1].actions[self._original.number :]
        if (tried := since[0] if since else None) != self._tried:
            self._compare(self._original, tried)
        self._take_comparison(self._original)
        shown = self._comparison if self._moves_made() == 1 else None
        changed, self._teaching = self._teaching is not shown, shown
        return changed

    def _moves_made(self) -> int:
        since = self.session.view.events[len(self._view.events) :]
        return sum(
            isinstance(event, Played | Passed | Gave) and event.seat == self._view.seat for event in since
        )

    def _compare(self, original: GradedMove, tried: Action | None) -> None:
        self._tried, self._grading, self._comparison = tried, None, None
        if tried is None:
            return
        if known := commentary.without_a_look(self._view, original, tried):
            self._comparison = known
        else:
            self._comparison = later("The coach is comparing the two moves…")
            names = self._start.rival_names
            self._grading = self.services.workers.foreground.submit(
                graded, original.number, self._view, tried, names
            )

    def _take_comparison(self, original: GradedMove) -> None:
        if not (self._grading and self._grading.done()):
            return
        grading, self._grading = self._grading, None
        try:
            self._comparison = commentary.compared(self._view, original, grading.result())
        except COACH_ERRORS as error:
            self._comparison = error.message

    def _again(self) -> None:
        self.go.back()
        self.go.try_again(self._start, self._original)

    def ending(self) -> Ended:
        place = self.session.match.results[-1].index(self.session.humans[0])
        done = Answer("done", str(commands.BACK_TO_REVIEW.label), self.go.back, commands.CONFIRM, usual=True)
        again = Answer("try-again", say("Try again"), self._again)
        return Ended(say("This time you finished {place}.", place=ordinal(place)), (done, again))


class MistakeMode(Mode):
    session: OneMoveSession

    def __init__(self, services: Services, go: Navigator, start: Match, drill: Drill) -> None:
        session = OneMoveSession(start, services.workers.foreground)
        super().__init__(services, go, session, coach_hints(session, services.workers.foreground))
        self._start, self._drill, self._view = start, drill, session.view
        services.workers.foreground.submit(weigh_ahead, self._view)
        self._grading: Future[GradedMove] | None = None
        self._right: bool | None = None

    def heading(self) -> tuple[str, str]:
        return say("Find a better move"), str(self._drill.detail)

    def tools(self, shown: View) -> Offers:
        return {
            commands.TRACKER: self.toggle_tracker,
            commands.BACK_TO_PRACTICE: self.go.back,
            commands.MENU: lambda: self.menu(shown),
        }

    def update(self, caught_up: bool) -> bool:
        session, before = self.session, self._teaching
        hinted = self._view.seat in session.record.assisted
        if hinted:
            self._drill.mark(False)
        if session.move and self._grading is None:
            asked = session.number, self._view, session.move, self._start.rival_names
            self._grading = self.services.workers.foreground.submit(graded, *asked)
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
