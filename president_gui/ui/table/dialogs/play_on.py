"""Going on with a match that has been won."""

from collections.abc import Callable

from president_gui.engine.scoring import MAX_GOAL, Goal
from president_gui.record.changes import further_goal, nearest_goal
from president_gui.record.match import Match
from president_gui.text import say
from president_gui.text.goals import goal_text
from president_gui.ui import commands, theme
from president_gui.ui.commands import Run
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.captions import goal_choices
from president_gui.ui.widgets.choices import segmented, stepper
from president_gui.ui.widgets.dialog import Dialog

_WIDTH, _ROW = 540, 46


class PlayOnDialog(Dialog):
    def __init__(
        self, services: Services, go: Navigator, match: Match, play_on: Callable[[Goal], object], players: Run
    ) -> None:
        super().__init__(services, go)
        self._match, self._play_on, self._players = match, play_on, players
        self._goal = further_goal(match, match.goal.kind)

    def _set_kind(self, kind: str) -> None:
        self._goal = further_goal(self._match, kind)

    def _set_number(self, number: int) -> None:
        self._goal = self._goal._replace(number=number)

    def _deal(self) -> None:
        self.go.back()
        self.go.back()  # the match's result
        self._play_on(self._goal)

    def draw(self, c: Canvas) -> None:
        buttons = [
            Button("cancel", say("Cancel"), self.go.back, "quiet"),
            Button.of(commands.PLAYERS, self._players, "quiet"),
            Button("deal", say("Next deal"), self._deal, "primary", command=commands.CONFIRM),
        ]
        text = say("Points and titles carry on. Your statistics keep the match as it was first won.")
        tall = c.paragraph_height(text, _WIDTH) + 1
        box = self.frame(c, _WIDTH, tall + 2 * (_ROW + theme.GUTTER), say("Play on"), buttons)
        advice, rest = box.cut_top(tall, theme.GUTTER)
        kind, amount = rest.rows(2, theme.GUTTER)
        c.fitted(text, advice, colour=theme.MUTED)
        goal, name = self._goal, say("Goal")
        segmented(c, "goal", name, kind, goal_choices(), goal.kind, self._set_kind)
        if goal.scored:
            limits = nearest_goal(self._match, goal.kind), MAX_GOAL
            stepper(c, "goal-number", name, amount, goal_text(goal), goal.number, limits, self._set_number)
        else:
            text = say("Play as long as you like, with no points.")
            c.fitted(text, amount, colour=theme.MUTED, align="centre")
