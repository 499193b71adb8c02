"""Turns events into beats, and plays them one after another until the table shows the true position."""

from collections import deque
from collections.abc import Callable, Collection, Hashable
from itertools import takewhile
from typing import Literal, NamedTuple, assert_never

from president_gui.engine.events import (
    Cleared,
    DealOver,
    Dealt,
    Event,
    Fell,
    Gave,
    JackBack,
    Locked,
    Opens,
    Passed,
    Played,
    Revolution,
    Skipped,
    WentOut,
)
from president_gui.engine.view import View
from president_gui.ui.animation import timing
from president_gui.ui.animation.sprites import Motion, Pose, Sprites
from president_gui.ui.animation.timing import Cue

# "seating": empty hands while players change seats. "moment": announced in the middle of the table.
Kind = Literal["still", "seating", "deal", "play", "gift", "receive", "sweep", "moment"]


class Beat(NamedTuple):
    view: View  # what the table shows during it
    event: Event
    kind: Kind
    seconds: float
    cue: Cue | None = None
    full: bool = False  # a moment that takes the whole table


def dealing(view: View, seats_move: bool) -> list[Beat]:
    seconds = sum(view.counts) * timing.DEAL_STAGGER + timing.MOVE
    deal = Beat(view, view.events[0], "deal", seconds, "deal")
    return [Beat(view, view.events[0], "seating", timing.NEWS), deal] if seats_move else [deal]


def beats_for(before: View, event: Event, people: Collection[int] = ()) -> list[Beat]:
    """The last of them shows the view after the event. A bot's cut or first place is played small."""
    after = before.after(event)
    match event:
        case Played():
            return [Beat(after, event, "play", timing.MOVE, "place")]
        case Passed() | Dealt():
            return [Beat(after, event, "still", timing.PASS, "pass")]
        case Gave():
            shown = timing.GIFT_SHOWN if event.cards else timing.GIFT_HIDDEN
            return [
                Beat(after, event, "gift", shown, "sweep"),
                Beat(after, event, "receive", timing.SWEEP, "place"),
            ]
        case Cleared(cause="unbeaten"):
            return [
                Beat(before, event, "still", timing.PILE_HOLD),
                Beat(after, event, "sweep", timing.SWEEP, "sweep"),
            ]
        case Cleared():
            return [Beat(after, event, "moment", timing.CUT, "cut", event.seat in people)]
        case Skipped() | Locked() | Opens() | JackBack():
            return [Beat(after, event, "moment", timing.EFFECT, "pass")]
        case Fell():
            return [Beat(after, event, "moment", timing.DOWNFALL, "downfall", full=True)]
        case Revolution():
            return [Beat(after, event, "moment", timing.REVOLUTION, "revolution", full=True)]
        case WentOut(place=0):
            full = event.seat in people
            return [Beat(after, event, "moment", timing.FIRST_OUT if full else timing.EFFECT, "crown", full)]
        case WentOut():
            return [Beat(after, event, "moment", timing.NEWS if event.demoted else timing.EFFECT)]
        case DealOver():
            return [Beat(after, event, "still", timing.LAST_PLAY)]
    assert_never(event)


class Scene(NamedTuple):
    """Where everything belongs in one picture of the table."""

    poses: dict[Hashable, Pose]  # from the bottom up
    dealing_order: list[Hashable]
    hands: dict[int, Pose]  # where a card leaves or joins each hidden hand, whichever card it is
    deck: Pose
    discard: Pose


