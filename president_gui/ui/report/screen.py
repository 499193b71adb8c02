"""The end of a match: the podium, and beside it one person's report."""

from functools import partial

from president_gui.coach.report import Moment, people, sittings
from president_gui.record.match import Match, identities, shown_names
from president_gui.session import lineup
from president_gui.session.reports import ReportLoader
from president_gui.text import say, say_count
from president_gui.text.goals import goal_text
from president_gui.text.places import shown_titles
from president_gui.ui import commands, theme
from president_gui.ui.commands import Run
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box, clamp, mix
from president_gui.ui.report import panels
from president_gui.ui.report.panels import Chart
from president_gui.ui.report.podium import Podium
from president_gui.ui.widgets import decorations
from president_gui.ui.widgets.buttons import Button, button_row
from president_gui.ui.widgets.captions import details, match_number
from president_gui.ui.widgets.portraits import avatar

_COLUMN, _HABIT, _FOOTER, _CHOICE = 672, 60, 54, 36

_PARTS = 20  # at most


class ReportScreen(Screen):
    key_lists = commands.AFTER_A_MATCH

    def __init__(
        self, services: Services, go: Navigator, match: Match, play_on: Run, after_back: Run | None
    ) -> None:
        super().__init__(services, go)
        self._match, self._play_on, self._after_back = match, play_on, after_back
        self._people = people(match)
        self._loader = ReportLoader(services.workers, services.library)
        self._celebrates = match.winner in match.humans
        self._lively = not services.settings.reduced_motion and services.speed != "instant"
        # The picture is slow to draw at first, so it arrives a part each frame, while the page fades in.
        self._parts_shown = _PARTS if services.speed == "instant" else 0
        self._player: int | None = None
        self._chart = Chart(self._review_deal)
        seated = identities(match.seats)
        ranked = [seated[seat] for seat in match.standings if seated[seat] in self._people]
        if self._people:
            self._choose((ranked or list(self._people))[0])

    def _choose(self, player: int) -> None:
        self._player, self._chart = player, Chart(self._review_deal)
        self._loader.follow_match(self._match, player)

    def back(self) -> None:
        self.go.back()
        if self._after_back:
            self._after_back()

    def closed(self) -> None:
        self._loader.stop()

    def update(self, dt: float) -> bool:
        arriving, self._parts_shown = self._parts_shown < _PARTS, min(_PARTS, self._parts_shown + (dt > 0))
        falling = self._celebrates and self._lively and self.age - dt < decorations.SECONDS
        return self._loader.update() or arriving or falling

    def _review_deal(self, deal: int, seat: int) -> None:
        self.go.review(self._match, deal, seat)

    def _review_move(self, moment: Moment) -> None:
        self.go.review(self._match, moment.deal, moment.seat, moment.move.number)

    def _rematch(self) -> None:
        self.go.play(lineup.rematch(self._match))

    def draw(self, c: Canvas) -> None:
        stage = c.box.at_most(1600, 900)
        roomy = clamp(min((stage.h - 750) / 150, (stage.w - 1280) / 320), 0, 1)
        footer, body = stage.inset(mix(22, 48, roomy), mix(18, 46, roomy)).cut_bottom(
            _FOOTER, mix(14, 26, roomy)
        )
        column, left = body.cut_right(_COLUMN, mix(18, 44, roomy))
        if self._player is None:
            left = body.at_most(1250, body.h)
        heading, room = left.cut_top(mix(92, 112, roomy))
        podium = Podium(self._match, room)
        c.felt(light_x=round(podium.light[0] / c.box.w, 2))
        parts: list[Run] = [
            partial(podium.draw_beams, c),
            partial(self._draw_confetti, c, podium, room),
            *podium.parts(c),
            *([] if self._player is None else self._report_parts(c, column, self._player, roomy)),
        ]
        for draw in parts[: self._parts_shown]:
            draw()
        c.speak(podium.words, room, news=True)
        self._draw_heading(c, heading)
        self._draw_buttons(c, footer)

    def _draw_confetti(self, c: Canvas, podium: Podium, room: Box) -> None:
        if self._celebrates:
            with c.clipped(room):
                decorations.draw_confetti(c, *podium.sky, self.age if self._lively else decorations.SECONDS)

    def _draw_heading(self, c: Canvas, box: Box) -> None:
        match = self._match
        winner, second = match.standings[:2]
        if match.humans == (winner,) and match.credited_names == match.shown_names:
            heading = say("You win the match")
        else:
            heading = say("{name} wins the match", name=match.credited_names[winner])
        title, detail = box.cut_top(box.h - 42)
        style = theme.BANNER if c.fits(heading, theme.BANNER, box.w) else theme.TITLE
        c.text(heading, box.cx, title.cy, style, align="centre", width=box.w)
        if match.departed and match.departed[0][1] > match.points[winner]:
            leader = shown_names([match.departed[0][0]])[0]
            text = say("{name} had more points, but gave up the match by leaving.", name=leader)
        elif match.points[winner] == match.points[second]:
            text = say("The points are level, so the better place in the last deal wins.")
        else:
            text = self._summary(winner)
        c.fitted(text, detail, theme.PROSE, theme.TEXT, "centre")

    def _summary(self, winner: int) -> str:
        match = self._match
        if len(match.deals) == 1:
            return details(goal_text(match.goal), match_number(match.shown_seed))
        crowns = sum(deal.finishers[0] == identities(match.seats)[winner] for deal in match.deals)
        title = shown_titles(match.titles).president
        return details(
            goal_text(match.goal),
            say_count("{count} deal", "{count} deals", len(match.deals))
            if match.goal.kind == "target"
            else "",
            say_count("{title} once", "{title} {count} times", crowns, title=title) if crowns else "",
        )

    def _report_parts(self, c: Canvas, box: Box, player: int, roomy: float) -> list[Run]:
        loader, gap = self._loader, mix(10, 14, roomy)
        rating, box = box.cut_top(mix(138, 150, roomy), gap)
        habit, box = box.cut_bottom(_HABIT, gap)
        turn, chart = box.cut_bottom(mix(160, 170, roomy), gap)
        return [
            partial(self._draw_rating, c, rating, player),
            partial(self._chart.draw, c, chart, loader.report, loader.problem),
            partial(panels.draw_turning_point, c, turn, loader.report, self._review_move),
            partial(panels.draw_habit, c, habit, loader.report, self._review_move),
        ]

    def _draw_rating(self, c: Canvas, rating: Box, player: int) -> None:
        loader = self._loader
        if len(self._people) == 1:
            _, room = panels.open_panel(c, rating, say("Your rating"))
        else:
            free = 1 - (_CHOICE * len(self._people) + theme.GUTTER) / (rating.w - 2 * theme.PADDING)
            top, room = panels.open_panel(c, rating, say("Rating of {name}", name=self._people[player]), free)
            self._draw_people(c, top)
        reading = not loader.problem and (not loader.has_ratings or loader.rating is not None)
        panels.draw_rating_history(c, room, loader.rating, reading)

    def _draw_people(self, c: Canvas, box: Box) -> None:
        seated = identities(self._match.seats)
        left = [who for who in self._people if who not in seated]
        names = [*self._match.credited_names, *map(self._people.__getitem__, left)]
        cells = box.cut_right(min(box.w, 1.2 * _CHOICE * len(self._people)))[0].columns(len(self._people))
        for (who, name), cell in zip(self._people.items(), cells, strict=True):
            face, chosen = Box.around(cell.cx, cell.cy, _CHOICE, _CHOICE), who == self._player
            label, choose = say("Report for {name}", name=name), partial(self._choose, who)
            state = c.control(
                Control(f"person:{who}", "choice", label, face, choose, value=chosen, tooltip=True)
            )
            with c.faded(1 if chosen or state.hovered else 0.7):
                avatar(c, names, (*seated, *left).index(who), face.cx, face.cy, _CHOICE - 4)
            if chosen:
                c.panel(face.inset(-1), None, theme.GOLD, _CHOICE, 3)
            if state.focused:
                c.focus_ring(face, _CHOICE)

    def _draw_buttons(self, c: Canvas, box: Box) -> None:
        go, match, last = self.go, self._match, len(self._match.deals) - 1
        looks = [Button("replay", say("Replay"), partial(go.replay, match, last), "quiet", "play")]
        if self._player is not None:
            review = partial(self._review_deal, *sittings(match, self._player)[-1])
            key = None if self._loader.report.turning_point else commands.REVIEW
            looks.insert(0, Button("review", say("Review"), review, "quiet", "chart", key, show_key=False))
        if match.deals[last].people:
            again = partial(go.play_again, match, last)
            looks.append(Button("play-again", say("Play the last deal again"), again, "quiet", "undo"))
        onward = [
            Button("main-menu", say("Main menu"), go.home, "quiet"),
            Button.of(commands.SCORES, partial(go.scores, match), "quiet"),
            Button.of(commands.PLAY_ON, self._play_on),
            Button("rematch", say("Rematch"), self._rematch, "primary", command=commands.CONFIRM),
        ]
        wanted = [sum(button.width(c) + theme.GAP for button in row) - theme.GAP for row in (looks, onward)]
        if wanted[0] + theme.GUTTER + max(_COLUMN, wanted[1]) > box.w:
            button_row(c, box, looks + onward, 8)
            return
        button_row(c, box.cut_left(wanted[0])[0], looks)
        x, spare = box.right - max(_COLUMN, wanted[1]), max(0, _COLUMN - wanted[1]) / len(onward)
        for button in onward:
            button.draw(c, place := Box(x, box.y, button.width(c) + spare, box.h))
            x = place.right + theme.GAP
