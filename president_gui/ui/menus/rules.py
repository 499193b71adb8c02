"""How to play, by the rules in force."""

from pygame import Event

from president_gui.engine.cards import RANKS, Card
from president_gui.engine.rules import OPTIONS, Option, Rules, house_options
from president_gui.text.rules import choice_meaning
from president_gui.ui import theme
from president_gui.ui.app import App
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.screen import Screen
from president_gui.ui.geometry import Box
from president_gui.ui.menus.house_rules import preset_name
from president_gui.ui.widgets.badges import Tag
from president_gui.ui.widgets.page import page
from president_gui.ui.widgets.scroll import BAR_ROOM, Scroll

_BY_NAME = {option.name: option for option in OPTIONS}
# Each line is a sentence that always holds, or the name of the option that decides it.
_SECTIONS = {
    "The aim": (
        "Be the first to get rid of your cards. "
        "The whole deck is dealt, so some hands may have one card more.",
        "Ranks run from 3, the lowest, to 2, the top rank. Suits never matter.",
        "revolution",
    ),
    "Playing": (
        "first_lead",
        "The leader plays one card, or several of one rank, and may not pass.",
        "Going clockwise, each player passes or plays the same number of cards, all of one rank. "
        "You may split a set.",
        "equal_rank",
        "lockout",
        "When nobody else will play, the pile is cleared and its last player leads. "
        "If they are out, the next player leads.",
        "twos_clear",
        "four_clears",
    ),
    "Titles and points": (
        "The first player out is President and the second is Vice-President. "
        "The deal ends when only one player holds cards.",
        "no_top_finish",
        "The President scores 2 points and the Vice-President 1. "
        "A tie goes to the better place in the last deal.",
    ),
    "The next deal": ("The last finisher deals.", "reseat", "exchange", "give_back", "later_lead"),
}
# When these are off there is nothing to explain.
_SILENT_WHEN_OFF = ("revolution", "four_clears", "no_top_finish", "reseat")
_STRIP = 150
_STYLE = theme.Style("regular", 19)


def rule_lines(rules: Rules) -> dict[str, list[tuple[str, Option | None]]]:
    """Each section's sentences, with the option behind any that is a house rule."""
    house = house_options(rules)
    sections: dict[str, list[tuple[str, Option | None]]] = {heading: [] for heading in _SECTIONS}
    for heading, lines in _SECTIONS.items():
        for line in lines:
            option = _BY_NAME.get(line)
            if option is None:
                sections[heading].append((line, None))
            elif line == "give_back" and rules.exchange == "none":
                continue
            elif option in house or line not in _SILENT_WHEN_OFF:
                sections[heading].append(
                    (choice_meaning(line, option.chosen(rules).value), option if option in house else None)
                )
    return sections


class RulesScreen(Screen):
    def __init__(self, app: App, rules: Rules, in_revolution: bool = False) -> None:
        super().__init__(app)
        self._in_revolution = in_revolution
        self._rules = rules
        self._scroll = Scroll("rules")

    def key(self, event: Event) -> bool:
        return self._scroll.key(event)

    def draw(self, c: Canvas) -> None:
        c.felt()
        body = page(c, "How to play", self.back, preset_name(self._rules, self.app.settings), widest=1120)
        c.panel(body, radius=16)
        box, sections = body.inset(32, 20), rule_lines(self._rules)
        tag = Tag("House rule", theme.GOLD, theme.GOLD_WASH, None)
        indent = tag.width(c) + 10

        def height(text: str, option: Option | None) -> float:
            return c.paragraph_height(text, box.w - BAR_ROOM - (indent if option else 0), _STYLE) + 5

        total = _STRIP + sum(56 + sum(height(*line) for line in lines) for lines in sections.values())
        with self._scroll.area(c, box, total, focusable=True) as content:
            strip, rest = content.cut_top(_STRIP)
            self._draw_ranks(c, strip)
            y = rest.y
            for heading, lines in sections.items():
                c.text(heading, rest.x, y + 30, theme.HEADING, theme.GOLD)
                y += 56
                for text, option in lines:
                    if option:
                        tag.draw(c, rest.x, y + c.line_height(_STYLE) / 2, 24)
                    left = indent if option else 0
                    c.paragraph(text, Box(rest.x + left, y, rest.w - left, 0), _STYLE)
                    y += height(text, option)

    def _draw_ranks(self, c: Canvas, box: Box) -> None:
        cells = box.columns(len(RANKS), 6)
        for rank, cell in enumerate(reversed(cells) if self._in_revolution else cells):
            c.card(Card(rank, rank % 4), cell.cx, cell.y + 62, cell.w)
        for text, cell in (("Lowest", cells[0]), ("Highest", cells[-1])):
            c.text(text, cell.cx, cell.y + 132, theme.LABEL, theme.MUTED, "centre")
        if self._in_revolution:
            c.text(
                "A revolution has reversed the order.", box.cx, box.y + 132, theme.LABEL, theme.GOLD, "centre"
            )
