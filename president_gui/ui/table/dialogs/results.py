"""The score sheet during a deal, after one, and at the end of a match."""

from functools import partial

from president_gui.record.match import Match
from president_gui.session import lineup
from president_gui.text import say
from president_gui.text.goals import deal_text, goal_text
from president_gui.text.places import shown_titles
from president_gui.ui import commands, theme
from president_gui.ui.animation import timing
from president_gui.ui.commands import Run
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.graphics.ornaments import medallion
from president_gui.ui.table.dialogs.score_sheet import ScoreSheet
from president_gui.ui.widgets import confetti
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.captions import assisted_label, details, match_details, match_number
from president_gui.ui.widgets.dialog import Dialog

_SMALL_BANNER, _GRAND_BANNER = 76, 130


class ScoresDialog(Dialog):
    def __init__(self, services: Services, go: Navigator, match: Match) -> None:
        super().__init__(services, go)
        self._match = match
        self._sheet = ScoreSheet(match, match.standings)

    def draw(self, c: Canvas) -> None:
        box = self.frame(
            c, self._sheet.width(c), self._sheet.height, say("Score sheet"), [self.close_button()]
        )
        c.text(match_details(self._match), box.right, box.y - 36, colour=theme.MUTED, align="right")
        self._sheet.draw(c, box)


class _Result(Dialog):
    def __init__(self, services: Services, go: Navigator, match: Match, sheet: ScoreSheet) -> None:
        super().__init__(services, go)
        self.match = match
        self._sheet = sheet

    def click(self, button: int) -> None:
        """Clicks meant to hurry the last play must not dismiss the result."""

    def is_you(self, seat: int) -> bool:
        return self.match.humans == (seat,)

    def _other_buttons(self) -> list[Button]:
        go, match, last = self.go, self.match, len(self.match.deals) - 1
        home = Button("main-menu", say("Main menu"), go.home, "quiet")
        replay = Button("replay", say("Replay"), partial(go.replay, match, last), "quiet", "play")
        if not match.deals[-1].people:
            return [home, replay]
        review = Button(
            "review", say("Review"), partial(go.review, match, last), "quiet", "chart", commands.REVIEW
        )
        again = Button(
            "play-again", say("Play this deal again"), partial(go.play_again, match, last), "quiet", "undo"
        )
        return [home, review, replay, again]

    def show(self, c: Canvas, heading: str, detail: str, primary: Button, grand: bool = False) -> None:
        buttons, banner = [*self._other_buttons(), primary], _GRAND_BANNER if grand else _SMALL_BANNER
        width = max(self._sheet.width(c), sum(button.width(c) + theme.GAP for button in buttons) - theme.GAP)
        box = self.frame(c, width, self._sheet.height + banner, heading, buttons, headed=False)
        top, sheet = box.cut_top(banner)
        side = banner * 0.9
        if grand:
            c.svg(medallion((side / 2, side / 2), side / 2 - 1, theme.GOLD), Box(top.x, top.y, side, side))
        c.art("crown", top.x + side / 2, top.y + side * 0.47, side * (0.52 if grand else 0.85))
        x, style = top.x + side + 18, theme.DISPLAY if grand else theme.TITLE
        c.text(heading, x, top.y + side / 2 - 16, style, width=top.right - x)
        c.text(detail, x, top.y + side / 2 + 22, colour=theme.MUTED, width=top.right - x)
        self._sheet.draw(c, sheet)


class DealResult(_Result):
    def __init__(self, services: Services, go: Navigator, match: Match, go_on: Run, players: Run) -> None:
        super().__init__(services, go, match, ScoreSheet(match, match.results[-1]))
        self._go_on, self._players = go_on, players

    def _other_buttons(self) -> list[Button]:
        players = Button("players", say("Players"), self._players, "quiet", "people", commands.PLAYERS, False)
        return super()._other_buttons() + [players] * (self.match.winner is None)

    def _continue(self) -> None:
        self.go.back()
        self._go_on()

    def update(self, dt: float) -> bool:
        if not self.match.humans and self.age * timing.RATES[self.services.speed] > timing.WATCHED_RESULT:
            self._continue()
        return False

    def draw(self, c: Canvas) -> None:
        match, president = self.match, self.match.results[-1][0]
        title = shown_titles(match.titles).president
        if self.is_you(president):
            heading = say("You are {title}", title=title)
        else:
            heading = say("{name} is {title}", title=title, name=match.shown_names[president])
        detail = details(
            deal_text(match.goal, len(match.deals)),
            "" if match.goal.kind == "deals" else goal_text(match.goal),
            match_number(match.shown_seed),
            assisted_label(match.deals[-1].helped, match.deals[-1].credited),
        )
        label = say("Next deal") if match.winner is None else say("Match result")
        self.show(
            c, heading, detail, Button("continue", label, self._continue, "primary", command=commands.CONFIRM)
        )


class MatchResult(_Result):
    def __init__(self, services: Services, go: Navigator, match: Match, play_on: Run) -> None:
        super().__init__(services, go, match, ScoreSheet(match, match.standings, final=True))
        self._play_on = play_on
        lively = not services.settings.reduced_motion and services.speed != "instant"
        self._celebrates = lively and match.winner in match.humans

    def update(self, dt: float) -> bool:
        return self._celebrates and self.age - dt < confetti.SECONDS

    def _other_buttons(self) -> list[Button]:
        return [*super()._other_buttons(), Button("play-on", say("Play on"), self._play_on)]

    def _rematch(self) -> None:
        self.go.play(lineup.rematch(self.match))

    def draw(self, c: Canvas) -> None:
        match = self.match
        winner, second = match.standings[:2]
        if self.is_you(winner):
            heading = say("You win the match")
        else:
            heading = say("{name} wins the match", name=match.shown_names[winner])
        if match.points[winner] == match.points[second]:
            detail = say("The points are level, so the better place in the last deal wins.")
        else:
            detail = match_details(match)
        rematch = Button("rematch", say("Rematch"), self._rematch, "primary", command=commands.CONFIRM)
        self.show(c, heading, detail, rematch, grand=True)
        if self._celebrates:
            confetti.draw_confetti(c, self.age)
