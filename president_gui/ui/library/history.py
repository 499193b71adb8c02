"""Every stored match, to resume, replay, review, export or delete, and the choice of one to continue."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from president_gui.record.errors import cause
from president_gui.record.match import Match, lone_human, shown_names
from president_gui.session.campaign import progress_of
from president_gui.storage.history import Unreadable, every_file
from president_gui.storage.library import MatchFile
from president_gui.storage.summary import Summary
from president_gui.text import Message, later, later_count, say, say_count, together
from president_gui.text.formats import date_text
from president_gui.text.goals import goal_text, points_words
from president_gui.text.places import ordinal, shown_titles
from president_gui.text.spoken import labelled, phrases
from president_gui.ui import commands, theme
from president_gui.ui.commands import Offers
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator, Question
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box, clamp
from president_gui.ui.library import files
from president_gui.ui.library.page import WIDEST, LibraryPage
from president_gui.ui.widgets.badges import Tag, points_text
from president_gui.ui.widgets.buttons import Button, button_row
from president_gui.ui.widgets.captions import (
    assisted_label,
    details,
    level_name,
    match_number,
)
from president_gui.ui.widgets.lists import MATCH_ROW, draw_match, draw_tagged, list_row, match_name
from president_gui.ui.widgets.page import Dialog, empty_state, page
from president_gui.ui.widgets.portraits import avatar
from president_gui.ui.widgets.scroll import BAR_ROOM, Scroll

_DEAL_ROW, _PLAYER_ROW = 54, 34
_MOST_PLAYERS = 12  # more would leave no room for the deals


def _players(match: Summary) -> list[tuple[str, str, int]]:
    """Each one's name, a note, and their points: the standings, and then those who left."""
    players = [
        (
            match.shown_names[seat],
            level_name(bot) if (bot := match.seats[seat].bot) else "",
            match.points[seat],
        )
        for seat in match.standings
    ]
    names = shown_names([seat for seat, _ in match.departed])
    left = say("Left the match")
    return players + [(name, left, points) for name, (_, points) in zip(names, match.departed, strict=True)]


def _standings_words(match: Summary) -> str:
    words = []
    for at, (name, note, points) in enumerate(_players(match)):
        words.append(labelled(name, points_words(points)) if match.goal.scored else name)
        if at >= len(match.seats):
            words.append(note)
    return phrases(*words)


def _draw_standings(c: Canvas, box: Box, match: Summary) -> None:
    cells = [cell for column in box.columns(2, 32) for cell in column.rows(round(box.h / _PLAYER_ROW))]
    players = _players(match)
    faces = [*match.shown_names, *(name for name, _, _ in players[len(match.seats) :])]
    for (name, note, points), cell in zip(players, cells, strict=False):
        avatar(c, faces, faces.index(name), cell.x + 13, cell.cy, 26)
        score = points_text(points) if match.goal.scored else ""
        right = c.text(score, cell.right, cell.cy, theme.STRONG, align="right").x - 10
        room = right - cell.x - 42 - c.measure(note, theme.CAPTION)
        end = c.text(name, cell.x + 34, cell.cy, width=room).right
        c.text(note, end + 8, cell.cy + 1, theme.CAPTION, theme.MUTED)


