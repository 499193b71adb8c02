"""How to play, by the rules in force."""

from president_gui.engine.cards import JOKERS, Card
from president_gui.engine.rules import Rules
from president_gui.text import say, say_as
from president_gui.text.cards import card_name, rank_name
from president_gui.text.how_to_play import rule_lines
from president_gui.text.places import Titles
from president_gui.text.spoken import labelled, phrases
from president_gui.ui import theme
from president_gui.ui.commands import Offers
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box, clamp
from president_gui.ui.widgets.badges import Tag
from president_gui.ui.widgets.captions import preset_name
from president_gui.ui.widgets.page import page
from president_gui.ui.widgets.scroll import BAR_ROOM, Scroll

_STRIP, _HEADING_ROW, _WIDEST_CARD = 150, 56, 81


class RulesScreen(Screen):
    def __init__(
        self,
        services: Services,
        go: Navigator,
        rules: Rules,
        reversed: bool,
        titles: Titles,
        players: int | None,
    ) -> None:
        super().__init__(services, go)
        self._rules, self._reversed, self._titles, self._players = rules, reversed, titles, players
        self._scroll = Scroll("rules")

    def offers(self) -> Offers:
        return self._scroll.offers()

    def draw(self, c: Canvas) -> None:
        c.felt()
        title = say("How to play")
        body = page(c, title, self.back, preset_name(self._rules, self.services.settings), widest=1120)
        c.panel(body, radius=theme.PANEL_RADIUS)
        box, sections = body.inset(32, 20), rule_lines(self._rules, self._titles, self._players)
        tag = Tag(say("House rule"), theme.GOLD, theme.GOLD_WASH, None)
        indent = tag.width(c) + 10

        def height(text: str, option: str | None) -> float:
            return c.paragraph_height(text, box.w - BAR_ROOM - (indent if option else 0), theme.PROSE) + 5

        total = _STRIP + sum(
            _HEADING_ROW + sum(height(*line) for line in lines) for lines in sections.values()
        )
        with self._scroll.area(c, title, box, total, focusable=True) as content:
            strip, rest = content.cut_top(_STRIP)
            self._draw_ranks(c, strip)
            y = rest.y
            for heading, lines in sections.items():
                c.text(heading, rest.x, y + 30, theme.HEADING, theme.GOLD)
                y += _HEADING_ROW
                for text, option in lines:
                    if option:
                        tag.draw(c, rest.x, y + c.line_height(theme.PROSE) / 2, 24)
                    left = indent if option else 0
                    c.paragraph(text, Box(rest.x + left, y, rest.w - left, 0), theme.PROSE)
                    y += height(text, option)

    def _draw_ranks(self, c: Canvas, box: Box) -> None:
        ranks = [Card(rank, rank % 4) for rank in self._rules.ladder.ranks]
        cards = [
            *(reversed(ranks) if self._reversed else ranks),
            *JOKERS[: min(1, self._rules.joker_count)],
        ]
        names = [str(rank_name(card.rank)) for card in cards]
        if top_card := self._rules.highest_card:
            cards.append(top_card)
            names.append(str(card_name(top_card)))
        order = phrases(*names)
        c.speak(labelled(say("From lowest to highest"), order), box.cut_top(100)[0])
        cells = box.at_most(_WIDEST_CARD * len(cards), box.h).columns(len(cards), 6)
        for card, cell in zip(cards, cells, strict=True):
            c.card(card, cell.cx, cell.y + 62, cell.w)
        y = box.y + 132
        for text, cell in ((say_as("rank", "Lowest"), cells[0]), (say_as("rank", "Highest"), cells[-1])):
            with c.read_as(""):
                half = c.measure(text, theme.LABEL) / 2
                c.text(
                    text,
                    clamp(cell.cx, box.x + half, box.right - half),
                    y,
                    theme.LABEL,
                    theme.MUTED,
                    "centre",
                )
        if self._reversed:
            c.text(say("The order is reversed."), box.cx, y, theme.LABEL, theme.GOLD, "centre")
