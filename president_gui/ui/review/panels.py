"""The panels of the review, and where they go: one move's verdict, the graph, and luck against play."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from president_gui.coach.advice import MARKED, Candidate, Grade, GradedMove, Review, luck_band
from president_gui.text import later, say, say_as
from president_gui.text.cards import action_label, capital, play_label
from president_gui.text.formats import percent
from president_gui.text.report import grade_name
from president_gui.text.spoken import chart_words, labelled, phrases, sentence
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.geometry import Box, clamp
from president_gui.ui.graphics import fonts
from president_gui.ui.review.move_list import chips
from president_gui.ui.widgets.charts import line_chart
from president_gui.ui.widgets.choices import meter
from president_gui.ui.widgets.page import page_body, section


class Side(NamedTuple):
    panel: Box
    tabs: Box
    headings: Box
    moves: Box
    counts: Box
    steps: Box


class Layout(NamedTuple):
    table: Box
    verdict: Box
    graph: Box
    luck: Box
    side: Side


def _side(panel: Box) -> Side:
    tabs, box = panel.inset(14).cut_top(40, 6)
    steps, box = box.cut_bottom(44, theme.GAP)
    counts, box = box.cut_bottom(62, 8)
    headings, box = box.cut_top(26, 2)
    return Side(panel, tabs, headings, Box(box.x - 6, box.y, box.w + 14, box.h), counts, steps)


def _caption_width(text: object) -> float:
    """With some to spare, since there is no canvas to measure it at its real size."""
    return 1.08 * fonts.measure(str(text), theme.CAPTION.face, round(theme.CAPTION.size))


def layout_for(window: Box) -> Layout:
    grades = sum(_caption_width(grade_name(grade)) for grade in MARKED) + 40
    luck_width = _caption_width(luck_note(0.5)) + 2 * theme.PADDING
    body = page_body(window)
    side, body = body.cut_right(max(grades, clamp(body.w * 0.21, 268, 312)), theme.GUTTER)
    lower, upper = body.cut_bottom(clamp(body.h * 0.345, 250, 280), theme.GUTTER)
    width = max(luck_width, clamp(body.w * 0.34, 380, 420))
    (verdict, table), (luck, graph) = (row.cut_right(width, theme.GUTTER) for row in (upper, lower))
    return Layout(table, verdict, graph, luck, _side(side))


def count_cells(c: Canvas, box: Box) -> list[Box]:
    """Equal, unless a grade's name needs more than its share."""
    cells, widths = (
        box.columns(len(MARKED)),
        [c.measure(grade_name(grade), theme.CAPTION) for grade in MARKED],
    )
    if max(widths) + 2 <= cells[0].w:
        return cells
    edges = accumulate(widths, initial=0.0)
    zoom = box.w / sum(widths)
    return [
        box._replace(x=box.x + edge * zoom, w=width * zoom)
        for edge, width in zip(edges, widths, strict=False)
    ]


class Mark(NamedTuple):
    colour: str
    symbol: str = ""  # a tick if empty


MARKS: dict[Grade, Mark] = {
    "best": Mark(theme.GOOD),
    "good": Mark(theme.MUTED),
    "inaccuracy": Mark(theme.INACCURACY, "?!"),
    "mistake": Mark(theme.MISTAKE, "?"),
    "blunder": Mark(theme.WARNING, "??"),
}
_HANDS = (
    later("Very weak hand"),
    later("Weak hand"),
    later("Average hand"),
    later("Strong hand"),
    later("Very strong hand"),
)
_WIN_COLUMN = 74
_OPTION_ROW = 46


def draw_mark(c: Canvas, grade: Grade, x: float, y: float, side: float = 24) -> None:
    mark = MARKS[grade]
    c.panel(Box.around(x, y, side, side), mark.colour, None, side / 2)
    if mark.symbol:
        c.text(mark.symbol, x, y, theme.Style("bold", max(15, side * 0.58)), theme.BACKDROP, "centre")
    else:
        c.icon("check", x, y, side * 0.7, theme.BACKDROP)


def mark_row(move: GradedMove, c: Canvas, row: Box) -> None:
    with c.read_as(grade_name(move.grade), row.inset(2)):
        _mark_row(move, c, row)


