"""Turns events into beats: what is shown, for how long, and with which sound."""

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
from president_gui.ui.animation.cues import Cue

# "seating": empty hands while players change seats. "moment": announced in the middle of the table.
Kind = Literal["still", "seating", "deal", "play", "gift", "receive", "sweep", "moment"]


class Beat(NamedTuple):
    view: View  # what the table shows during it
    event: Event
    kind: Kind
    seconds: float
    cue: Cue | None = None


def dealing(view: View, seats_move: bool) -> list[Beat]:
    seconds = sum(view.counts) * timing.DEAL_STAGGER + timing.MOVE
    deal = Beat(view, view.events[0], "deal", seconds, "deal")
    return [Beat(view, view.events[0], "seating", timing.MOMENT), deal] if seats_move else [deal]


def beats_for(before: View, event: Event) -> list[Beat]:
    """The last of them shows the view after the event."""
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
        case Cleared():
            hold = Beat(before, event, "still", timing.PILE_HOLD)
            if event.cause != "unbeaten":
                hold = Beat(before, event, "moment", timing.EFFECT)
            return [hold, Beat(after, event, "sweep", timing.SWEEP, "sweep")]
        case Skipped() | Locked() | Opens() | JackBack():
            return [Beat(after, event, "moment", timing.EFFECT, "pass")]
        case Fell():
            return [Beat(after, event, "moment", timing.DOWNFALL, "sweep")]
        case Revolution() | JackBack():
            return [Beat(after, event, "moment", timing.MOMENT, "sweep")]
        case WentOut():
            if event.place == 0:
                return [Beat(after, event, "moment", timing.MOMENT, "win")]
            return [Beat(after, event, "moment", timing.MOMENT if event.demoted else timing.EFFECT)]
        case DealOver():
            return [Beat(after, event, "still", timing.LAST_PLAY)]
    assert_never(event)
