"""The daily deal: a match of one deal, with no hints, no undo and no change of players."""

from dataclasses import replace

from president_gui.engine.view import View
from president_gui.record.daily import Daily
from president_gui.record.match import Match
from president_gui.session.par import Par
from president_gui.storage.library import MatchFile
from president_gui.text import later, say, together
from president_gui.text.daily import against_par
from president_gui.text.dates import day_text
from president_gui.text.places import ordinal
from president_gui.ui import commands
from president_gui.ui.commands import Offers
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.table.control.match_mode import MatchMode
from president_gui.ui.table.control.prompt import Answer, Ended
from president_gui.ui.widgets.captions import details

_WITHHELD = (commands.UNDO, commands.REDO, commands.SCORES)


class DailyMode(MatchMode):
    def __init__(
        self, services: Services, go: Navigator, match: Match, file: MatchFile, daily: Daily
    ) -> None:
        super().__init__(services, go, match, file)
        self.hints = None
        self._daily = daily
        self._par = Par(services.worker, daily.day) if daily.par is None else None

    def points(self, shown: View) -> None:
        return None

    def heading(self) -> tuple[str, str]:
        day, _, par = self._daily
        return say("Daily deal"), details(
            day_text(day), "" if par is None else say("Par {par}", par=ordinal(par))
        )

    def tools(self, shown: View) -> Offers:
        return {command: run for command, run in super().tools(shown).items() if command not in _WITHHELD}

    def shortcuts(self) -> Offers:
        return {}

    def seat_action(self, seat: int) -> None:
        return None

    def leave(self, shown: View) -> None:
        saved = later("Your try is saved as you play, so you can come back to it.")
        self.go.pause([self._problem or saved], lambda: self.show_rules(shown), None)

    def update(self, caught_up: bool) -> bool:
        if news := self._par is not None and self._par.update():
            self._daily = self._daily._replace(par=self._par.place)
            self.session.change(replace(self.session.match, daily=self._daily))
        return super().update(caught_up) or news

    @property
    def _place(self) -> int:
        deal = self.session.match.deals[0]
        return deal.state.finish_order.index(deal.people[0])

    def on_ended(self) -> None:
        if self._won_before:
            self._show_result()
        elif self._place <= (self._daily.par or 0):
            self.services.play("win")

    def _show_result(self) -> None:
        self.go.back()
        self.go.daily(self._daily.day)

    def ending(self) -> Ended:
        result = say("You finished {place}.", place=ordinal(self._place))
        show = Answer("show-result", say("Show the result"), self._show_result, commands.CONFIRM, usual=True)
        return Ended(together(result, against_par(self._place, self._daily.par)), (show,))
