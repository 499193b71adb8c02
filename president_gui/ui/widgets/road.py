"""The campaign's buildings and stars, wherever they are shown."""

from president_gui.record.campaign import Venue
from president_gui.text import say, say_count
from president_gui.ui.core.canvas import Canvas


def draw_building(c: Canvas, venue: Venue, x: float, ground: float, width: float) -> None:
    c.art(f"table-{venue.id}", x, ground - width * 0.375, width, aspect=0.75)


def draw_star(c: Canvas, won: bool, x: float, y: float, side: float) -> None:
    c.art("star-won" if won else "star-open", x, y, side)


def star_words(won: bool) -> str:
    return say("Star won") if won else say("Not won yet")


def stars_text(count: int) -> str:
    return say_count("{count} star", "{count} stars", count)
