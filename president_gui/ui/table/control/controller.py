"""The table without its picture: what it asks, what each command does, and what happens as time passes."""

from collections.abc import Callable
from functools import partial

from president_gui.engine.actions import PASS, Action
from president_gui.engine.view import View
from president_gui.session.coaching import COACH_ERRORS
from president_gui.text import Message, say, say_as
from president_gui.ui import commands
from president_gui.ui.animation import timing
from president_gui.ui.animation.stage import Stage
from president_gui.ui.commands import Offers
from president_gui.ui.geometry import Box
from president_gui.ui.table.control.mode import Mode, preference_offers, unrated_notice
from president_gui.ui.table.control.motion import TableMotion
from president_gui.ui.table.control.narrator import Narrator
from president_gui.ui.table.control.pace import CoverLatch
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
    exchange_note,
    exchange_story,
    situation,
)
from president_gui.ui.table.control.turn import Turn
from president_gui.ui.table.layout.scene import Marks

_ARROWS = (commands.EARLIER_PLAY, commands.LATER_PLAY, commands.MORE_CARDS, commands.FEWER_CARDS)


def _do_nothing() -> None:
    pass


class TableController:
    """Commands change the session or the selection, and nothing else. `motion` makes the picture follow."""

    def __init__(self, mode: Mode, on_cards_used: Callable[[], None] = lambda: None) -> None:
        """`on_cards_used` is called when the player selects cards or a cover comes down."""
        self.mode, self.session = mode, mode.session
        self._services, self._go, self._on_cards_used = mode.services, mode.go, on_cards_used
        self.turn = Turn(self.session, self._act, self._turned_to_cards)
        self.narrator = Narrator(mode, self.turn)
        self.motion = TableMotion(mode, self.turn, self.narrator)
        self._latch = CoverLatch()
        self._acted_at = -timing.DOUBLE_CLICK
        self._ended_at: tuple[int, int] | None = None  # the deal and the jump whose end has been shown
        self._announced: View | None = None
        self.motion.sync()

    # What is on show

    @property
    def stage(self) -> Stage:
        return self.motion.stage

    @property
    def marks(self) -> Marks:
        return self.motion.marks

    @property
    def shown(self) -> View:
        return self.stage.shown

    @property
    def covered(self) -> bool:
        return self.motion.cover_for is not None

    @property
    def _ended(self) -> bool:
        return self._ended_at == (self.session.deal_number, self.session.jumps)

    @property
    def seat_to_play(self) -> int | None:
        """Never a friend who is about to pass automatically, or the computer would be handed to them."""
        seat, session = self.shown.table.turn, self.session
        unasked = seat != self.shown.seat and session.passes_itself(self.mode.auto_pass)
        return None if self._ended or unasked else seat  # an exercise can end in the middle of a deal

    def resize(self, window: Box) -> None:
        self.motion.window = window
        self.motion.sync()

    # What the table asks

    def _cover(self, seat: int) -> Covered:
        session, command, instead = self.session, commands.LIFT_COVER, None
        lift = Answer(command.id, str(command.label), self.lift_cover if self._latch.open else None, command)
        if session.visitor is not None:
            instead = Answer("stop-looking", say("Cancel"), session.hide_hand, commands.BACK)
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
        if (seat := self.motion.cover_for) is not None:
            return self._cover(seat)
        if session.visitor is not None:
            done = Answer(
                "stop-looking", say("Hide my cards"), session.hide_hand, commands.CONFIRM, usual=True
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
        if (
            (seat := self.seat_to_play) is not None
            and seat in session.on_phones
            and (phones := self._services.phones)
        ):
            if phones.is_away(seat):
                here = Answer("play-here", say("Play at the computer"), partial(phones.remove, seat))
                return Waiting(
                    say("The phone of {name} is asleep or out of reach.", name=session.names[seat]), (here,)
                )
            return Waiting(text or say("{name} is to play.", name=session.names[seat]) * bool(view.to_beat))
        if again := self._ask_again(session.viewer):
            return Waiting(say("You pass until this pile clears."), again)
        setting_up = beat is not None and beat.kind in ("deal", "gift", "receive")
        if view.my_turn and (self.turn.selection.cards or not setting_up):
            asked_again = view.to_beat and not view.rules.lockout and not self.mode.coached
            return Choosing(text, self.turn.answers(), self.turn.standing_pass() if asked_again else None)
        if session.humans_are_out:
            return Waiting(
                text, (Answer("skip", say("Skip to the result"), self.motion.pace.skip, commands.CONFIRM),)
            )
        return Waiting(text)

    # Commands

    def tools(self) -> Offers:
        """The commands that have a button at the top, in order."""
        hints, tools = self.mode.hints, Offers()
        if hints and self.session.humans:
            allowed = self.turn.mine and self.session.may_have_hint
            tools[commands.HINT] = partial(hints.ask, self.session.view) if allowed else None
        return tools | self.mode.tools(self.shown)

    def offers(self) -> Offers:
        prompt, shown = self.prompt, self.shown
        # With no hand to choose from, the arrows must not wander off to the buttons at the top.
        offers: Offers = dict.fromkeys(_ARROWS if self.session.humans else (), _do_nothing)
        offers |= (
            self.tools() | self.mode.more(shown) | self.turn.offers() | preference_offers(self._services)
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
            run = self.session.hide_hand
        elif turn.mine and not turn.must_pass:
            run = turn.commit_selection
        elif self._services.now - self._acted_at < timing.DOUBLE_CLICK:
            run = None  # the second half of a double press
        elif self.session.humans_are_out:
            run = self.motion.pace.skip
        else:
            run = turn.pass_turn if turn.mine and not self.stage.busy else self.motion.pace.hurry
        if run:
            run()

    def back(self) -> None:
        if self.turn.selection.cards:
            self.turn.reset()
        elif self.session.visitor is not None:
            self.session.hide_hand()
        else:
            self.mode.leave(self.shown)

    def _go_on(self) -> None:
        # A click meant to hurry the dealing must not also dismiss the exchange.
        if self.stage.elapsed >= timing.MOVE + timing.DOUBLE_CLICK:
            self.stage.go_on()

    def hurry(self) -> None:
        self._go_on()
        if not self.covered:
            self._latch.hurried(self._services.now)
        elif not self._latch.open:
            self._latch.refused(self._services.now)
        self.motion.pace.hurry()

    def skip_moments(self) -> bool:
        if skipped := self.stage.skip_moments():
            self._latch.hurried(self._services.now)
        return skipped

    def lift_cover(self) -> None:
        self._follow_cover()
        if self._latch.open:
            self.session.reveal()
            self._acted_at = self._services.now
        else:
            self._latch.refused(self._services.now)

    def _pass_unseen(self) -> None:
        # A double press must not make the next player pass too.
        if self._services.now - self._acted_at >= timing.DOUBLE_CLICK:
            self._acted_at = self._services.now
            self.motion.pace.restart()
            self.session.act(PASS)

    def show_last_pile(self) -> None:
        if pile := self.shown.table.last_pile:
            self._go.last_pile(pile, self.session.names)
        else:
            self._services.toast.show(say("No pile has been cleared in this deal yet."))

    def _turned_to_cards(self) -> None:
        self._on_cards_used()
        if self.turn.mine:
            self.motion.pace.hurry()

    def _act(self, action: Action) -> None:
        if self.stage.busy:
            self.stage.settle()
        self.motion.pace.restart()
        self._acted_at = self._services.now
        self.session.act(action)

    # As time passes

    def update(self, dt: float) -> bool:
        """True if the picture may have changed."""
        motion = self.motion
        changed = motion.sync() | self._take_hint(dt)
        if self.stage.waiting:
            motion.pace.restart()
        dt *= self.mode.pace * motion.pace.rate(self._services.speed)
        changed |= self._move_automatically(dt)
        changed |= self.stage.advance(dt) | self.mode.update(not self.stage.busy)
        ending = False
        if not self.stage.busy:
            if self.session.match.open_hands and self.session.waits_for(self.mode.auto_pass) is not None:
                self.session.reveal()
            changed |= motion.sync()
            ending = self._end_if_finished()
            changed |= ending | self._announce_turn()
        self.narrator.follow(self.shown, motion.pace.skipping)
        changed |= self.mode.watch(self.shown)
        if self._services.phones and self.session.on_phones:
            self._services.phones.follow(not self.stage.busy, self._act)
        # As play ends, a dialog may have opened, and then the table asks nothing.
        if self._services.speech.on and not ending and (self.stage.waiting or not self.stage.busy):
            self.narrator.ask(self.prompt, self.shown)
        return self._follow_cover() or changed

    def _move_automatically(self, dt: float) -> bool:
        """Makes a bot's move or a forced pass, once its time has come. True if it did."""
        session, seat, opponents = self.session, self.session.turn, self.session.opponents
        action = None if session.finished else self.motion.pace.due_action(dt, self.mode.auto_pass)
        if opponents.notices:
            self._go.tell(say("The stronger bots can't play"), str(opponents.notices.pop(0)))
        if action is None or seat is None:
            return False
        substitutes = session.record.substitutes
        self.turn.dismiss_advice()
        session.act(action)
        if session.record.substitutes != substitutes and not opponents.weights_failed:
            late = say("{name} took too long, so a medium bot made that move.", name=session.names[seat])
            self._services.toast.show(late)
        return self.motion.sync()

    def _end_if_finished(self) -> bool:
        """True if play has just been shown to end."""
        if not self.session.finished or self._ended or self._services.speech.busy:
            return False
        self._ended_at = self.session.deal_number, self.session.jumps
        self.turn.reset()
        self.mode.on_ended()
        return True

    def _follow_cover(self) -> bool:
        covered = self.covered
        changed = self._latch.follow(
            covered, self.stage.busy, self._services.speed != "instant", self._services.now
        )
        if changed and covered:
            self._on_cards_used()
        return changed

    def _take_hint(self, dt: float) -> bool:
        if not (hints := self.mode.hints):
            return False
        try:
            advice = hints.answer(self.session.view)
        except COACH_ERRORS as error:
            self.turn.dismiss_advice()
            self._go.tell(say("The coach can't help"), str(error.message))
            return True
        session = self.session
        if advice and (seat := session.viewer) is not None:
            if len(session.view.legal_actions()) > 1:  # with no choice, a hint is no help
                if session.file and seat not in session.record.assisted:
                    self._services.toast.show(unrated_notice(session, seat))
                session.mark_assisted([seat])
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
            self._services.play_sound("turn")
        unseen = session.hot_seat or instant
        if asked and unseen and not self.turn.note and exchange_story(view, session.names):
            note = Message(exchange_note, view, session.names, not self.mode.coached)
            self.turn.note = Note(note, "exchange")
            return True
        return False
