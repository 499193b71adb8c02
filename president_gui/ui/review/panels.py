"""The panels of the review, and where they go: one move's verdict, and the graph of the expected place."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from president_gui.coach.advice import MARKED, GradedMove, Review, expected_place
from president_gui.text import say, say_as, together
from president_gui.text.places import ordinal
from president_gui.text.report import grade_name, place_words
from president_gui.text.spoken import chart_words, labelled, phrases, sentence
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.geometry import Box, clamp, mix
from president_gui.ui.widgets.badges import Tag
from president_gui.ui.widgets.charts import line_chart
from president_gui.ui.widgets.coaching import GRADE_COLOURS, draw_action, draw_evidence
from president_gui.ui.widgets.page import page_body

_SYMBOLS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}
_TRACK = 96
_LOOKS_SMALL = 0.15  # of a place


class Layout(NamedTuple):
    table: Box
    graph: Box
    verdict: Box
    side: Box


def layout_for(window: Box) -> Layout:
    body = page_body(window)
    side, body = body.cut_right(clamp(body.w * 0.2, 268, 306), theme.GUTTER)
    verdict, body = body.cut_right(clamp(body.w - 560, 390, 516), theme.GUTTER)
    graph, table = body.cut_bottom(clamp(body.h * 0.33, 220, 270), theme.GUTTER)
    return Layout(table, graph, verdict, side)


def colour_of(move: GradedMove) -> str:
    return GRADE_COLOURS[move.grade] if move.assessment.stakes else theme.UNGRADED


def name_of(move: GradedMove) -> str:
    return grade_name(move.grade, move.assessment.stakes > 0)


def draw_mark(c: Canvas, move: GradedMove, x: float, y: float, side: float = 24) -> None:
    c.panel(Box.around(x, y, side, side), colour_of(move), None, side / 2)
    if symbol := _SYMBOLS.get(move.grade):
        c.text(symbol, x, y, theme.Style("bold", max(15, side * 0.58)), theme.BACKDROP, "centre")
    else:
        c.icon("check" if move.assessment.stakes else "minus", x, y, side * 0.7, theme.BACKDROP)


def mark_row(move: GradedMove, c: Canvas, row: Box) -> None:
    with c.read_as(name_of(move), row.inset(2)):
        draw_mark(c, move, row.right - 18, row.cy)


def played_label(you: bool) -> str:
    return say("You played") if you else say_as("option", "Played")


def draw_verdict(c: Canvas, box: Box, move: GradedMove, players: int, you: bool) -> None:
    """All that is under the heading."""
    colour, improvable = colour_of(move), move.assessment.stakes and move.grade != "best"
    text, evidence = together(move.explanation, _why_so_costly(move, players)), move.evidence
    words = max(56, c.paragraph_height(text, box.w, theme.PROSE) + 1)
    spare = box.h - _TRACK - words - 3 * theme.GAP
    cards, box = box.cut_top(min(176, spare * 0.46 if evidence else spare), theme.GAP)
    cells = cards.columns(2, theme.GAP) if improvable else [cards]
    draw_action(c, cells[0], played_label(you), colour, move.played)
    if improvable:
        draw_action(c, cells[1], say("Better"), theme.GOOD, move.best)
    track, box = box.cut_top(_TRACK, theme.GAP)
    _draw_track(c, track, move, players, bool(improvable))
    reason, box = box.cut_top(words, theme.GAP)
    with c.read_as(phrases(sentence(name_of(move)), text), news=True):
        c.fitted(text, reason, theme.PROSE)
    if evidence:
        draw_evidence(c, box.cut_top(min(230, box.h))[0], evidence)


def _why_so_costly(move: GradedMove, players: int) -> str | None:
    """For a harsh grade beside two places that look alike."""
    if move.grade in ("mistake", "blunder") and move.loss * (players - 1) < _LOOKS_SMALL:
        return say("Little was left to play for, and this gave up most of it.")
    return None


def _draw_track(c: Canvas, box: Box, move: GradedMove, players: int, compares: bool) -> None:
    """The places from last to first, with where this move and the better one would lead on average."""
    values = move.assessment.played.value, move.assessment.candidates[0].value
    mine, best = (place_words(expected_place(value, players)) for value in values)
    tags = [Tag(mine, theme.BACKDROP, colour_of(move), None)]
    if compares:
        tags.append(Tag(say("a little higher") if best == mine else best, theme.BACKDROP, theme.GOOD, None))
    heading, line = say("Where you could expect to finish"), Box(box.x + 20, box.bottom - 23, box.w - 40, 8)
    xs = [line.x + line.w * value for value in values]
    said = labelled(heading, phrases(mine, labelled(say("Better"), tags[1].text) if compares else ""))
    with c.read_as(said, box):
        c.text(heading, box.x, box.y + 11, theme.LABEL, theme.MUTED, width=box.w)
        c.panel(line, theme.LINE, None, 4)
        for x, tag in reversed(list(zip(xs, tags, strict=False))):
            c.panel(line._replace(w=max(8, x - line.x)), tag.fill, None, 4)
            c.line(x - 1, line.y - 24, 2, 28, tag.fill)
        for place in range(players):
            x, (face, rim) = mix(line.right, line.x, place / (players - 1)), theme.MEDALS[min(place, 3)]
            c.panel(Box.around(x, line.cy, 40, 28), face, rim, 14, 2)
            c.text(ordinal(place), x, line.cy, theme.LABEL, theme.INK, "centre", 36)
        for left, tag in zip(side_by_side(xs, [tag.width(c) for tag in tags], box), tags, strict=False):
            tag.draw(c, left, line.y - 30)


def side_by_side(centres: list[float], widths: list[float], box: Box) -> list[float]:
    """The left edges of one or two labels, from the left, each as near its centre as the box allows."""
    first = clamp(centres[0] - widths[0] / 2, box.x, box.right - sum(widths) - 4)
    if len(widths) == 1:
        return [first]
    overlap = max(0, first + widths[0] + 4 - (centres[1] - widths[1] / 2))
    first = max(box.x, first - overlap / 2)
    return [first, clamp(centres[1] - widths[1] / 2, first + widths[0] + 4, box.right - widths[1])]


def draw_graph(
    c: Canvas,
    box: Box,
    review: Review,
    players: int,
    rows: Mapping[int, int],
    chosen: int | None,
    choose: Callable[[int], object],
) -> None:
    """The hand as dealt, and then each decision. `rows` numbers the moves as they are listed."""

    def place(value: float) -> str:
        return place_words(expected_place(value, players))

    values = [review.luck.value] if review.luck else []
    values += [move.assessment.played.value for move in review.moves]
    c.speak(lambda: chart_words(values, place), box.cut_top(1)[0])
    labels, box = box.cut_bottom(20, 12)
    with c.read_as(""):
        axis = [ordinal(at) if players < 6 or at in (0, players - 1) else "" for at in range(players)]
        points = line_chart(c, box, values, review.decisions + 1, axis[::-1])
        if review.luck:
            c.text(say("Start"), points[0][0] + 10, labels.cy, theme.CAPTION, theme.MUTED, "right")
    roomy = box.w / (review.decisions + 2) > 32
    for move, (x, y), value in zip(review.moves, points[1:], values[1:], strict=True):
        name, here = say("Move {number}", number=rows[move.number]), move.number == chosen
        target, pick = Box.around(x, box.cy, 26, box.h + 24), partial(choose, move.number)
        c.control(
            Control(
                f"point:{move.number}",
                "choice",
                name,
                target,
                pick,
                value=here,
                focusable=False,
                note=place(value),
            )
        )
        with c.read_as(""):
            if here:
                c.panel(target, theme.GOLD + "26", None, 6)
            if roomy or (here and x > points[0][0] + 28):
                colour = theme.GOLD if here else theme.MUTED
                c.text(str(rows[move.number]), x, labels.cy, theme.CAPTION, colour, "centre")
            if move.grade in MARKED:
                draw_mark(c, move, x, y)
            else:
                c.panel(Box.around(x, y, 10, 10), colour_of(move), None, 5)
