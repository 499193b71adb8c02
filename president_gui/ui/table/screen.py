"""Draws the table's controller, whatever the mode, and passes input on to it."""

from functools import partial

import pygame

from president_gui.engine.choices import suits_matter
from president_gui.engine.events import Cleared, Passed, Revolution, Skipped
from president_gui.text import say, together
from president_gui.text.narration import narrate, subject
from president_gui.text.places import shown_titles
from president_gui.text.spoken import pile_words
from president_gui.ui import cast, commands, theme
from president_gui.ui.animation import timing
from president_gui.ui.animation.stage import Beat
from president_gui.ui.commands import Offers
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box, Point, mix
from president_gui.ui.table.control.campaign_mode import CampaignMode
from president_gui.ui.table.control.controller import TableController
from president_gui.ui.table.control.mode import Mode
from president_gui.ui.table.control.prompt import Announcing, Covered, Ended, Prompt, news
from president_gui.ui.table.drawing import cards, centre, hand, header, moments, venue
from president_gui.ui.table.drawing.cards import draw_cards
from president_gui.ui.table.drawing.centre import draw_markers, draw_spares
from president_gui.ui.table.drawing.effects import ramp, spread
from president_gui.ui.table.drawing.hand import add_card_controls, card_id, draw_cover, mark_received
from president_gui.ui.table.drawing.header import draw_header
from president_gui.ui.table.drawing.moments import Moment
from president_gui.ui.table.drawing.seats import crown_on, draw_seat, fallen, players_of, titles_worn
from president_gui.ui.table.layout.scene import stand_ins_of, turned_over
from president_gui.ui.widgets.portraits import draw_crown


