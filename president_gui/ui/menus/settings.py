"""Settings. Each applies at once and is remembered."""

from collections.abc import Callable, Sequence
from functools import partial

from president_gui.engine.notation import parse_cards
from president_gui.record.campaign import ROAD, WON
from president_gui.session.campaign import read_progress
from president_gui.session.library_query import LibraryQuery
from president_gui.storage.settings import FREE_BACKS, FREE_FELTS
from president_gui.text import language, say, say_as
from president_gui.text.formats import percent
from president_gui.ui import commands, theme
from president_gui.ui.core import keyboard, languages
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.captions import speed_choices
from president_gui.ui.widgets.choices import (
    SWITCH_WIDTH,
    segmented,
    segmented_width,
    slider,
    swatches,
    switch,
)
from president_gui.ui.widgets.page import form_row, form_row_height, page, section

_LANGUAGE_HEIGHT, _TALLEST = 62, 720
_CONTROL_WIDTH = 380  # at least
_LANGUAGES_WIDTH = 760  # at least
_SAMPLE = (None, *parse_cards("7C TD QH AS"))


class SettingsScreen(Screen):
    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        self._campaign = LibraryQuery(services.workers, services.library, read_progress)

    def update(self, dt: float) -> bool:
        return self._campaign.update()

    def _set(self, name: str, value: object) -> None:
        self.services.store.update(**{name: value})

    def _set_volume(self, volume: int) -> None:
        if volume != self.services.settings.volume:
            self.services.store.update(volume=volume, muted=False)
            self.services.play_sound("place")

    def _flag(self, c: Canvas, row: Box, field: str, label: str, explanation: str = "") -> None:
        on = getattr(self.services.settings, field)
        _switch_row(c, row, field.replace("_", "-"), label, explanation, on, partial(self._set, field))

    def draw(self, c: Canvas) -> None:
        c.felt()
        about = Button("about", say("About"), self.go.about, "quiet")
        body = page(c, say("Settings"), self.back, say("Changes apply at once"), [about], theme.PAGE_WIDTH)
        top, rest = body.cut_top(_LANGUAGE_HEIGHT, theme.GUTTER)
        self._draw_language(c, top)
        play, look = rest._replace(h=min(rest.h, _TALLEST)).columns(2, theme.GUTTER)
        self._draw_play(c, section(c, play, say("Play and sound")))
        self._draw_look(c, section(c, look, say("Cards and table")))

    def _draw_language(self, c: Canvas, box: Box) -> None:
        c.panel(box, radius=theme.PANEL_RADIUS)
        label, choices, row = say("Language"), languages.choices(), box.inset(theme.PADDING, 0)
        wanted = self.services.language and language.code_for(self.services.language)
        right = c.text(label, row.x, row.cy, theme.NAME).right
        width = min(segmented_width(c, choices, _LANGUAGES_WIDTH), row.right - right - theme.GUTTER)
        place = row.cut_right(width)[0].at_most(width, theme.FIELD_HEIGHT)
        segmented(c, "language", label, place, choices, wanted, self.services.set_language)

    def _draw_play(self, c: Canvas, box: Box) -> None:
        services, settings = self.services, self.services.settings
        passes = say("Passes for you when you can't play. With friends, it never gives your hand away.")
        plays = say("A double click on a card plays the set that it selects.")
        anywhere = say("{key} does this from any screen.", key=keyboard.cap(commands.FULL_SCREEN.keys[0]))
        loudness = percent(settings.volume / 100)
        rows = _rows(c, box, ("", passes, plays, "", "", loudness, anywhere))
        speed, auto_pass, double_click, talk, sound, volume, full_screen = rows
        _choice_row(c, speed, "speed", say("Speed"), speed_choices(), services.speed, services.set_speed)
        self._flag(c, auto_pass, "auto_pass", say("Auto-pass"), passes)
        self._flag(c, double_click, "double_click", say("Double click to play"), plays)
        self._flag(c, talk, "rivals_talk", say("Rivals talk at the table"))
        _switch_row(
            c, sound, "sound", say("Sound"), "", not settings.muted, lambda on: self._set("muted", not on)
        )
        place = form_row(c, volume, say("Volume"), loudness, _CONTROL_WIDTH)
        slider(c, "volume", say("Volume"), place, settings.volume, 100, self._set_volume, 5)
        on, toggle = services.display.fullscreen, services.toggle_fullscreen
        _switch_row(c, full_screen, "full-screen", say("Full screen"), anywhere, on, lambda _: toggle())

    def _draw_look(self, c: Canvas, box: Box) -> None:
        settings = self.services.settings
        spoken = self.services.speech.on  # otherwise there is no speech to wait for
        sample, rest = box.cut_top(min(150, box.h - (390 if spoken else 340)), 14)
        c.felt(sample)
        for picture, cell in zip(_SAMPLE, sample.at_most(500, sample.h).columns(len(_SAMPLE)), strict=True):
            c.card(picture, cell.cx, cell.cy, 86)
        by_suit, fades = say("Gives each suit its own colour."), say("Cards fade instead of flying.")
        felt, back, colours, text, motion, *speech = _rows(
            c, rest, ("", "", by_suit, "", fades, *[""] * spoken)
        )
        progress = self._campaign.value
        won = [venue for venue in ROAD if progress and progress.has(venue, WON)]
        felts = _felts() + [
            (each.id, str(each.reward))
            for each in ROAD
            if not each.back and (each in won or each.id == settings.felt)
        ]
        backs = _backs() + [
            (each.back, str(each.reward))
            for each in ROAD
            if each.back and (each in won or each.back == settings.back)
        ]
        for id, field, label, row, options, looks in (
            ("felt", "felt", say("Felt"), felt, felts, theme.FELTS),
            ("card-back", "back", say("Card back"), back, backs, theme.BACKS),
        ):
            place = form_row(c, row, label, "", max(_CONTROL_WIDTH, 40 * len(options)))
            choices = [(value, name, looks[value][0]) for value, name in options]
            swatches(c, id, label, place, choices, getattr(settings, field), partial(self._set, field))
        self._flag(c, colours, "four_colour", say("Four-colour deck"), by_suit)
        self._flag(c, text, "large_text", say("Larger text"))
        self._flag(c, motion, "reduced_motion", say("Reduced motion"), fades)
        if spoken:
            label, choose = say("Wait for speech"), partial(self._set, "wait_for_speech")
            _choice_row(c, speech[0], "wait-for-speech", label, _waits(), settings.wait_for_speech, choose)


