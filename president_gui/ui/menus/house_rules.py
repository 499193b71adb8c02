"""Choosing house rules: presets first, then each option."""

from collections.abc import Callable
from functools import partial

from president_gui.engine.rules import Option, Rules, Value, house_values, rules_from
from president_gui.text import say
from president_gui.text.rules import choice_label, choice_meaning, option_title, preset_title
from president_gui.ui import commands, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.core.navigator import Navigator, Question
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.offered_rules import TEMPORARY_OFFERED_RULES
from president_gui.ui.widgets.buttons import Button, surface
from president_gui.ui.widgets.choices import SWITCH_WIDTH, segmented, segmented_width, switch
from president_gui.ui.widgets.dialog import Dialog
from president_gui.ui.widgets.page import form_row, page, section
from president_gui.ui.widgets.scroll import BAR_ROOM, Scroll
from president_gui.ui.widgets.text_field import TextField

OPTIONS, PRESETS = TEMPORARY_OFFERED_RULES
_OPTION_ROW, _PRESET_ROW = 74, 56
_CHOICES_WIDTH = 290  # at least
_NAME_LIMIT = 24


def _choices(option: Option) -> list[tuple[Value, str]]:
    return [(choice.value, choice_label(option.name, choice.value)) for choice in option.choices]


def _control_width(c: Canvas, option: Option) -> float:
    if isinstance(option.choices[0].value, bool):
        return SWITCH_WIDTH
    return segmented_width(c, _choices(option), _CHOICES_WIDTH)


def _row_height(c: Canvas, option: Option, width: float) -> float:
    """Enough for any of its meanings, so that choosing one moves nothing."""
    room = width - _control_width(c, option) - theme.GUTTER
    meanings = (choice_meaning(option.name, choice.value) for choice in option.choices)
    return max(_OPTION_ROW, *(c.paragraph_height(text, room, theme.CAPTION) + 31 for text in meanings))


class HouseRulesScreen(Screen):
    def __init__(
        self, services: Services, go: Navigator, rules: Rules, choose: Callable[[Rules], object]
    ) -> None:
        super().__init__(services, go)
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
            self.services.store.update(
                presets=tuple(preset for preset in self.services.settings.presets if preset[0] != name)
            )

        text = say(
            "The preset “{name}” will be removed. Matches that use its rules are not affected.", name=name
        )
        self.go.ask(Question(say("Delete this preset?"), text, say("Delete"), delete, danger=True))

    def draw(self, c: Canvas) -> None:
        c.felt()
        done = Button("done", say("Done"), self.back, "primary", command=commands.CONFIRM)
        subtitle = say("Start from a preset, and change what you like")
        body = page(c, say("House rules"), self.back, subtitle, [done], theme.PAGE_WIDTH)
        presets, options = body.cut_left(320, theme.GUTTER)
        self._draw_presets(c, presets)
        heading = say("Options")
        box = section(c, options, heading)
        height = max(_row_height(c, option, box.w - BAR_ROOM) for option in OPTIONS)
        with self._options.area(c, heading, box, len(OPTIONS) * height) as content:
            for option, row in zip(OPTIONS, content.rows(len(OPTIONS)), strict=True):
                c.line(row.x, row.y, row.w)
                self._draw_option(c, row.inset(0, 2), option)

    def _draw_option(self, c: Canvas, row: Box, option: Option) -> None:
        name, value = option.name, option.chosen(self._rules).value
        title, choose = option_title(name), partial(self._set, option)
        if isinstance(value, bool):
            place = form_row(c, row, title, choice_meaning(name, True), SWITCH_WIDTH)
            switch(c, name, title, place, value, choose)
        else:
            place = form_row(c, row, title, choice_meaning(name, value), _control_width(c, option))
            segmented(c, name, title, place, _choices(option), value, choose)

    def _draw_presets(self, c: Canvas, panel: Box) -> None:
        heading = say("Presets")
        save, box = section(c, panel, heading).cut_bottom(theme.CONTROL_HEIGHT, 14)
        presets = [*PRESETS.items(), *self.services.settings.presets]
        box = box._replace(w=box.w + BAR_ROOM)
        with self._presets.area(c, heading, box, len(presets) * _PRESET_ROW) as content:
            rows = [row.inset(0, 4) for row in content.rows(len(presets))]
            for index, ((key, rules), row) in enumerate(zip(presets, rows, strict=True)):
                if index < len(PRESETS):
                    self._draw_preset(c, row, key, preset_title(key), rules)
                    continue
                remove, row = row.cut_right(44, 8)
                self._draw_preset(c, row, key, key, rules)
                label, delete = say("Delete the preset “{name}”", name=key), partial(self._delete, key)
                Button(f"delete:{key}", label, delete, "quiet", "close", icon_only=True).draw(c, remove)
        unnamed = all(rules != self._rules for _, rules in presets)
        naming = partial(self.go.save_preset, self._rules) if unnamed else None
        Button("save-preset", say("Save as a preset"), naming, icon="plus").draw(c, save)

    def _draw_preset(self, c: Canvas, row: Box, key: str, name: str, rules: Rules) -> None:
        chosen = rules == self._rules
        state = c.control(
            Control(f"preset:{key}", "choice", name, row, partial(self._use, rules), value=chosen)
        )
        fill = theme.HOVER if state.hovered or chosen else theme.RAISED
        surface(c, row, state, fill, theme.GOLD if chosen else theme.LINE)
        c.text(name, row.x + 16, row.cy, theme.BUTTON, width=row.w - 56)
        if chosen:
            c.icon("check", row.right - 24, row.cy, 20, theme.GOLD)


class SavePresetDialog(Dialog):
    def __init__(self, services: Services, go: Navigator, rules: Rules) -> None:
        super().__init__(services, go)
        self._rules = rules
        self._name = TextField("preset-name", "", _NAME_LIMIT, services.toast)
        self.focus = self._name.id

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
