"""The road to the palace: the map, and beside it the table that is chosen."""

from functools import partial

from president_gui.record.campaign import RIVALS, ROAD, WON, Progress, Venue, goals_of
from president_gui.record.match import shown_names
from president_gui.session.campaign import Standing, match_at, read_standing, seats_at
from president_gui.text import say, say_as, say_count
from president_gui.text.spoken import phrases
from president_gui.ui import cast, commands, theme
from president_gui.ui.campaign.map import draw_map
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.library.page import LibraryPage
from president_gui.ui.widgets.badges import Tag
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.captions import level_name
from president_gui.ui.widgets.portraits import portrait
from president_gui.ui.widgets.road import draw_building, draw_star, star_words

_PANEL = 436


class RoadScreen(LibraryPage[Standing]):
    def __init__(self, services: Services, go: Navigator, chosen: Venue | None) -> None:
        """It opens at the furthest table, unless another is given."""
        super().__init__(services, go, read_standing)
        self._chosen = chosen

    def _choose(self, venue: Venue) -> None:
        self._chosen = venue
        rule = say("New rule: {rule}", rule=venue.rule)
        self.services.speech.announce(phrases(rule, str(venue.explanation)), public=True)

    def _start(self, venue: Venue) -> None:
        self.go.play(match_at(venue, self.services.settings.setup))

    def draw(self, c: Canvas) -> None:
        standing = self.result
        panel, room = c.box.inset(22).cut_right(_PANEL)
        if standing is None:
            c.felt()
            self.draw_progress(c, panel)
        else:
            venue = self._chosen or standing.progress.furthest
            names = shown_names(seats_at(venue, c.settings.setup))
            face = cast.portraits(names, c.settings.portraits)[0]
            draw_map(c, Box(0, 0, room.right, c.box.h), standing.progress, venue, face, self._choose)
            self._draw_panel(c, panel.at_most(panel.w, 940), venue, standing)
        Button.icon_of(commands.BACK, self.back).draw(c, Box(room.x, room.y, 44, 44))
        c.text(say("The road to the palace"), room.x + 60, room.y + 22, theme.TITLE, width=room.w * 0.62)
        if standing:
            draw_star(c, True, room.x + 72, room.y + 62, 24)
            stars = say_count(
                "{count} of {total} stars",
                "{count} of {total} stars",
                standing.progress.total,
                total=3 * len(ROAD),
            )
            c.text(stars, room.x + 92, room.y + 62)

    def _draw_panel(self, c: Canvas, panel: Box, venue: Venue, standing: Standing) -> None:
        c.panel(panel, border=theme.EDGE, radius=theme.PANEL_RADIUS)
        footer, box = panel.inset(22, 18).cut_bottom(54, 10)
        top, rule, rivals, goals, reward = box.rows_for([92, 96, 186, 124, 72])
        with c.part("", panel, as_drawn=True):
            self._draw_top(c, top, venue)
            heading, sentence = rule.inset(0, 6).cut_top(26)
            c.text(
                say("New rule: {rule}", rule=venue.rule),
                heading.x,
                heading.cy,
                theme.BUTTON,
                theme.GOLD,
                width=heading.w,
            )
            c.fitted(str(venue.explanation), sentence)
            self._draw_rivals(c, _section(c, rivals, say("Your rivals")), venue)
            self._draw_goals(c, _section(c, goals, say("Goals")), venue, standing.progress)
            self._draw_reward(c, _section(c, reward, say("The reward for a win")), venue, standing.progress)
            self._draw_buttons(c, footer, venue, standing)

    def _draw_top(self, c: Canvas, box: Box, venue: Venue) -> None:
        picture, words = box.cut_right(min(140, box.h / 0.75), 4)
        draw_building(c, venue, picture.cx, box.bottom - 4, picture.w)
        number = say("Table {number} of {total}", number=venue.number + 1, total=len(ROAD))
        c.text(number, words.x, words.cy - 34, theme.LABEL, theme.MUTED, width=words.w)
        style = theme.TITLE if c.fits(str(venue.name), theme.TITLE, words.w) else theme.QUIET_HEADING
        c.text(str(venue.name), words.x, words.cy - 4, style, width=words.w)
        deals = say_count("A match of {count} deal", "A match of {count} deals", venue.deals)
        c.text(deals, words.x, words.cy + 26, theme.DETAIL, theme.MUTED, width=words.w)
        c.line(box.x, box.bottom - 2, box.w, 2, theme.GOLD)

    def _draw_rivals(self, c: Canvas, box: Box, venue: Venue) -> None:
        for name, row in zip(venue.rivals, box.rows(len(venue.rivals)), strict=True):
            (level, style), side = RIVALS[name], min(58, row.h - 4)
            portrait(c, name.lower(), row.x + side / 2, row.cy, side)
            x, tag = row.x + side + 12, Tag(level_name(level), theme.MUTED, theme.RAISED, None)
            with c.read_as(phrases(name, tag.text, str(style)), row):
                c.text(name, x, row.cy - 12, theme.BUTTON)
                tag.draw(c, row.right - tag.width(c), row.cy - 13, 24)
                c.text(str(style), x, row.cy + 13, theme.DETAIL, theme.MUTED, width=row.right - x)

    def _draw_goals(self, c: Canvas, box: Box, venue: Venue, progress: Progress) -> None:
        for star, (goal, row) in enumerate(zip(goals_of(venue), box.rows(3), strict=True)):
            won = progress.has(venue, star)
            with c.read_as(phrases(str(goal), star_words(won)), row):
                draw_star(c, won, row.x + 13, row.cy, 26)
                c.text(str(goal), row.x + 38, row.cy, theme.STRONG, width=row.w - 38)

    def _draw_reward(self, c: Canvas, box: Box, venue: Venue, progress: Progress) -> None:
        sample, box = box.cut_left(62, 12)
        field, value = ("back", venue.back) if venue.back else ("felt", venue.id)
        colour = theme.BACKS[venue.back][0] if venue.back else theme.FELTS[venue.id][0]
        shape = (30, 42) if venue.back else (62, 38)
        c.panel(
            sample.at_most(*shape),
            colour,
            theme.PAPER if venue.back else theme.GOLD,
            5 if venue.back else 19,
            2,
        )
        if progress.has(venue, WON):
            in_use = getattr(c.settings, field) == value
            use = None if in_use else partial(self.services.store.update, **{field: value})
            button = Button("use-reward", say("In use") if in_use else say("Use it"), use, "quiet")
            place, box = box.cut_right(button.width(c), theme.GAP)
            button.draw(c, place.at_most(place.w, 38))
        c.text(str(venue.reward), box.x, box.cy, theme.QUIET_HEADING, width=box.w)

    def _draw_buttons(self, c: Canvas, box: Box, venue: Venue, standing: Standing) -> None:
        start = partial(self._start, venue)
        if not standing.progress.is_open(venue):
            before = ROAD[venue.number - 1].name
            text = say("To open this table, finish in the top two here: {table}", table=before)
            c.fitted(text, box, theme.DETAIL, theme.MUTED, "centre")
        elif path := standing.unfinished.get(venue.id):
            again, resume = box.columns(2, theme.GAP)
            Button("start-again", say("Start again"), start).draw(c, again)
            go_on = partial(self.go.open_file, path)
            Button("resume", say("Resume"), go_on, "primary", command=commands.CONFIRM).draw(c, resume)
        else:
            Button("start", say_as("menu", "Play"), start, "primary", "play", commands.CONFIRM).draw(c, box)


def _section(c: Canvas, box: Box, heading: str) -> Box:
    top, rest = box.cut_top(box.h * 0.05)[1].cut_top(24, 2)
    right = c.text(heading, top.x, top.cy, theme.LABEL, theme.MUTED, width=top.w - 20).right
    c.line(right + 10, top.cy, top.right - right - 10)
    return rest
