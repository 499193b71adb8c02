"""Playing on from a reviewed position. Nothing is saved."""

from president_gui.engine.view import View
from president_gui.record.match import Match
from president_gui.session.live import Session
from president_gui.text import say
from president_gui.text.places import ordinal
from president_gui.ui import commands
from president_gui.ui.commands import Offers
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.table.control.hints import coach_hints
from president_gui.ui.table.control.mode import Mode, undo_and_log
from president_gui.ui.table.control.prompt import Answer, Ended


class PracticeMode(Mode):
    def __init__(self, services: Services, go: Navigator, start: Match) -> None:
        session = Session(start, None, services.worker)
        super().__init__(services, go, session, coach_hints(session, services.worker))
        self._start = start

    def heading(self) -> tuple[str, str]:
        return say("Practice"), say("Your match is not affected")

    def tools(self, shown: View) -> Offers:
        return undo_and_log(self, shown) | {commands.BACK_TO_REVIEW: self.go.back}

    def _again(self) -> None:
        self.go.back()
        self.go.practise(self._start)

    def ending(self) -> Ended:
        place = self.session.match.results[-1].index(self.session.humans[0])
        done = Answer("done", str(commands.BACK_TO_REVIEW.label), self.go.back, commands.CONFIRM, usual=True)
        again = Answer("try-again", say("Try again"), self._again)
        return Ended(say("This time you finished {place}.", place=ordinal(place)), (done, again))
