"""What the coach shows on several screens: a person's rank, and the cards that a reason is about."""

from collections.abc import Sequence

from president_gui.coach.advice import Evidence, Grade
from president_gui.coach.rating import RANKS, RATED_AFTER, rank_of
from president_gui.engine.actions import Action
from president_gui.engine.cards import Cards
from president_gui.storage.ratings import RatingHistory
from president_gui.text import say, together
from president_gui.text.cards import action_label, cards_name
from president_gui.text.report import deals_to_rating, rank_name, still_to_count
from president_gui.text.spoken import phrases, sentence
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import ASPECT, Box, clamp
from president_gui.ui.widgets.choices import meter

GRADE_COLOURS: dict[Grade, str] = {
    "best": theme.GOOD,
    "good": theme.GOOD,
    "inaccuracy": theme.INACCURACY,
    "mistake": theme.MISTAKE,
    "blunder": theme.WARNING,
}
_WIDEST_CARD, _SHOWING, _BETWEEN = 104, 0.36, 0.22  # the last two in card widths
_RANK_SPAN = 100  # of the bar, for the ranks that are open at one end


def draw_groups(c: Canvas, groups: Sequence[Cards], box: Box) -> None:
    """Cards side by side in the middle of a box, overlapping within each group."""
    across = sum(1 + _SHOWING * (len(group) - 1) + _BETWEEN for group in groups) - _BETWEEN
    width = min(_WIDEST_CARD, box.h / ASPECT, box.w / across)
    x = box.cx - width * (across - 1) / 2
    for group in groups:
        for card in group:
            c.card(card, x, box.cy, width)
            x += width * _SHOWING
        x += width * (1 - _SHOWING + _BETWEEN)


def draw_action(c: Canvas, box: Box, label: str, colour: str, action: Action) -> None:
    """A move as its cards, under a label."""
    c.panel(box, theme.RAISED, None, theme.NOTE_RADIUS)
    top, room = box.inset(10, 8).cut_top(28, 4)
    with c.read_as(phrases(label, action_label(action)), box):
        c.text(label, top.cx, top.cy, theme.STRONG, colour, "centre", top.w)
        if action.cards:
            draw_groups(c, [action.cards], room)
        else:
            c.text(action_label(action), room.cx, room.cy - 6, theme.HEADING, align="centre", width=room.w)


def draw_evidence(c: Canvas, box: Box, evidence: Evidence) -> None:
    colour = theme.WARNING if evidence.threat else theme.GOOD
    c.panel(box, colour + "14", colour + "66", theme.NOTE_RADIUS)
    caption, room = str(evidence.caption), box.inset(14, 10)
    top, room = room.cut_top(c.least_height(caption, room.w, theme.STRONG) + 5, 4)
    with c.read_as(together(caption, phrases(*(str(cards_name(group)) for group in evidence.groups))), box):
        c.fitted(caption, top, theme.STRONG, align="centre")
        draw_groups(c, evidence.groups, room)


def rating_words(rated: RatingHistory | None) -> str:
    """The rank and the number, or what they are waiting for."""
    if rated and rated.value:
        return f"{rank_name(rank_of(rated.value))} {rated.value}"
    if rated and not rated.to_play:
        return say("The coach is working it out…")
    return deals_to_rating(rated.to_play if rated else RATED_AFTER)


def draw_shield(c: Canvas, rating: int | None, x: float, y: float, side: float) -> None:
    """With a chevron for each rank above the first."""
    with c.faded(1 if rating else 0.35):
        c.art("rank", x, y, side)
    if rating is None:
        with c.read_as(""):
            c.text("?", x, y - side * 0.02, theme.Style("bold", side * 0.4), theme.MUTED, "centre")
        return
    chevrons = rank_of(rating)
    step = side * min(0.15, 0.44 / max(1, chevrons - 1))
    for index in range(chevrons):
        c.art("chevron", x, y + step * (index - (chevrons - 1) / 2) + side * 0.02, side * 0.44)


def draw_rank(c: Canvas, box: Box, heading: str, rated: RatingHistory | None, note: str = "") -> None:
    """The shield, the rank and its number, and the way to the next rank or to a first rating."""
    rating = rated.value if rated else None
    shield, box = box.cut_left(min(box.h, box.w / 5), box.w / 36)
    draw_shield(c, rating, shield.cx, shield.cy, shield.w)
    top, name, bar, foot = box.rows_for([22, 50, 12, 42])
    c.text(heading, top.x, top.cy, theme.LABEL, theme.MUTED, width=top.w)
    bar = bar.at_most(bar.w, 10)
    if rated and rated.waiting:
        note = still_to_count(len(rated.waiting))
    if rated is None or rating is None:
        words = rating_words(rated)
        c.fitted(words, name, theme.HEADING)
        for index, cell in enumerate(bar.columns(RATED_AFTER, 6)):
            played = rated is not None and index < RATED_AFTER - rated.to_play
            c.panel(cell, theme.GOLD if played else theme.LINE, None, 5)
        c.fitted(note, foot, theme.CAPTION, theme.MUTED)
        return
    rank = rank_of(rating)
    limit = _draw_change(c, rated.change, name) if rated.change else name.right
    number = c.measure(str(rating), theme.COUNT) + 14
    with c.read_as(sentence(rating_words(rated))):
        right = c.text(rank_name(rank), name.x, name.cy, theme.TITLE, width=limit - name.x - number).right
        c.text(str(rating), right + 14, name.cy, theme.COUNT, theme.GOLD)
    start = RANKS[rank - 1] if rank else RANKS[0] - _RANK_SPAN
    meter(c, bar, clamp((rating - start) / _RANK_SPAN, 0, 1), theme.GOLD)
    if note:
        c.fitted(note, foot, theme.CAPTION, theme.MUTED)
    elif rank < len(RANKS):
        goal = say("Next rank: {rank}, at {rating}", rank=rank_name(rank + 1), rating=RANKS[rank])
        c.fitted(goal, foot, theme.CAPTION, theme.MUTED, "right")


def _draw_change(c: Canvas, change: int, row: Box) -> float:
    """A pill with an arrowhead, against the right of a row. Returns where the room left of it ends."""
    colour, size = theme.GOOD if change > 0 else theme.WARNING, str(abs(change))
    box = row.cut_right(c.measure(size, theme.BUTTON) + 44)[0].at_most(row.w, 32)
    c.panel(box, colour + "24", None, 16)
    points = "0,11 12,11 6,0" if change > 0 else "0,0 12,0 6,11"
    c.svg(f'<polygon points="{points}" fill="{colour}"/>', Box(box.x + 12, box.cy - 6, 12, 11))
    words = say("Up by {number}", number=size) if change > 0 else say("Down by {number}", number=size)
    with c.read_as(words):
        c.text(size, box.x + 31, box.cy, theme.BUTTON, colour)
    return box.x - theme.GAP
