"""The table without its picture: what it asks, what each command does, and what is in motion."""

from collections.abc import Callable
from functools import partial

from president_gui.engine.actions import Action
from president_gui.engine.cards import Card
from president_gui.engine.choices import suits_matter
from president_gui.engine.events import Gave
from president_gui.engine.view import View
from president_gui.record.match import identities
from president_gui.session.coaching import COACH_ERRORS
from president_gui.text import say, say_as
from president_gui.ui import commands
from president_gui.ui.animation import timing
from president_gui.ui.animation.beats import Beat
from president_gui.ui.animation.stage import Stage
from president_gui.ui.commands import Offers
from president_gui.ui.geometry import DESIGN_WINDOW, Box
from president_gui.ui.table.control.cover import CoverLatch
from president_gui.ui.table.control.exchange import exchange_note, exchange_story
from president_gui.ui.table.control.mode import Mode
from president_gui.ui.table.control.narrator import Narrator
from president_gui.ui.table.control.pace import Pace
from president_gui.ui.table.control.preferences import preference_offers
from president_gui.ui.table.control.prompt import (
    Announcing,
    Answer,
    Choosing,
    Covered,
    Ended,
    Note,
    Prompt,
    Waiting,
    cover_task,
    situation,
)
from president_gui.ui.table.control.turn import Turn
from president_gui.ui.table.layout.plan import COACH_ROOM, FullPlan, plan_for
from president_gui.ui.table.layout.scene import Marks, arrange

_ARROWS = (commands.EARLIER_PLAY, commands.LATER_PLAY, commands.MORE_CARDS, commands.FEWER_CARDS)


def _do_nothing() -> None:
    pass


