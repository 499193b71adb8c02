"""Every stored match, to resume, replay, review, export or delete."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from president_gui.record.errors import cause
from president_gui.record.match import Match
from president_gui.session import tasks
from president_gui.session.errand import Errand
from president_gui.storage.library.index import Index, Unreadable
from president_gui.storage.library.match_file import MatchFile
from president_gui.storage.library.summary import Summary
from president_gui.storage.paths import export_dir
from president_gui.text.narration import goal_text
from president_gui.text.places import ordinal
from president_gui.ui import theme
from president_gui.ui.app import App
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box, clamp
from president_gui.ui.library import opening as matches
from president_gui.ui.library.page import LibraryPage, date_text
from president_gui.ui.menus.house_rules import preset_name
from president_gui.ui.menus.waiting import wait_for
from president_gui.ui.review.replay import ReplayScreen
from president_gui.ui.review.review import ReviewScreen
from president_gui.ui.widgets.badges import Tag, avatar, points_text
from president_gui.ui.widgets.buttons import Button, button_row
from president_gui.ui.widgets.dialog import Message
from president_gui.ui.widgets.lists import list_row
from president_gui.ui.widgets.page import empty_state, page
from president_gui.ui.widgets.scroll import Scroll

_MATCH_ROW, _DEAL_ROW, _PLAYER_ROW = 68, 54, 34


def _lone_human(match: Summary) -> int | None:
    humans = [index for index, seat in enumerate(match.seats) if seat.bot is None]
    return humans[0] if len(humans) == 1 else None


def _result(match: Summary) -> Tag:
    if match.winner is None:
        return Tag(f"Unfinished, in deal {max(1, match.deal_count)}", theme.INACCURACY, theme.BACKDROP, None)
    if match.winner == _lone_human(match):
        return Tag("You won", theme.GOLD, theme.GOLD_WASH, None, "crown")
    return Tag(f"{match.names[match.winner]} won", theme.TEXT, theme.BACKDROP, None)


def _draw_standings(c: Canvas, box: Box, match: Summary) -> None:
    cells = [cell for column in box.columns(2, 32) for cell in column.rows(round(box.h / _PLAYER_ROW))]
    for seat, cell in zip(match.standings, cells, strict=False):
        avatar(c, match.names[seat], seat, cell.x + 13, cell.cy, 26)
        points = points_text(match.points[seat]) if match.goal.scored else ""
        right = c.text(points, cell.right, cell.cy, theme.STRONG, align="right").x - 10
        level = (match.seats[seat].bot or "").title()
        room = right - cell.x - 42 - c.measure(level, theme.CAPTION)
        name = c.text(match.names[seat], cell.x + 34, cell.cy, width=room)
        c.text(level, name.right + 8, cell.cy + 1, theme.CAPTION, theme.MUTED)


class HistoryScreen(LibraryPage[Index]):
    def __init__(self, app: App) -> None:
        super().__init__(app, tasks.index_library)
        self._rows: list[Summary | Unreadable] | None = None
        self._at = 0
        self._list = Scroll("matches")
        self._deals = Scroll("deals")

    def update(self, dt: float) -> bool:
        changed = super().update(dt)
        if self.result and self._rows is None:
            self._rows = [*self.result.summaries, *self.result.unreadable]
        return changed

    def _choose(self, at: int) -> None:
        self._at, self._deals.offset = at, 0

    def key(self, event: pygame.Event) -> bool:
        if event.key not in (pygame.K_UP, pygame.K_DOWN) or not self._rows or self.app.controls.focused:
            return False
        self._choose(int(clamp(self._at + (1 if event.key == pygame.K_DOWN else -1), 0, len(self._rows) - 1)))
        self._list.show_row(self._at, _MATCH_ROW)
        return True

    def _with_deal(self, path: Path, number: int, use: Callable[[Match], object]) -> None:
        def opened(match: Match, file: MatchFile) -> None:
            if number < len(match.results):
                use(match)
            else:
                self.app.tell("This match has changed", "Its file no longer holds that deal.")

        matches.read(self.app, path, opened)

    def _export(self, path: Path) -> None:
        app, folder = self.app, export_dir()

        def exported(errand: Errand[Path]) -> None:
            try:
                copy = errand.result()
            except OSError as error:
                app.tell(
                    "The match was not exported", f"It could not be copied to {folder} ({cause(error)})."
                )
            else:
                app.tell(
                    "The match was exported",
                    f"The copy is at {copy}.\nTo open it, drop it on President's window.",
                )

        wait_for(app, "Exporting the match…", lambda _: app.library.export(path, folder), exported)

    def _delete(self, rows: list[Summary | Unreadable]) -> None:
        app, row = self.app, rows[self._at]

        def deleted(errand: Errand[None]) -> None:
            try:
                errand.result()
            except OSError as error:
                app.tell("The match was not deleted", f"Its file could not be removed ({cause(error)}).")
            else:
                rows.remove(row)
                self._choose(min(self._at, len(rows) - 1))

        wait_for(app, "Deleting the match…", lambda _: app.library.delete(row.path), deleted)

    def draw(self, c: Canvas) -> None:
        c.felt()
        rows = self._rows
        count = "" if not rows else "1 match" if len(rows) == 1 else f"{len(rows)} matches"
        body = page(c, "History", self.back, count, widest=1460)
        if rows is None:
            self.draw_progress(c, body)
        elif not rows:
            c.panel(body, radius=16)
            empty_state(
                c,
                body,
                "history",
                "No matches yet",
                "Every match you play is kept here, to resume, replay or review.",
            )
        else:
            details, listing = body.cut_right(body.w * 0.48, theme.GUTTER)
            self._draw_list(c, listing, rows)
            self._draw_details(c, details, rows)

    def _draw_list(self, c: Canvas, panel: Box, rows: list[Summary | Unreadable]) -> None:
        c.panel(panel, radius=16)
        with self._list.area(c, panel.inset(12), len(rows) * _MATCH_ROW) as content:
            for at in self._list.visible_rows(len(rows), _MATCH_ROW):
                match, row = rows[at], Box(content.x, content.y + at * _MATCH_ROW, content.w, _MATCH_ROW)
                list_row(c, f"match:{at}", row, at == self._at, partial(self._choose, at), at % 2 == 0, False)
                if isinstance(match, Summary):
                    tag, heading = _result(match), ", ".join(match.names)
                    rules = preset_name(match.rules, self.app.settings)
                    detail = f"{date_text(match.updated, True)} · {goal_text(match.goal)} · {rules}"
                else:
                    tag, heading, detail = (
                        Tag("Can't be read", theme.WARNING, theme.BACKDROP, None),
                        match.path.name,
                        str(match.reason),
                    )
                width = min(200, tag.width(c))
                tag.draw(c, row.right - 12 - width, row.cy - 11, most=width)
                c.text(heading, row.x + 14, row.cy - 12, theme.BUTTON, width=row.w - width - 38)
                c.text(
                    detail, row.x + 14, row.cy + 16, theme.Style("regular", 16), theme.MUTED, width=row.w - 28
                )

    def _draw_details(self, c: Canvas, panel: Box, rows: list[Summary | Unreadable]) -> None:
        app, match = self.app, rows[self._at]
        c.panel(panel, radius=16)
        footer, box = panel.inset(theme.PADDING, 20).cut_bottom(50, 14)
        top, box = box.cut_top(36, 4)
        if isinstance(match, Summary):
            c.text(date_text(match.updated, True), top.x, top.cy, theme.HEADING, width=top.w / 2)
            if match.seed is not None:
                c.text(
                    f"Match number {match.seed}",
                    top.right,
                    top.cy,
                    colour=theme.MUTED,
                    align="right",
                    width=top.w / 2 - 10,
                )
            scores, box = box.cut_top(_PLAYER_ROW * -(-len(match.seats) // 2), 10)
            _draw_standings(c, scores, match)
            self._draw_deals(c, box, match)
            label = "See the result" if match.finished else "Resume"
        else:
            c.text("This file can't be read", top.x, top.cy, theme.HEADING)
            c.paragraph(str(match.reason), box, colour=theme.MUTED)
            label = "Try to open it"
        warning = "Its deals will be removed from your statistics too. This can't be undone."
        confirm = Message(
            app, "Delete this match?", warning, ("Delete", partial(self._delete, rows)), "danger"
        )
        buttons = [
            Button("Delete", lambda: app.push(confirm), "quiet", key=pygame.K_DELETE),
            Button("Export", partial(self._export, match.path), "quiet"),
            Button(
                label, lambda: matches.open_file(app, match.path), "primary", key=pygame.K_RETURN, id="Open"
            ),
        ]
        button_row(c, footer, buttons)

    def _draw_deals(self, c: Canvas, box: Box, match: Summary) -> None:
        app, you = self.app, _lone_human(match)
        if not match.results:
            c.fitted(
                "Deals can be replayed and reviewed once they are finished.",
                box,
                colour=theme.MUTED,
                align="centre",
            )
            return
        uses: dict[str, Callable[[int, Match], object]] = {
            "Replay": lambda number, whole: app.push(ReplayScreen(app, whole, number))
        }
        if any(seat.bot is None for seat in match.seats):
            uses["Review"] = lambda number, whole: app.push(ReviewScreen(app, whole, number))
            uses["Play again"] = lambda number, whole: matches.play_again(app, whole, number)
        with self._deals.area(c, box._replace(w=box.w + 12), len(match.results) * _DEAL_ROW) as content:
            for number in self._deals.visible_rows(len(match.results), _DEAL_ROW):
                order, row = (
                    match.results[number],
                    Box(content.x, content.y + number * _DEAL_ROW, content.w, _DEAL_ROW),
                )
                c.line(row.x, row.y, row.w)
                buttons = [
                    Button(
                        label,
                        partial(self._with_deal, match.path, number, partial(use, number)),
                        "quiet",
                        id=f"{label}:{number}",
                    )
                    for label, use in uses.items()
                ]
                width = button_row(c, row.inset(0, 8), buttons, 6) - row.x - 10
                outcome = (
                    f"{match.names[order[0]]} was President"
                    if you is None
                    else f"You finished {ordinal(order.index(you))}"
                )
                c.text(
                    f"Deal {number + 1} · Assisted" if match.assisted[number] else f"Deal {number + 1}",
                    row.x,
                    row.cy - 11,
                    theme.CAPTION,
                    theme.MUTED,
                )
                c.text(outcome, row.x, row.cy + 10, theme.STRONG, width=width)
