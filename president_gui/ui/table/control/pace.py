"""The pace of play: when bots move, when a pass makes itself, and when the cover may be lifted."""

import random

from president_gui.engine.actions import PASS, Action
from president_gui.engine.events import Passed
from president_gui.engine.view import View
from president_gui.session.live import Session
from president_gui.ui.animation import timing
from president_gui.ui.animation.stage import Stage
from president_gui.ui.core.speech import Speech

_REACTION = 0.35  # a press this soon after the cover appears was aimed at the animation before it
_SETTLING = 1.0  # after a press that hurried the table
_BETWEEN_TAPS = 0.5


class CoverLatch:
    """Keeps the cover down while someone taps to hurry the table, so that no tap shows the next hand."""

    def __init__(self) -> None:
        self._opens_at = 0.0
        self._covered = self._moving = False
        self.open = True

    def hurried(self, now: float) -> None:
        self._opens_at = now + _SETTLING

    def refused(self, now: float) -> None:
        """It stays shut for as long as the tapping goes on."""
        self._opens_at = max(self._opens_at, now + _BETWEEN_TAPS)

    def follow(self, covered: bool, moving: bool, animated: bool, now: float) -> bool:
        """True if the cover has just come, gone, or become ready to lift."""
        before = self._covered, self.open
        if covered and self._moving:
            self._opens_at = max(self._opens_at, now + _REACTION)
        self._moving = moving
        self._covered, self.open = covered, not (covered and animated and now < self._opens_at)
        return before != (self._covered, self.open)


class Pace:
    def __init__(self, session: Session, stage: Stage, speech: Speech) -> None:
        self.skipping = False  # straight to the deal's result
        self._session = session
        self._stage = stage
        self._speech = speech
        self._hurried = False
        self._random = random.Random(0)
        self._waited = 0.0
        self._pause = timing.BOT_PAUSE[0]
        self._shortened: tuple[View | None, float] = (None, 1)

    def hurry(self) -> None:
        """Run through whatever is being shown or waited for now."""
        self._hurried = True

    def skip(self) -> None:
        self.skipping = True

    def restart(self) -> None:
        self.skipping, self._hurried, self._waited = False, False, 0

    def rate(self, speed: str) -> float:
        return timing.RATES["instant" if self.skipping else speed] * (timing.HURRY if self._hurried else 1)

    def _share_of_pause(self, auto_pass: bool) -> float:
        """Among friends it never depends on a hand, which the pace would give away."""
        session, view = self._session, self._session.view
        if self._shortened[0] is not view:
            table, seat = view.table, None if session.hot_seat else view.seat
            out_of_it = seat is not None and (
                seat in table.locked_out | session.standing_passes
                or not view.hand
                or (auto_pass and table.pile and not view.every_play())
            )
            share = timing.AFTER_A_PASS if isinstance(view.events[-1], Passed) else 1
            self._shortened = view, share * (timing.SIDELINED if out_of_it else 1)
        return self._shortened[1]

    def due_action(self, dt: float, auto_pass: bool) -> Action | None:
        """The move that nobody at the computer has to make, once its time has come."""
        session = self._session
        if session.visitor is not None:
            return None
        if session.turn is None or session.turn in session.humans:
            action, pause = PASS if session.passes_itself(auto_pass) else None, timing.AUTO_PASS
            self._hurried &= self._stage.busy or action is not None
        else:
            # The bot thinks during the animation, so that its pause says nothing about its hand.
            action, pause = session.automatic_action(), self._pause
        self._waited = 0 if self._stage.busy else self._waited + dt
        if action is None or self._waited < pause * self._share_of_pause(auto_pass):
            return None
        if self._speech.busy and not self.skipping:
            return None
        self._hurried, self._waited = False, 0
        self._pause = self._random.uniform(*timing.BOT_PAUSE)
        return action
