"""A player's panel and the tags around it."""

from typing import NamedTuple

from president_gui.engine.table import Table
from president_gui.engine.view import View
from president_gui.session.controllers import Bot
from president_gui.session.live import Session
from president_gui.text import say, say_as, say_count
from president_gui.text.places import Titles, ordinal, titled_places
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.badges import Tag, avatar, points_text, tag_row, title_tag
from president_gui.ui.widgets.captions import level_name


class Player(NamedTuple):
    seat: int
    name: str
    level: str | None
    points: int | None  # None in casual play
    titles: Titles


def players_of(session: Session, points: tuple[int, ...] | None) -> list[Player]:
    return [
        Player(
            seat,
            name,
            each.level if isinstance(each, Bot) else None,
            points[seat] if points else None,
            session.match.titles,
        )
        for seat, (name, each) in enumerate(zip(session.names, session.controllers, strict=True))
    ]


def _title_place(table: Table, seat: int) -> int | None:
    """The place just taken, or a title from the last deal until somebody else takes it."""
    if table.places[seat] is not None or table.previous is None:
        return table.places[seat]
    place = table.previous.index(seat)
    return place if place in titled_places(table.players, table.rules) and place not in table.places else None


def _status_tags(table: Table, seat: int, on_turn: bool, is_viewer: bool) -> list[Tag]:
    tags = []
    if on_turn:
        tags.append(Tag(say("Your turn") if is_viewer else say("To play"), theme.ON_GOLD, theme.GOLD, None))
    elif seat in table.locked_out:
        tags.append(Tag(say("Locked out"), art="icons/lock"))
    elif seat in table.passed:
        tags.append(Tag(say("Passed")))
    elif seat == table.skipped:
        tags.append(Tag(say("Skipped")))
    if seat in table.demoted:
        tags.append(Tag(say("Demoted"), theme.ON_GOLD, theme.MISTAKE, None))
    if table.counts[seat] == 1 and not table.over:
        tags.append(Tag(say("1 card left"), theme.ON_GOLD, theme.WARNING, None, "icons/warning"))
    return tags


class _Standing(NamedTuple):
    """All that a seat's panel shows of the table."""

    cards: int
    place: int | None
    title: Tag | None
    on_turn: bool
    tags: tuple[Tag, ...]
    arrival: float  # how far the first tag has faded in


def draw_seat(
    c: Canvas, box: Box, player: Player, view: View, on_turn: bool, tags_above: bool, arrival: float
) -> None:
    seat, table = player.seat, view.table
    titled = _title_place(table, seat)
    title = None if titled is None else title_tag(titled, table.players, table.rules, player.titles)
    tags = tuple(_status_tags(table, seat, on_turn, seat == view.seat))
    standing = _Standing(table.counts[seat], table.places[seat], title, on_turn, tags, arrival)
    c.group(_draw_panel, box, player, standing, tags_above)


def _draw_panel(c: Canvas, box: Box, player: Player, standing: _Standing, tags_above: bool) -> None:
    border = theme.GOLD if standing.on_turn else theme.LINE
    if standing.on_turn:
        c.panel(box.inset(-5), theme.GOLD + "40", None, 20)
    c.panel(box, theme.PANEL, border, theme.PANEL_RADIUS, 2.5 if standing.on_turn else 1)
    face, rest = box.cut_left(72, 6)
    count, middle = rest.cut_right(64, 4)
    avatar(c, player.name, player.seat, face.cx + 4, face.cy - (7 if player.level else 0), box.h * 0.63)
    if player.level:
        level = level_name(player.level)
        badge = Box.around(face.cx + 4, box.bottom - 16, min(66, c.measure(level, theme.CAPTION) + 14), 20)
        c.panel(badge, theme.RAISED, theme.PANEL, 10, 1.5)
        c.text(level, badge.cx, badge.cy, theme.CAPTION, theme.MUTED, "centre", badge.w - 8)
    _draw_name(c, middle, player, standing.title)
    _draw_count(c, count, standing.cards, standing.place)
    tag_row(c, standing.tags, box.cx, box.y - 24 if tags_above else box.bottom + 21, standing.arrival)


def _draw_name(c: Canvas, box: Box, player: Player, title: Tag | None) -> None:
    points = "" if player.points is None else points_text(player.points)
    upper, lower = (box.cy - 15, box.cy + 16) if points or title else (box.cy, 0)
    beside = c.measure(points, theme.CAPTION) + 8 if points and title else 0
    name = c.text(player.name, box.x, upper, theme.NAME, width=box.w - beside)
    if title:
        title.draw(c, box.x, lower, 24, box.w)
    if points:
        x, y = (name.right + 8, upper + 2) if beside else (box.x, lower)
        c.text(points, x, y, theme.CAPTION, theme.MUTED)


def _draw_count(c: Canvas, box: Box, count: int, place: int | None) -> None:
    c.line(box.x, box.y + 15, h=box.h - 30)
    if count == 0 and place is not None:
        figure, unit, style, colour = (
            ordinal(place),
            say_as("under a place", "out"),
            theme.Style("bold", 25),
            theme.GOLD,
        )
    else:
        figure, unit, style = str(count), say_count("card", "cards", count), theme.COUNT
        colour = theme.WARNING if count == 1 else theme.TEXT
    c.text(figure, box.cx, box.cy - 10, style, colour, "centre", box.w - 16)
    c.text(unit, box.cx, box.cy + 19, theme.CAPTION, theme.WARNING if count == 1 else theme.MUTED, "centre")
