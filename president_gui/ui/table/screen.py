"""The card table. Matches, practice and lessons each add their own header and ending."""

from abc import abstractmethod

import pygame
from pygame import Event

from president_gui.bots.errors import WeightsError
from president_gui.engine.actions import Action
from president_gui.engine.events import Cleared, Passed, Skipped, WentOut
from president_gui.engine.view import View
from president_gui.session.live import Session
from president_gui.ui import theme
from president_gui.ui.animation import timing
from president_gui.ui.animation.beats import Beat
from president_gui.ui.animation.stage import Scene, Stage
from president_gui.ui.app import App
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import DOUBLE_CLICK
from president_gui.ui.core.screen import Screen
from president_gui.ui.geometry import Box
from president_gui.ui.graphics.cards import source_width
from president_gui.ui.table.control.hints import Hints
from president_gui.ui.table.control.pace import Director
from president_gui.ui.table.drawing import bar, centre, corner
from president_gui.ui.table.drawing.bar import Note
from president_gui.ui.table.drawing.cover import Cover
from president_gui.ui.table.drawing.exchange import exchange_story, mark_received
from president_gui.ui.table.drawing.painter import CardPainter
from president_gui.ui.table.drawing.seats import draw_seat, players_of
from president_gui.ui.table.layout.plan import plan_for
from president_gui.ui.table.layout.scene import Marks, arrange
from president_gui.ui.table.shortcuts import general_key, show_last_pile
from president_gui.ui.table.turn import Turn
from president_gui.ui.widgets.buttons import Button, button_row, tool
from president_gui.ui.widgets.page import heading_line


