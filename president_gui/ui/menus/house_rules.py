"""Choosing house rules: presets first, then the options in groups."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from president_gui.engine.rules import (
    OPTIONS,
    PRESETS,
    Rules,
    Value,
    applies,
    house_values,
    rules_from,
    simplified,
)
from president_gui.text import say, say_count
from president_gui.text.rules import (
    GROUPS,
    RARE,
    Group,
    choice_label,
    choice_meaning,
    option_title,
    preset_summary,
    preset_title,
)
from president_gui.ui import commands, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.core.navigator import Navigator, Question
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.buttons import Button, surface
from president_gui.ui.widgets.choices import SWITCH_WIDTH, segmented, segmented_width, switch
from president_gui.ui.widgets.dialog import Dialog
from president_gui.ui.widgets.page import form_row, form_row_height, page, section
from president_gui.ui.widgets.scroll import BAR_ROOM, Scroll
from president_gui.ui.widgets.text_field import TextField

_CHOICES = {option.name: [choice.value for choice in option.choices] for option in OPTIONS}
_PRESETS_WIDTH, _CHOICES_WIDTH = 490, 290  # the second at least
_HEADING_ROW, _FOLD_ROW, _OWN_PRESET_ROW = 50, 54, 56
_NAME_LIMIT = 24


class _Row(NamedTuple):
    height: float
    draw: Callable[[Box], object]


def _draw_rows(c: Canvas, scroll: Scroll, name: str, box: Box, rows: list[_Row]) -> None:
    with scroll.area(c, name, box, sum(row.height for row in rows)) as rest:
        for row in rows:
            place, rest = rest.cut_top(row.height)
            row.draw(place)


class HouseRulesScreen(Screen):
    def __init__(
        self, services: Services, go: Navigator, rules: Rules, choose: Callable[[Rules], object]
    ) -> None:
        super().__init__(services, go)
        self._rules = rules  # an option that stops applying keeps its value here, in case it comes back
        self._choose = choose
        self._unfolded = self._in_use()
        self._options = Scroll("options")
        self._presets = Scroll("presets")

    def _in_use(self) -> set[Group]:
        """The groups in which a rare option is on. These cannot be folded."""
        on = house_values(simplified(self._rules))
        return {group for group in GROUPS if on.keys() & RARE & set(group.options)}

    def _use_preset(self, rules: Rules) -> None:
        self._rules = rules
        self._unfolded = self._in_use()
        self._choose(rules)

    def _set(self, name: str, value: Value) -> None:
        self._rules = rules_from(house_values(self._rules) | {name: value})
        self._unfolded |= self._in_use()
        self._choose(simplified(self._rules))

    def _fold(self, group: Group, button: Box) -> None:
        self._unfolded ^= {group}
        if group in self._unfolded:
            self._options.bring_up(button)

    def _delete(self, name: str, rules: Rules) -> None:
        kept = tuple(preset for preset in self.services.settings.presets if preset != (name, rules))
        delete = partial(self.services.store.update, presets=kept)
        text = say(
            "The preset “{name}” will be removed. Matches that use its rules are not affected.", name=name
        )
        self.go.ask(Question(say("Delete this preset?"), text, say("Delete"), delete, danger=True))

    def draw(self, c: Canvas) -> None:
        c.felt()
        rules, known = simplified(self._rules), (*PRESETS.items(), *self.services.settings.presets)
        unnamed = all(simplified(preset) != rules for _, preset in known)
        naming = partial(self.go.save_preset, rules) if unnamed else None
        actions = [
            Button("save-preset", say("Save as a preset"), naming, "quiet", "plus"),
            Button("done", say("Done"), self.back, "primary", command=commands.CONFIRM),
        ]
        subtitle = say("Start from a preset, and change what you like")
        body = page(c, say("House rules"), self.back, subtitle, actions, theme.PAGE_WIDTH)
        presets, options = body.cut_left(_PRESETS_WIDTH, theme.GUTTER)
        self._draw_presets(c, presets)
        c.panel(options, radius=theme.PANEL_RADIUS)
        box = options.inset(theme.PADDING, 8)
        rows = [row for group in GROUPS for row in self._group_rows(c, group, box.w)]
        _draw_rows(c, self._options, say("Options"), box._replace(w=box.w + BAR_ROOM), rows)

    def _group_rows(self, c: Canvas, group: Group, width: float) -> list[_Row]:
        def heading(box: Box) -> None:
            c.text(group.title(), box.x, box.cy, theme.NAME, theme.GOLD, width=box.w)

        shown = [name for name in group.options if applies(name, self._rules)]
        usual = [self._option_row(c, name, width) for name in shown if name not in RARE]
        rare = [self._option_row(c, name, width) for name in shown if name in RARE]
        rows = [_Row(_HEADING_ROW, heading), *usual]
        if rare:
            rows.append(_Row(_FOLD_ROW, partial(self._draw_fold, c, group, len(rare))))
        return rows + rare if group in self._unfolded else rows

    def _draw_fold(self, c: Canvas, group: Group, count: int, box: Box) -> None:
        c.line(box.x, box.y, box.w)
        if group in self._in_use():
            c.text(say("Rarer options"), box.x, box.cy + 4, theme.STRONG, theme.MUTED, width=box.w)
            return
        if group in self._unfolded:
            label, icon = say("Hide the rarer options"), "minus"
        else:
            label, icon = say_count("{count} rarer option", "{count} rarer options", count), "plus"
        button = Button(f"more:{group.options[0]}", label, partial(self._fold, group, box), "quiet", icon)
        button.draw(c, box.inset(0, 8).cut_left(button.width(c))[0])

    def _option_row(self, c: Canvas, name: str, width: float) -> _Row:
        value, title, choose = getattr(self._rules, name), option_title(name), partial(self._set, name)
        choices = [(choice, choice_label(name, choice)) for choice in _CHOICES[name]]
        flag = isinstance(value, bool)
        control = SWITCH_WIDTH if flag else min(width * 0.62, segmented_width(c, choices, _CHOICES_WIDTH))

        def draw(box: Box) -> None:
            c.line(box.x, box.y, box.w)
            place = form_row(c, box.inset(0, 2), title, choice_meaning(name, flag or value), control)
            if flag:
                switch(c, name, title, place, value, choose)
            else:
                segmented(c, name, title, place, choices, value, choose)

        # As tall as its longest meaning, so that nothing moves when the choice changes.
        meanings = [choice_meaning(name, choice) for choice in ([True] if flag else _CHOICES[name])]
        return _Row(max(form_row_height(c, width, meaning, control) for meaning in meanings) + 16, draw)

    def _draw_presets(self, c: Canvas, panel: Box) -> None:
        heading = say("Presets")
        box = section(c, panel, heading)
        rows = [
            _Row(_OWN_PRESET_ROW, partial(self._draw_own_preset, c, index, *preset))
            for index, preset in enumerate(self.services.settings.presets)
        ]
        for key, rules in PRESETS.items():
            summary = preset_summary(key)
            draw = partial(self._draw_preset, c, f"preset:{key}", preset_title(key), summary, rules)
            rows.append(_Row(46 + c.paragraph_height(summary, box.w - 32, theme.CAPTION), draw))
        _draw_rows(c, self._presets, heading, box._replace(w=box.w + BAR_ROOM), rows)

    def _draw_own_preset(self, c: Canvas, index: int, name: str, rules: Rules, row: Box) -> None:
        remove, row = row.cut_right(44, 8)
        self._draw_preset(c, f"own-preset:{index}", name, "", rules, row)
        label, delete = say("Delete the preset “{name}”", name=name), partial(self._delete, name, rules)
        Button(f"delete:{index}", label, delete, "quiet", "close", icon_only=True).draw(c, remove.inset(0, 3))

    def _draw_preset(self, c: Canvas, id: str, name: str, summary: str, rules: Rules, row: Box) -> None:
        row, chosen = row.inset(0, 3), simplified(rules) == simplified(self._rules)
        state = c.control(Control(id, "choice", name, row, partial(self._use_preset, rules), value=chosen))
        fill = theme.HOVER if state.hovered or chosen else theme.RAISED
        surface(c, row, state, fill, theme.GOLD if chosen else theme.LINE)
        top, rest = row.inset(16, 6).cut_top(26 if summary else row.h - 12)
        c.text(name, top.x, top.cy, theme.BUTTON, width=top.w - 28)
        c.paragraph(summary, rest, theme.CAPTION, theme.MUTED)
        if chosen:
            c.icon("check", top.right - 8, top.cy, 20, theme.GOLD)


class SavePresetDialog(Dialog):
    def __init__(self, services: Services, go: Navigator, rules: Rules) -> None:
        super().__init__(services, go)
        self._rules = rules
        self._name = TextField("preset-name", "", _NAME_LIMIT, services.toast)
        self.focus = self._name.id

    def click(self, button: int) -> None:
        """A click beside the field must not throw the name away."""

    def _save(self) -> None:
        self.services.store.update(
            presets=(*self.services.settings.presets, (self._name.text.strip(), self._rules))
        )
        self.go.back()

    def draw(self, c: Canvas) -> None:
        name = self._name.text.strip().casefold()
        known = (*PRESETS, *map(preset_title, PRESETS), *dict(self.services.settings.presets))
        taken = name in map(str.casefold, known)
        buttons = [
            Button("cancel", say("Cancel"), self.back),
            Button(
                "save",
                say("Save"),
                self._save if name and not taken else None,
                "primary",
                command=commands.CONFIRM,
            ),
        ]
        field, note = self.frame(c, 440, 82, say("Name these rules"), buttons).cut_top(48, 8)
        self._name.draw(c, say("Preset name"), field)
        advice = say("A preset already has that name.") if taken else say("For example, “Friday night”.")
        c.text(advice, note.x, note.cy, colour=theme.WARNING if taken else theme.MUTED, width=note.w)
