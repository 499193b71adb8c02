"""The table that compares the people in a group."""

from president_gui.record.match import human_seats, seat_names
from president_gui.record.names import shown_name
from president_gui.storage.people import People
from president_gui.storage.settings import Settings
from president_gui.storage.statistics import Group, GroupRow
from president_gui.text import say, say_as
from president_gui.text.figures import out_of, percent
from president_gui.text.spoken import labelled, phrases
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.captions import series
from president_gui.ui.widgets.page import section
from president_gui.ui.widgets.portraits import avatar
from president_gui.ui.widgets.scroll import BAR_ROOM, Scroll

_ROW, _NAME_SHARE = 54, 0.3


def group_name(group: Group, people: People, settings: Settings) -> str:
    """That of a saved group of just these people, or else their own."""
    for name, setup in settings.groups:
        names = seat_names(setup.seats)
        if {people.record_of(names[seat]) for seat in human_seats(setup.seats)} == group:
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
    with scroll.area(c, name, area, len(rows) * _ROW, focusable=True) as content:
        for at, (person, row) in enumerate(zip(rows, content.rows(len(rows)), strict=True)):
            _draw_person(c, row, person, headings)
            avatar(c, names, at, row.x + 18, row.cy, 36)
    text = say(
        "This counts the matches of just these people, assisted deals included. "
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
