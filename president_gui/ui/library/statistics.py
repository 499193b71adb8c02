"""Each player's record, against what chance would give, and the table that compares a group."""

from collections.abc import Callable, Sequence
from functools import partial

from president_gui.coach.rating import rank_of
from president_gui.record.match import human_seats, seat_names
from president_gui.record.names import shown_name
from president_gui.session.reports import ReportLoader
from president_gui.storage.people import People
from president_gui.storage.ratings import RatingHistory
from president_gui.storage.settings import Settings
from president_gui.storage.statistics import (
    Group,
    GroupRow,
    PlayerRecord,
    Spread,
    Statistics,
    Versus,
    read_statistics,
)
from president_gui.text import say, say_as, say_count, together
from president_gui.text.formats import date_text, out_of, percent
from president_gui.text.places import ordinal
from president_gui.text.report import rank_name
from president_gui.text.spoken import chart_words, labelled, phrases
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.library.page import WIDEST, LibraryPage
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.captions import details, level_name, series
from president_gui.ui.widgets.charts import line_chart
from president_gui.ui.widgets.choices import meter, segmented, segmented_width
from president_gui.ui.widgets.coaching import rating_words
from president_gui.ui.widgets.lists import list_row
from president_gui.ui.widgets.page import empty_state, page, section
from president_gui.ui.widgets.portraits import avatar
from president_gui.ui.widgets.scroll import BAR_ROOM, Scroll

_COMPARISON_ROW, _NAME_SHARE = 54, 0.3


def group_name(group: Group, people: People, settings: Settings) -> str:
    """The name of a saved group that holds most of these people and no others, or else their names."""
    for name, setup in settings.groups:
        names = seat_names(setup.seats)
        saved = {people.record_of(names[seat]) for seat in human_seats(setup.seats)}
        if saved <= group and 2 * len(saved) > len(group):
            return name
    return series(sorted(map(shown_name, group)))


def _cells(row: Box, count: int) -> tuple[Box, list[Box]]:
    name, figures = row.cut_left(row.w * _NAME_SHARE)
    return name, figures.columns(count, theme.GAP)


def draw_comparison(c: Canvas, panel: Box, name: str, rows: list[GroupRow], scroll: Scroll) -> None:
    note, box = section(c, panel, name).cut_bottom(48, 6)
    top, box = box.cut_top(48)
    headings = (
        say_as("column", "Finished ahead"),
        say_as("column", "First out"),
        say_as("column", "Last"),
        say_as("column", "Matches won"),
        say_as("column", "Deals"),
    )
    for heading, cell in zip(headings, _cells(top, len(headings))[1], strict=True):
        with c.read_as(""):
            c.fitted(heading, cell, theme.LABEL, theme.MUTED, "centre")
    names = [shown_name(person.name) for person in rows]
    area = box._replace(w=box.w + BAR_ROOM)
    with scroll.area(c, name, area, len(rows) * _COMPARISON_ROW, focusable=True) as content:
        for at, (person, row) in enumerate(zip(rows, content.rows(len(rows)), strict=True)):
            _draw_person(c, row, person, headings)
            avatar(c, names, at, row.x + 18, row.cy, 36)
    text = say(
        "This counts every match among these friends, whoever turned up, assisted deals included. "
        "Finished ahead is the share of the other players, bots too, that each one beat."
    )
    c.fitted(text, note, theme.CAPTION, theme.MUTED)


def _draw_person(c: Canvas, row: Box, person: GroupRow, headings: tuple[str, ...]) -> None:
    figures = (
        percent(person.ahead),
        percent(person.presidencies / person.deals),
        percent(person.lasts / person.deals),
        out_of(person.matches_won, person.matches),
        str(person.deals),
    )
    who, cells = _cells(row, len(figures))
    c.line(row.x, row.y, row.w)
    with c.read_as(phrases(shown_name(person.name), *map(labelled, headings, figures))):
        c.text(shown_name(person.name), who.x + 48, who.cy, theme.BUTTON, width=who.w - 56)
        for figure, cell in zip(figures, cells, strict=True):
            colour = theme.GOLD if cell is cells[0] else theme.TEXT
            c.text(figure, cell.cx, cell.cy, theme.BUTTON, colour, "centre", cell.w)


_ROW, _SIDE_WIDTH, _RATING_WIDTH = 56, 250, 200
_LEVELS_HEADING, _LEVEL_ROW = 64, 43
_GROUPS_SHOWN = 3