def _mark_row(move: GradedMove, c: Canvas, row: Box) -> None:
    mark = MARKS[move.grade]
    if mark.symbol:
        draw_mark(c, move.grade, row.right - 18, row.cy)
        # The difference of the two scores as they are shown, so that the figures add up.
        lost = round(move.candidates[0].value * 100) - round(_played(move).value * 100)
        c.text(f"−{lost}", row.right - 34, row.cy, theme.LABEL, mark.colour, "right")
    else:
        c.icon("check", row.right - 18, row.cy, 18, mark.colour)


def _played(move: GradedMove) -> Candidate:
    return next(option for option in move.candidates if option.action == move.played)


def draw_verdict(c: Canvas, box: Box, move: GradedMove, label: str) -> None:
    mark = MARKS[move.grade]
    top, box = box.cut_top(38, 6)
    with c.read_as(""):
        draw_mark(c, move.grade, top.x + 18, top.cy, 36)
        limit = c.text(label, top.right, top.cy, theme.CAPTION, theme.MUTED, "right").x - theme.GAP
    # Any move is nearly as good as the best when all is lost, which is no reason to call it good.
    heading = say("Little at stake") if move.lost_cause and move.grade == "good" else grade_name(move.grade)
    with c.read_as(phrases(sentence(heading), str(move.explanation)), news=True):
        c.text(heading, top.x + 48, top.cy, theme.HEADING, mark.colour, width=limit - top.x - 48)
        text, box = box.cut_top(96, 4)
        c.fitted(str(move.explanation), text)
    c.line(box.x, box.y, box.w)
    columns, box = box.cut_top(34)
    c.text(say("Your options"), columns.x, columns.cy, theme.LABEL, theme.MUTED)
    with c.read_as(""):
        c.text(
            say("Finish score"), columns.right - _WIN_COLUMN, columns.cy, theme.CAPTION, theme.MUTED, "right"
        )
        c.text(say_as("chance", "Win"), columns.right, columns.cy, theme.CAPTION, theme.MUTED, "right")
    shown = list(move.candidates[: max(2, int(box.h / _OPTION_ROW))])
    played = _played(move)
    if played not in shown:
        shown[-1] = played
    for index, option in enumerate(shown):
        row, action = Box(box.x, box.y + index * _OPTION_ROW, box.w, _OPTION_ROW), option.action
        with c.read_as(""):
            chips(c, action, row.x, row.cy - 2, 25)
        if not action.cards:
            c.panel(Box(row.x, row.cy - 16, 25, 28), None, theme.EDGE, 4)
            c.icon("minus", row.x + 12.5, row.cy - 2, 16, theme.MUTED)
        note, colour = "", theme.EDGE
        if option is played:
            note, colour = say_as("option", "Played"), mark.colour
        elif index == 0:
            note, colour = say_as("option", "Best"), theme.GOOD
        x, y = row.x + 66, row.y + 12
        name = capital(play_label(action.play)) if action.play else action_label(action)
        figures = (
            labelled(say("Finish score"), round(option.value * 100)),
            labelled(say("Chance to win"), percent(option.first)),
        )
        with c.read_as(phrases(name, note, *figures), row):
            c.text(percent(option.first), row.right, y, theme.STRONG, align="right")
            limit = (
                c.text(f"{option.value * 100:.0f}", row.right - _WIN_COLUMN, y, theme.STRONG, align="right").x
                - 8
            )
            if note:
                limit = c.text(note, limit, y, theme.LABEL, colour, "right").x - 6
            c.text(name, x, y, width=limit - x)
        meter(c, Box(x, row.y + 28, row.right - _WIN_COLUMN - x, 8), option.value, colour)


