"""The end of a match: the podium, and beside it one person's rank or stars, and one lesson."""

from functools import partial

from president_gui.coach.report import people, sittings
from president_gui.record.campaign import PASSED, ROAD, WON, Venue, goals_of, stars_of, venue_of
from president_gui.record.match import Match, identities, shown_names
from president_gui.session import lineup
from president_gui.session.reports import ReportLoader
from president_gui.text import say, say_as
from president_gui.text.goals import goal_text
from president_gui.text.places import ordinal
from president_gui.text.report import still_to_count
from president_gui.text.spoken import phrases
from president_gui.ui import commands, theme
from president_gui.ui.commands import Run
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box, clamp, mix
from president_gui.ui.report.podium import Podium
from president_gui.ui.widgets import decorations
from president_gui.ui.widgets.buttons import Button, button_row
from president_gui.ui.widgets.coaching import GRADE_COLOURS, draw_action, draw_evidence, draw_rank
from president_gui.ui.widgets.portraits import avatar
from president_gui.ui.widgets.road import draw_star, star_words

_COLUMN, _FOOTER, _CHOICE = 672, 54, 36


class ReportScreen(Screen):
    key_lists = commands.AFTER_A_MATCH

    def __init__(
        self, services: Services, go: Navigator, match: Match, play_on: Run, after_back: Run | None
    ) -> None:
        super().__init__(services, go)
        self._match, self._play_on, self._after_back = match, play_on, after_back
        self._people = people(match)
        self._loader = ReportLoader(services.workers, services.library)
        self._venue, self._stars = venue_of(match), stars_of(match)
        self._celebrates = match.winner in match.humans
        self._lively = not services.settings.reduced_motion and services.speed != "instant"
        self._player: int | None = None
        seated = identities(match.seats)
        ranked = [seated[seat] for seat in match.standings if seated[seat] in self._people]
        if self._people:
            self._choose((ranked or list(self._people))[0])

    def _choose(self, player: int) -> None:
        self._player = player
        self._loader.follow_match(self._match, player)

    def back(self) -> None:
        self.go.back()
        if self._after_back:
            self._after_back()

    def closed(self) -> None:
        self._loader.stop()

    def update(self, dt: float) -> bool:
        falling = self._celebrates and self._lively and self.age - dt < decorations.SECONDS
        return self._loader.update() or falling

    def _review(self, player: int) -> None:
        if lesson := self._loader.report.lesson:
            self.go.review(self._match, lesson.deal, lesson.seat, lesson.move.number)
        else:
            self.go.review(self._match, *sittings(self._match, player)[-1])

    def draw(self, c: Canvas) -> None:
        stage = c.box.at_most(1600, 900)
        roomy = clamp(min((stage.h - 750) / 150, (stage.w - 1280) / 320), 0, 1)
        gap = mix(12, 18, roomy)
        footer, body = stage.inset(mix(22, 48, roomy), mix(18, 46, roomy)).cut_bottom(_FOOTER, gap)
        column, left = body.cut_right(_COLUMN, mix(18, 44, roomy))
        if self._player is None:
            left = body.at_most(1250, body.h)
        heading, room = left.cut_top(mix(92, 112, roomy))
        if self._venue:
            c.use_felt(self._venue.id)
        podium = Podium(self._match, room)
        c.felt(light_x=round(podium.light[0] / c.box.w, 2))
        podium.draw_beams(c)
        if self._celebrates:
            with c.clipped(room):
                decorations.draw_confetti(c, *podium.sky, self.age if self._lively else decorations.SECONDS)
        podium.draw(c)
        c.speak(podium.words, room, news=True)
        self._draw_heading(c, heading)
        if self._player is not None:
            rank, lesson = column.cut_top(168, gap)
            if self._venue:
                self._draw_stars(c, rank, self._venue)
            else:
                self._draw_rank(c, rank, self._player)
            self._draw_lesson(c, lesson)
        self._draw_buttons(c, footer)

    def _draw_heading(self, c: Canvas, box: Box) -> None:
        match = self._match
        winner, second = match.standings[:2]
        heading, text = say("{name} wins the match", name=match.credited_names[winner]), goal_text(match.goal)
        if len(match.humans) == 1 and match.credited_names == match.shown_names:
            if place := match.standings.index(match.humans[0]):
                heading, text = say("You finished {place}", place=ordinal(place)), heading
            else:
                heading = say("You win the match")
        if match.departed and match.departed[0][1] > match.points[winner]:
            leader = shown_names([match.departed[0][0]])[0]
            text = say("{name} had more points, but gave up the match by leaving.", name=leader)
        elif match.points[winner] == match.points[second]:
            text = say("The points are level, so the better place in the last deal wins.")
        title, detail = box.cut_top(box.h - 42)
        style = theme.BANNER if c.fits(heading, theme.BANNER, box.w) else theme.TITLE
        c.text(heading, box.cx, title.cy, style, align="centre", width=box.w)
        c.fitted(text, detail, theme.PROSE, theme.TEXT, "centre")

    def _draw_stars(self, c: Canvas, panel: Box, venue: Venue) -> None:
        c.panel(panel, radius=theme.PANEL_RADIUS)
        news, box = panel.inset(theme.PADDING, 14).cut_bottom(30, 2)
        stars = self._stars
        for star, (goal, cell) in enumerate(zip(goals_of(venue), box.columns(3, theme.GAP), strict=True)):
            picture, words = cell.cut_top(58)
            with c.read_as(phrases(str(goal), star_words(star in stars)), cell):
                draw_star(c, star in stars, picture.cx, picture.cy, 56)
                c.fitted(
                    str(goal), words, theme.STRONG, theme.TEXT if star in stars else theme.MUTED, "centre"
                )
        if WON in stars:
            text = say("Your reward: {reward}", reward=venue.reward)
        elif PASSED in stars and venue is not ROAD[-1]:
            text = say("The next table is open.")
        else:
            text = say("Every try has new cards.")
        c.text(text, news.cx, news.cy, theme.STRONG, theme.GOLD, "centre", news.w)

    def _onward(self) -> Button:
        go, match, venue = self.go, self._match, self._venue
        if venue is None:
            id, label, run = "rematch", say("Play again"), lambda: go.play(lineup.rematch(match))
        elif venue is ROAD[-1] and WON in self._stars:
            id, label, run = "ending", say_as("go on", "Continue"), lambda: go.ending(match)
        else:
            ahead = ROAD[min(len(ROAD) - 1, venue.number + (PASSED in self._stars))]
            id, label, run = "road", say("Back to the road"), lambda: go.road(ahead)
        return Button(id, label, run, "primary", command=commands.CONFIRM)

    def _draw_rank(self, c: Canvas, panel: Box, player: int) -> None:
        c.panel(panel, radius=theme.PANEL_RADIUS)
        box, rated = panel.inset(theme.PADDING, 18), self._loader.rating
        heading = say("Your rating, from your moves and not your place")
        if len(self._people) > 1:
            heading = say("Rating of {name}", name=self._people[player])
            faces, box = panel.inset(theme.PADDING, 10).cut_bottom(_CHOICE)
            self._draw_people(c, faces)
        if self._loader.has_ratings:
            note = "" if rated and rated.counted else say("No deal of this match counts for it.")
            draw_rank(c, box, heading, rated, note)

    def _draw_lesson(self, c: Canvas, panel: Box) -> None:
        c.panel(panel, radius=theme.PANEL_RADIUS)
        top, box = panel.inset(theme.PADDING, 18).cut_top(28, 6)
        report, problem = self._loader.report, self._loader.problem
        c.icon("hint", top.x + 10, top.cy, theme.ICON, theme.GOLD)
        c.text(say("One thing to learn"), top.x + 30, top.cy, theme.STRONG, theme.GOLD, width=top.w * 0.55)
        if report.lesson is None:
            waiting = still_to_count(report.waiting) if report.waiting else ""
            text = problem or waiting or say("The coach found no mistake in this match.")
            c.fitted(text, box, theme.QUIET_HEADING, theme.MUTED, "centre")
            return
        deal, _, count, move = report.lesson
        where = say("Deal {deal}, move {move}", deal=deal + 1, move=count)
        c.text(where, top.right, top.cy, theme.CAPTION, theme.MUTED, "right", top.w * 0.35)
        words, box = box.cut_top(104, theme.GAP)
        c.fitted(str(move.explanation), words, theme.QUIET_HEADING)
        if move.evidence:
            picture, box = box.cut_bottom(box.h * 0.53, theme.GAP)
            draw_evidence(c, picture, move.evidence)
        played, better = box.at_most(box.w, 220).columns(2, theme.GAP)
        label = say("You played") if len(self._people) == 1 else say_as("option", "Played")
        draw_action(c, played, label, GRADE_COLOURS[move.grade], move.played)
        draw_action(c, better, say("Better"), theme.GOOD, move.best)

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
        go, match = self.go, self._match
        onward = [Button("main-menu", say("Main menu"), go.home, "quiet")]
        if self._player is not None:
            label = say("Review this move") if self._loader.report.lesson else say("Review")
            onward.append(Button.of(commands.REVIEW, partial(self._review, self._player), label=label))
        onward.append(self._onward())
        right, left = box.cut_right(_COLUMN, theme.GUTTER)
        x, spare = (
            right.x,
            (right.w + theme.GAP - sum(each.width(c) + theme.GAP for each in onward)) / len(onward),
        )
        for button in onward:
            button.draw(c, place := Box(x, box.y, button.width(c) + spare, box.h))
            x = place.right + theme.GAP
        extras = [Button.of(commands.SCORES, partial(go.scores, match), "quiet")]
        if self._venue is None:
            extras.append(
                Button.of(commands.PLAY_ON, self._play_on, "quiet", say("Play on with these scores"))
            )
        width = sum(each.width(c) + theme.GAP for each in extras) - theme.GAP
        button_row(c, left.at_most(width, 40), extras)
