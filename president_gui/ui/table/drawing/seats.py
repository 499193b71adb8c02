"""A seat on the rail: portrait, plate, the title worn, the place won and the tags."""

from typing import NamedTuple

from president_gui.engine.table import Table
from president_gui.engine.view import View
from president_gui.session.live import Session
from president_gui.text import say, say_count
from president_gui.text.goals import points_words
from president_gui.text.places import Titles, shown_titles, titled_places
from president_gui.text.spoken import holding_words
from president_gui.ui import cast, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box, Point
from president_gui.ui.graphics import shapes
from president_gui.ui.table.layout.plan import RIBBON_HEIGHT, plate_of
from president_gui.ui.widgets.badges import Tag, points_text, tag_row
from president_gui.ui.widgets.captions import details, level_name
from president_gui.ui.widgets.portraits import crown_point, draw_rays, draw_rosette, portrait

_LAST = -1  # as a place, so that the second of two does not look like a Vice-President
_FEW_CARDS = 2
_ROOMY_PLATE = 220  # a narrower one leaves out the word "cards"


class Player(NamedTuple):
    seat: int
    name: str
    portrait: str
    level: str | None
    points: int | None  # None in casual play
    titles: Titles


class Worn(NamedTuple):
    """A title from the last deal that was finished."""

    place: int
    title: str
    deal: int  # counting from 1; 0 if it was before this match


def players_of(c: Canvas, session: Session, points: tuple[int, ...] | None) -> list[Player]:
    faces = cast.portraits(session.names, c.settings.portraits)
    return [
        Player(
            seat,
            name,
            faces[seat],
            level,
            points[seat] if points else None,
            session.match.titles,
        )
        for seat, (name, level) in enumerate(zip(session.names, session.levels, strict=True))
    ]


def titles_worn(session: Session, table: Table) -> dict[int, Worn]:
    """By seat. They change only when a deal ends."""
    order = (
        sorted(range(table.players), key=lambda seat: table.places[seat] or 0)
        if table.over
        else table.previous
    )
    titles = titled_places(table.players, table.rules, session.match.titles) if order else {}
    return {
        order[place]: Worn(
            _LAST if place == table.players - 1 else place, title, session.deal_number + table.over
        )
        for place, title in titles.items()
        if order
    }


def crown_on(box: Box) -> Point:
    return crown_point(box.x + box.h / 2, box.cy, box.h)


def _status_tags(table: Table, seat: int, on_turn: bool, is_viewer: bool, titles: Titles) -> list[Tag]:
    tags = []
    if on_turn and is_viewer:
        tags.append(Tag(say("Your turn"), theme.ON_GOLD, theme.GOLD, None))
    elif on_turn:
        tags.append(Tag(say("To play"), theme.GOLD, border=theme.GOLD))
    elif seat in table.locked_out:
        tags.append(Tag(say("Locked out"), art="icons/lock"))
    elif seat in table.passed:
        tags.append(Tag(say("Passed")))
    elif seat == table.skipped:
        tags.append(Tag(say("Skipped")))
    elif table.places[seat] == 0 and not table.over:
        tags.append(
            Tag(say("Next {title}", title=shown_titles(titles).president), theme.GOLD, border=theme.GOLD)
        )
    if seat in table.demoted:
        tags.append(Tag(say("Demoted"), theme.ON_GOLD, theme.MISTAKE, None))
    if table.counts[seat] == 1 and not table.over:
        tags.append(Tag(say("1 card left"), theme.ON_GOLD, theme.WARNING, None, "icons/warning"))
    return tags


class _Standing(NamedTuple):
    """All that a seat shows of the table."""

    cards: int
    place: int | None
    worn: Worn | None
    on_turn: bool
    tags: tuple[Tag, ...]
    arrival: float  # how far the first tag has faded in


def draw_seat(
    c: Canvas,
    box: Box,
    player: Player,
    view: View,
    worn: Worn | None,
    on_turn: bool,
    tags_above: bool,
    arrival: float,
) -> None:
    """All but the crown, which may be on its way to another seat."""
    seat, table = player.seat, view.table
    tags = tuple(_status_tags(table, seat, on_turn, seat == view.seat, player.titles))
    standing = _Standing(table.counts[seat], table.places[seat], worn, on_turn, tags, arrival)
    with c.read_as(lambda: _seat_words(player, table, standing), box):
        _draw_seat(c, box, player, standing, tags_above)