def draw_graph(
    c: Canvas,
    box: Box,
    review: Review,
    rows: Mapping[int, int],
    chosen: int | None,
    choose: Callable[[int], object],
    by_place: bool,
    finish: float,
) -> None:
    """The hand as dealt, after each decision, and at its `finish`. `rows` numbers the moves as listed."""
    values = [review.luck.value if by_place else review.luck.first] if review.luck else []
    values += [_played(move).value if by_place else _played(move).first for move in review.moves]
    values += [finish if by_place else float(finish == 1)] if review.done else []
    shown = (lambda score: str(round(score * 100))) if by_place else percent
    c.speak(lambda: chart_words(values, shown), box.cut_top(1)[0]._replace(y=box.y - 16))
    labels, box = box.cut_bottom(20, 11)
    axis = ("0", "50", "100") if by_place else (percent(0), percent(0.5), percent(1))
    with c.read_as(""):
        points = line_chart(c, box, values, review.decisions + 2, axis)
        if review.luck:
            c.text(say_as("graph", "Deal"), points[0][0] - 6, labels.cy, theme.CAPTION, theme.MUTED, "centre")
        if review.done:
            c.text(say_as("graph", "End"), points[-1][0] + 12, labels.cy, theme.CAPTION, theme.MUTED, "right")
    roomy = box.w / (review.decisions + 2) > 40
    for move, (x, y), value in zip(review.moves, points[1:], values[1:], strict=False):
        target = Box.around(x, box.cy, 26, box.h + 24)
        name, pick = say("Move {number}", number=rows[move.number]), partial(choose, move.number)
        c.control(
            Control(
                f"point:{move.number}",
                "choice",
                name,
                target,
                pick,
                value=move.number == chosen,
                focusable=False,
                note=shown(value),
            )
        )
        if move.number == chosen:
            c.line(x - 0.75, box.y, 1.5, box.h, theme.GOLD)
        if roomy or (move.number == chosen and points[0][0] + 30 < x < box.right - 50):
            colour = theme.GOLD if move.number == chosen else theme.MUTED
            with c.read_as(""):
                c.text(str(rows[move.number]), x, labels.cy, theme.CAPTION, colour, "centre")
        if MARKS[move.grade].symbol:
            # Where the best move would have led.
            best = box.bottom - box.h * (move.candidates[0].value if by_place else move.candidates[0].first)
            if best < y:
                c.line(x - 1, best, 2, y - best, theme.GOOD)
                c.panel(Box.around(x, best, 11, 11), theme.PANEL, theme.GOOD, 6, 2)
            with c.read_as(""):
                draw_mark(c, move.grade, x, y)


def luck_note(share: float) -> str:
    return say("Stronger than {percentage} of hands in this seat", percentage=percent(share))


def draw_luck(c: Canvas, panel: Box, review: Review, usual: float | None) -> None:
    verdict, box = section(c, panel, say("Luck or play?")).cut_bottom(40)
    verdict = verdict.inset(0, -4)._replace(y=verdict.y - 6)
    luck, play = box.rows(2)
    share = review.luck.stronger_than if review.luck else None
    hand = "" if share is None else str(_HANDS[luck_band(share)])
    _gauge(
        c,
        luck,
        say("Luck of the deal"),
        hand,
        share,
        theme.GOLD,
        "" if share is None else luck_note(share),
    )
    accuracy = review.accuracy
    bar = _gauge(
        c,
        play,
        say("Quality of play"),
        "" if accuracy is None else say("{number}% accuracy", number=round(accuracy)),
        None if accuracy is None else accuracy / 100,
        theme.GOOD,
        "" if usual is None else say("Your usual is {number}%", number=round(usual)),
    )
    if usual is not None:
        c.line(bar.x + bar.w * usual / 100 - 1, bar.y - 4, 2, bar.h + 8, theme.TEXT)
    c.fitted(str(review.verdict or ""), verdict, theme.ASIDE)


def _gauge(c: Canvas, box: Box, label: str, figure: str, share: float | None, colour: str, note: str) -> Box:
    with c.read_as(phrases(label, figure, note)):
        limit = c.text(figure, box.right, box.y + 12, theme.STRONG, colour, "right").x - theme.GAP
        c.text(label, box.x, box.y + 12, width=limit - box.x)
        bar = Box(box.x, box.y + 28, box.w, 8)
        meter(c, bar, share or 0, colour)
        c.text(note, box.x, box.y + 49, theme.CAPTION, theme.MUTED, width=box.w)
    return bar