class TableController:
    """Commands change the session or the selection, and nothing else. `sync` makes the table follow."""

    def __init__(self, mode: Mode, picked: Callable[[], None] = lambda: None) -> None:
        """`picked` is told whenever the player turns to their cards, or a cover comes down."""
        self.mode, self.session = mode, mode.session
        self.hovered: Card | None = None
        self.revision = 0  # counts the updates that changed more than where things are in flight
        self._window = DESIGN_WINDOW
        self.turn = Turn(self.session, self._act, self._turned_to_cards)
        self._services, self._go, self._picked = mode.services, mode.go, picked
        self.narrator = Narrator(mode, self.turn)
        self._set_the_table()
        self._ended = False
        self._acted_at = -timing.DOUBLE_CLICK
        self._latch = CoverLatch()
        self._announced: View | None = None
        self._deal, self._jumps = self.session.deal_number, self.session.jumps
        if mode.deals_in_view and self.session.untouched:
            self._deal = -1
        self.sync()

    def _set_the_table(self) -> None:
        """At the start, and again when people come or go: nothing can glide to a table of another size."""
        self._seated = identities(self.session.match.seats)
        self.marks = Marks(self._plan(), next(iter(self.session.humans), 0))
        self.stage = Stage(
            self.session.view, lambda view, beat: arrange(view, beat, self.marks), self._services.play
        )
        self.stage.waits_at = self._shows_a_loss
        self._pace = Pace(self.session, self.stage, self._services.speech)

    def _shows_a_loss(self, beat: Beat) -> bool:
        """A lone player's best cards are going to someone else. With friends, a note tells them later."""
        gift = beat.event if beat.kind == "gift" and isinstance(beat.event, Gave) else None
        watched = self._services.speed != "instant" and not self.session.hot_seat and not self.mode.coached
        return watched and gift is not None and not gift.returned and gift.seat == beat.view.seat

    def _go_on(self) -> None:
        # An impatient click at the dealing must not wave the card through unseen.
        if self.stage.elapsed >= timing.MOVE + timing.DOUBLE_CLICK:
            self.stage.go_on()

    @property
    def shown(self) -> View:
        return self.stage.shown

    @property
    def covered(self) -> bool:
        return self._cover_for is not None

    @property
    def _cover_for(self) -> int | None:
        return None if self.stage.busy else self.session.cover_for(self.mode.auto_pass)

    def _cover(self, seat: int) -> Covered:
        session, command, instead = self.session, commands.LIFT_COVER, None
        lift = Answer(command.id, str(command.label), self.lift_cover if self._latch.open else None, command)
        if session.visitor is not None:
            instead = Answer("stop-looking", say("Cancel"), session.put_down, commands.BACK)
        elif session.may_pass_unseen:
            instead = Answer("pass-unseen", say("Pass without looking"), self._pass_unseen, commands.PASS)
        return Covered(seat, cover_task(self.shown, seat), lift, instead)

    def _ask_again(self, seat: int | None) -> tuple[Answer, ...]:
        """The way out of a standing pass, if this seat has one."""
        passes = self.session.standing_passes
        if seat is None or seat not in passes:
            return ()
        return (Answer("ask-again", say("Ask me again"), partial(passes.discard, seat)),)

    @property
    def prompt(self) -> Prompt:
        session, beat, view = self.session, self.stage.beat, self.session.view
        if (seat := self._cover_for) is not None:
            return self._cover(seat)
        if session.visitor is not None:
            done = Answer(
                "stop-looking", say("Hide my cards"), session.put_down, commands.CONFIRM, usual=True
            )
            return Waiting(say("The game waits while you look."), (done, *self._ask_again(session.visitor)))
        if self.stage.waiting:
            go_on = Answer("go-on", say_as("go on", "Continue"), self._go_on, commands.CONFIRM, usual=True)
            return Waiting("", (go_on,))
        if beat and beat.kind in ("moment", "seating"):
            return Announcing(beat)
        if self._ended:
            return self.mode.ending()
        text = situation(self.shown, session.names)
        if session.finished:
            return Waiting(text)
        if again := self._ask_again(session.viewer):
            return Waiting(say("You pass until this pile clears."), again)
        setting_up = beat is not None and beat.kind in ("deal", "gift", "receive")
        if view.my_turn and (self.turn.selection.cards or not setting_up):
            asked_again = view.to_beat and not view.rules.lockout and not self.mode.coached
            return Choosing(text, self.turn.answers(), self.turn.standing_pass() if asked_again else None)
        if session.humans_are_out:
            return Waiting(
                text, (Answer("skip", say("Skip to the result"), self._pace.skip, commands.CONFIRM),)
            )
        return Waiting(text)

    def tools(self) -> Offers:
        """The commands that have a button at the top, in order."""
        hints, tools = self.mode.hints, Offers()
        if hints and self.session.humans:
            allowed = self.turn.mine and self.session.may_have_hint
            tools[commands.HINT] = partial(hints.ask, self.session.view) if allowed else None
        if self.session.humans and suits_matter(self.shown.rules):
            tools[commands.SORT] = lambda: self._services.store.update(by_suit=not self._by_suit)
        return tools | self.mode.tools(self.shown)

    def offers(self) -> Offers:
        prompt, shown = self.prompt, self.shown
        # With no hand to choose from, the arrows must not wander off to the buttons at the top.
        offers: Offers = dict.fromkeys(_ARROWS if self.session.humans else (), _do_nothing)
        offers |= (
            self.tools() | self.mode.shortcuts() | self.turn.offers() | preference_offers(self._services)
        )
        if isinstance(prompt, Covered):
            offers[commands.LIFT_COVER] = self.lift_cover
            offers[commands.PASS] = self._pass_unseen if self.session.may_pass_unseen else None
        else:
            offers[commands.HURRY] = self.hurry
        if isinstance(prompt, Choosing) and prompt.aside and prompt.aside.command:
            offers[prompt.aside.command] = prompt.aside.run
        return offers | {
            commands.CONFIRM: self._confirm,
            commands.BACK: self.back,
            commands.LAST_PILE: self.show_last_pile,
            commands.RULES: lambda: self.mode.show_rules(shown),
        }

    def _confirm(self) -> None:
        prompt, turn = self.prompt, self.turn
        if isinstance(prompt, Covered):
            run = None  # a second Enter is too easy to press
        elif isinstance(prompt, Ended):
            run = prompt.answers[0].run
        elif self.stage.waiting:
            run = self._go_on
        elif self.session.visitor is not None:
            run = self.session.put_down
        elif turn.mine and not turn.must_pass:
            run = turn.commit_selection
        elif self._services.now - self._acted_at < timing.DOUBLE_CLICK:
            run = None  # the second half of a double press
        elif self.session.humans_are_out:
            run = self._pace.skip
        else:
            run = turn.pass_turn if turn.mine and not self.stage.busy else self._pace.hurry
        if run:
            run()

    def back(self) -> None:
        if self.turn.selection.cards:
            self.turn.reset()
        elif self.session.visitor is not None:
            self.session.put_down()
        else:
            self.mode.leave(self.shown)

    def hurry(self) -> None:
        self._go_on()
        if not self.covered:
            self._latch.hurried(self._services.now)
        elif not self._latch.open:
            self._latch.refused(self._services.now)
        self._pace.hurry()

    def lift_cover(self) -> None:
        self._follow_cover()
        if self._latch.open:
            self.session.reveal()
            self._acted_at = self._services.now
        else:
            self._latch.refused(self._services.now)

    def _pass_unseen(self) -> None:
        # The second half of a double press must not pass for the next player.
        if self._services.now - self._acted_at >= timing.DOUBLE_CLICK:
            self._acted_at = self._services.now
            self._pace.restart()
            self.session.pass_unseen()

    def show_last_pile(self) -> None:
        if pile := self.shown.table.last_pile:
            self._go.last_pile(pile, self.session.names)
        else:
            self._services.toast.show(say("No pile has been cleared in this deal yet."))

    def _turned_to_cards(self) -> None:
        self._picked()
        if self.turn.mine:
            self._pace.hurry()

    def _act(self, action: Action) -> None:
        if self.stage.busy:
            self.stage.settle()
        self._pace.restart()
        self._acted_at = self._services.now
        self.session.act(action)

    def update(self, dt: float) -> bool:
        """Let time pass. True if the picture may have changed."""
        session, ending = self.session, False
        changed = self.sync() | self._take_hint(dt)
        if self.stage.waiting:
            self._pace.restart()
        dt *= self.mode.pace * self._pace.rate(self._services.speed)
        if action := None if session.finished else self._pace.due_action(dt, self.mode.auto_pass):
            self.turn.dismiss_advice()
            session.act(action)
            changed |= self.sync()
        beat = self.stage.beat
        moved = self.stage.advance(dt)
        changed |= (self.stage.beat is not beat) | self.mode.update(not self.stage.busy)
        if notices := session.opponents.notices:
            self._go.tell(say("The stronger bots can't play"), str(notices.pop(0)))
        if not self.stage.busy:
            session.reveal_if_uncovered(self.mode.auto_pass)
            changed |= self.sync()
            if session.finished and not self._ended and not self._services.speech.busy:
                self._ended = changed = ending = True
                self.turn.reset()
                self.mode.on_ended()
            changed |= self._announce_turn()
        self.narrator.follow(self.shown, self._pace.skipping)
        # As play ends, a dialog may have opened, and then the table asks nothing.
        if self._services.speech.on and not ending and (self.stage.waiting or not self.stage.busy):
            self.narrator.ask(self.prompt, self.shown)
        changed |= self._follow_cover()
        self.revision += changed
        return changed or moved

    def _follow_cover(self) -> bool:
        covered = self.covered
        changed = self._latch.follow(
            covered, self.stage.busy, self._services.speed != "instant", self._services.now
        )
        if changed and covered:
            self._picked()
        return changed

    def sync(self) -> bool:
        """Set the cards moving towards the session's position. True if anything had changed."""
        if self._seated != identities(self.session.match.seats):
            self._set_the_table()
        session, stage, old = self.session, self.stage, self.marks
        dealt, jumped = self._deal != session.deal_number, self._jumps != session.jumps
        if dealt or jumped:
            self._deal, self._jumps, self._ended = session.deal_number, session.jumps, False
            self.turn.reset()
            self._pace.restart()
        if moved := session.view is not stage.goal:
            self.turn.selection.refit(session.view)
        stage.sprites.fades_only = self._services.settings.reduced_motion
        marks = self.marks = Marks(
            self._plan(),
            old.anchor,
            self.turn.selection.action(session.view),
            self._by_suit,
            self.hovered,
            self.turn.pointer.dragged_by,
        )
        self.turn.pointer.drop_line = marks.plan.bar.cy
        self.turn.pointer.double_click_plays = self._services.settings.double_click
        if marks.plan != old.plan:
            stage.refit()
        if dealt:
            stage.deal(session.view_as_dealt())
            self.narrator.new_deal()
        elif jumped:
            stage.jump(session.view)
        stage.follow(session.view, session.view_as_dealt)
        anchor = self._cover_for if self.covered else session.viewer
        if anchor is not None and anchor != old.anchor:
            self.marks = marks._replace(anchor=anchor)
            stage.rearrange(timing.HAND_OVER, fade=True)  # sliding would take seats across the pile
        elif marks._replace(plan=old.plan) != old:
            stage.rearrange(timing.SELECT if marks.dragged_by is None else 0)
        self.narrator.follow(self.shown, self._pace.skipping)
        return dealt or jumped or moved or self.marks != old

    @property
    def _by_suit(self) -> bool:
        return self._services.settings.by_suit and suits_matter(self.session.view.rules)

    def _plan(self) -> FullPlan:
        return plan_for(self._window, self.session.match.players, COACH_ROOM * self.mode.coached)

    def resize(self, window: Box) -> None:
        self._window = window
        self.sync()

    def _take_hint(self, dt: float) -> bool:
        if not (hints := self.mode.hints):
            return False
        try:
            advice = hints.answer(self.session.view)
        except COACH_ERRORS as error:
            self.turn.dismiss_advice()
            self._go.tell(say("The coach can't help"), str(error.message))
            return True
        if advice:
            self.session.mark_assisted()
            self.turn.suggest(advice)
        return self.turn.await_advice(hints.thinking, dt) or advice is not None

    def _announce_turn(self) -> bool:
        """Once for each position, when the table has caught up with it. True if that changed the picture."""
        session, view, instant = self.session, self.session.view, self._services.speed == "instant"
        if view is self._announced:
            return False
        self._announced = view
        asked = view.my_turn and not session.passes_itself(self.mode.auto_pass)
        if not instant and (self.covered or (asked and not session.hot_seat)):
            self._services.play("turn")
        unseen = session.hot_seat or instant
        if asked and unseen and not self.turn.note and exchange_story(view, session.names):
            self.turn.note = Note(exchange_note(view, session.names, not self.mode.coached), "exchange")
            return True
        return False