class HistoryScreen(LibraryPage[list[Summary | Unreadable]]):
    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go, every_file)
        self._at = 0
        self._list = Scroll("matches")
        self._deals = Scroll("deals")

    def _choose(self, at: int) -> None:
        self._at, self._deals.offset = at, 0

    def _step(self, way: int, count: int) -> None:
        self._choose(int(clamp(self._at + way, 0, count - 1)))
        self._list.show_row(self._at, MATCH_ROW)

    def offers(self) -> Offers:
        if not self.result:
            return {}
        count = len(self.result)
        return {commands.UP: partial(self._step, -1, count), commands.DOWN: partial(self._step, 1, count)}

    def _with_deal(self, path: Path, number: int, use: Callable[[Match, int], object]) -> None:
        def opened(match: Match, file: MatchFile) -> None:
            if number < len(match.results):
                use(match, number)
            else:
                self.go.tell(say("This match has changed"), say("Its file no longer holds that deal."))

        files.read(self.services, self.go, path, opened)

    def _delete(self, rows: list[Summary | Unreadable]) -> None:
        go, library, row = self.go, self.services.library, rows[self._at]

        def deleted(deleting: Future[None]) -> None:
            try:
                deleting.result()
            except OSError as error:
                text = say("Its file could not be removed ({cause}).", cause=cause(error))
                go.tell(say("The match was not deleted"), text)
            else:
                rows.remove(row)
                self._choose(min(self._at, len(rows) - 1))

        go.wait_for(say("Deleting the match…"), lambda _: library.delete(row.path), deleted)

    def _ask_to_delete(self, rows: list[Summary | Unreadable]) -> None:
        if isinstance(match := rows[self._at], Summary) and match.daily:
            warning = later(
                "This try will be removed from your streak and your statistics too. This can't be undone."
            )
        else:
            warning = later("Its deals will be removed from your statistics too. This can't be undone.")
        matches = [row for row in rows if isinstance(row, Summary)]
        if lost := progress_of(matches).total - progress_of(row for row in matches if row is not match).total:
            cost = later_count(
                "Deleting it costs you {count} star on the road to the palace.",
                "Deleting it costs you {count} stars on the road to the palace.",
                lost,
            )
            warning = Message(together, cost, warning)
        delete = partial(self._delete, rows)
        self.go.ask(Question(later("Delete this match?"), warning, later("Delete"), delete, danger=True))

    def draw(self, c: Canvas) -> None:
        c.felt()
        rows = self.result
        count = say_count("{count} match", "{count} matches", len(rows)) if rows else ""
        browse = Button(
            "open-file", say("Open a file…"), partial(files.open_match, self.services, self.go), "quiet"
        )
        statistics = Button("statistics", say("Statistics"), self.go.statistics, "quiet", "chart")
        body = page(c, say("History"), self.back, count, [statistics, browse], WIDEST)
        if rows is None:
            self.draw_progress(c, body)
        elif not rows:
            c.panel(body, radius=theme.PANEL_RADIUS)
            text = say("Every match you play is kept here, to resume, replay or review.")
            empty_state(c, body, "history", say("No matches yet"), text)
        else:
            chosen, listing = body.cut_right(body.w * 0.48, theme.GUTTER)
            self._draw_list(c, listing, rows)
            self._draw_details(c, chosen, rows)

    def _draw_list(self, c: Canvas, panel: Box, rows: list[Summary | Unreadable]) -> None:
        c.panel(panel, radius=theme.PANEL_RADIUS)
        with self._list.area(c, say("Matches"), panel.inset(12), len(rows) * MATCH_ROW) as content:
            for at in self._list.visible_rows(len(rows), MATCH_ROW):
                row = Box(content.x, content.y + at * MATCH_ROW, content.w, MATCH_ROW)
                self._draw_row(c, row, at, rows[at])

    def _draw_row(self, c: Canvas, row: Box, at: int, match: Summary | Unreadable) -> None:
        name = match_name(match) if isinstance(match, Summary) else match.path.name
        list_row(c, f"match:{at}", name, row, at == self._at, partial(self._choose, at), at % 2 == 0, False)
        if isinstance(match, Summary):
            draw_match(c, row, match)
        else:
            tag = Tag(say("Can't be read"), theme.WARNING, theme.BACKDROP, None)
            draw_tagged(c, row, name, str(match.reason), tag, row.w)

    def _draw_details(self, c: Canvas, panel: Box, rows: list[Summary | Unreadable]) -> None:
        match = rows[self._at]
        c.panel(panel, radius=theme.PANEL_RADIUS)
        footer, box = panel.inset(theme.PADDING, 20).cut_bottom(theme.FOOTER_HEIGHT, 14)
        top, box = box.cut_top(36, 4)
        if isinstance(match, Summary):
            c.text(date_text(match.updated, True), top.x, top.cy, theme.HEADING, width=top.w)
            line, box = box.cut_top(22, 8)
            terms = details(goal_text(match.goal), match_number(match.shown_seed))
            c.text(terms, line.x, line.cy, theme.BODY, theme.MUTED, width=line.w)
            scores, box = box.cut_top(
                _PLAYER_ROW * -(-min(_MOST_PLAYERS, len(_players(match))) // 2), theme.GAP
            )
            with c.read_as(partial(_standings_words, match), scores):
                _draw_standings(c, scores, match)
            self._draw_deals(c, box, match)
            label = say("See the result") if match.finished else say("Resume")
        else:
            c.text(say("This file can't be read"), top.x, top.cy, theme.HEADING, width=top.w)
            c.paragraph(str(match.reason), box, colour=theme.MUTED)
            label = say("Try to open it")
        buttons = [
            Button.of(commands.DELETE, partial(self._ask_to_delete, rows), "quiet"),
            Button(
                "export",
                say("Export"),
                partial(files.export_match, self.services, self.go, match.path),
                "quiet",
            ),
            Button(
                "open", label, partial(self.go.open_file, match.path), "primary", command=commands.CONFIRM
            ),
        ]
        button_row(c, footer, buttons)

    def _draw_deals(self, c: Canvas, box: Box, match: Summary) -> None:
        count = len(match.deals)
        if not count:
            text = say("Deals can be replayed and reviewed once they are finished.")
            c.fitted(text, box, colour=theme.MUTED, align="centre")
            return
        with self._deals.area(c, say("Deals"), box._replace(w=box.w + 12), count * _DEAL_ROW) as content:
            for number in self._deals.visible_rows(count, _DEAL_ROW):
                row = Box(content.x, content.y + number * _DEAL_ROW, content.w, _DEAL_ROW)
                self._draw_deal(c, row, match, number)

    def _draw_deal(self, c: Canvas, row: Box, match: Summary, number: int) -> None:
        def button(id: str, label: str, use: Callable[[Match, int], object]) -> Button:
            return Button(f"{id}:{number}", label, partial(self._with_deal, match.path, number, use), "quiet")

        buttons = [button("replay", say("Replay"), self.go.replay)]
        seats, order, assisted = match.deals[number]
        if any(seat.bot is None for seat in seats):
            buttons.append(button("review", say("Review"), self.go.review))
            buttons.append(button("play-again", say("Play again"), self.go.play_again))
        c.line(row.x, row.y, row.w)
        width = button_row(c, row.inset(0, 8), buttons, 6) - row.x - theme.GAP
        you = lone_human(seats)
        if you is None:
            outcome = say(
                "{name} was {title}",
                name=shown_names(seats)[order[0]],
                title=shown_titles(match.titles).president,
            )
        else:
            outcome = say("You finished {place}", place=ordinal(order.index(you)))
        deal = details(say("Deal {number}", number=number + 1), assisted_label(assisted, seats))
        c.text(deal, row.x, row.cy - 11, theme.CAPTION, theme.MUTED, width=width)
        c.text(outcome, row.x, row.cy + 10, theme.STRONG, width=width)


_CHOICE_WIDTH, _ROWS_SHOWN = 760, 6.5  # half a row shows that there are more


class UnfinishedDialog(Dialog):
    def __init__(self, services: Services, go: Navigator, matches: Sequence[Summary]) -> None:
        super().__init__(services, go)
        self._matches = matches
        self._list = Scroll("matches")
        self.focus = "match:0"

    def _resume(self, match: Summary) -> None:
        self.go.back()
        self.go.open_file(match.path)

    def draw(self, c: Canvas) -> None:
        heading, count = say("Continue which match?"), len(self._matches)
        cancel = Button("cancel", say("Cancel"), self.back)
        room = self.frame(c, _CHOICE_WIDTH, MATCH_ROW * min(count, _ROWS_SHOWN) + 1, heading, [cancel])
        with self._list.area(c, heading, room._replace(w=room.w + BAR_ROOM), count * MATCH_ROW) as content:
            for at, (match, row) in enumerate(zip(self._matches, content.rows(count), strict=True)):
                list_row(
                    c, f"match:{at}", match_name(match), row, False, partial(self._resume, match), at % 2 == 0
                )
                draw_match(c, row, match)
