"""The score sheet on request, and after each deal."""

from functools import partial

from president_gui.engine.events import DealOver
from president_gui.record.match import Match
from president_gui.text import say
from president_gui.text.goals import deal_text, goal_text
from president_gui.text.places import shown_titles
from president_gui.ui import commands, theme
from president_gui.ui.animation import timing
from president_gui.ui.commands import Run
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.table.dialogs.score_sheet import ScoreSheet
from president_gui.ui.table.drawing.spares import draw_shown_spares
from president_gui.ui.table.layout.plan import SPARES_HEIGHT
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.captions import assisted_label, details, match_details, match_number
from president_gui.ui.widgets.dialog import Dialog

_BANNER = 76


class ScoresDialog(Dialog):
    def __init__(self, services: Services, go: Navigator, match: Match) -> None:
        super().__init__(services, go)
        self._match = match
        self._sheet = ScoreSheet(match, match.standings, final=match.winner is not None)

    def draw(self, c: Canvas) -> None:
        box = self.frame(
            c, self._sheet.width(c), self._sheet.height, say("Score sheet"), [self.close_button()]
        )
        c.text(match_details(self._match), box.right, box.y - 36, colour=theme.MUTED, align="right")
        self._sheet.draw(c, box)


class DealResult(Dialog):
    closes_on_click = False  # clicks meant to hurry the last play may still be coming

    def __init__(self, services: Services, go: Navigator, match: Match, go_on: Run, players: Run) -> None:
        super().__init__(services, go)
        self.match = match
        self._sheet = ScoreSheet(match, match.results[-1])
        self._go_on, self._players = go_on, players
        over = match.deals[-1].state.events[-1]
        self._turned_up = over.spare if isinstance(over, DealOver) else ()

    def _other_buttons(self) -> list[Button]:
        go, match, last = self.go, self.match, len(self.match.deals) - 1
        home = Button("main-menu", say("Main menu"), go.home, "quiet")
        replay = Button("replay", say("Replay"), partial(go.replay, match, last), "quiet", "play")
        players = Button("players", say("Players"), self._players, "quiet", "people", commands.PLAYERS, False)
        changes = [players] if match.winner is None else []
        if not match.deals[-1].people:
            return [home, replay, *changes]
        review = Button(
            "review", say("Review"), partial(go.review, match, last), "quiet", "chart", commands.REVIEW
        )
        again = Button(
            "play-again", say("Play this deal again"), partial(go.play_again, match, last), "quiet", "undo"
        )
        return [home, review, replay, again, *changes]

    def _continue(self) -> None:
        self.go.back()
        self._go_on()

    def update(self, dt: float) -> bool:
        seen = self.age * timing.RATES[self.services.speed] > timing.WATCHED_RESULT
        speech = self.services.speech
        heard = not speech.paces or (self.age > dt and not speech.busy)
        if not self.match.humans and seen and heard:
            self._continue()
        return False

    def draw(self, c: Canvas) -> None:
        match, president = self.match, self.match.results[-1][0]
        title = shown_titles(match.titles).president
        if match.humans == (president,) and match.credited_names == match.shown_names:
            heading = say("You are {title}", title=title)
        else:
            heading = say("{name} is {title}", title=title, name=match.credited_names[president])
        detail = details(
            deal_text(match.goal, len(match.deals)),
            "" if match.goal.kind == "deals" else goal_text(match.goal),
            match_number(match.shown_seed),
            assisted_label(match.deals[-1].assisted, match.deals[-1].credited),
        )
        label = say("Next deal") if match.winner is None else say("Match result")
        go_on = Button("continue", label, self._continue, "primary", command=commands.CONFIRM)
        self._show(c, heading, detail, [*self._other_buttons(), go_on])

    def _show(self, c: Canvas, heading: str, detail: str, buttons: list[Button]) -> None:
        width = max(self._sheet.width(c), sum(button.width(c) + theme.GAP for button in buttons) - theme.GAP)
        height = self._sheet.height + _BANNER + SPARES_HEIGHT * bool(self._turned_up)
        box = self.frame(c, width, height, heading, buttons, headed=False)
        if self._turned_up:
            spares, box = box.cut_bottom(SPARES_HEIGHT)
            draw_shown_spares(c, spares, self._turned_up, self.match.deals[-1].state.table)
        top, sheet = box.cut_top(_BANNER)
        side = _BANNER * 0.9
        c.art("crown", top.x + side / 2, top.y + side * 0.47, side * 0.85)
        x = top.x + side + 18
        c.text(heading, x, top.y + side / 2 - 16, theme.TITLE, width=top.right - x)
        c.text(detail, x, top.y + side / 2 + 22, colour=theme.MUTED, width=top.right - x)
        self._sheet.draw(c, sheet, brief=True)