class StatisticsScreen(LibraryPage[Statistics]):
    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go, read_statistics)
        self._chosen: str | Group | None = None
        self._table_size: int | None = None
        self._players = Scroll("players")
        self._groups = Scroll("groups")
        self._standings = Scroll("standings")
        self._grading, self._graded = ReportLoader(services.workers, services.library), ""

    def closed(self) -> None:
        self._grading.stop()

    def update(self, dt: float) -> bool:
        """Has the coach grade any deals that the person on show is waiting for."""
        if self.result and isinstance(who := self._who(self.result), str) and who != self._graded:
            self._graded, rated = who, self.result.ratings.of(who)
            if rated and rated.waiting:
                self._grading.follow_rating(who)
        if self._grading.update():
            self.reload()
        return super().update(dt)

    def _who(self, statistics: Statistics) -> str | Group:
        known = self._chosen in statistics.players or self._chosen in statistics.groups
        return self._chosen if self._chosen and known else next(iter(statistics.players), "")

    def _choose(self, who: str | Group) -> None:
        self._chosen = who

    def _show_changed(self, name: str) -> None:
        self._chosen, self.result = name, None
        self.reload()

    def _choose_size(self, players: int) -> None:
        self._table_size = players

    def draw(self, c: Canvas) -> None:
        c.felt()
        if self.result and self.result.players:
            self._draw_players(c, self.result)
        elif self.result is None:
            self.draw_progress(c, self._page(c))
        else:
            c.panel(body := self._page(c), radius=theme.PANEL_RADIUS)
            text = say("Finish a deal, and your results will appear here.")
            empty_state(c, body, "chart", say("Nothing to count yet"), text)

    def _page(self, c: Canvas, actions: list[Button] | None = None) -> Box:
        subtitle = say("Deals with a hint or an undo don't count for your rating")
        return page(c, say("Statistics"), self.back, subtitle, actions, WIDEST)

    def _actions(self, statistics: Statistics, name: str) -> list[Button]:
        actions = []
        if merged := statistics.people.merged_into(name):
            separate = partial(self.go.separate_record, name, merged, self._show_changed)
            actions.append(Button("separate", say("Separate…"), separate, "quiet"))
        if others := [other for other in statistics.players if other != name]:
            merge = partial(self.go.merge_record, name, others, self._show_changed)
            actions.append(Button("merge", say("Merge…"), merge, "quiet"))
        return actions

    def _draw_players(self, c: Canvas, statistics: Statistics) -> None:
        who = self._who(statistics)
        actions = self._actions(statistics, who) if isinstance(who, str) else []
        side, body = self._page(c, actions).cut_left(_SIDE_WIDTH, theme.GUTTER)
        self._draw_names(c, side, statistics, who)
        if not isinstance(who, str):
            name = group_name(who, statistics.people, c.settings)
            draw_comparison(c, body, name, statistics.groups[who], self._standings)
            return
        figures, body = body.cut_top(104, theme.GUTTER)
        rating, figures = figures.cut_left(_RATING_WIDTH, theme.GUTTER)
        self._draw_rating(c, rating, statistics.ratings.of(who))
        _draw_figures(c, figures, statistics.players[who])
        self._draw_record(c, body, statistics.players[who])

    def _draw_rating(self, c: Canvas, box: Box, rated: RatingHistory | None) -> None:
        rating = rated.value if rated else None
        figure = str(rating or "–")
        label = rank_name(rank_of(rating)) if rating else rating_words(rated)
        c.panel(box, radius=theme.PANEL_RADIUS)
        with c.read_as(details(say("Rating"), label, figure * bool(rating)), box):
            c.text(figure, box.cx, box.cy - 14, theme.COUNT, theme.GOLD, "centre", box.w - 24)
            c.fitted(
                label, Box.around(box.cx, box.cy + 26, box.w - 24, 42), theme.CAPTION, theme.MUTED, "centre"
            )

    def _draw_names(self, c: Canvas, side: Box, statistics: Statistics, chosen: str | Group) -> None:
        if statistics.groups:
            panel, side = side.cut_bottom(
                80 + _ROW * min(len(statistics.groups), _GROUPS_SHOWN), theme.GUTTER
            )
        players = [(name, shown_name(name)) for name in statistics.players]
        self._draw_list(c, side, say("Players"), "player", self._players, players, chosen)
        if statistics.groups:
            groups = [
                (group, group_name(group, statistics.people, c.settings)) for group in statistics.groups
            ]
            self._draw_list(c, panel, say("Groups"), "group", self._groups, groups, chosen)

    def _draw_list(
        self,
        c: Canvas,
        panel: Box,
        heading: str,
        id: str,
        scroll: Scroll,
        rows: Sequence[tuple[str | Group, str]],
        chosen: str | Group,
    ) -> None:
        box = section(c, panel, heading).inset(-10, 0)
        with scroll.area(c, heading, box._replace(w=box.w + 10), len(rows) * _ROW) as content:
            for at in scroll.visible_rows(len(rows), _ROW):
                (who, name), row = rows[at], Box(content.x, content.y + at * _ROW, content.w + 6, _ROW)
                list_row(c, f"{id}:{at}", name, row, who == chosen, partial(self._choose, who))
                c.text(name, row.x + 14, row.cy, theme.BUTTON, width=row.w - 24)

    def _draw_record(self, c: Canvas, body: Box, record: PlayerRecord) -> None:
        room = _LEVELS_HEADING + _LEVEL_ROW * len(record.by_level)
        upper, lower = body.cut_top(max((body.h - theme.GUTTER) / 2, room), theme.GUTTER)
        places, levels = upper.columns(2, theme.GUTTER)
        if (needed := _levels_width(c, record)) > levels.w:
            levels, places = upper.cut_right(needed, theme.GUTTER)
        trend, accuracy = lower.columns(2, theme.GUTTER)
        self._draw_places(c, places, record)
        _draw_levels(c, section(c, levels, say("Finishing ahead of bots")), record)
        _draw_series(
            c,
            section(c, trend, say("Finishing place over time")),
            record.trend,
            (say_as("finish", "Last"), say_as("finish", "Chance"), say_as("finish", "First")),
            lambda score: say("{number} out of 100", number=round(100 * score)),
        )
        _draw_series(
            c,
            section(c, accuracy, say("Accuracy over time")),
            [(time, percentage / 100) for time, percentage in record.accuracies],
            (percent(0), percent(0.5), percent(1)),
            percent,
            say("This shows how close your moves came to the coach's, once it has looked at your deals."),
        )

    def _draw_places(self, c: Canvas, panel: Box, record: PlayerRecord) -> None:
        heading = say("Places")
        box = section(c, panel, heading)
        spreads = {spread.players: spread for spread in record.spreads}
        spread = spreads.get(self._table_size or 0) or max(spreads.values(), key=lambda spread: spread.deals)
        named = len(spreads) < 4
        sizes = [
            (size, say_count("{count} player", "{count} players", size) if named else str(size))
            for size in spreads
        ]
        free = box.w - max(90, c.measure(heading, theme.NAME) + theme.GAP)
        width = min(free, segmented_width(c, sizes, 110 * len(sizes)))
        place = Box(box.right - width, box.y - 44, width, 38)
        segmented(c, "table-size", say("Table size"), place, sizes, spread.players, self._choose_size)
        _draw_spread(c, box, spread)


