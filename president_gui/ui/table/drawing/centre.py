"""The middle of the table: the pile's caption, the last pile and announcements."""

from collections.abc import Callable, Sequence

from president_gui.engine.events import (
    Cleared,
    Dealt,
    Event,
    Fell,
    Gave,
    Locked,
    Opens,
    Revolution,
    Skipped,
    WentOut,
)
from president_gui.engine.view import View
from president_gui.text import say, say_as
from president_gui.text.narration import narrate, subject
from president_gui.text.places import Titles
from president_gui.ui import commands, theme
from president_gui.ui.animation import timing
from president_gui.ui.animation.beats import Beat
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.geometry import ASPECT, Box, Point, clamp
from president_gui.ui.graphics.ornaments import medallion
from president_gui.ui.table.layout.plan import FullPlan
from president_gui.ui.widgets.badges import TITLE_ART, Tag, avatar


def _captioned(view: View) -> Event:
    """The play to beat, or else how the table came to be empty."""
    if top := view.table.top:
        return top
    gifts = [event for event in view.events if isinstance(event, Gave) and event.receiver == view.seat]
    if gifts and view.my_turn and view.table.debts:
        return gifts[-1]
    return next(event for event in reversed(view.events) if isinstance(event, Cleared | Gave | Dealt))


def draw_caption(c: Canvas, plan: FullPlan, view: View, names: Sequence[str]) -> None:
    event = _captioned(view)
    seat = subject(event)
    text, style, box = narrate(event, names, view.seat), theme.LEAD, plan.caption
    left = box.cx - (min(box.w - 36, c.measure(text, style)) + 36) / 2
    avatar(c, names[seat], seat, left + 13, box.cy, 26)
    c.text(text, left + 36, box.cy, style, width=box.w - 36)


def draw_owner(c: Canvas, plan: FullPlan, view: View, names: Sequence[str], above: float) -> None:
    """Whose play is on top, for when a note has taken the caption's place."""
    if top := view.table.top:
        tag = Tag(say("You") if top.seat == view.seat else names[top.seat])
        width, y = min(200, tag.width(c)), min(above - 18, plan.pile[1] + plan.pile_width * ASPECT / 2)
        tag.draw(c, plan.pile[0] - width / 2, y, most=width)


def draw_last_pile(c: Canvas, plan: FullPlan, look: Callable[[], object]) -> None:
    x, y = plan.discard
    width = plan.fan_width
    box = Box.around(x, y + 12, width + 16, width * ASPECT + 40)
    label = str(commands.LAST_PILE.label)
    state = c.control(Control(commands.LAST_PILE.id, "button", label, box, look))
    c.card(None, x, y, width, 4, theme.BURIED_BACK)
    c.card(None, x, y - (4 if state.hovered else 0), width, 0, None if state.hovered else theme.UNPLAYABLE)
    c.text(label, x, box.bottom - 12, theme.CAPTION, theme.TEXT if state.hovered else theme.MUTED, "centre")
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
            return say("Demoted"), "icons/warning"
        case WentOut():
            return {0: say("Crowned"), 1: say("Runner-up")}.get(
                event.place, say_as("announcement", "Out")
            ), TITLE_ART.get(event.place, "icons/check")
        case Revolution():
            return say("Revolution") if event.reversed else say("Order restored"), "icons/swap"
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
    """An announcement in place of the bar, so that the play that caused it stays in sight."""
    heading, picture = _headline(beat.event)
    text = (
        say("Players now sit in the order they finished.")
        if beat.kind == "seating"
        else narrate(beat.event, names, you, titles)
    )
    with c.faded(clamp(min(elapsed + 0.03, beat.seconds - elapsed) / timing.FADE, 0, 1)):
        box = plan.bar
        c.panel(box, theme.BACKDROP, theme.GOLD, theme.PANEL_RADIUS, 2)
        c.art(picture, box.x + 42, box.cy, 36, theme.GOLD)
        right = c.text(heading, box.x + 74, box.cy, theme.HEADING, theme.GOLD).right
        c.fitted(text, Box(right + 20, box.y + 4, box.right - right - 36, box.h - 8), theme.LEAD)


def draw_crowning(c: Canvas, beat: Beat, elapsed: float, plan: FullPlan, seat: Point) -> None:
    """The crown shines over the pile, then goes to the new President."""
    arrived = timing.ease_out(clamp(elapsed / 0.35, 0, 1))
    gone = timing.ease_in_out(clamp((elapsed - beat.seconds + 0.55) / 0.45, 0, 1))
    alpha = arrived * clamp((beat.seconds - elapsed) / 0.12, 0, 1)
    x, y = plan.pile
    with c.faded(alpha * (1 - gone)):
        radius = round(plan.pile_width * 0.87)
        disc = Box.around(x, y, 2 * radius, 2 * radius)
        c.panel(disc, theme.BACKDROP, theme.GOLD, radius, 2)
        c.svg(medallion((radius, radius), radius - 9, theme.GOLD, line=2), disc)
    if not c.settings.reduced_motion:
        x, y = x + (seat[0] - x) * gone, y - 30 * (1 - arrived) + (seat[1] - 50 - y) * gone
    with c.faded(alpha):
        c.art("crown", x, y, 96)
