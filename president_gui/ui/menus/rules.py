"""How to play, by the rules in force."""

from president_gui.engine.cards import RANKS, Card
from president_gui.engine.rules import OPTIONS, Option, Rules, house_options
from president_gui.text import Message, later, say, say_as
from president_gui.text.rules import choice_meaning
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

_BY_NAME = {option.name: option for option in OPTIONS}
# Each line is a sentence that always holds, or the name of the option that decides it.
_SECTIONS: dict[Message, tuple[Message | str, ...]] = {
    later("The aim"): (
        later(
            "Be the first to get rid of your cards. "
            "The whole deck is dealt, so some hands may have one card more."
        ),
        later("Ranks run from 3, the lowest, to 2, the top rank. Suits never matter."),
        "revolution",
    ),
    later("Playing"): (
        "first_lead",
        later("The leader plays one card, or several of one rank, and may not pass."),
        later(
            "Going clockwise, each player passes or plays the same number of cards, all of one rank. "
            "You may split a set."
        ),
        "equal_rank",
        "lockout",
        later(
            "When nobody else will play, the pile is cleared and its last player leads. "
            "If they are out, the next player leads."
        ),
        "twos_clear",
        "four_clears",
    ),
    later("Titles and points"): (
        later(
            "The first player out is President and the second is Vice-President. "
            "The deal ends when only one player holds cards."
        ),
        "no_top_finish",
        later(
            "The President scores 2 points and the Vice-President 1. "
            "A tie goes to the better place in the last deal."
        ),
    ),
    later("The next deal"): (
        later("The last finisher deals."),
        "reseat",
        "exchange",
        "give_back",
        "later_lead",
    ),
}
# When these are off there is nothing to explain.
_SILENT_WHEN_OFF = ("revolution", "four_clears", "no_top_finish", "reseat")
_STRIP, _HEADING_ROW = 150, 56


def rule_lines(rules: Rules) -> dict[str, list[tuple[str, Option | None]]]:
    """Each section's sentences, with the option behind any that is a house rule."""
    house = house_options(rules)
    sections: dict[str, list[tuple[str, Option | None]]] = {}
    for heading, lines in _SECTIONS.items():
        said = sections[str(heading)] = []
        for line in lines:
            if isinstance(line, Message):
                said.append((str(line), None))
            elif line == "give_back" and rules.exchange == "none":
                continue
            elif (option := _BY_NAME[line]) in house or line not in _SILENT_WHEN_OFF:
                meaning = choice_meaning(line, option.chosen(rules).value)
                said.append((meaning, option if option in house else None))
    return sections


class RulesScreen(Screen):
    def __init__(self, services: Services, go: Navigator, rules: Rules, in_revolution: bool = False) -> None:
        super().__init__(services, go)
        self._in_revolution = in_revolution
        self._rules = rules
        self._scroll = Scroll("rules")

    def offers(self) -> Offers:
        return self._scroll.offers()

    def draw(self, c: Canvas) -> None:
        c.felt()
        title = say("How to play")
        body = page(c, title, self.back, preset_name(self._rules, self.services.settings), widest=1120)
        c.panel(body, radius=theme.PANEL_RADIUS)
        box, sections = body.inset(32, 20), rule_lines(self._rules)
        tag = Tag(say("House rule"), theme.GOLD, theme.GOLD_WASH, None)
        indent = tag.width(c) + 10

        def height(text: str, option: Option | None) -> float:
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
        cells = box.columns(len(RANKS), 6)
        for rank, cell in enumerate(reversed(cells) if self._in_revolution else cells):
            c.card(Card(rank, rank % 4), cell.cx, cell.y + 62, cell.w)
        y = box.y + 132
        for text, cell in ((say_as("rank", "Lowest"), cells[0]), (say_as("rank", "Highest"), cells[-1])):
            half = c.measure(text, theme.LABEL) / 2
            c.text(
                text, clamp(cell.cx, box.x + half, box.right - half), y, theme.LABEL, theme.MUTED, "centre"
            )
        if self._in_revolution:
            c.text(say("A revolution has reversed the order."), box.cx, y, theme.LABEL, theme.GOLD, "centre")
