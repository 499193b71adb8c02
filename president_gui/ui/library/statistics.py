"""Each player's record, against what chance would give."""

from functools import partial

from president_gui.session import tasks
from president_gui.storage.statistics.players import PlayerStatistics, Spread, Tally
from president_gui.text.places import ordinal
from president_gui.ui import theme
from president_gui.ui.app import App
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box
from president_gui.ui.library.page import LibraryPage, date_text
from president_gui.ui.widgets.chart import line_chart
from president_gui.ui.widgets.choices import meter, segmented
from president_gui.ui.widgets.lists import list_row
from president_gui.ui.widgets.page import empty_state, page, section
from president_gui.ui.widgets.scroll import Scroll

_ROW = 56
_REVIEWS_CHARTED = 60


class StatisticsScreen(LibraryPage[dict[str, PlayerStatistics]]):
    def __init__(self, app: App) -> None:
        super().__init__(app, tasks.tally_library)
        self._name: str | None = None
        self._assisted: bool | None = None
        self._table_size: int | None = None
        self._players = Scroll("players")

    def _choose(self, name: str) -> None:
        self._name = name

    def _count_assisted(self, assisted: bool) -> None:
        self._assisted = assisted

    def _choose_size(self, players: int) -> None:
        self._table_size = players

    def draw(self, c: Canvas) -> None:
        c.felt()
        body = page(c, "Statistics", self.back, "A deal with an undo or a hint is assisted", widest=1460)
        if self.result is None:
            self.draw_progress(c, body)
            return
        if not self.result:
            c.panel(body, radius=16)
            empty_state(
                c, body, "chart", "Nothing to count yet", "Finish a deal, and your results will appear here."
            )
            return
        names = list(self.result)
        name = self._name or names[0]
        kind = Box(body.right - 460, body.y - 64, 460, 46)
        side, body = body.cut_left(250, theme.GUTTER)
        listing = section(c, side, "Players").inset(-10, 0)
        with self._players.area(c, listing._replace(w=listing.w + 10), len(names) * _ROW) as content:
            for at in self._players.visible_rows(len(names), _ROW):
                row = Box(content.x, content.y + at * _ROW, content.w + 6, _ROW)
                list_row(c, f"player:{names[at]}", row, names[at] == name, partial(self._choose, names[at]))
                c.text(names[at], row.x + 14, row.cy, theme.BUTTON, width=row.w - 24)
        player = self.result[name]
        assisted = not player.unassisted.deals if self._assisted is None else self._assisted
        kinds = [
            (False, f"Unassisted deals: {player.unassisted.deals}"),
            (True, f"Assisted deals: {player.assisted.deals}"),
        ]
        segmented(c, "Kind", kind, kinds, assisted, self._count_assisted)

        tally = player.tally(assisted)
        figures, body = body.cut_top(104, theme.GUTTER)
        (places, levels), (trend, accuracy) = (
            row.columns(2, theme.GUTTER) for row in body.rows(2, theme.GUTTER)
        )
        _draw_figures(c, figures, tally)
        self._draw_places(c, places, tally)
        _draw_levels(c, section(c, levels, "Finishing ahead of bots"), tally)
        # One deal is mostly luck, so each point averages several once there are enough.
        points = tally.chart(min(40, max(8, tally.deals // 5)))
        _draw_series(
            c,
            section(c, trend, "Finishing place over time"),
            [(p.time, p.score) for p in points],
            ("Last", "Chance", "First"),
            "No deals of this kind yet.",
        )
        reviews = [(r.time, r.accuracy / 100) for r in player.reviews if r.assisted == assisted]
        _draw_series(
            c,
            section(c, accuracy, "Accuracy over time"),
            reviews[-_REVIEWS_CHARTED:],
            ("0%", "50%", "100%"),
            "Review a deal, and its accuracy will appear here.",
        )

    def _draw_places(self, c: Canvas, panel: Box, tally: Tally) -> None:
        box = section(c, panel, "Places")
        spreads = {spread.players: spread for spread in tally.spreads}
        if not spreads:
            _nothing(c, box, "No deals of this kind yet.")
            return
        spread = spreads.get(self._table_size or 0) or max(spreads.values(), key=lambda spread: spread.deals)
        sizes = [(size, f"{size} players" if len(spreads) < 4 else str(size)) for size in spreads]
        width = min(box.w - 90, 110 * len(sizes))
        segmented(
            c,
            "Table size",
            Box(box.right - width, box.y - 44, width, 38),
            sizes,
            spread.players,
            self._choose_size,
        )
        _draw_spread(c, box, spread)


def _nothing(c: Canvas, box: Box, text: str) -> None:
    c.fitted(text, box, colour=theme.MUTED, align="centre")


def _draw_figures(c: Canvas, box: Box, tally: Tally) -> None:
    wins = tally.match_streak
    figures = (
        (str(tally.deals), "Deal played" if tally.deals == 1 else "Deals played"),
        (f"{tally.presidencies / tally.deals:.0%}" if tally.deals else "–", "As President"),
        (f"{tally.matches_won} of {tally.matches}", "Match won" if tally.matches == 1 else "Matches won"),
        (str(tally.president_streak.current), f"President in a row (best: {tally.president_streak.best})"),
        (
            str(wins.current),
            f"Win in a row (best: {wins.best})"
            if wins.current == 1
            else f"Wins in a row (best: {wins.best})",
        ),
    )
    c.panel(box, radius=16)
    for (figure, label), cell in zip(figures, box.inset(8, 0).columns(len(figures)), strict=True):
        c.text(figure, cell.cx, cell.cy - 14, theme.COUNT, theme.GOLD, "centre", cell.w - 12)
        c.text(label, cell.cx, cell.cy + 24, theme.CAPTION, theme.MUTED, "centre", cell.w - 8)


def _draw_spread(c: Canvas, box: Box, spread: Spread) -> None:
    key, box = box.cut_bottom(20, 2)
    labels, plot = box.cut_bottom(24)
    _, plot = plot.cut_top(6)
    most = max(*spread.counts, spread.by_chance)
    for place, (count, cell) in enumerate(zip(spread.counts, plot.columns(spread.players, 8), strict=True)):
        if count:
            bar, _ = cell.at_most(54, 999).cut_bottom(max(3, cell.h * count / most))
            c.panel(bar, theme.GOLD if place == 0 else theme.EDGE, None, 4)
        label = f"{ordinal(place)}: {count / spread.deals:.0%}" if spread.players < 7 else ordinal(place)
        c.text(label, cell.cx, labels.cy + 2, theme.LABEL, align="centre", width=cell.w + 6)
    c.line(plot.x, plot.bottom - plot.h * spread.by_chance / most, plot.w, 2, theme.TEXT)
    c.text(
        f"The line is what chance gives: {1 / spread.players:.0%} each.",
        key.cx,
        key.cy + 4,
        theme.CAPTION,
        theme.MUTED,
        "centre",
        key.w,
    )


def _draw_levels(c: Canvas, box: Box, tally: Tally) -> None:
    if not tally.by_level:
        _nothing(c, box, "No deals against bots yet.")
    for (level, versus), row in zip(tally.by_level.items(), box.rows(4), strict=False):
        c.text(level.title(), row.x, row.y + 12, theme.STRONG)
        detail = (
            f"Ahead {versus.share_ahead:.0%} of the time · Crowns: {versus.presidencies} of {versus.deals}"
        )
        c.text(detail, row.right, row.y + 12, theme.CAPTION, theme.MUTED, "right", row.w - 90)
        meter(c, Box(row.x, row.y + 28, row.w, 8), versus.share_ahead)
        c.line(row.cx - 1, row.y + 25, 2, 14, theme.TEXT)


def _draw_series(
    c: Canvas, box: Box, series: list[tuple[float, float]], axis: tuple[str, str, str], empty: str
) -> None:
    if not series:
        _nothing(c, box, empty)
        return
    dates, plot = box.cut_bottom(18, 14)
    line_chart(c, plot.cut_top(8)[1], [value for _, value in series], len(series), axis)
    c.text(date_text(series[0][0]), dates.x + 60, dates.cy, theme.CAPTION, theme.MUTED)
    c.text(date_text(series[-1][0]), dates.right, dates.cy, theme.CAPTION, theme.MUTED, "right")