def _nothing(c: Canvas, box: Box, text: str) -> None:
    c.fitted(text, box, colour=theme.MUTED, align="centre")


def _marked(label: str, assisted: int) -> str:
    return say("{label} (assisted: {count})", label=label, count=assisted) if assisted else label


def _draw_figures(c: Canvas, box: Box, record: PlayerRecord) -> None:
    crowns, wins = record.president_streak, record.match_streak
    crowns_label = say_count(
        "President in a row (best: {best})",
        "President in a row (best: {best})",
        crowns.current,
        best=crowns.best,
    )
    wins_label = say_count(
        "Win in a row (best: {best})", "Wins in a row (best: {best})", wins.current, best=wins.best
    )
    deals_label = say_count("Deal played", "Deals played", record.deals)
    matches_label = say_count("Match won", "Matches won", record.matches)
    figures = (
        (str(record.deals), _marked(deals_label, record.assisted_deals)),
        (percent(record.presidencies / record.deals), say("As President")),
        (out_of(record.matches_won, record.matches), _marked(matches_label, record.assisted_matches)),
        (str(crowns.current), crowns_label),
        (str(wins.current), wins_label),
    )
    c.panel(box, radius=theme.PANEL_RADIUS)
    for (figure, label), cell in zip(figures, box.inset(8, 0).columns(len(figures)), strict=True):
        with c.read_as(labelled(label, figure)):
            c.text(figure, cell.cx, cell.cy - 14, theme.COUNT, theme.GOLD, "centre", cell.w - 12)
            room = cell.w - 8
            if c.measure(label, theme.CAPTION) > room:
                lines = label.replace(" (", "\n(")  # what is in brackets stays in one piece
                c.fitted(
                    lines, Box.around(cell.cx, cell.cy + 28, room, 42), theme.CAPTION, theme.MUTED, "centre"
                )
            else:
                c.text(label, cell.cx, cell.cy + 24, theme.CAPTION, theme.MUTED, "centre")


