"""The score sheet, on request and after each deal, and changing a match's goal."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from president_gui.engine import scoring
from president_gui.engine.events import DealOver
from president_gui.engine.scoring import MAX_GOAL, Goal, Order
from president_gui.record.changes import ended_now, further_goal, nearest_goal
from president_gui.record.match import Match, identities, shown_names
from president_gui.text import language, say, say_as, together
from president_gui.text.goals import deal_text, goal_text, points_words
from president_gui.text.language import Catalogue
from president_gui.text.places import ordinal, shown_titles
from president_gui.text.spoken import labelled, phrases
from president_gui.ui import commands, theme
from president_gui.ui.animation import timing
from president_gui.ui.commands import Offers, Run
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator, Question
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.table.drawing.centre import draw_shown_spares
from president_gui.ui.table.layout.plan import SPARES_HEIGHT
from president_gui.ui.widgets.badges import Tag, standing_tag, title_tag
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.captions import (
    assisted_label,
    details,
    goal_choices,
    match_details,
)
from president_gui.ui.widgets.choices import segmented, stepper
from president_gui.ui.widgets.page import Dialog
from president_gui.ui.widgets.portraits import avatar

_WIDTH = 900  # at least
_TAGS_X, _TAGS_WIDTH = 240, 150
_HEADER, _ROW, _COLUMNS = 40, 52, 8
_MOST_ROWS = 9  # with those who have left


class _Row(NamedTuple):
    player: int
    name: str
    seat: int  # now, or when they left
    tag: Tag | None


class ScoreSheet:
    def __init__(self, match: Match, order: Order, final: bool = False) -> None:
        """Players are tagged with their title from the last deal, or if `final` their place in the match."""
        self._match, self._results = match, match.results
        *_, self._totals = Counter[int](), *match.running_points()
        self._end = len(match.results)
        self._order, self._final = order, final
        self._worded: dict[Catalogue, list[_Row]] = {}
        self._people = {identities(deal.seats)[seat] for deal in match.deals for seat in deal.people}
        self.height = _HEADER + _ROW * len(self._rows)

    @property
    def _rows(self) -> list[_Row]:
        if (words := language.current()) not in self._worded:
            self._worded[words] = self._find_rows()
        return self._worded[words]

    def _find_rows(self) -> list[_Row]:
        match, seated = self._match, identities(self._match.seats)
        rows = [
            _Row(
                seated[seat],
                match.credited_names[seat],
                seat,
                standing_tag(place) if self._final else self._title(seat),
            )
            for place, seat in enumerate(self._order)
        ]
        return rows + self._leavers(rows)[: _MOST_ROWS - match.players]

    def _title(self, seat: int) -> Tag | None:
        match, player = self._match, identities(self._match.seats)[seat]
        last = match.deals[len(self._results) - 1] if self._results else None
        if last is None or player not in last.finishers:
            return None
        return title_tag(last.finishers.index(player), len(last.seats), last.state.rules, match.titles)

    def _leavers(self, present: list[_Row]) -> list[_Row]:
        """The last to leave first."""
        rows = {row.player: row for row in present}
        tag = Tag(say_as("player", "Left"), theme.MUTED, theme.PANEL, theme.LINE)
        for deal in reversed(self._match.deals):
            for seat, player in enumerate(identities(deal.seats)):
                if player not in rows:
                    rows[player] = _Row(player, shown_names(deal.seats)[seat], seat, tag)
        return list(rows.values())[len(present) :]

    def width(self, c: Canvas) -> float:
        return _WIDTH + max([0, *(row.tag.width(c) - _TAGS_WIDTH for row in self._rows if row.tag)])

    def _turn_page(self, way: int) -> None:
        self._end = min(len(self._results), max(_COLUMNS, self._end + way * _COLUMNS))

    def draw(self, c: Canvas, box: Box, brief: bool = False) -> None:
        """If `brief`, a screen reader is told only titles and totals."""
        header, body = box.cut_top(_HEADER)
        shown = range(max(0, self._end - _COLUMNS), self._end)
        scored = self._match.goal.scored
        total, rest = header.cut_right(84 if scored else 0, 34)
        roomy = len(shown) <= _COLUMNS // 2
        cells = rest.cut_right((84 if roomy else 46) * len(shown))[0].columns(len(shown)) if shown else []
        for number, cell in zip(shown, cells, strict=True):
            heading = say("Deal {number}", number=number + 1) if roomy else str(number + 1)
            with c.read_as(""):
                c.text(heading, cell.cx, cell.cy, theme.LABEL, theme.MUTED, "centre")
        if len(self._results) > _COLUMNS:
            y, more = header.y + 4, self._end < len(self._results)
            back, on = partial(self._turn_page, -1), partial(self._turn_page, 1)
            for id, name, action, icon, x in (
                ("earlier-deals", say("Earlier deals"), back if shown[0] else None, "left", cells[0].x - 32),
                ("later-deals", say("Later deals"), on if more else None, "right", cells[-1].right + 2),
            ):
                Button(id, name, action, "quiet", icon, icon_only=True).draw(c, Box(x, y, 30, 30))
        with c.read_as(""):
            if not roomy:
                x = cells[0].x - (40 if len(self._results) > _COLUMNS else 4)
                c.text(say_as("column", "Deal"), x, header.cy, theme.LABEL, theme.MUTED, "right")
            if scored:
                c.text(say_as("column", "Points"), total.cx, total.cy, theme.LABEL, theme.MUTED, "centre")

        names = [*self._match.credited_names, *(row.name for row in self._rows[self._match.players :])]
        for index, (row, line) in enumerate(zip(self._rows, body.rows(len(self._rows)), strict=True)):
            c.panel(line.inset(0, 1), "#FFFFFF0A" if index % 2 == 0 else None, None, theme.CONTROL_RADIUS)
            avatar(c, names, row.seat if index < self._match.players else index, line.x + 28, line.cy, 36)
            with c.read_as(partial(self._row_words, row, range(0) if brief else shown), line):
                c.text(row.name, line.x + 56, line.cy, theme.NAME, width=176)
                if row.tag:
                    row.tag.draw(c, line.x + _TAGS_X, line.cy)
                for number, cell in zip(shown, cells, strict=True):
                    self._draw_result(c, Box(cell.x, line.y, cell.w, line.h), number, row.player)
                if scored:
                    c.text(str(self._totals[row.player]), total.cx, line.cy, theme.FIGURE, align="centre")

    def _row_words(self, row: _Row, numbers: range) -> str:
        match, results = self._match, []
        for number in numbers:
            if row.player in (finishers := match.deals[number].finishers):
                results.append(
                    labelled(say("Deal {number}", number=number + 1), ordinal(finishers.index(row.player)))
                )
        total = points_words(self._totals[row.player]) * match.goal.scored
        return phrases(row.name, row.tag.text if row.tag else "", total, *results)

    def _draw_result(self, c: Canvas, cell: Box, number: int, player: int) -> None:
        """Empty for a deal that they were not in, and marked if a bot played it for a person."""
        deal = self._match.deals[number]
        if player not in deal.finishers:
            return
        place = deal.finishers.index(player)
        points = scoring.points_for(place, len(deal.seats), deal.state.rules)
        text = (f"+{points}" if points else "–") if self._match.goal.scored else ordinal(place)
        latest = number == len(self._results) - 1
        colour = theme.GOLD if latest and points else theme.TEXT if points else theme.MUTED
        stood_in = player in self._people and deal.credited[self._results[number][place]].bot is not None
        c.text(
            text, cell.cx, cell.cy - 8 * stood_in, theme.STRONG if latest else theme.BODY, colour, "centre"
        )
        if stood_in:
            c.text(
                say_as("score", "bot"), cell.cx, cell.cy + 11, theme.CAPTION, theme.MUTED, "centre", cell.w
            )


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

    def __init__(
        self, services: Services, go: Navigator, match: Match, go_on: Run, players: Run | None, menu: Run
    ) -> None:
        super().__init__(services, go)
        self.match = match
        self._sheet = ScoreSheet(match, match.results[-1])
        self._go_on, self._players, self._menu = go_on, players, menu
        over = match.deals[-1].state.events[-1]
        self._turned_up = over.spare if isinstance(over, DealOver) else ()

    def _other_buttons(self) -> list[Button]:
        go, match, last = self.go, self.match, len(self.match.deals) - 1
        menu = replace(Button.of(commands.MENU, self._menu, "quiet"), icon=commands.MENU.icon)
        if not match.deals[-1].people:
            return [menu]
        return [menu, Button.of(commands.REVIEW, partial(go.review, match, last))]

    def offers(self) -> Offers:
        return {commands.PLAYERS: self._players} if self.match.winner is None else {}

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


_PLAY_ON_WIDTH, _PLAY_ON_ROW = 540, 46


class _GoalDialog(Dialog):
    """Chooses a goal that nobody has reached."""

    def __init__(self, services: Services, go: Navigator, match: Match, goal: Goal) -> None:
        super().__init__(services, go)
        self._match, self._goal = match, goal

    def _set_kind(self, kind: str) -> None:
        self._goal = further_goal(self._match, kind)

    def _set_number(self, number: int) -> None:
        self._goal = self._goal._replace(number=number)

    def _show(self, c: Canvas, heading: str, text: str, buttons: list[Button]) -> None:
        width = max(_PLAY_ON_WIDTH, sum(button.width(c) + theme.GAP for button in buttons))
        tall = c.paragraph_height(text, width) + 1
        box = self.frame(c, width, tall + 2 * (_PLAY_ON_ROW + theme.GUTTER), heading, buttons)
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


class PlayOnDialog(_GoalDialog):
    def __init__(
        self, services: Services, go: Navigator, match: Match, play_on: Callable[[Goal], object], players: Run
    ) -> None:
        super().__init__(services, go, match, further_goal(match, match.goal.kind))
        self._play_on, self._players = play_on, players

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
        self._show(c, say("Play on"), text, buttons)


class ChangeGoalDialog(_GoalDialog):
    def __init__(
        self, services: Services, go: Navigator, match: Match, change: Callable[[Goal], object], end: Run
    ) -> None:
        super().__init__(services, go, match, match.goal)
        self._change, self._end = change, end

    def _done(self) -> None:
        self.go.back()
        self._change(self._goal)

    def _ask_to_end(self) -> None:
        under_way = len(self._match.deals) > len(self._match.results)
        ended = ended_now(self._match)
        text = together(
            say(
                "It goes by the deals that are finished. The winner: {name}.",
                name=ended.credited_names[ended.standings[0]],
            ),
            say("The deal under way will not count.") * under_way,
        )
        self.go.ask(Question(say("End the match now?"), text, say("End the match"), self._end, danger=True))

    def draw(self, c: Canvas) -> None:
        end = self._ask_to_end if 0 < len(self._match.results) <= MAX_GOAL else None
        buttons = [
            Button("end-match", say("End the match"), end, "quiet"),
            Button("cancel", say("Cancel"), self.go.back, "quiet"),
            Button("done", say("Done"), self._done, "primary", command=commands.CONFIRM),
        ]
        text = say("Points carry on. Once a deal has been finished, you can also end the match now.")
        self._show(c, say("Change the goal"), text, buttons)
