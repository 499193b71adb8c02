"""The coach's review of one seat's deal, shown as it is worked out."""

from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from president_gui.coach.advice import MARKED, GradedMove, Review, listed_moves, to_learn_from
from president_gui.engine.cards import Cards
from president_gui.record.match import Match
from president_gui.session import lineup
from president_gui.session.coaching import COACH_ERRORS, review_so_far
from president_gui.storage.analyses import stored_review
from president_gui.text import say, say_as
from president_gui.text.places import ordinal
from president_gui.text.spoken import phrases, sentence
from president_gui.ui import commands, theme
from president_gui.ui.animation import timing
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.review import panels
from president_gui.ui.review.finished_deal import FinishedDeal
from president_gui.ui.review.move_list import FIRST_COLUMN, SECOND_COLUMN
from president_gui.ui.review.panels import layout_for
from president_gui.ui.widgets.badges import Tag
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.choices import meter


class ReviewSource:
    """The worker is asked for one more move at a time, so the review grows on screen and can be stopped."""

    def __init__(self, services: Services, match: Match, deal: int, seat: int) -> None:
        self.review = Review((), 0)
        self._worker = services.workers.foreground
        self._about = services.data_dir, match.deals[deal], seat, match.as_of(deal).rival_names
        self._next: Future[Review | None] | None = services.workers.threads.submit(
            stored_review, *self._about
        )

    @property
    def working(self) -> bool:
        return self._next is not None

    def stop(self) -> None:
        if self._next:
            self._next.cancel()
        self._next = None

    def update(self) -> bool:
        """True if there is more to show. Raises one of COACH_ERRORS."""
        before = self.review
        while self._next and self._next.done():
            review, self._next = self._next.result(), None
            self.review = review or self.review
            if not self.review.done:
                moves = len(review.moves) + 1 if review else 0
                self._next = self._worker.submit(review_so_far, *self._about, moves)
        return self.review is not before


_SIDES = 22  # of the panels
_ROOM_FOR_LABELS = 5  # players; any more sit where the labels over the hand would go


