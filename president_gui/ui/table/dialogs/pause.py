"""The pause menu."""

import pygame

from president_gui.engine.view import View
from president_gui.ui import theme
from president_gui.ui.app import App
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.menus.keys import KeysDialog
from president_gui.ui.menus.settings import SPEED_CHOICES, SettingsScreen
from president_gui.ui.table.shortcuts import show_rules
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.choices import segmented
from president_gui.ui.widgets.dialog import Dialog
from president_gui.ui.widgets.page import form_row


class PauseDialog(Dialog):
    def __init__(self, app: App, shown: View, footnote: str) -> None:
        super().__init__(app)
        self._shown, self._footnote = shown, footnote

    def draw(self, c: Canvas) -> None:
        app = self.app
        buttons = [
            Button("Rules", lambda: show_rules(app, self._shown), icon="rules"),
            Button("Keys", lambda: app.push(KeysDialog(app)), icon="log"),
            Button("Settings", lambda: app.push(SettingsScreen(app)), icon="settings"),
            Button("Main menu", app.go_home, icon="left"),
            Button("Quit", app.quit, icon="close"),
        ]
        footnote, box = self.frame(c, 400, 470, "Paused", []).cut_bottom(54, 12)
        resume, speed, *rows = box.rows(len(buttons) + 2, 10)
        Button("Resume", app.pop, "primary", "play", pygame.K_RETURN).draw(c, resume)
        segmented(c, "Speed", form_row(c, speed, "Speed", "", 324), SPEED_CHOICES, app.speed, app.set_speed)
        for button, row in zip(buttons, rows, strict=True):
            button.draw(c, row)
        c.fitted(self._footnote, footnote, colour=theme.MUTED, align="centre")