class Stage:
    def __init__(
        self, view: View, arrange: Callable[[View, Beat | None], Scene], play_sound: Callable[[Cue], None]
    ):
        self.sprites = Sprites()
        self.shown = view  # labels follow this, so they spoil nothing
        self.before = view  # what was shown when the beat began
        self.people: Collection[int] = ()
        self.beat: Beat | None = None
        self.elapsed = 0.0  # within the beat
        self.goal = view  # where it is heading
        self.waits_at: Callable[[Beat], bool] = lambda beat: False  # such a beat lasts until `go_on`
        self._queue: deque[Beat] = deque()
        self._arrange = arrange
        self._play_sound = play_sound
        self.settle()

    @property
    def busy(self) -> bool:
        return self.beat is not None

    @property
    def waiting(self) -> bool:
        return self.beat is not None and self.waits_at(self.beat)

    def go_on(self) -> None:
        if self.waiting:
            self._next()

    def skip_moments(self) -> bool:
        """Ends a full moment, with the announcements on either side of it. False if there is none."""
        moments = takewhile(lambda beat: beat and beat.kind == "moment", (self.beat, *self._queue))
        if not any(beat and beat.full for beat in moments):
            return False
        while self.beat and self.beat.kind == "moment":
            self._next(audible=False)
        return True

    def jump(self, view: View) -> None:
        """Go straight to a position, with the cards gliding there."""
        self._queue.clear()
        self.beat, self.shown, self.goal = None, view, view
        self.rearrange(timing.MOVE)

    def settle(self) -> None:
        self._queue.clear()
        self.beat, self.shown = None, self.goal
        self.sprites.place(self._arrange(self.shown, None).poses)

    def deal(self, as_dealt: View) -> None:
        """Start showing a new deal. `follow` queues its later events."""
        seats_move = as_dealt.table.order != self.shown.table.order
        self._queue = deque(dealing(as_dealt, seats_move))
        self.goal = as_dealt
        self._next()

    def follow(self, view: View, as_dealt: Callable[[], View]) -> None:
        """Queue the events that lead to `view`, a later position of the deal on show."""
        if view is self.goal:
            return
        reached = self.goal
        if view.seat != reached.seat:
            # The viewer has changed, so the queued beats are rebuilt from their view at once.
            reached = as_dealt()
            for event in view.events[1 : len(self.shown.events)]:
                reached = reached.after(event)
            self._queue.clear()
            self.beat, self.shown = None, reached
        for event in view.events[len(reached.events) :]:
            self._queue.extend(beats_for(reached, event, self.people))
            reached = self._queue[-1].view
        self.goal = view
        if self.beat is None:
            self._next()

    def rearrange(self, seconds: float = timing.SELECT, fade: bool = False) -> None:
        """Something other than the game changed the layout, such as the selection."""
        self.sprites.move(self._arrange(self.shown, self.beat).poses, Motion(seconds, fade=fade))

    def refit(self) -> None:
        self.sprites.refit(self._arrange(self.shown, self.beat).poses)

    def advance(self, dt: float) -> bool:
        """True if anything moved. Time left over from one beat goes to the next."""
        active = (self.busy and not self.waiting) or self.sprites.moving
        while self.beat and not self.waiting and self.elapsed + dt >= self.beat.seconds:
            rest = self.beat.seconds - self.elapsed
            self.sprites.advance(rest + 1e-9)
            dt = max(0, dt - rest)  # rounding must never turn the clock back
            self._next(audible=dt < timing.MOVE)
        self.elapsed += dt * self.busy
        if active:
            self.sprites.advance(dt)
        return active

    def _next(self, audible: bool = True) -> None:
        self.elapsed = 0
        self.beat = self._queue.popleft() if self._queue else None
        if self.beat is None:
            self.shown = self.goal
            self.rearrange()
            return
        self.before, self.shown = self.shown, self.beat.view
        scene = self._arrange(self.shown, self.beat)
        if isinstance(self.beat.event, Dealt):
            # Drop the last deal's sprites, or they would glide to their places in this one.
            cards = set(scene.dealing_order)
            self.sprites.move(
                {key: pose for key, pose in scene.poses.items() if key not in cards},
                Motion(timing.SEATS_MOVE),
            )
        self.sprites.move(scene.poses, _motion(self.beat, scene))
        if self.beat.cue and audible:
            self._play_sound(self.beat.cue)


def _motion(beat: Beat, scene: Scene) -> Motion:
    event = beat.event
    if beat.kind == "deal":
        delays = {key: index * timing.DEAL_STAGGER for index, key in enumerate(scene.dealing_order)}
        return Motion(timing.MOVE, source=scene.deck, delays=delays)
    if beat.kind == "sweep":
        return Motion(timing.SWEEP, timing.ease_in_out, sink=scene.discard)
    if beat.kind == "receive" and isinstance(event, Gave):
        return Motion(timing.SWEEP, timing.ease_in_out, sink=scene.hands[event.receiver])
    if isinstance(event, Played | Gave):
        return Motion(timing.MOVE, source=scene.hands[event.seat])
    return Motion(timing.SEATS_MOVE, timing.ease_in_out)