class ReviewScreen(FinishedDeal):
    def __init__(
        self, services: Services, go: Navigator, match: Match, deal: int, seat: int | None, action: int | None
    ) -> None:
        self._source: ReviewSource | None = None
        super().__init__(services, go, match, deal, seat)
        if action is not None:
            self._choose(action)

    def open_deal(self, deal: int) -> None:
        super().open_deal(deal)
        self._stop()
        self._numbers = listed_moves(self.record, self.seat)
        choices = [n for n in self._numbers if len(self.positions[n].legal_actions()) > 1]
        self.chosen = next(iter(choices or self._numbers), None)
        self._follows_worst = True
        self._source = ReviewSource(self.services, self.match, deal, self.seat)

    @property
    def review(self) -> Review:
        return self._source.review if self._source else Review((), 0)

    @property
    def _working(self) -> bool:
        return self._source is not None and self._source.working

    def _stop(self) -> None:
        if self._source:
            self._source.stop()

    def closed(self) -> None:
        self._stop()

    @property
    def seats(self) -> tuple[int, ...]:
        return self.record.people or super().seats

    def update(self, dt: float) -> bool:
        changed = self.diagram.update(dt * timing.RATES[self.services.speed])
        try:
            grew = self._source is not None and self._source.update()
        except COACH_ERRORS as error:
            self._stop()
            self.go.tell(say("The coach can't review this deal"), str(error.message))
            return True
        if grew and self._follows_worst and self.review.done:
            self._open_at_the_lesson()
        return changed or grew

    def _open_at_the_lesson(self) -> None:
        if errors := [move for move in self.review.moves if move.grade in MARKED]:
            self.chosen = max(errors, key=to_learn_from).number

    def _choose(self, number: int) -> None:
        self.chosen, self._follows_worst = number, False

    @property
    def step(self) -> int:
        return self._numbers.index(self.chosen) if self.chosen is not None else 0

    @property
    def last_step(self) -> int:
        return max(0, len(self._numbers) - 1)

    def go_to(self, step: int) -> None:
        if numbers := self._numbers:
            self._choose(numbers[step])

    def _next_player(self) -> None:
        self.next_seat()
        self.open_deal(self.deal)

    def _graded(self, number: int | None) -> GradedMove | None:
        return next((move for move in self.review.moves if move.number == number), None)

    def _try_again(self, number: int) -> None:
        self.go.try_again(lineup.rewound(self.match, self.deal, number, self.seat), self._graded(number))

    @property
    def _own_cards(self) -> Cards:
        return () if self.chosen is None else self.record.actions[self.chosen].cards

    def lay_out(self, window: Box) -> None:
        layout = layout_for(window)
        self.arrange(layout.table, self.chosen or 0, self._own_cards)
        self.moves.follow(_list_box(layout.side), self._numbers, self.chosen)

    def draw(self, c: Canvas) -> None:
        layout, actions = layout_for(c.box), self.common_actions()
        if len(self.record.people) > 1:
            actions.insert(0, Button.of(commands.NEXT_SEAT, self._next_player, "quiet"))
        place = ordinal(self.record.state.finish_order.index(self.seat))
        if self.you is None:
            result = say("{name} finished {place}", name=self.table.shown_names[self.seat], place=place)
        else:
            result = say("You finished {place}", place=place)
        self.draw_header(c, say("Review of deal {number}", number=self.deal + 1), result, actions)
        move = self._graded(self.chosen)
        self._draw_table(c, layout.table, move)
        self._draw_move(c, layout.verdict, move)
        self._draw_graph(c, layout.graph)
        self._draw_list(c, layout.side)

    def _draw_table(self, c: Canvas, box: Box, move: GradedMove | None) -> None:
        colour = panels.colour_of(move) if move else theme.GOLD
        better = move.best.cards if move and move.grade in MARKED else ()
        outlines = dict.fromkeys(better, theme.GOOD) | dict.fromkeys(self._own_cards, colour)
        self.diagram.draw(c, self.table.shown_names, "", outlines)
        labels = (
            (self._own_cards, Tag(panels.played_label(self.you is not None), theme.BACKDROP, colour, None)),
            (better, Tag(say("Better"), theme.BACKDROP, theme.GOOD, None)),
        )
        shown = sorted(
            ((self.diagram.above(cards), tag) for cards, tag in labels if cards), key=lambda at: at[0]
        )
        if shown and len(self.record.seats) <= _ROOM_FOR_LABELS:
            lefts = panels.side_by_side([x for (x, _), _ in shown], [tag.width(c) for _, tag in shown], box)
            with c.read_as(""):
                for left, (_, tag) in zip(lefts, shown, strict=True):
                    tag.draw(c, left, min(y for (_, y), _ in shown) - 20)

    def _ungraded(self) -> tuple[str, str]:
        """A heading and a sentence, for a move that has no grade."""
        if self.chosen is None or len(self.positions[self.chosen].legal_actions()) == 1:
            return say("Forced move"), say("There was no other choice here, so it is not graded.")
        if self.seat in self.record.people and self.record.bot_at(self.chosen, self.seat):
            return say("A bot's move"), say("A bot had this seat then, so it is not graded.")
        if self._working:
            return say("Thinking…"), say("The coach is working through the deal.")
        return say("Not graded"), say("The review stopped before this move.")

    def _draw_move(self, c: Canvas, panel: Box, move: GradedMove | None) -> None:
        c.panel(panel, radius=theme.PANEL_RADIUS)
        button, box = panel.inset(_SIDES, 18).cut_bottom(48, theme.GAP)
        top, box = box.cut_top(40, theme.GAP)
        with c.read_as(""):
            label = say("Move {number}", number=self.step + 1)
            limit = c.text(label, top.right, top.cy, theme.CAPTION, theme.MUTED, "right").x - theme.GAP
        if move:
            with c.read_as(""):
                panels.draw_mark(c, move, top.x + 18, top.cy, 36)
                x = top.x + 48
                c.text(
                    panels.name_of(move), x, top.cy, theme.HEADING, panels.colour_of(move), width=limit - x
                )
            panels.draw_verdict(c, box, move, len(self.record.seats), self.you is not None)
        else:
            heading, text = self._ungraded()
            with c.read_as(phrases(sentence(heading), text), news=not self._working):
                c.text(heading, top.x, top.cy, theme.HEADING, theme.MUTED, width=limit - top.x)
                c.paragraph(text, box)
        number = self.chosen
        free = number is not None and len(self.positions[number].legal_actions()) > 1
        again = partial(self._try_again, number or 0) if free else None
        replace(Button.of(commands.TRY_AGAIN, again, "primary"), icon=commands.TRY_AGAIN.icon).draw(c, button)

    def _draw_graph(self, c: Canvas, panel: Box) -> None:
        c.panel(panel, radius=theme.PANEL_RADIUS)
        top, box = panel.inset(_SIDES, 12).cut_top(28)
        right = c.text(say("Your expected place"), top.x, top.cy, theme.NAME, width=top.w).right
        if (
            c.measure(aside := say("Other players' moves change it too."), theme.CAPTION)
            < top.right - right - theme.GAP
        ):
            c.text(aside, top.right, top.cy, theme.CAPTION, theme.MUTED, "right")
        verdict = str(self.review.verdict or "")
        line, box = box.cut_top(max(26, c.least_height(verdict, box.w, theme.DETAIL) + 1), theme.GUTTER)
        if self._working:
            meter(
                c, line.at_most(line.w, 8), len(self.review.moves) / max(1, self.review.decisions), theme.GOLD
            )
        else:
            c.fitted(verdict, line, theme.DETAIL, theme.MUTED)
        rows = {number: row for row, number in enumerate(self._numbers, 1)}
        panels.draw_graph(c, box, self.review, len(self.record.seats), rows, self.chosen, self._choose)

    def _draw_list(self, c: Canvas, side: Box) -> None:
        c.panel(side, radius=theme.PANEL_RADIUS)
        box, inner = _list_box(side), side.inset(14)
        c.text(say("Your moves"), inner.x + 6, inner.y + 18, theme.NAME, width=inner.w - 6)
        left, x, y = box.x + FIRST_COLUMN, box.x + (box.w - 12) * SECOND_COLUMN, box.y - 16
        with c.read_as(""):
            c.text(say_as("column", "To beat"), left, y, theme.LABEL, theme.MUTED, width=x - left)
            c.text(say_as("column", "Played"), x, y, theme.LABEL, theme.MUTED)
        marks = {move.number: partial(panels.mark_row, move) for move in self.review.moves}
        staked = {move.number for move in self.review.moves if move.assessment.stakes}
        self.moves.draw(
            c,
            box,
            self.record,
            self.positions,
            self._numbers,
            self.chosen,
            self._choose,
            None,
            self.seen_by,
            marks,
            partial(self.story, sentences=1),
            set(self._numbers) - staked,
        )
        steps, key = inner.cut_top(box.bottom - inner.y, 4)[1].cut_bottom(44, 4)
        with c.read_as(""):
            c.fitted(say("Grey: the choice made no difference"), key, theme.CAPTION, theme.MUTED, "centre")
        self.draw_steps(c, steps)


def _list_box(side: Box) -> Box:
    return Box(side.x + 8, side.y + 84, side.w - 14, side.h - 84 - 112)
