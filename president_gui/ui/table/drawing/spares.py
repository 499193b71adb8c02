"""The cards that were not dealt."""

from president_gui.engine.cards import Card, Cards
from president_gui.engine.table import Table
from president_gui.engine.view import View
from president_gui.text import say, say_count
from president_gui.text.spoken import labelled
from president_gui.text.spoken_table import cards_words
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import ASPECT, Box

_CARD_WIDTH, _SHOWING = 52, 0.5  # the share of a card that shows, if there is room
_CAPTION = 24
_STACK = 3  # backs, for any larger number of hidden cards


def draw_spares(c: Canvas, box: Box, view: View) -> None:
    """Against the right of a box: face up if everyone may see them, and otherwise as a small stack."""
    if view.spare:
        draw_shown_spares(c, box, view.spare, view.table)
    elif count := view.hidden_spare:
        caption = say_count("{count} spare card", "{count} spare cards", count)
        with c.read_as(caption, box):
            _draw_row(c, box, (None,) * min(count, _STACK), 4, caption)


def draw_shown_spares(c: Canvas, box: Box, cards: Cards, table: Table) -> None:
    caption = say("Spare cards")
    with c.read_as(lambda: labelled(caption, cards_words(cards, table)), box):
        step = min(_CARD_WIDTH * _SHOWING, (box.w - _CARD_WIDTH) / max(1, len(cards) - 1))
        _draw_row(c, box, table.rules.ladder.sorted(cards), step, caption)


def _draw_row(c: Canvas, box: Box, cards: tuple[Card | None, ...], step: float, caption: str) -> None:
    words, row = box.cut_top(_CAPTION)
    c.text(caption, words.right, words.cy - 2, theme.CAPTION, theme.MUTED, "right", words.w)
    first = row.right - _CARD_WIDTH / 2 - step * (len(cards) - 1)
    for index, card in enumerate(cards):
        c.card(card, first + step * index, row.y + _CARD_WIDTH * ASPECT / 2, _CARD_WIDTH)
