"""Winning the palace: the player is crowned, and all nine rivals have come."""

from president_gui.record.campaign import PLAYER, RIVALS, ROAD
from president_gui.record.match import Match
from president_gui.text import say, say_as
from president_gui.ui import cast, commands, theme
from president_gui.ui.animation.timing import ease_out
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box, clamp
from president_gui.ui.widgets import decorations
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.portraits import crown_point, draw_crown, draw_rays, portrait
from president_gui.ui.widgets.road import draw_building

_ARRIVAL = 0.16  # seconds between one rival and the next


class EndingScreen(Screen):
    def __init__(self, services: Services, go: Navigator, match: Match) -> None:
        super().__init__(services, go)
        self._match = match
        self._lively = not services.settings.reduced_motion and services.speed != "instant"
        services.play_sound("win")

    def update(self, dt: float) -> bool:
        return self._lively and self.age - dt < decorations.SECONDS

    def back(self) -> None:
        self.go.road(ROAD[-1])

    def draw(self, c: Canvas) -> None:
        c.use_felt(ROAD[-1].id)
        c.felt()
        now, stage = self.age if self._lively else decorations.SECONDS, c.box.at_most(1400, 900).inset(24)
        footer, box = stage.cut_bottom(54, 10)
        heading, scene, guests, words = box.rows_for([70, 320, 110, 116])
        c.text(
            say("The palace is yours!"), heading.cx, heading.cy, theme.BANNER, align="centre", width=heading.w
        )
        draw_building(c, ROAD[-1], scene.cx, scene.bottom, scene.h / 0.75)
        decorations.draw_confetti(c, scene, scene.h / 0.75, now)
        faces, side = cast.portraits(self._match.shown_names, c.settings.portraits), min(150, guests.h + 36)
        middle = Box.around(guests.cx, guests.bottom - side / 2, side, side)
        for index, name in enumerate(reversed(RIVALS)):
            x = middle.cx + (-1) ** (index + 1) * (side / 2 + 76 + 100 * (index // 2))
            share = ease_out(clamp((now - index * _ARRIVAL) / 0.4, 0, 1))
            with c.faded(share):
                portrait(c, name.lower(), x, guests.bottom - 46 + 30 * (1 - share), 88)
        draw_rays(c, middle.cx, middle.cy, side)
        portrait(c, faces[PLAYER], middle.cx, middle.cy, side, theme.GOLD)
        draw_crown(c, crown_point(middle.cx, middle.cy, side), side)
        text = say(
            "You began at a kitchen table, and now all nine rivals have come to see you crowned. "
            "On the way you have learnt the Japanese game, with all its jokers, runs and revolutions."
        )
        c.fitted(text, words.cut_top(30)[1].at_most(1100, words.h), theme.LEAD, align="centre")
        button = Button(
            "continue", say_as("go on", "Continue"), self.back, "primary", command=commands.CONFIRM
        )
        button.draw(c, footer.at_most(max(260, button.width(c)), footer.h))
