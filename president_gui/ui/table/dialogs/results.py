"""The score sheet during a deal, after one, and at the end of a match."""

from collections.abc import Callable, Sequence

import pygame

from president_gui.engine import scoring
from president_gui.engine.opening import Order
from president_gui.record.match import Match
from president_gui.session import lineup
from president_gui.text.narration import deal_text, goal_text
from president_gui.ui import theme
from president_gui.ui.animation import timing
from president_gui.ui.app import App
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box
from president_gui.ui.graphics.ornaments import medallion
from president_gui.ui.library import opening as matches
from president_gui.ui.review.replay import ReplayScreen
from president_gui.ui.review.review import ReviewScreen
from president_gui.ui.table.dialogs import score_sheet
from president_gui.ui.table.dialogs.score_sheet import ScoreSheet
from president_gui.ui.widgets import confetti
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.dialog import Dialog


def _number(match: Match) -> list[str]:
    return [] if match.seed is None else [f"Match number {match.seed}"]


def match_details(match: Match) -> str:
    return " · ".join([goal_text(match.goal), *_number(match)])


class ScoresDialog(Dialog):
    def __init__(self, app: App, match: Match, results: Sequence[Order]) -> None:
        super().__init__(app)
        self._match = match
        self._sheet = ScoreSheet(match, results, scoring.standings(match.players, results, match.rules))

    def draw(self, c: Canvas) -> None:
        box = self.frame(c, score_sheet.WIDTH, self._sheet.height, "Score sheet", [self.close_button()])
        c.text(match_details(self._match), box.right, box.y - 36, colour=theme.MUTED, align="right")
        self._sheet.draw(c, box)


class _Result(Dialog):
    def __init__(self, app: App, match: Match, sheet: ScoreSheet) -> None:
        super().__init__(app)
        self.match = match
        self._sheet = sheet

    def click(self, button: int) -> None:
        """Clicks meant to hurry the last play must not dismiss the result."""

    def is_you(self, seat: int) -> bool:
        return self.match.humans == (seat,)

    def looking_back(self) -> list[Button]:
        app, match, last = self.app, self.match, len(self.match.deals) - 1
        replay = Button("Replay", lambda: app.push(ReplayScreen(app, match, last)), "quiet", "play")
        if not match.humans:
            return [replay]
        review = Button(
            "Review", lambda: app.push(ReviewScreen(app, match, last)), "quiet", "chart", pygame.K_r
        )
        again = Button("Play this deal again", lambda: matches.play_again(app, match, last), "quiet", "undo")
        return [review, replay, again]

    def show(self, c: Canvas, heading: str, detail: str, buttons: list[Button], banner: float) -> None:
        box = self.frame(c, score_sheet.WIDTH, self._sheet.height + banner, "", buttons)
        top, sheet = box.cut_top(banner)
        side = banner * 0.9
        if banner > 100:
            c.svg(medallion((side / 2, side / 2), side / 2 - 1, theme.GOLD), Box(top.x, top.y, side, side))
        c.art("crown", top.x + side / 2, top.y + side * 0.47, side * (0.52 if banner > 100 else 0.85))
        x, style = top.x + side + 18, theme.DISPLAY if banner > 100 else theme.Style("serif", 32)
        c.text(heading, x, top.y + side / 2 - 16, style, width=top.right - x)
        c.text(detail, x, top.y + side / 2 + 22, colour=theme.MUTED, width=top.right - x)
        self._sheet.draw(c, sheet)


class DealResult(_Result):
    def __init__(self, app: App, match: Match, go_on: Callable[[], object]) -> None:
        super().__init__(app, match, ScoreSheet(match, match.results, match.results[-1]))
        self._go_on = go_on

    def _continue(self) -> None:
        self.app.pop()
        self._go_on()

    def update(self, dt: float) -> bool:
        if not self.match.humans and self.age * timing.RATES[self.app.speed] > timing.WATCHED_RESULT:
            self._continue()
        return False

    def draw(self, c: Canvas) -> None:
        match, president = self.match, self.match.results[-1][0]
        heading = "You are President" if self.is_you(president) else f"{match.names[president]} is President"
        goal = [] if match.goal.kind == "deals" else [goal_text(match.goal)]
        detail = " · ".join([deal_text(match.goal, len(match.deals)), *goal, *_number(match)])
        if match.deals[-1].assisted:
            detail += " · Assisted"
        label = "Next deal" if match.winner is None else "Match result"
        buttons = [
            Button("Main menu", self.app.go_home, "quiet"),
            *self.looking_back(),
            Button(label, self._continue, "primary", key=pygame.K_RETURN, id="Continue"),
        ]
        self.show(c, heading, detail, buttons, 76)


class MatchResult(_Result):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, match, ScoreSheet(match, match.results, match.standings, final=True))
        lively = not app.settings.reduced_motion and app.speed != "instant"
        self._celebrates = lively and match.winner in match.humans

    def update(self, dt: float) -> bool:
        return self._celebrates and self.age - dt < confetti.SECONDS

    def draw(self, c: Canvas) -> None:
        match = self.match
        winner, second = match.standings[:2]
        heading = "You win the match" if self.is_you(winner) else f"{match.names[winner]} wins the match"
        tied = match.points[winner] == match.points[second]
        detail = (
            "The points are level, so the better place in the last deal wins."
            if tied
            else match_details(match)
        )
        buttons = [
            Button("Main menu", self.app.go_home, "quiet"),
            *self.looking_back(),
            Button(
                "Rematch",
                lambda: matches.play(self.app, lineup.rematch(match)),
                "primary",
                key=pygame.K_RETURN,
            ),
        ]
        self.show(c, heading, detail, buttons, 130)
        if self._celebrates:
            confetti.draw_confetti(c, self.age)