def _draw_spread(c: Canvas, box: Box, spread: Spread) -> None:
    chance = say("The line is what chance gives: {percentage} each.", percentage=percent(1 / spread.players))
    key, box = box.cut_bottom(20 * len(c.wrap(chance, box.w, theme.CAPTION)), 2)
    shares = [percent(count / spread.deals) for count in spread.counts]
    whole = [say("{place}: {percentage}", place=ordinal(at), percentage=x) for at, x in enumerate(shares)]
    room = box.columns(spread.players, 8)[0].w + 6
    stacked = any(c.measure(label, theme.LABEL) > room for label in whole)
    labels, plot = box.cut_bottom(24 + 20 * stacked)
    _, plot = plot.cut_top(6)
    most = max(*spread.counts, spread.by_chance)
    for place, (count, cell) in enumerate(zip(spread.counts, plot.columns(spread.players, 8), strict=True)):
        if count:
            bar, _ = cell.at_most(54, 999).cut_bottom(max(3, cell.h * count / most))
            c.panel(bar, theme.GOLD if place == 0 else theme.EDGE, None, 4)
        with c.read_as(whole[place]):
            for row, line in enumerate((ordinal(place), shares[place]) if stacked else (whole[place],)):
                c.text(line, cell.cx, labels.y + 14 + 20 * row, theme.LABEL, align="centre", width=room)
    c.line(plot.x, plot.bottom - plot.h * spread.by_chance / most, plot.w, 2, theme.TEXT)
    c.fitted(chance, Box.around(key.cx, key.cy + 4, key.w, key.h + 8), theme.CAPTION, theme.MUTED, "centre")


def _record_against(versus: Versus) -> str:
    return details(
        say("Ahead {percentage} of the time", percentage=percent(versus.share_ahead)),
        say("Crowns: {crowns} of {deals}", crowns=versus.presidencies, deals=versus.deals),
    )


def _levels_width(c: Canvas, record: PlayerRecord) -> float:
    rows = (
        c.measure(level_name(level), theme.STRONG) + c.measure(_record_against(versus), theme.CAPTION)
        for level, versus in record.by_level.items()
    )
    return max(rows, default=0) + theme.GUTTER + 2 * theme.PADDING


def _draw_levels(c: Canvas, box: Box, record: PlayerRecord) -> None:
    if not record.by_level:
        _nothing(c, box, say("No deals against bots yet."))
    rows = box.rows(max(4, len(record.by_level)))
    for (level, versus), row in zip(record.by_level.items(), rows, strict=False):
        right = c.text(level_name(level), row.x, row.y + 12, theme.STRONG).right
        detail = _record_against(versus)
        c.text(
            detail, row.right, row.y + 12, theme.CAPTION, theme.MUTED, "right", row.right - right - theme.GAP
        )
        meter(c, Box(row.x, row.y + 28, row.w, 8), versus.share_ahead)
        c.line(row.cx - 1, row.y + 25, 2, 14, theme.TEXT)


def _series_words(points: list[tuple[float, float]], shown: Callable[[float], str]) -> str:
    dates = say("From {first} to {last}.", first=date_text(points[0][0]), last=date_text(points[-1][0]))
    return together(dates, chart_words([value for _, value in points], shown))


def _draw_series(
    c: Canvas,
    box: Box,
    points: list[tuple[float, float]],
    axis: tuple[str, str, str],
    shown: Callable[[float], str],
    empty: str = "",
) -> None:
    if not points:
        _nothing(c, box, empty)
        return
    dates, plot = box.cut_bottom(18, 14)
    with c.read_as(lambda: _series_words(points, shown), box):
        line_chart(c, plot.cut_top(8)[1], [value for _, value in points], len(points), axis)
        c.text(date_text(points[0][0]), dates.x + 60, dates.cy, theme.CAPTION, theme.MUTED)
        c.text(date_text(points[-1][0]), dates.right, dates.cy, theme.CAPTION, theme.MUTED, "right")