class TableScreen(Screen):
    passes_focus_on = False  # without a focus, the keys are the hand's
    read_as_drawn = True

    def __init__(self, services: Services, go: Navigator, mode: Mode) -> None:
        super().__init__(services, go)
        self.controller = TableController(mode, self._drop_focus)

    def _drop_focus(self) -> None:
        self.focus = None

    def offers(self) -> Offers:
        return self.controller.offers()

    def spoken_offers(self) -> Offers:
        return self.controller.narrator.offers(self.controller.shown)

    def closed(self) -> None:
        if self.controller.session.hot_seat:
            self.services.speech.forget_private()

    def back(self) -> None:
        self.controller.back()

    def click(self, button: int) -> None:
        if button == pygame.BUTTON_RIGHT:
            self.controller.turn.reset()
        self.controller.hurry()

    def update(self, dt: float) -> bool:
        table = self.controller
        hand = table.shown.hand if self.hovered else ()
        table.motion.hovered = next((card for card in hand if card_id(card) == self.hovered), None)
        return table.update(dt)

    def lay_out(self, window: Box) -> None:
        self.controller.resize(window)
        rules = self.controller.session.match.rules
        more_keys = rules.joker_count or suits_matter(rules)
        self.key_lists = commands.WITH_JOKERS_AND_RUNS if more_keys else commands.AT_THE_TABLE

    def interrupt(self) -> bool:
        return self.controller.skip_moments()

    def draw(self, c: Canvas) -> None:
        table, mode = self.controller, self.controller.mode
        plan, shown, sprites = table.marks.plan, table.shown, table.stage.sprites
        moment = self._moment(c)
        clear = 1 - (moment.cover if moment else 0)
        self._draw_table_top(c)
        if moment:
            moments.draw_behind(c, moment)
        strip = draw_header(
            c, plan.header, mode.heading(), table.tools(), mode.not_saving, shown.table.reversed
        )
        if isinstance(mode, CampaignMode):
            venue.draw_corners(c, plan, mode.venue, mode.goals)
        with c.faded(1 - moment.strength if moment and moment.beat.full else 1):
            self._draw_middle(c)
        draw_spares(c, plan.spares, shown)
        if mode.shows_tracker:
            header.draw_tracker(c, plan.corner, shown)
        self._draw_action(c, table.prompt)
        outlines, seats = dict.fromkeys(table.marks.cards, theme.GOLD), partial(self._draw_seats, c)
        draw_cards(c, sprites, outlines, seats, turned_over(shown), plan.card_width, clear)
        self._draw_crown(c)
        add_card_controls(c, shown, table.marks, table.turn.pointer)
        with c.faded(clear):
            mark_received(c, sprites, shown)
            self._draw_stand_ins(c)
            self._draw_over_the_cards(c)
        if isinstance(mode, CampaignMode) and mode.bubble:
            speaker = plan.seat_box(sprites[mode.bubble.seat].pose[:2])
            venue.draw_bubble(c, plan, speaker, str(mode.bubble.line))
        if moment:
            moments.draw_in_front(c, moment)
        if shown.table.reversed:
            self._draw_order_strip(c, strip, moment)

    def _moment(self, c: Canvas) -> Moment | None:
        table = self.controller
        if not isinstance(prompt := table.prompt, Announcing):
            return None
        plan, seat = table.marks.plan, getattr(prompt.beat.event, "seat", 0)
        return Moment.at(
            prompt.beat,
            table.stage.elapsed,
            c.settings.reduced_motion,
            plan,
            plan.seat_box(table.stage.sprites[seat].pose[:2]),
            cast.portraits(table.session.names, c.settings.portraits)[seat],
            shown_titles(table.session.match.titles).president,
        )

    def _draw_table_top(self, c: Canvas) -> None:
        """The felt changes colour for as long as the order is reversed, spreading from the pile."""
        stage, plan = self.controller.stage, self.controller.marks.plan
        usual = self.controller.mode.felt or c.settings.felt
        felts = usual, "observatory" if usual == "wine" else "revolution"
        before, now = (felts[view.table.reversed] for view in (stage.before, stage.shown))
        c.use_felt(now)
        share = ramp(stage.elapsed, 0, min(timing.FLOOD, stage.beat.seconds)) if stage.beat else 1
        if before == now or share == 1:
            c.table_top(plan.rail)
            return
        c.table_top(plan.rail, before)
        if c.settings.reduced_motion:
            with c.faded(share):
                c.table_top(plan.rail)
        else:
            spread(c, plan.pile, share, partial(c.table_top, plan.rail))

    def _draw_order_strip(self, c: Canvas, docked: Box, moment: Moment | None) -> None:
        """A revolution shows it in the middle first."""
        table, bar, away, alpha = self.controller, self.controller.marks.plan.bar, 0.0, 1.0
        if moment and isinstance(moment.beat.event, Revolution) and not c.settings.reduced_motion:
            away, alpha = timing.ease_in_out(moment.strength), ramp(moment.now, 0.2, timing.FADE)
        box = Box.around(mix(docked.cx, bar.cx, away), mix(docked.cy, bar.cy + 14, away), docked.w, docked.h)
        with c.faded(alpha):
            header.draw_order_strip(c, box, table.shown.table)

    def _draw_middle(self, c: Canvas) -> None:
        table = self.controller
        plan, shown, beat = table.marks.plan, table.shown, table.stage.beat
        pile = Box.around(*plan.pile, plan.card_width, plan.card_height)
        with c.read_as(lambda: pile_words(shown.table, table.session.names, shown.seat), pile):
            draw_markers(c, plan.markers, shown.table)
        if shown.table.reversed:
            with c.faded(0.16):
                c.art("revolution", *plan.pile, 2.2 * plan.pile_width)
        arriving = bool(beat and beat.kind == "sweep")
        if sum(isinstance(event, Cleared) for event in shown.events) > arriving:
            stacked = table.mode.teaching and table.turn.remark  # two notes reach up over its caption
            centre.draw_last_pile(c, plan, table.show_last_pile, not stacked)
        if beat and beat.kind == "gift":
            centre.draw_exchange_heading(c, plan)
        if table.marks.dragged_by and table.session.view.my_turn:
            centre.draw_drop_zone(c, plan, table.turn.pointer.over_pile)

    @property
    def _coach_has_the_line(self) -> bool:
        """Whether the coach's words replace the line under the pile, as this mode keeps no room for them."""
        mode = self.controller.mode
        return bool(mode.teaching) and not mode.coached

    def _draw_action(self, c: Canvas, prompt: Prompt) -> None:
        table = self.controller
        plan, shown, names = table.marks.plan, table.shown, table.session.names
        if isinstance(prompt, Announcing):
            self._draw_news(c, prompt.beat)
            return
        text = "" if isinstance(prompt, Covered) else prompt.text
        if isinstance(prompt, Ended):
            if not self._coach_has_the_line:
                hand.draw_line(c, plan, text, names, None)
        elif not (table.turn.remark or self._coach_has_the_line) and (
            shown.table.pile or not table.mode.coached
        ):
            event = news(shown)
            told = together(narrate(event, names, shown.seat), "" if table.mode.coached else text)
            with c.read_as(text if shown.table.top else told):  # the pile is read already
                hand.draw_line(c, plan, told, names, subject(event), bool(shown.table.pile))
        if not isinstance(prompt, Covered):
            hand.draw_answers(c, plan, prompt, corner_is_free=not table.mode.shows_tracker)

    def _draw_news(self, c: Canvas, beat: Beat) -> None:
        """The sentence that goes with a small announcement."""
        table = self.controller
        if beat.full or table.turn.remark or self._coach_has_the_line:
            return
        plan, names = table.marks.plan, table.session.names
        if beat.kind == "seating":
            hand.draw_line(c, plan, say("Players now sit in the order they finished."), names, None)
        else:
            text = narrate(beat.event, names, table.shown.seat, table.session.match.titles)
            hand.draw_line(c, plan, text, names, subject(beat.event))

    def _draw_crown(self, c: Canvas) -> None:
        stage, plan, table = self.controller.stage, self.controller.marks.plan, self.controller.shown.table

        def head(seat: int) -> Point:
            return crown_on(plan.seat_box(stage.sprites[seat].pose[:2]))

        worn = head(table.previous[0]) if table.previous and fallen(self.controller.shown) is None else None
        side = plan.seat_size[1]
        if table.over:
            share = stage.elapsed / timing.CROWN_FLIGHT if stage.busy else 1
            centre.draw_crown_between(c, worn, head(table.places.index(0)), share, side)
        elif table.previous and worn:
            with c.faded(stage.sprites[table.previous[0]].pose.alpha):
                draw_crown(c, worn, side)

    def _draw_seats(self, c: Canvas) -> None:
        table = self.controller
        shown, marks, stage, beat = table.shown, table.marks, table.stage, table.stage.beat
        tagged = beat.event.seat if beat and isinstance(beat.event, Passed | Skipped) else None
        turn = table.seat_to_play
        worn = titles_worn(table.session, shown)
        for player in players_of(c, table.session, table.mode.points(shown)):
            seat, pose = player.seat, stage.sprites[player.seat].pose
            arrival = min(1, stage.elapsed / timing.FADE) if seat == tagged else 1
            if edit := table.mode.seat_action(seat):
                box = marks.plan.seat_box(pose[:2])
                c.control(Control(f"player:{seat}", "button", player.name, box, edit, focusable=False))
            with c.faded(pose.alpha):
                draw_seat(
                    c,
                    marks.plan.seat_box(pose[:2]),
                    player,
                    shown,
                    worn.get(seat),
                    seat == turn,
                    seat == marks.anchor,
                    arrival,
                )

    def _draw_stand_ins(self, c: Canvas) -> None:
        table = self.controller
        sprites, turn = table.stage.sprites, table.turn
        if top := table.shown.table.top:
            cards.draw_badges(c, sprites, stand_ins_of(top.action))
        if (named := table.marks.stand_ins) and all(joker in sprites for joker in named):
            change = turn.change_stand_in if turn.can_change_stand_in else None
            cards.draw_tab(c, sprites, named, table.shown.rules.ladder, change)

    def _draw_over_the_cards(self, c: Canvas) -> None:
        table, prompt = self.controller, self.controller.prompt
        plan, shown, names = table.marks.plan, table.shown, table.session.names
        free = hand.draw_teaching(c, plan, text) if (text := table.mode.teaching) else plan.bar.y
        if note := table.turn.remark:
            with c.part("", plan.caption), c.read_as(note.text):
                centre.draw_owner(c, plan, shown, names, hand.draw_note(c, plan, note, free))
        elif self._coach_has_the_line:
            with c.read_as(""):
                centre.draw_owner(c, plan, shown, names, free)
        if isinstance(prompt, Covered):
            draw_cover(c, plan.cover, prompt, shown, names, table.session.match.titles)