def _seat_words(player: Player, table: Table, standing: _Standing) -> str:
    return details(
        player.name,
        holding_words(table, player.seat),
        *(tag.text for tag in standing.tags),
        standing.worn.title if standing.worn else "",
        "" if player.points is None else points_words(player.points),
        level_name(player.level) if player.level else "",
    )


def _draw_seat(c: Canvas, box: Box, player: Player, standing: _Standing, tags_above: bool) -> None:
    plate, worn, side = plate_of(box), standing.worn, box.h
    words = plate.cut_left(side / 2 + theme.GAP)[1]
    if worn and worn.place == 0:
        draw_rays(c, plate.x, box.cy, side)
    if worn:
        _draw_ribbon(c, plate, words.x, worn)
    if standing.on_turn:
        c.panel(plate.inset(-5), theme.GOLD + "38", None, 19)
    c.panel(
        plate, theme.PANEL, theme.GOLD if standing.on_turn else theme.LINE, 14, 2.5 if standing.on_turn else 1
    )
    ring = {0: theme.GOLD, 1: theme.SILVER}.get(worn.place if worn else -1, theme.RING)
    portrait(c, player.portrait, plate.x, box.cy, side, ring)
    if worn and worn.place == 1:
        c.art("star", plate.x - side * 0.37, box.cy - side * 0.37, side * 0.37)
    count, words = words.cut_right(60 if plate.w >= _ROOMY_PLATE else 46, 2)
    _draw_name(c, words, player)
    if standing.place is None:
        _draw_count(c, count, standing.cards, plate.w >= _ROOMY_PLATE)
    else:
        draw_rosette(c, standing.place, count.cx + 8, plate.y + 14, side * 0.58)
    y = plate.y - 22 if tags_above else plate.bottom + 19 + RIBBON_HEIGHT * bool(worn)
    half = sum(tag.width(c) + 8 for tag in standing.tags) / 2
    # Clear of the portrait, and of the window's edge or the cover.
    right = box.right + theme.GAP if tags_above else c.box.right
    tag_row(
        c,
        standing.tags,
        min(max(words.x + half, plate.cx + side / 4), right - half),
        y,
        standing.arrival,
    )


def _draw_ribbon(c: Canvas, plate: Box, left: float, worn: Worn) -> None:
    fill, ink = {0: (theme.GOLD, theme.ON_GOLD), 1: (theme.SILVER, theme.INK)}.get(
        worn.place, (theme.PLAIN_RIBBON, theme.TEXT)
    )
    room = plate.right + theme.GAP - left - 18
    text = say("{title} in deal {number}", title=worn.title, number=worn.deal)
    text = text if worn.deal and c.fits(text, theme.LABEL, room) else worn.title
    start = (plate.x + left) / 2 - 12  # hidden by the portrait
    width = round(left - start + min(room, c.measure(text, theme.LABEL)) + 18)
    box = Box(start, plate.bottom - 1, width, RIBBON_HEIGHT)
    c.svg(shapes.ribbon(width, box.h, fill), box)
    c.text(text, left, box.cy + 1, theme.LABEL, ink, width=room)


def _draw_name(c: Canvas, box: Box, player: Player) -> None:
    level, points = (
        level_name(player.level) if player.level else "",
        "" if player.points is None else points_text(player.points),
    )
    line = details(level, points)
    line = line if c.fits(line, theme.CAPTION, box.w) or not points else points
    c.text(player.name, box.x, box.cy - 12 * bool(line), theme.NAME, width=box.w)
    c.text(line, box.x, box.cy + 15, theme.CAPTION, theme.MUTED, width=box.w)


def _draw_count(c: Canvas, box: Box, count: int, with_word: bool) -> None:
    few = 0 < count <= _FEW_CARDS
    c.text(
        str(count),
        box.cx - 2,
        box.cy - 9 * with_word,
        theme.COUNT,
        theme.WARNING if few else theme.TEXT,
        "centre",
        box.w - 10,
    )
    if with_word:
        word = say_count("card", "cards", count)
        c.text(word, box.cx - 2, box.cy + 18, theme.CAPTION, theme.WARNING if few else theme.MUTED, "centre")
