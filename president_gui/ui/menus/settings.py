"""Settings. Each applies at once and is remembered."""

from functools import partial

from president_gui.engine.notation import parse_cards
from president_gui.storage.settings import BACKS, FELTS, SPEEDS
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.screen import Screen
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.choices import segmented, slider, switch
from president_gui.ui.widgets.page import form_row, page, section

SPEED_CHOICES = [(speed, speed.title()) for speed in SPEEDS]
_SAMPLE = (None, *parse_cards("7C TD QH AS"))


class SettingsScreen(Screen):
    def _set(self, name: str, value: object) -> None:
        self.app.store.update(**{name: value})

    def _set_volume(self, volume: int) -> None:
        if volume != self.app.settings.volume:
            self.app.store.update(volume=volume, muted=False)
            self.app.sounds.play("place")

    def _switch(self, c: Canvas, row: Box, name: str, label: str, explanation: str) -> None:
        place = form_row(c, row, label, explanation, 110)
        switch(c, label, place, getattr(self.app.settings, name), partial(self._set, name))

    @staticmethod
    def _rows(c: Canvas, box: Box, count: int) -> list[Box]:
        rows = box.rows(count)
        for row in rows:
            c.line(row.x, row.y, row.w)
        return [row.inset(0, 3) for row in rows]

    def draw(self, c: Canvas) -> None:
        c.felt()
        app, settings = self.app, self.app.settings
        body = page(c, "Settings", self.back, "Changes apply at once", widest=1360)
        play, look = body._replace(h=min(body.h, 720)).columns(2, theme.GUTTER)

        speed, auto_pass, tracker, sound, volume, fullscreen = self._rows(
            c, section(c, play, "Play and sound"), 6
        )
        segmented(c, "Speed", form_row(c, speed, "Speed", "", 380), SPEED_CHOICES, app.speed, app.set_speed)
        explanation = "Passes for you when you can't play. With friends, it never gives your hand away."
        self._switch(c, auto_pass, "auto_pass", "Auto-pass", explanation)
        self._switch(
            c, tracker, "tracker", "Card tracker", "Shows how many of each rank you have not seen yet."
        )
        switch(
            c,
            "Sound",
            form_row(c, sound, "Sound", "", 110),
            not settings.muted,
            lambda on: self._set("muted", not on),
        )
        place = form_row(c, volume, "Volume", f"{settings.volume}%", 380)
        slider(c, "Volume", place, settings.volume, 100, self._set_volume, 5)
        place = form_row(c, fullscreen, "Full screen", "F11 does this from any screen.", 110)
        switch(c, "Full screen", place, app.window.fullscreen, lambda on: app.toggle_fullscreen())

        sample, rest = section(c, look, "Cards and table").cut_top(150, 14)
        c.felt(sample)
        for picture, cell in zip(_SAMPLE, sample.at_most(500, 999).columns(len(_SAMPLE)), strict=True):
            c.card(picture, cell.cx, cell.cy, 86)
        felt, back, colours, text, motion = self._rows(c, rest, 5)
        for row, name, label, values in ((felt, "felt", "Felt", FELTS), (back, "back", "Card back", BACKS)):
            choices = [(value, value.title()) for value in values]
            segmented(
                c,
                label,
                form_row(c, row, label, "", 380),
                choices,
                getattr(settings, name),
                partial(self._set, name),
            )
        self._switch(c, colours, "four_colour", "Four-colour deck", "Gives each suit its own colour.")
        self._switch(c, text, "large_text", "Larger text", "")
        self._switch(c, motion, "reduced_motion", "Reduced motion", "Cards fade instead of flying.")
