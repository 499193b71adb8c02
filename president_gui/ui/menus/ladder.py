"""The ladder of named tables, and the rating that suggests one of them."""

from functools import partial

from president_gui.record.names import UNNAMED_ALONE, shown_name
from president_gui.session import ladder
from president_gui.session.ladder import LADDER, Rung
from president_gui.session.reports import ReportLoader
from president_gui.storage.ratings import RatingHistory
from president_gui.text import say
from president_gui.text.formats import percent
from president_gui.ui import commands, theme
from president_gui.ui.core import keyboard
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.buttons import keycap, keycap_width, surface
from president_gui.ui.widgets.captions import bots_text
from president_gui.ui.widgets.coaching import draw_rank
from president_gui.ui.widgets.page import page
from president_gui.ui.widgets.portraits import avatar

_SIDE, _TALLEST_RUNG, _FACE = 380, 104, 60


class LadderScreen(Screen):
    def __init__(self, services: Services, go: Navigator, name: str, rated: RatingHistory | None) -> None:
        """`rated` is shown until the library has been read."""
        super().__init__(services, go)
        self._name, self._first = name, rated
        self._loader = ReportLoader(services.workers, services.library)
        self._loader.follow_rating(name)

    def closed(self) -> None:
        self._loader.stop()

    def update(self, dt: float) -> bool:
        return self._loader.update()

    def _sit_at(self, rung: Rung) -> None:
        self.go.play(ladder.match_at(rung, self._name, self.services.settings.setup))

    def draw(self, c: Canvas) -> None:
        c.felt()
        rated = self._loader.rating if self._loader.has_ratings else self._first
        rating = rated.value if rated else None
        body = page(
            c, say("The ladder"), self.back, say("Every table is open to you"), widest=theme.PAGE_WIDTH
        )
        body = body.cut_top(min(body.h, len(LADDER) * _TALLEST_RUNG))[0]
        side, rungs = body.cut_left(_SIDE, theme.GUTTER)
        self._draw_side(c, side, rated)
        for rung, row in zip(reversed(LADDER), rungs.rows(len(LADDER), 8), strict=True):
            self._draw_rung(c, row, rung, rating)

    def _draw_side(self, c: Canvas, panel: Box, rated: RatingHistory | None) -> None:
        name = shown_name(self._name)
        heading = say("Your rating") if self._name == UNNAMED_ALONE else say("Rating of {name}", name=name)
        c.panel(panel, radius=theme.PANEL_RADIUS)
        top, box = panel.inset(theme.PADDING).cut_top(150, theme.GUTTER)
        draw_rank(c, top, heading, rated)
        method = say(
            "The coach weighs each choice that you make, so good cards do not raise your rating and bad "
            "ones do not lower it. It counts at any table, except in deals with a hint or an undo."
        )
        c.paragraph(self._loader.problem or method, box, colour=theme.MUTED)

    def _draw_rung(self, c: Canvas, box: Box, rung: Rung, rating: int | None) -> None:
        next_up, bots = rung == ladder.suggested(rating), bots_text(rung.bots)
        command = commands.CONFIRM if next_up else None
        state = c.control(
            Control(
                f"rung:{rung.id}", "button", str(rung.name), box, partial(self._sit_at, rung), command, bots
            )
        )
        fill = theme.HOVER if state.hovered else theme.GOLD_WASH if next_up else theme.PANEL
        surface(c, box, state, fill, theme.GOLD if next_up else theme.LINE, 14)
        faces, box = box.inset(18, 0).cut_left(3 * _FACE + 12, 18)
        names = [shown_name(self._name), *(seat.name for seat in rung.bots)]
        for seat, cell in enumerate(faces.columns(len(rung.bots)), 1):
            avatar(c, names, seat, cell.cx, cell.cy, _FACE)
        action, box = box.cut_right(max(84, c.measure(say("Next up"), theme.STRONG)), 18)
        figures, title = box.cut_right(box.w * 0.44, theme.GAP)
        c.text(str(rung.name), title.x, box.cy - 14, theme.HEADING, width=title.w)
        end = c.text(bots, title.x, box.cy + 17, theme.DETAIL, theme.MUTED, width=title.w).right
        strength = say("Rated {rating}", rating=rung.strength)
        c.text(strength, figures.right, box.cy - 14 * (rating is not None), theme.BUTTON, align="right")
        if rating is not None:
            share, room = percent(rung.share_ahead(rating)), figures.right - end - theme.GUTTER
            odds = say("You are ahead {percentage} of the time", percentage=share)
            if not c.fits(odds, theme.DETAIL, room):
                odds = say("Ahead {percentage} of the time", percentage=share)
            c.text(odds, figures.right, box.cy + 17, theme.DETAIL, theme.MUTED, "right", room)
        if next_up:
            c.text(say("Next up"), action.cx, box.cy - 14, theme.STRONG, theme.GOLD, "centre")
            cap = keyboard.cap(commands.CONFIRM.keys[0])
            if state.focused or self.focus is None:
                keycap(c, cap, action.cx - keycap_width(c, cap) / 2, box.cy + 17, theme.GOLD)
        else:
            c.icon("play", action.cx, box.cy, theme.ICON, theme.GOLD)
