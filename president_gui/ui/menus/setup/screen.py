"""The New match page."""

from functools import partial

from president_gui.session import lineup
from president_gui.storage.settings import Setup
from president_gui.text import say
from president_gui.ui import commands, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.services import Services
from president_gui.ui.menus.setup.form import Form, Problem
from president_gui.ui.menus.setup.options import OptionsPanel
from president_gui.ui.menus.setup.players import PlayersPanel
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.page import page, section

_START = "start"
_TALLEST, _OPTIONS_WIDTH = 720, 430


class SetupScreen(Screen):
    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        self._form = Form(services.settings.setup or lineup.DEFAULT_SETUP, services.toast)
        self._players = PlayersPanel(self, self._form, _START)
        self._options = OptionsPanel(self, self._form)
        self._refused = False

    def _load(self, setup: Setup) -> None:
        self._form.load(setup)
        self._refused, self.focus = False, None

    def _groups(self) -> None:
        problem = self._form.seating_problem()
        self.go.groups(self._form.setup, problem.text if problem else "", self._load)

    def _problem(self) -> Problem | None:
        return self._form.seating_problem() or self._form.number_problem()

    def _start(self) -> None:
        form = self._form
        if problem := self._problem():
            self._refused, (_, self.focus) = True, problem
        else:
            self.services.store.update(setup=form.setup)
            self.go.play(lineup.new_match(form.setup, form.match_number))

    def draw(self, c: Canvas) -> None:
        c.felt()
        groups = Button("groups", say("Saved groups"), self._groups, "quiet")
        rename = partial(self.go.titles, self._form.titles, partial(self._form.choose, "titles"))
        titles = Button("titles", say("Titles"), rename, "quiet")
        body = page(c, say("New match"), self.back, actions=[titles, groups], widest=theme.PAGE_WIDTH)
        options, players = body._replace(h=min(body.h, _TALLEST)).cut_right(_OPTIONS_WIDTH, theme.GUTTER)
        problem = self._problem() if self._refused else None
        self._players.draw(c, section(c, players, say("Players, clockwise")), problem.text if problem else "")
        start, options = options.cut_bottom(60, theme.GUTTER)
        self._options.draw(c, section(c, options, say("The match")))
        Button(_START, say("Start the match"), self._start, "primary", command=commands.CONFIRM).draw(
            c, start
        )
