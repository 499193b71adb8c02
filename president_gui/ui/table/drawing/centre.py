"""The middle of the table: the last pile, announcements and the crown."""

import math
from collections.abc import Callable, Sequence

from president_gui.engine.events import (
    Cleared,
    Event,
    Fell,
    JackBack,
    Locked,
    Opens,
    Revolution,
    Skipped,
    WentOut,
)
from president_gui.engine.view import View
from president_gui.text import say, say_as
from president_gui.text.narration import narrate
from president_gui.text.places import Titles
from president_gui.ui import commands, theme
from president_gui.ui.animation import timing
from president_gui.ui.animation.beats import Beat
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.geometry import ASPECT, Box, Point, clamp, mix
from president_gui.ui.table.layout.plan import NOTE_HEIGHT, FullPlan
from president_gui.ui.widgets.badges import TITLE_ART, Tag
from president_gui.ui.widgets.portraits import draw_crown


def draw_owner(c: Canvas, plan: FullPlan, view: View, names: Sequence[str], above: float) -> None:
    """Whose play is on top, for when a note has taken the caption's place."""
    if top := view.table.top:
        tag = Tag(say("You") if top.seat == view.seat else names[top.seat])
        width, y = min(200, tag.width(c)), min(above - 18, plan.pile[1] + plan.pile_width * ASPECT / 2)
        tag.draw(c, plan.pile[0] - width / 2, y, most=width)


def draw_last_pile(c: Canvas, plan: FullPlan, look: Callable[[], object], captioned: bool) -> None:
    x, y = plan.discard
    width = round(plan.fan_width * 1.25)
    box = Box.around(x, y + 12, width + 16, width * ASPECT + 40)
    label = str(commands.LAST_PILE.label)
    state = c.control(Control(commands.LAST_PILE.id, "button", label, box, look))
    c.card(None, x, y, width, 4, theme.BURIED_BACK)
    c.card(None, x, y - (4 if state.hovered else 0), width, 0, None if state.hovered else theme.UNPLAYABLE)
    if captioned:
        colour = theme.TEXT if state.hovered else theme.MUTED
        c.text(label, x, box.bottom - 12, theme.CAPTION, colour, "centre")
    if state.focused:
        c.focus_ring(box)


def draw_exchange_heading(c: Canvas, plan: FullPlan) -> None:
    x, y = plan.pile
    c.text(say("The exchange"), x, y - plan.card_height / 2 - 22, theme.HEADING, theme.GOLD, "centre")


def draw_drop_zone(c: Canvas, plan: FullPlan, ready: bool) -> None:
    box = Box.around(*plan.pile, plan.card_width * 3.2, plan.card_height + 30)
    c.panel(box, theme.GOLD + ("28" if ready else "00"), theme.GOLD + ("FF" if ready else "70"), 20, 2)


def _headline(event: Event) -> tuple[str, str]:
    """A few words and a picture for each announcement."""
    match event:
        case WentOut(demoted=True):
            return say_as("announcement", "Demoted"), "icons/warning"
        case WentOut():
            return {0: say("First out"), 1: say("Runner-up")}.get(
                event.place, say_as("announcement", "Out")
            ), TITLE_ART.get(event.place, "icons/check")
        case Revolution():
            return say("Revolution") if event.reversed else say("Order restored"), "icons/swap"
        case JackBack():
            return say("Jack back"), "icons/swap"
        case Fell():
            return say("Downfall"), "icons/warning"
        case Locked():
            return say("Suit lock"), "icons/lock"
        case Opens():
            return say("First lead"), "icons/play"
        case Skipped():
            return say("Skipped"), "icons/last"
        case Cleared():
            return say("Pile cleared"), "icons/check"
    return say("Changing seats"), "icons/swap"


def draw_moment(
    c: Canvas,
    plan: FullPlan,
    beat: Beat,
    elapsed: float,
    names: Sequence[str],
    you: int | None,
    titles: Titles,
) -> None:
    """An announcement in place of the buttons, so that the play that caused it stays in sight."""
    heading, picture = _headline(beat.event)
    text = (
        say("Players now sit in the order they finished.")
        if beat.kind == "seating"
        else narrate(beat.event, names, you, titles)
    )
    with c.faded(clamp(min(elapsed + 0.03, beat.seconds - elapsed) / timing.FADE, 0, 1)):
        box = Box(plan.bar.x, plan.bar.bottom - NOTE_HEIGHT, plan.bar.w, NOTE_HEIGHT)
        c.panel(box, theme.BACKDROP, theme.GOLD, theme.PANEL_RADIUS, 2)
        c.art(picture, box.x + 42, box.cy, 36, theme.GOLD)
        right = c.text(heading, box.x + 74, box.cy, theme.HEADING, theme.GOLD).right
        c.fitted(text, Box(right + 20, box.y + 4, box.right - right - 36, box.h - 8), theme.LEAD)


def draw_crown_between(c: Canvas, start: Point | None, end: Point, share: float, side: float) -> None:
    """On its way to a new head. It fades in instead if it had none, or if motion is reduced."""
    gone = timing.ease_in_out(clamp(share, 0, 1))
    if start and (start == end or not c.settings.reduced_motion):
        rise = 0.1 * math.dist(start, end) * math.sin(math.pi * gone)
        draw_crown(c, (mix(start[0], end[0], gone), mix(start[1], end[1], gone) - rise), side)
        return
    for point, alpha in ((start, 1 - gone), (end, gone)):
        if point:
            with c.faded(alpha):
                draw_crown(c, point, side)
