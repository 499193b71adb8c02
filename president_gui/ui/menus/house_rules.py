"""Choosing house rules: presets first, then each option."""

from collections.abc import Callable
from functools import partial

import pygame

from president_gui.engine.rules import Option, Rules, Value, house_values, rules_from
from president_gui.storage.settings import Settings
from president_gui.text.rules import choice_label, choice_meaning, option_title, preset_title, rules_name
from president_gui.ui import theme
from president_gui.ui.app import App
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.core.screen import Screen
from president_gui.ui.geometry import Box
from president_gui.ui.offered_rules import TEMPORARY_OFFERED_RULES
from president_gui.ui.widgets.buttons import Button, surface
from president_gui.ui.widgets.choices import segmented, switch
from president_gui.ui.widgets.dialog import Dialog, Message
from president_gui.ui.widgets.page import form_row, page, section
from president_gui.ui.widgets.scroll import Scroll
from president_gui.ui.widgets.text_field import TextField

OPTIONS, PRESETS = TEMPORARY_OFFERED_RULES
_OPTION_ROW, _PRESET_ROW = 74, 56


def preset_name(rules: Rules, settings: Settings) -> str:
    """The group's own name for these rules, if they have one."""
    return next((name for name, saved in settings.presets if saved == rules), rules_name(rules))


class HouseRulesScreen(Screen):
    def __init__(self, app: App, rules: Rules, choose: Callable[[Rules], object]) -> None:
        super().__init__(app)
        self._rules = rules
        self._choose = choose
        self._options = Scroll("options")
        self._presets = Scroll("presets")

    def _use(self, rules: Rules) -> None:
        self._rules = rules
        self._choose(rules)

    def _set(self, option: Option, value: Value) -> None:
        self._use(rules_from(house_values(self._rules) | {option.name: value}))

    def _delete(self, name: str) -> None:
        def delete() -> None:
            self.app.store.update(
                presets=tuple(preset for preset in self.app.settings.presets if preset[0] != name)
            )

        text = f"The preset “{name}” will be removed. Matches that use its rules are not affected."
        self.app.push(Message(self.app, "Delete this preset?", text, ("Delete", delete), "danger"))

    def draw(self, c: Canvas) -> None:
        c.felt()
        done = Button("Done", self.back, "primary", key=pygame.K_RETURN)
        body = page(
            c, "House rules", self.back, "Start from a preset, and change what you like", [done], 1360
        )
        presets, options = body.cut_left(320, theme.GUTTER)
        self._draw_presets(c, section(c, presets, "Presets"))
        with self._options.area(c, section(c, options, "Options"), len(OPTIONS) * _OPTION_ROW) as content:
            for option, row in zip(OPTIONS, content.rows(len(OPTIONS)), strict=True):
                chosen = option.chosen(self._rules)
                c.line(row.x, row.y, row.w)
                if isinstance(chosen.value, bool):
                    when_on = choice_meaning(option.name, True)
                    place = form_row(c, row.inset(0, 2), option_title(option.name), when_on, 110)
                    switch(c, option.name, place, chosen.value, partial(self._set, option))
                else:
                    place = form_row(
                        c,
                        row.inset(0, 2),
                        option_title(option.name),
                        choice_meaning(option.name, chosen.value),
                        290,
                    )
                    values = [
                        (choice.value, choice_label(option.name, choice.value)) for choice in option.choices
                    ]
                    segmented(c, option.name, place, values, chosen.value, partial(self._set, option))

    def _draw_presets(self, c: Canvas, box: Box) -> None:
        save, box = box.cut_bottom(46, 14)
        presets = [*PRESETS.items(), *self.app.settings.presets]
        with self._presets.area(c, box._replace(w=box.w + 18), len(presets) * _PRESET_ROW) as content:
            for index, ((name, rules), row) in enumerate(
                zip(presets, content.rows(len(presets)), strict=True)
            ):
                row = row.inset(0, 4)
                remove, own = row.cut_right(44, 8)
                row = row if index < len(PRESETS) else own
                state = c.control(Control(f"preset:{name}", row, partial(self._use, rules)))
                chosen = rules == self._rules
                surface(
                    c,
                    row,
                    state,
                    theme.HOVER if state.hovered or chosen else theme.RAISED,
                    theme.GOLD if chosen else theme.LINE,
                )
                c.text(
                    preset_title(name) if index < len(PRESETS) else name,
                    row.x + 16,
                    row.cy,
                    theme.BUTTON,
                    width=row.w - 56,
                )
                if chosen:
                    c.icon("check", row.right - 24, row.cy, 20, theme.GOLD)
                if index >= len(PRESETS):
                    Button("", partial(self._delete, name), "quiet", "close", id=f"delete:{name}").draw(
                        c, remove
                    )
        unnamed = all(rules != self._rules for _, rules in presets)
        naming = (lambda: self.app.push(SavePresetDialog(self.app, self._rules))) if unnamed else None
        Button("Save as a preset", naming, icon="plus").draw(c, save)


class SavePresetDialog(Dialog):
    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        self._rules = rules
        self._name = TextField("Preset name", "", 24)
        self.focus = self._name.id

    def _save(self) -> None:
        self.app.store.update(presets=(*self.app.settings.presets, (self._name.text.strip(), self._rules)))
        self.app.pop()

    def draw(self, c: Canvas) -> None:
        name = self._name.text.strip().casefold()
        taken = name in {known.casefold() for known in (*PRESETS, *dict(self.app.settings.presets))}
        save = Button("Save", self._save if name and not taken else None, "primary", key=pygame.K_RETURN)
        field, note = self.frame(c, 440, 82, "Name these rules", [Button("Cancel", self.back), save]).cut_top(
            48, 8
        )
        self._name.draw(c, field)
        advice = "A preset already has that name." if taken else "For example, “Friday night”."
        c.text(advice, note.x, note.cy, colour=theme.WARNING if taken else theme.MUTED)
