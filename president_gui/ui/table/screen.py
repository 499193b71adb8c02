"""Draws the table's controller, whatever the mode, and passes input on to it."""

import pygame

from president_gui.engine.choices import suits_matter
from president_gui.engine.events import Cleared, Fell, Passed, Skipped, WentOut
from president_gui.ui import commands, theme
from president_gui.ui.animation import timing
from president_gui.ui.commands import Offers
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.graphics.cards import source_width
from president_gui.ui.table.control.controller import TableController
from president_gui.ui.table.control.mode import Mode
from president_gui.ui.table.control.prompt import Announcing, Covered, Ended, Prompt
from president_gui.ui.table.drawing import bar, centre, corner, jokers
from president_gui.ui.table.drawing.cover import Cover
from president_gui.ui.table.drawing.hand import add_card_controls, card_id, mark_received
from president_gui.ui.table.drawing.header import draw_header
from president_gui.ui.table.drawing.markers import draw_markers
from president_gui.ui.table.drawing.painter import CardPainter
from president_gui.ui.table.drawing.seats import draw_seat, players_of
from president_gui.ui.table.layout.order import stand_ins_of


class TableScreen(Screen):
    passes_focus_on = False  # without a focus, the keys are the hand's

    def __init__(self, services: Services, go: Navigator, mode: Mode) -> None:
        super().__init__(services, go)
        self.controller = TableController(mode, self._drop_focus)
        self._painter = CardPainter()
        self._cover = Cover()
        rules = mode.session.match.rules
        if rules.joker_count or suits_matter(rules):
            self.key_lists = commands.WITH_JOKERS_AND_RUNS

    def _drop_focus(self) -> None:
        self.focus = None

    def offers(self) -> Offers:
        return self.controller.offers()

    def back(self) -> None:
        self.controller.back()

    def click(self, button: int) -> None:
        if button == pygame.BUTTON_RIGHT:
            self.controller.turn.reset()
        self.controller.hurry()

    def update(self, dt: float) -> bool:
        table = self.controller
        hand = table.shown.hand if self.hovered else ()
        table.hovered = next((card for card in hand if card_id(card) == self.hovered), None)
        return table.update(dt)

    def lay_out(self, window: Box) -> None:
        self.controller.resize(window)
        self._cover.follow(self.controller.shown)

    def draw_ahead(self, c: Canvas) -> None:
        c.cards.prepare_one(source_width(round(self.controller.marks.plan.card_width * c.scale)))

    def draw(self, c: Canvas) -> None:
        table = self.controller
        plan, shown, sprites, prompt = table.marks.plan, table.shown, table.stage.sprites, table.prompt
        c.felt(rail=plan.rail)
        draw_header(c, plan.header, table.mode.heading(), table.tools(), table.mode.not_saving)
        self._draw_middle(c)
        if table.mode.shows_tracker:
            corner.draw_tracker(c, plan.corner, shown)
        elif table.session.humans:
            corner.draw_reminders(c, plan.corner)
        if not isinstance(prompt, Covered):
            bar.draw_bar(c, plan, prompt, active=shown.my_turn or isinstance(prompt, Ended))
        outlines = dict.fromkeys(table.marks.cards, theme.GOLD)
        self._painter.draw(c, sprites, outlines, lambda: self._draw_seats(c, isinstance(prompt, Ended)))
        mark_received(c, sprites, shown)
        add_card_controls(c, shown, table.marks, table.turn.pointer)
        self._draw_stand_ins(c)
        self._draw_over_the_cards(c, prompt)

    def _draw_middle(self, c: Canvas) -> None:
        table = self.controller
        plan, shown, beat = table.marks.plan, table.shown, table.stage.beat
        if (shown.table.pile or not table.mode.coached) and not table.turn.remark:
            centre.draw_caption(c, plan, shown, table.session.names)
        draw_markers(c, plan.markers, shown.table)
        arriving = bool(beat and beat.kind == "sweep")
        if sum(isinstance(event, Cleared) for event in shown.events) > arriving:
            centre.draw_last_pile(c, plan, table.show_last_pile)
        if beat and beat.kind == "gift":
            centre.draw_exchange_heading(c, plan)
        if table.marks.dragged_by and table.session.view.my_turn:
            centre.draw_drop_zone(c, plan, table.turn.pointer.over_pile)

    def _draw_seats(self, c: Canvas, ended: bool) -> None:
        table = self.controller
        shown, marks, stage, beat = table.shown, table.marks, table.stage, table.stage.beat
        tagged = beat.event.seat if beat and isinstance(beat.event, Passed | Skipped) else None
        turn = None if ended else shown.table.turn  # an exercise can end in the middle of a deal
        for player in players_of(table.session, table.mode.points(shown)):
            seat, pose = player.seat, stage.sprites[player.seat].pose
            arrival = min(1, stage.elapsed / timing.FADE) if seat == tagged else 1
            with c.faded(pose.alpha):
                draw_seat(
                    c,
                    marks.plan.seat_box(pose[:2]),
                    player,
                    shown,
                    seat == turn,
                    seat == marks.anchor,
                    arrival,
                )

    def _draw_stand_ins(self, c: Canvas) -> None:
        table = self.controller
        sprites, beat, turn = table.stage.sprites, table.stage.beat, table.turn
        if (top := table.shown.table.top) and not (beat and isinstance(beat.event, Fell)):
            jokers.draw_badges(c, sprites, stand_ins_of(top.action))
        if (named := table.marks.stand_ins) and all(joker in sprites for joker in named):
            jokers.draw_tab(c, sprites, named, turn.change_stand_in if turn.can_change_stand_in else None)

    def _draw_over_the_cards(self, c: Canvas, prompt: Prompt) -> None:
        table = self.controller
        plan, shown, stage, names = table.marks.plan, table.shown, table.stage, table.session.names
        free = bar.draw_teaching(c, plan, text) if (text := table.mode.teaching) else plan.bar.y
        if note := table.turn.remark:
            centre.draw_owner(c, plan, shown, names, bar.draw_note(c, plan, note, free))
        match prompt:
            case Announcing(beat):
                centre.draw_moment(
                    c, plan, beat, stage.elapsed, names, shown.seat, table.session.match.titles
                )
                if isinstance(beat.event, WentOut) and beat.cue == "win":
                    centre.draw_crowning(
                        c, beat, stage.elapsed, plan, stage.sprites[beat.event.seat].pose[:2]
                    )
            case Covered(seat):
                self._cover.draw(c, plan.cover, shown, seat, names, table.lift_cover)
