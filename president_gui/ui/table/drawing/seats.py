"""A seat on the rail: portrait, plate, the title worn, the place won and one tag."""

from typing import NamedTuple

from president_gui.engine.events import Fell
from president_gui.engine.table import Table
from president_gui.engine.view import View
from president_gui.session.live import Session
from president_gui.text import say, say_count
from president_gui.text.goals import points_words
from president_gui.text.places import Titles, ordinal, shown_titles, titled_places
from president_gui.text.spoken import holding_words
from president_gui.ui import cast, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box, Point
from president_gui.ui.table.layout.plan import plate_of
from president_gui.ui.widgets.badges import Tag, points_text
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


def fallen(view: View) -> int | None:
    """The President who has lost the crown in this deal."""
    return (
        next((event.seat for event in view.events if isinstance(event, Fell)), None)
        if view.table.demoted
        else None
    )


def titles_worn(session: Session, view: View) -> dict[int, Worn]:
    """By seat. They change only when a deal ends, or at a downfall."""
    table = view.table
    order = (
        sorted(range(table.players), key=lambda seat: table.places[seat] or 0)
        if table.over
        else table.previous
    )
    titles = titled_places(table.players, table.rules, session.match.titles) if order else {}
    return {
        order[place]: Worn(_LAST if place == table.players - 1 else place, title)
        for place, title in titles.items()
        if order and (table.over or order[place] != fallen(view))
    }


def crown_on(box: Box) -> Point:
    return crown_point(box.x + box.h / 2, box.cy, box.h)


def _status(view: View, player: Player, on_turn: bool) -> Tag | None:
    table, seat = view.table, player.seat
    if on_turn and seat == view.seat:
        return Tag(say("Your turn"), theme.ON_GOLD, theme.GOLD, None)
    if on_turn and player.level is None:
        return Tag(say("To play"), theme.GOLD, border=theme.GOLD)
    if seat in table.demoted:
        word = say("Downfall") if seat == fallen(view) else say("Demoted")
        return Tag(word, theme.ON_GOLD, theme.MISTAKE, None)
    if table.over:
        return None
    if seat in table.locked_out:
        return Tag(say("Locked out"), art="icons/lock")
    if seat in table.passed:
        return Tag(say("Passed"))
    if seat == table.skipped:
        return Tag(say("Skipped"))
    if table.counts[seat] == 1:
        return Tag(say("1 card left"), theme.ON_GOLD, theme.WARNING, None, "icons/warning")
    if table.places[seat] == 0:
        return Tag(
            say("Next {title}", title=shown_titles(player.titles).president), theme.GOLD, border=theme.GOLD
        )
    return None


def _title_tag(worn: Worn) -> Tag:
    ink = {0: theme.GOLD, 1: theme.SILVER}.get(worn.place, theme.MUTED)
    return Tag(worn.title, ink, theme.PANEL, theme.LINE)


def draw_seat(
    c: Canvas,
    box: Box,
    player: Player,
    view: View,
    worn: Worn | None,
    on_turn: bool,
    tag_above: bool,
    arrival: float,
) -> None:
    """All but the crown, which may be on its way to another seat. `arrival` fades the tag in."""
    table, status, plate = view.table, _status(view, player, on_turn), plate_of(box)
    # Once a player is out, their place says more than an old title.
    tag = status or (_title_tag(worn) if worn and (table.over or table.places[player.seat] is None) else None)

    def words() -> str:
        return details(
            player.name,
            holding_words(table, player.seat),
            status.text if status else say("To play") * on_turn,
            worn.title if worn else "",
            "" if player.points is None else points_words(player.points),
            level_name(player.level) if player.level else "",
        )

    with c.read_as(words, box):
        _draw_plate(c, box, player, table, worn, on_turn)
        if tag:
            room = plate.cut_left(box.h / 2 - 4)[1]
            width = min(tag.width(c), room.w + theme.GAP)
            y = plate.y - 22 if tag_above else plate.bottom + 20
            with c.faded(arrival):
                tag.draw(c, room.cx - width / 2, y, most=width)


def _draw_plate(c: Canvas, box: Box, player: Player, table: Table, worn: Worn | None, on_turn: bool) -> None:
    plate, side, place = plate_of(box), box.h, table.places[player.seat]
    if worn and worn.place == 0:
        draw_rays(c, plate.x, box.cy, side)
    if on_turn:
        c.panel(plate.inset(-5), theme.GOLD + "38", None, 19)
    c.panel(plate, theme.PANEL, theme.GOLD if on_turn else theme.LINE, 14, 2.5 if on_turn else 1)
    ring = {0: theme.GOLD, 1: theme.SILVER}.get(worn.place if worn else -1, theme.RING)
    portrait(c, player.portrait, plate.x, box.cy, side, ring)
    if worn and worn.place == 1:
        c.art("star", plate.x - side * 0.37, box.cy - side * 0.37, side * 0.37)
    count, words = plate.cut_left(side / 2 + theme.GAP)[1].cut_right(60 if plate.w >= _ROOMY_PLATE else 46, 2)
    _draw_name(c, words, player)
    if place is None:
        _draw_count(c, count, table.counts[player.seat], plate.w >= _ROOMY_PLATE)
    elif player.seat in table.demoted:  # no medal
        c.text(ordinal(place), count.cx - 2, count.cy, theme.STRONG, theme.MUTED, "centre", count.w - 4)
    else:
        draw_rosette(c, place, count.cx + 8, plate.y + 14, side * 0.58)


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
