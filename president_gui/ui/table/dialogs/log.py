"""Looking back during a deal: the log, and the last pile."""

from collections.abc import Sequence

from president_gui.engine.events import Cleared, Event, Fell, Passed, Played
from president_gui.engine.view import View
from president_gui.text import Message, say, together
from president_gui.text.narration import narrate, shown_cards, subject
from president_gui.text.places import Titles
from president_gui.text.spoken import suits_words
from president_gui.ui import commands, theme
from president_gui.ui.commands import Offers
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import ASPECT, Box
from president_gui.ui.table.drawing.cards import draw_badge
from president_gui.ui.table.layout.scene import as_played, stand_ins_of
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.page import Dialog
from president_gui.ui.widgets.portraits import avatar
from president_gui.ui.widgets.scroll import BAR_ROOM, Scroll

_INDENT = 36
_OVERLAP = 0.27  # how much of a covered card shows


class LogDialog(Dialog):
    """A drawer at the side, so that the table stays in sight. It tells only what `view` may know."""

    shade = 0.2

    def __init__(
        self, services: Services, go: Navigator, view: View, names: Sequence[str], titles: Titles
    ) -> None:
        super().__init__(services, go)
        self._names, self._rules = names, view.rules
        self._lines = [(Message(_told, event, names, view.seat, titles), event) for event in view.events]
        self._scroll = Scroll("log", float("inf"))

    def offers(self) -> Offers:
        return {commands.CONFIRM: self.back, **self._scroll.offers()}

    def draw(self, c: Canvas) -> None:
        drawer, _ = c.box.inset(12).cut_right(440)
        heading = say("This deal so far")
        c.dialog(heading, drawer)
        top, box = drawer.inset(theme.PADDING, 20).cut_top(theme.FIELD_HEIGHT, 14)
        corner, top = top.cut_right(theme.FIELD_HEIGHT, theme.GAP)
        c.text(heading, top.x, top.cy, theme.HEADING, width=top.w)
        Button("close", say("Close"), self.back, "quiet", "close", commands.LOG, icon_only=True).draw(
            c, corner
        )
        lines = [(str(told), event) for told, event in self._lines]
        heights = [
            c.paragraph_height(text, box.w - BAR_ROOM - _INDENT, theme.LEAD)
            + (22 if isinstance(event, Cleared) else 6)
            for text, event in lines
        ]
        with self._scroll.area(c, heading, box, sum(heights), focusable=True) as content:
            y = content.y
            for (text, event), height in zip(lines, heights, strict=True):
                if c.transcript or box.y - height < y < box.bottom:
                    seat = subject(event)
                    avatar(c, self._names, seat, content.x + 13, y + c.line_height(theme.LEAD) / 2, 26)
                    suits = suits_words(event.action, self._rules) if isinstance(event, Played) else ""
                    with c.read_as(together(text, suits)):
                        place = Box(content.x + _INDENT, y, content.w - _INDENT, 0)
                        c.paragraph(text, place, theme.LEAD, _colour(event))
                    if isinstance(event, Cleared):
                        c.line(content.x, y + height - 11, content.w)
                y += height


def _told(event: Event, names: Sequence[str], you: int | None, titles: Titles) -> str:
    return together(
        narrate(event, names, you, titles), shown_cards(event) if isinstance(event, Fell) else None
    )


def _colour(event: Event) -> str:
    if isinstance(event, Played):
        return theme.TEXT
    return theme.MUTED if isinstance(event, Passed | Cleared) else theme.GOLD


class LastPileDialog(Dialog):
    def __init__(
        self, services: Services, go: Navigator, pile: tuple[Played, ...], names: Sequence[str]
    ) -> None:
        super().__init__(services, go)
        self._pile, self._names = pile, names

    def draw(self, c: Canvas) -> None:
        width = 96 if len(self._pile) <= 14 else 64
        overlap = _OVERLAP * (
            2 if any(play.stand_ins for play in self._pile) else 1
        )  # room for a joker's badge
        cell_w, cell_h = (
            width * (1 + overlap * (max(len(play.cards) for play in self._pile) - 1)) + 22,
            width * ASPECT + 46,
        )
        across = min(len(self._pile), int(1100 / cell_w))
        down = -(-len(self._pile) // across)
        box = self.frame(
            c, max(420, across * cell_w), down * cell_h, say("The last pile"), [self.close_button()]
        )
        for index, play in enumerate(self._pile):
            x = box.cx + (index % across - (across - 1) / 2) * cell_w
            y = box.y + index // across * box.h / down
            cards, middle = as_played(play.action), y + width * ASPECT / 2
            xs = {
                card: x + (slot - (len(cards) - 1) / 2) * width * overlap for slot, card in enumerate(cards)
            }
            for card in cards:
                c.card(card, xs[card], middle, width)
            with c.read_as(together(narrate(play, self._names), suits_words(play.action, None))):
                for joker, stand_in in stand_ins_of(play.action).items():
                    draw_badge(c, stand_in, xs[joker], middle, width)
                colour = theme.GOLD if index == len(self._pile) - 1 else theme.MUTED
                c.text(
                    self._names[play.seat],
                    x,
                    y + width * ASPECT + 18,
                    theme.STRONG,
                    colour,
                    "centre",
                    cell_w - 6,
                )
