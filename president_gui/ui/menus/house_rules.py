"""Changing the rules one by one, a group at a time, and saving the result under a name."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from president_gui.engine.cards import SUITS, Card
from president_gui.engine.rules import (
    OPTIONS,
    PRESETS,
    Rules,
    Value,
    applies,
    house_values,
    named_card,
    rules_from,
    simplified,
)
from president_gui.text import say
from president_gui.text.cards import capital, card_name
from president_gui.text.places import Titles
from president_gui.text.rules import (
    OptionWords,
    option_groups,
    option_words,
    preset_words,
    rules_summary,
    titles_for,
)
from president_gui.ui import commands, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import ASPECT, Box
from president_gui.ui.widgets.buttons import Button, surface
from president_gui.ui.widgets.captions import preset_name
from president_gui.ui.widgets.choices import SWITCH_WIDTH, segmented, segmented_width, switch
from president_gui.ui.widgets.lists import list_row
from president_gui.ui.widgets.page import Dialog, form_row, form_row_height, page
from president_gui.ui.widgets.scroll import BAR_ROOM, Scroll
from president_gui.ui.widgets.text_field import TextField

_GROUPS_WIDTH, _GROUP_ROW = 270, 58
_CHOICES_WIDTH, _CARD_BUTTON_WIDTH = 290, 310  # the first at least
_NAME_LIMIT = 24
_PICTURED_CARD, _CARD_GAP = 76, 6
_NO_CARD = {
    option.name: option.choices[0].value for option in OPTIONS if option.cards
}  # where any may be named


class _Row(NamedTuple):
    height: float
    draw: Callable[[Box], object]


class HouseRulesScreen(Screen):
    def __init__(
        self,
        services: Services,
        go: Navigator,
        rules: Rules,
        titles: Titles,
        choose: Callable[[Rules], object],
        done: Callable[[], object],
    ) -> None:
        """Each change goes to `choose` at once. `done` is called after the Done button has closed this."""
        super().__init__(services, go)
        self._rules = rules  # an option that stops applying keeps its value here, in case it comes back
        self._titles, self._choose, self._after = titles, choose, done
        self._group = 0
        self._scroll = Scroll("options")

    def _set(self, name: str, value: Value) -> None:
        self._rules = rules_from(house_values(self._rules) | {name: value})
        self._titles = titles_for(simplified(self._rules), self._titles)
        self._choose(simplified(self._rules))

    def _open_group(self, index: int) -> None:
        self._group, self._scroll.offset = index, 0

    def _done(self) -> None:
        self.back()
        self._after()

    def draw(self, c: Canvas) -> None:
        c.felt()
        rules, settings = simplified(self._rules), self.services.settings
        named = any(simplified(known) == rules for _, known in (*PRESETS.items(), *settings.presets))
        save = None if named else partial(self.go.save_preset, rules)
        actions = [
            Button("save-preset", say("Save these rules"), save, "quiet", "plus"),
            Button("done", say("Done"), self._done, "primary", command=commands.CONFIRM),
        ]
        subtitle = preset_name(rules, settings) if named else rules_summary(rules)
        body = page(c, say("Your own rules"), self.back, subtitle, actions, theme.PAGE_WIDTH)
        headings, options = body.cut_left(_GROUPS_WIDTH, theme.GUTTER)
        groups = list(option_groups().items())
        self._draw_groups(c, headings, groups)
        heading, names = groups[self._group]
        c.panel(options, radius=theme.PANEL_RADIUS)
        box = options.inset(theme.PADDING, 8)
        rows = [self._option_row(c, name, box.w) for name in names if applies(name, self._rules)]
        area = box._replace(w=box.w + BAR_ROOM)
        with self._scroll.area(c, heading, area, sum(row.height for row in rows)) as rest:
            for index, row in enumerate(rows):
                place, rest = rest.cut_top(row.height)
                if index:
                    c.line(place.x, place.y, place.w)
                row.draw(place.inset(0, 2))

    def _draw_groups(self, c: Canvas, panel: Box, groups: list[tuple[str, tuple[str, ...]]]) -> None:
        c.panel(panel, radius=theme.PANEL_RADIUS)
        rest = panel.inset(10)
        for index, (heading, names) in enumerate(groups):
            row, rest = rest.cut_top(_GROUP_ROW)
            chosen = index == self._group
            list_row(c, f"group:{names[0]}", heading, row, chosen, partial(self._open_group, index))
            colour = theme.GOLD if chosen else theme.TEXT
            c.text(heading, row.x + 14, row.cy, theme.BUTTON, colour, width=row.w - 28)

    def _option_row(self, c: Canvas, name: str, width: float) -> _Row:
        value, choose = getattr(self._rules, name), partial(self._set, name)
        words = option_words(name, self._rules, self._titles)
        labels = [(choice, label) for choice, (label, _) in words.choices.items()]
        meanings = {choice: meaning for choice, (_, meaning) in words.choices.items()}
        control: Callable[[Box], object]
        if isinstance(value, bool):
            room, control = SWITCH_WIDTH * 1.0, partial(switch, c, name, words.title, on=value, choose=choose)
            meanings[False] = meanings[True]  # a switch that is off says what it would do
        elif name in _NO_CARD:
            room, control = _CARD_BUTTON_WIDTH, partial(self._draw_card_button, c, name, words)
        else:
            room = min(width * 0.6, segmented_width(c, labels, _CHOICES_WIDTH))
            control = partial(segmented, c, name, words.title, options=labels, value=value, choose=choose)
        # As tall as its longest meaning, so that nothing moves when the choice changes.
        height = max(form_row_height(c, width, meaning, room) for meaning in meanings.values())
        return _Row(height + 24, lambda box: control(form_row(c, box, words.title, meanings[value], room)))

    def _draw_card_button(self, c: Canvas, name: str, words: OptionWords, box: Box) -> None:
        value = getattr(self._rules, name)
        card, (label, _) = named_card(value), words.choices[value]
        pick = partial(self.go.pick_card, name, self._rules, partial(self._set, name))
        state = c.control(Control(name, "button", words.title, box, pick, value=label))
        surface(c, box, state, theme.HOVER if state.hovered else theme.RAISED, theme.EDGE)
        c.card(card, box.x + 30, box.cy, 38, -5)
        c.text(label, box.x + 60, box.cy, theme.STRONG, width=box.w - 94)
        c.icon("right", box.right - 20, box.cy, 18, theme.MUTED)


class CardDialog(Dialog):
    """Picks the value of an option that names a card, from pictures of the deck."""

    def __init__(
        self, services: Services, go: Navigator, option: str, rules: Rules, choose: Callable[[Value], object]
    ) -> None:
        super().__init__(services, go)
        self._option, self._rules, self._choose = option, rules, choose
        self._ranks, self._current = rules.ladder.ranks, named_card(getattr(rules, option))
        if self._current and self._current.rank in self._ranks:
            self.focus = f"card:{self._current}"

    def _pick(self, value: Value) -> None:
        self.go.back()
        self._choose(value)

    def draw(self, c: Canvas) -> None:
        words, no_card = option_words(self._option, self._rules), _NO_CARD[self._option]
        buttons = [
            Button("no-card", words.choices[no_card][0], partial(self._pick, no_card)),
            Button("cancel", say("Cancel"), self.back, "quiet"),
        ]
        across = (_PICTURED_CARD + _CARD_GAP) * len(self._ranks)
        down = (_PICTURED_CARD * ASPECT + _CARD_GAP) * len(SUITS)
        grid = self.frame(c, across, down, words.title, buttons)
        for suit, row in enumerate(grid.rows(len(SUITS))):
            for rank, cell in zip(self._ranks, row.columns(len(self._ranks)), strict=True):
                self._draw_card(c, Card(rank, suit), cell)

    def _draw_card(self, c: Canvas, card: Card, cell: Box) -> None:
        chosen, name = card == self._current, capital(card_name(card))
        state = c.control(
            Control(f"card:{card}", "choice", name, cell, partial(self._pick, str(card)), value=chosen)
        )
        if chosen or state.hovered:
            c.panel(cell.inset(-1), theme.GOLD if chosen else theme.EDGE, None, 9)
        c.card(card, cell.cx, cell.cy, _PICTURED_CARD)
        if state.focused:
            c.focus_ring(cell.inset(2), 6)


class SavePresetDialog(Dialog):
    def __init__(self, services: Services, go: Navigator, rules: Rules) -> None:
        super().__init__(services, go)
        self._rules = rules
        self._name = TextField("preset-name", "", _NAME_LIMIT, services.toast)
        self.focus = self._name.id

    def _save(self) -> None:
        saved = (self._name.text.strip(), self._rules)
        self.services.store.update(presets=(*self.services.settings.presets, saved))
        self.go.back()

    def draw(self, c: Canvas) -> None:
        name = self._name.text.strip().casefold()
        translated = (preset_words(key).title for key in PRESETS)
        taken = name in map(str.casefold, (*PRESETS, *translated, *dict(self.services.settings.presets)))
        save = self._save if name and not taken else None
        buttons = [
            Button("cancel", say("Cancel"), self.back),
            Button("save", say("Save"), save, "primary", command=commands.CONFIRM),
        ]
        field, note = self.frame(c, 440, 82, say("Name these rules"), buttons).cut_top(48, 8)
        self._name.draw(c, say("Name"), field)
        advice = say("A game already has that name.") if taken else say("For example, “Friday night”.")
        c.text(advice, note.x, note.cy, colour=theme.WARNING if taken else theme.MUTED, width=note.w)