class TableScreen(Screen):
    note_room = 0.0
    shows_levels = True
    pace = 1.0

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.hints = Hints(app.worker, session.match.rival_names)
        self._painter = CardPainter()
        self._cover = Cover()
        self._ended = False
        self._acted_at = -DOUBLE_CLICK
        self._announced: View | None = None
        plan = plan_for(app.canvas.box, session.match.players, self.note_room)
        self._marks = Marks(plan, next(iter(session.match.humans), 0))
        self.stage = Stage(session.view, self._arrange, app.sounds.play)
        self.director = Director(session, self.stage)
        self.turn = Turn(session, app.controls, self._act, self.director.hurry)

    @abstractmethod
    def heading(self) -> tuple[str, str]:
        """A title and a subtitle."""

    @abstractmethod
    def tools(self) -> list[Button]:
        """The buttons at the top right."""

    @abstractmethod
    def ending(self) -> list[Button]:
        """The bar's buttons once play has ended, from the right."""

    def on_ended(self) -> None:
        """Play has ended and the table has shown it."""

    def points(self) -> tuple[int, ...] | None:
        return None

    @property
    def auto_pass(self) -> bool:
        return self.app.settings.auto_pass

    @property
    def shows_tracker(self) -> bool:
        return self.app.settings.tracker

    @property
    def shows_caption(self) -> bool:
        return True

    @property
    def covered(self) -> bool:
        return not self.stage.busy and self.session.waits_for_cover(self.auto_pass)

    def _arrange(self, view: View, beat: Beat | None) -> Scene:
        return arrange(view, beat, self._marks)

    def show_dealing(self) -> None:
        self._start_over()
        self.stage.deal(self.session.view_as_dealt())
        self._follow()

    def show_jump(self) -> None:
        """The session went somewhere other than forward."""
        self._start_over()
        self.stage.jump(self.session.view)

    def _start_over(self) -> None:
        self.turn.reset()
        self._ended = False
        self._marks = self._marks._replace(selected=())
        self.director.restart()

    def _follow(self) -> None:
        self.turn.selection.refit(self.session.view)
        self._marks = self._marks._replace(
            selected=self.turn.selection.cards, dragged_by=self.turn.pointer.dragged_by
        )
        self.stage.follow(self.session.view, self.session.view_as_dealt)

    def update(self, dt: float) -> bool:
        dt *= self.pace * self.director.rate(self.app.speed)
        changed = self._take_hint()
        if action := None if self.session.finished else self.director.due_action(dt, self.auto_pass):
            self.turn.dismiss_advice()
            self.session.act(action)
            self._follow()
        changed |= self._update_marks() | self.stage.advance(dt) | (action is not None)
        if notices := self.session.opponents.notices:
            self.app.tell("The stronger bots can't play", notices.pop(0))
        if not self.stage.busy:
            if self.session.finished and not self._ended:
                self._ended = changed = True
                self.turn.reset()
                self.on_ended()
            changed |= self._announce_turn()
        if not changed:
            c = self.app.canvas
            c.cards.prepare_one(source_width(round(self._marks.plan.card_width * c.scale)))
        return changed

    def _announce_turn(self) -> bool:
        """Once for each position, when the table has caught up with it. True if that changed the picture."""
        session, view = self.session, self.session.view
        if view is self._announced:
            return False
        self._announced = view
        asked = view.my_turn and not session.passes_itself(self.auto_pass)
        if self.app.speed != "instant" and (self.covered or (asked and not session.hot_seat)):
            self.app.sounds.play("turn")
        unseen = session.hot_seat or self.app.speed == "instant"
        if asked and unseen and not self.turn.note and (story := exchange_story(view, session.match.names)):
            self.turn.note = Note(story, "swap", theme.GOLD)
            return True
        return False

    def _update_marks(self) -> bool:
        old = self._marks
        hovered = self.turn.pointer.card_for(self.app.controls.hovered)
        anchor = self.session.turn if self.covered else self.session.viewer
        anchor = old.anchor if anchor is None else anchor
        self._marks = Marks(
            old.plan, anchor, self.turn.selection.cards, hovered, self.turn.pointer.dragged_by
        )
        self.stage.sprites.fades_only = self.app.settings.reduced_motion
        if anchor != old.anchor:
            self.stage.rearrange(timing.HAND_OVER, fade=True)  # sliding would take seats across the pile
        elif self._marks != old:
            self.stage.rearrange(timing.SELECT if self._marks.dragged_by is None else 0)
        return self._marks != old

    def ask_hint(self) -> None:
        self.hints.ask(self.session.view)

    def _take_hint(self) -> bool:
        try:
            hint = self.hints.answer(self.session.view)
        except WeightsError as error:
            self.app.tell("The coach can't help", str(error))
            return True
        if hint:
            self.show_hint(hint.action, str(hint.reason))
        return hint is not None

    def show_hint(self, action: Action, reason: str) -> None:
        self.session.mark_assisted()
        self.turn.suggest(action, Note(reason, "hint", theme.GOOD))

    def hint_button(self) -> Button:
        return tool("Hint", self.ask_hint if self.turn.mine else None, "hint", pygame.K_h)

    def _act(self, action: Action) -> None:
        if self.stage.busy:
            self.stage.settle()
        self.director.restart()
        self._acted_at = self.app.now
        self.session.act(action)
        self._follow()

    def _reveal(self) -> None:
        if not self._cover.accepts(self.app.now):
            return
        self.session.reveal()
        self._acted_at = self.app.now
        self._follow()

    def _hurry(self) -> None:
        if not self.covered and self.app.speed != "instant":
            self._cover.note_impatience(self.app.now)
        self.director.hurry()

    def click(self, button: int) -> None:
        if button == pygame.BUTTON_RIGHT:
            self.turn.reset()
        self._hurry()

    def key(self, event: Event) -> bool:
        if self.turn.key(event):
            return True
        enter = event.key == pygame.K_RETURN and not self._ended
        if enter and self.app.now - self._acted_at < DOUBLE_CLICK:
            return True  # the second half of a double press
        if enter and self.session.humans_are_out:
            self.director.skip()
        elif event.key == pygame.K_SPACE or (
            enter and not self.covered and (self.stage.busy or not self.turn.mine)
        ):
            self._hurry()
        elif enter and self.turn.must_pass:
            self.turn.pass_turn()
        else:
            return general_key(self.app, event, self.session, self.stage.shown)
        return True

    def draw(self, c: Canvas) -> None:
        plan = plan_for(c.box, self.session.match.players, self.note_room)
        if plan != self._marks.plan:
            self._marks = self._marks._replace(plan=plan)
            self.stage.refit()
        shown, names, beat = self.stage.shown, self.session.match.names, self.stage.beat
        c.felt(rail=plan.rail)
        self.draw_header(c, plan.header)
        if self.shows_caption and not self.turn.note:
            centre.draw_caption(c, plan, shown, names)
        centre.draw_order(c, plan, shown)
        arriving = bool(beat and beat.kind == "sweep")
        if sum(isinstance(event, Cleared) for event in shown.events) > arriving:
            centre.draw_last_pile(c, plan, lambda: show_last_pile(self.app, self.session, shown))
        if beat and beat.kind == "gift":
            centre.draw_exchange_heading(c, plan)
        if self._marks.dragged_by and self.session.view.my_turn:
            centre.draw_drop_zone(c, plan, self.turn.pointer.over_pile)
        if self.shows_tracker:
            corner.draw_tracker(c, plan.corner, shown)
        elif self.session.match.humans:
            c.group(corner.draw_reminders, plan.corner)
        if not self.covered:
            self._draw_bar(c)
        outlines = dict.fromkeys(self.turn.selection.cards, theme.GOLD)
        self._painter.draw(c, self.stage.sprites, outlines, lambda: self._draw_seats(c))
        mark_received(c, self.stage.sprites, shown)
        self.turn.pointer.add_controls(c, shown, self._marks)
        free = bar.draw_teaching(c, plan, text) if (text := self.teaching()) else plan.bar.y
        if note := self.turn.note:
            centre.draw_owner(c, plan, shown, names, bar.draw_note(c, plan, note, free))
        if beat:
            centre.draw_moment(c, plan, beat, self.stage.elapsed, names, shown.seat)
            if isinstance(beat.event, WentOut) and beat.cue == "win":
                centre.draw_crowning(
                    c, beat, self.stage.elapsed, plan, self.stage.sprites[beat.event.seat].pose[:2]
                )
        elif self.covered and self.session.turn is not None:
            self._cover.draw(c, plan.cover, shown, self.session.turn, names, self._reveal)

    def teaching(self) -> str:
        """What a coach is saying. It needs `note_room`."""
        return ""

    def draw_header(self, c: Canvas, box: Box) -> None:
        right = button_row(c, box, self.tools(), 8)
        c.art("crown", box.x + 17, box.cy - 1, 32)
        heading_line(c, *self.heading(), Box(box.x + 44, box.y, right - box.x - 60, box.h))

    def _draw_seats(self, c: Canvas) -> None:
        shown, marks, beat = self.stage.shown, self._marks, self.stage.beat
        table = shown.table._replace(turn=None) if self._ended else shown.table
        tagged = beat.event.seat if beat and isinstance(beat.event, Passed | Skipped) else None
        for player in players_of(self.session.match, self.points(), self.shows_levels):
            seat = player.seat
            box = marks.plan.seat_box(self.stage.sprites[seat].pose[:2])
            arrival = min(1, self.stage.elapsed / timing.FADE) if seat == tagged else 1
            with c.faded(self.stage.sprites[seat].pose.alpha):
                draw_seat(c, box, player, table, seat == shown.seat, seat == marks.anchor, arrival)

    @property
    def _setting_up(self) -> bool:
        return self.stage.beat is not None and self.stage.beat.kind in ("deal", "gift", "receive")

    def _draw_bar(self, c: Canvas) -> None:
        session, plan, view = self.session, self._marks.plan, self.session.view
        text, buttons = bar.prompt(self.stage.shown, session.match.names), list[Button]()
        if self.stage.beat and self.stage.beat.kind in ("moment", "seating"):
            text = ""  # an announcement lies over the bar, and a click on that must not reach a button
        elif self.session.finished:
            text, buttons = (self.ending_text(), self.ending()) if self._ended else (text, [])
        elif session.viewer in session.standing_passes:
            text = "You pass until this pile clears"
            buttons = [Button("Ask me again", session.standing_passes.clear)]
        elif view.my_turn and (self.turn.selection.cards or not self._setting_up):
            buttons = self.turn.buttons()
            if view.to_beat and not view.rules.lockout and not self.note_room:
                bar.draw_aside(c, plan, self.turn.standing_pass_button())
        elif session.humans_are_out:
            buttons = [Button("Skip to the result", self.director.skip, key=pygame.K_RETURN)]
        bar.draw_bar(c, plan, text, buttons, active=self.stage.shown.my_turn or self._ended)

    def ending_text(self) -> str:
        return "The deal is over"