def _waits() -> list[tuple[str, str]]:
    return [("auto", say("Automatic")), ("on", say_as("switch", "On")), ("off", say_as("switch", "Off"))]


def _felts() -> list[tuple[str, str]]:
    names = {
        "green": say_as("felt", "Green"),
        "blue": say_as("felt", "Blue"),
        "wine": say_as("felt", "Wine"),
        "slate": say_as("felt", "Slate"),
    }
    return [(felt, names[felt]) for felt in FREE_FELTS]


def _backs() -> list[tuple[str, str]]:
    names = {
        "ruby": say_as("card back", "Ruby"),
        "navy": say_as("card back", "Navy"),
        "forest": say_as("card back", "Forest"),
        "plum": say_as("card back", "Plum"),
    }
    return [(back, names[back]) for back in FREE_BACKS]


def _rows(c: Canvas, box: Box, explanations: Sequence[str]) -> list[Box]:
    """A row for each, with the room shared out by what its words need."""
    needs = [form_row_height(c, box.w, words, SWITCH_WIDTH) + 6 for words in explanations]
    rows = box.rows_for(needs)
    for row in rows:
        c.line(row.x, row.y, row.w)
    return [row.inset(0, 3) for row in rows]


def _switch_row(
    c: Canvas, row: Box, id: str, label: str, explanation: str, on: bool, choose: Callable[[bool], object]
) -> None:
    switch(c, id, label, form_row(c, row, label, explanation, SWITCH_WIDTH), on, choose)


def _choice_row(
    c: Canvas,
    row: Box,
    id: str,
    label: str,
    choices: Sequence[tuple[str, str]],
    value: str,
    choose: Callable[[str], object],
) -> None:
    place = form_row(c, row, label, "", segmented_width(c, choices, _CONTROL_WIDTH))
    segmented(c, id, label, place, choices, value, choose)
