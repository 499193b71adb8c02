"""Makes the table's picture follow its session. This is the one way from state to motion."""

from president_gui.engine.cards import Card
from president_gui.engine.choices import suits_matter
from president_gui.engine.events import Gave
from president_gui.record.match import identities
from president_gui.ui.animation import timing
from president_gui.ui.animation.stage import Beat, Stage
from president_gui.ui.geometry import DESIGN_WINDOW
from president_gui.ui.table.control.mode import Mode
from president_gui.ui.table.control.narrator import Narrator
from president_gui.ui.table.control.pace import Pace
from president_gui.ui.table.control.turn import Turn
from president_gui.ui.table.layout.plan import COACH_ROOM, FullPlan, plan_for
from president_gui.ui.table.layout.scene import Marks, arrange


class TableMotion:
    """Owns the `stage`, which animates the cards, the `marks` that it lays them out by, and the `pace`."""

    def __init__(self, mode: Mode, turn: Turn, narrator: Narrator) -> None:
        self.window = DESIGN_WINDOW
        self.hovered: Card | None = None
        self._mode, self._session, self._services = mode, mode.session, mode.services
        self._turn, self._narrator = turn, narrator
        self._rebuild_stage()
        unplayed = mode.deals_in_view and not self._session.record.actions
        self._deal = None if unplayed else self._session.deal_number  # the last one seen being dealt
        self._jumps = self._session.jumps

    def _rebuild_stage(self) -> None:
        """At the start, and when players join or leave: a stage is for one number of seats."""
        session = self._session
        self._seated = identities(session.match.seats)
        self.marks = Marks(self._plan(), next(iter(session.humans), 0))
        self.stage = Stage(
            session.view, lambda view, beat: arrange(view, beat, self.marks), self._services.play_sound
        )
        self.stage.waits_at = self._shows_a_loss
        self.pace = Pace(session, self.stage, self._services.speech)

    def _shows_a_loss(self, beat: Beat) -> bool:
        """A lone player's best cards are going to someone else. With friends, a note tells them later."""
        gift = beat.event if beat.kind == "gift" and isinstance(beat.event, Gave) else None
        watched = self._services.speed != "instant" and not self._session.hot_seat and not self._mode.coached
        return watched and gift is not None and not gift.returned and gift.seat == beat.view.seat

    def _plan(self) -> FullPlan:
        return plan_for(self.window, self._session.match.players, COACH_ROOM * self._mode.coached)

    @property
    def by_suit(self) -> bool:
        return self._services.settings.by_suit and suits_matter(self._session.view.rules)

    @property
    def cover_for(self) -> int | None:
        """Whose cover is down. It comes only once the cards have stopped."""
        if self.stage.busy or self._session.match.open_hands:
            return None
        return self._session.waits_for(self._mode.auto_pass)

    def sync(self) -> bool:
        """Sets the cards moving towards the session's position. True if anything had changed."""
        if self._seated != identities(self._session.match.seats):
            self._rebuild_stage()
        session, stage, turn, old = self._session, self.stage, self._turn, self.marks
        dealt, jumped = self._deal != session.deal_number, self._jumps != session.jumps
        if dealt or jumped:
            self._deal, self._jumps = session.deal_number, session.jumps
            turn.reset()
            self.pace.restart()
        if moved := session.view is not stage.goal:
            turn.selection.refit(session.view)
        stage.people = session.humans
        stage.sprites.fades_only = self._services.settings.reduced_motion
        marks = self.marks = Marks(
            self._plan(),
            old.anchor,
            turn.selection.action(session.view),
            self.by_suit,
            self.hovered,
            turn.pointer.dragged_by,
        )
        turn.pointer.drop_line = marks.plan.bar.cy
        turn.pointer.double_click_plays = self._services.settings.double_click
        if marks.plan != old.plan:
            stage.refit()
        if dealt:
            stage.deal(session.view_as_dealt())
            self._narrator.new_deal()
        elif jumped:
            stage.jump(session.view)
        stage.follow(session.view, session.view_as_dealt)
        anchor = session.viewer if self.cover_for is None else self.cover_for
        if anchor is not None and anchor != old.anchor:
            self.marks = marks._replace(anchor=anchor)
            stage.rearrange(timing.HAND_OVER, fade=True)  # sliding would take seats across the pile
        elif marks._replace(plan=old.plan) != old:
            stage.rearrange(timing.SELECT if marks.dragged_by is None else 0)
        self._narrator.follow(stage.shown, self.pace.skipping)
        return dealt or jumped or moved or self.marks != old
