"""The coach's review of one seat's deal, shown as it is worked out."""

from collections import Counter
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from president_gui.coach.advice import MARKED, Grade, GradedMove, Review, listed_moves
from president_gui.engine.cards import Cards
from president_gui.record.match import Match
from president_gui.session import lineup
from president_gui.session.coaching import COACH_ERRORS, review_so_far
from president_gui.session.library_query import LibraryQuery
from president_gui.storage.analyses import stored_review
from president_gui.storage.statistics import usual_accuracy
from president_gui.storage.summary import deal_key
from president_gui.text import later, say, say_as, say_count
from president_gui.text.places import ordinal
from president_gui.text.report import grade_name
from president_gui.text.spoken import labelled, phrases, sentence
from president_gui.ui import commands, theme
from president_gui.ui.animation import timing
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.review import panels
from president_gui.ui.review.finished_deal import FinishedDeal
from president_gui.ui.review.move_list import FIRST_COLUMN, SECOND_COLUMN
from president_gui.ui.review.panels import Side, count_cells, layout_for
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.choices import meter, segmented, segmented_width


class ReviewSource:
    """The worker is asked for one more move at a time, so the review grows on screen and can be stopped."""

    def __init__(self, services: Services, match: Match, deal: int, seat: int) -> None:
        self.review = Review((), 0)
        self.usual: float | None = None  # this player's accuracy in other deals
        self._services, self._match, self._deal, self._seat = services, match, deal, seat
        self._about = services.data_dir, match.deals[deal], seat, match.as_of(deal).rival_names
        self._next: Future[Review | None] | None = services.workers.threads.submit(
            stored_review, *self._about
        )
        self._reading_usual: LibraryQuery[float | None] | None = None

    @property
    def working(self) -> bool:
        return self._next is not None

    def stop(self) -> None:
        if self._next:
            self._next.cancel()
        self._next = self._reading_usual = None

    def update(self) -> bool:
        """True if there is more to show. Raises one of COACH_ERRORS."""
        before = self.review, self.usual
        while self._next and self._next.done():
            review, self._next = self._next.result(), None
            self.review = review or self.review
            if self.review.done:
                self._compare_with_usual()
            else:
                moves = len(review.moves) + 1 if review else 0
                self._next = self._services.workers.foreground.submit(review_so_far, *self._about, moves)
        if self._reading_usual and self._reading_usual.update():
            self.usual = self._reading_usual.value
        return self.review is not before[0] or self.usual != before[1]

    def _compare_with_usual(self) -> None:
        services, match, deal, seat = self._services, self._match, self._deal, self._seat
        if self.review.accuracy is not None:
            services.accuracy.record(match, deal, seat, self.review.accuracy)
        query = partial(usual_accuracy, name=match.as_of(deal).names[seat], apart_from=deal_key(match, deal))
        self._reading_usual = LibraryQuery(services.workers, services.library, query)


_METHOD = later("Finish score runs from 0 (last) to 100 (first). Estimates assume expert-like opponents.")
_SHORT_METHOD = later("Estimates assume expert-like opponents.")
_SIDES = 22  # of the panels that have no heading


class ReviewScreen(FinishedDeal):
    def __init__(
        self, services: Services, go: Navigator, match: Match, deal: int, seat: int | None, action: int | None
    ) -> None:
        self._source: ReviewSource | None = None
        self._all_moves = False
        self._by_place: bool | None = None
        super().__init__(services, go, match, deal, seat)
        if action is not None:
            self._choose(action)

    def open_deal(self, deal: int) -> None:
        super().open_deal(deal)
        self._stop()
        self._own_moves = listed_moves(self.record, self.seat)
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

    @property
    def _numbers(self) -> list[int]:
        return list(range(len(self.record.actions))) if self._all_moves else self._own_moves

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
            self.chosen = max(errors, key=lambda move: move.loss).number
        elif self.review.turning_point:
            self.chosen = self.review.turning_point.number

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

    def _show_all(self, everyone: bool) -> None:
        self._all_moves = everyone
        self.chosen = min(self._numbers, key=lambda number: abs(number - (self.chosen or 0)), default=None)

    def _graph_places(self, by_place: bool) -> None:
        self._by_place = by_place

    def _next_player(self) -> None:
        self.next_seat()
        self.open_deal(self.deal)

    def _graded(self, number: int | None) -> GradedMove | None:
        return next((move for move in self.review.moves if move.number == number), None)

    def _try_again(self, number: int) -> None:
        self.go.try_again(lineup.rewound(self.match, self.deal, number, self.seat), self._graded(number))

    @property
    def _own_cards(self) -> Cards:
        """Those of the chosen move, if this seat made it."""
        number = self.chosen or 0
        return self.record.actions[number].cards if self.positions[number].turn == self.seat else ()

    @property
    def _folded(self) -> int:
        """How many forced passes the list leaves out."""
        turns = sum(deal.turn == self.seat for deal in self.positions)
        return 0 if self._all_moves else turns - len(self._own_moves)

    def _list_box(self, side: Side) -> Box:
        return side.moves.cut_bottom(26)[1] if self._folded else side.moves

    def lay_out(self, window: Box) -> None:
        layout = layout_for(window)
        self.arrange(layout.table, self.chosen or 0, self._own_cards)
        self.moves.follow(self._list_box(layout.side), self._numbers, self.chosen)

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
        self._draw_table(c, move)
        self._draw_move(c, layout.verdict, move)
        self._draw_graph(c, layout.graph)
        panels.draw_luck(c, layout.luck, self.review, self._source.usual if self._source else None)
        self._draw_list(c, layout.side)

    def _draw_table(self, c: Canvas, move: GradedMove | None) -> None:
        colour = panels.MARKS[move.grade].colour if move else theme.GOLD
        outlines = dict.fromkeys(move.best.cards if move and move.grade in MARKED else (), theme.GOOD)
        outlines |= dict.fromkeys(self._own_cards, colour)
        self.diagram.draw(c, self.table.shown_names, self.story((self.chosen or 0) + 1, 1), outlines)
        if move and move.grade in MARKED:
            self._mark_cards(c, move.best.cards, "best", 14)
            self._mark_cards(c, move.played.cards, move.grade, 36)

    def _mark_cards(self, c: Canvas, cards: Cards, grade: Grade, height: float) -> None:
        if cards:
            x, y = self.diagram.corner(cards)
            with c.read_as(""):
                panels.draw_mark(c, grade, x + 8, y - height, 28)

    def _draw_move(self, c: Canvas, panel: Box, move: GradedMove | None) -> None:
        c.panel(panel, radius=theme.PANEL_RADIUS)
        button, box = panel.inset(_SIDES, 18).cut_bottom(48, 8)
        deal = self.positions[self.chosen or 0]
        mine = self.chosen is not None and deal.turn == self.seat
        if move:
            panels.draw_verdict(c, box, move, say("Move {number}", number=self.step + 1))
        else:
            if not mine:
                heading, text = say("Another player's move"), say("Only your own decisions are graded.")
            elif self.seat in self.record.people and self.record.bot_at(self.chosen or 0, self.seat):
                heading, text = say("A bot's move"), say("A bot had this seat then, so it is not graded.")
            elif len(deal.legal_actions()) == 1:
                heading, text = (
                    say("Forced move"),
                    say("There was no other choice here, so it is not graded."),
                )
            elif self._working:
                heading, text = say("Thinking…"), say("The coach is working through the deal.")
            else:
                heading, text = say("Not graded"), say("The review stopped before this move.")
            with c.read_as(phrases(sentence(heading), text), news=mine and not self._working):
                c.text(heading, box.x, box.y + 19, theme.HEADING, theme.MUTED, width=box.w)
                c.paragraph(text, box.cut_top(54)[1])
        again = partial(self._try_again, self.chosen or 0) if mine and len(deal.legal_actions()) > 1 else None
        replace(Button.of(commands.TRY_AGAIN, again, "primary"), icon=commands.TRY_AGAIN.icon).draw(c, button)

    @property
    def _finish(self) -> float:
        order = self.record.state.finish_order
        return 1 - order.index(self.seat) / (len(order) - 1)

    def _draw_graph(self, c: Canvas, panel: Box) -> None:
        c.panel(panel, radius=theme.PANEL_RADIUS)
        top, box = panel.inset(_SIDES, 14).cut_top(38, 18)
        turn = self.review.turning_point
        words = str(turn.story if turn else _METHOD)
        height = min(42, c.paragraph_height(words, box.w, theme.CAPTION) + 1)
        note, box = box.cut_bottom(max(height, c.least_height(words, box.w, theme.CAPTION)), 4)
        kinds = [(False, say("Chance to win")), (True, say("Finish score"))]
        width = segmented_width(c, kinds, min(top.w - 200, 340))
        choice, status = top.cut_left(min(width, top.w - (0 if self.review.done else 150)), theme.GUTTER)
        # From a hand with little hope of first place, that chance is a flat line.
        hopeless = self.review.luck is not None and self.review.luck.first < 0.1
        by_place = hopeless if self._by_place is None else self._by_place
        segmented(c, "by-place", say("What the graph shows"), choice, kinds, by_place, self._graph_places)
        rows = {number: row + 1 for row, number in enumerate(self._numbers)}
        panels.draw_graph(c, box, self.review, rows, self.chosen, self._choose, by_place, self._finish)
        c.fitted(words, note, theme.CAPTION, theme.GOLD if turn else theme.MUTED)
        for method in map(str, (_METHOD, _SHORT_METHOD) if turn else ()):
            if c.paragraph_height(method, status.w, theme.CAPTION) <= status.h + 12:
                c.fitted(method, status.inset(0, -6), theme.CAPTION, theme.MUTED, "right")
                break
        if self._working:
            cancel = Button("cancel", say("Cancel"), self._stop, "quiet")
            place, bar = status.cut_right(max(90, cancel.width(c)), 12)
            meter(
                c, bar.at_most(bar.w, 8), len(self.review.moves) / max(1, self.review.decisions), theme.GOLD
            )
            cancel.draw(c, place)
        elif not self.review.done:
            again = Button("start-again", say("Start again"), partial(self.open_deal, self.deal), "quiet")
            again.draw(c, status.cut_right(max(130, again.width(c)))[0])

    def _draw_list(self, c: Canvas, side: Side) -> None:
        c.panel(side.panel, radius=theme.PANEL_RADIUS)
        tabs = [(False, say("Your moves")), (True, say("All moves"))]
        segmented(c, "all-moves", say("Moves to list"), side.tabs, tabs, self._all_moves, self._show_all)
        box, counts, y = self._list_box(side), side.counts, side.headings.cy
        if folded := self._folded:
            note = say_count(
                "{count} forced pass is left out.", "{count} forced passes are left out.", folded
            )
            c.text(note, counts.cx, box.bottom + 15, theme.CAPTION, theme.MUTED, "centre", counts.w)
        left, x = box.x + FIRST_COLUMN, box.x + (box.w - 12) * SECOND_COLUMN
        first = say_as("column", "Player") if self._all_moves else say_as("column", "To beat")
        with c.read_as(""):
            c.text(first, left, y, theme.LABEL, theme.MUTED, width=x - left)
            c.text(say_as("column", "Played"), x, y, theme.LABEL, theme.MUTED)
        marks = {move.number: partial(panels.mark_row, move) for move in self.review.moves}
        names, numbers = self.table.shown_names if self._all_moves else None, self._numbers
        self.moves.draw(
            c,
            box,
            self.record,
            self.positions,
            numbers,
            self.chosen,
            self._choose,
            names,
            self.seen_by,
            marks,
            partial(self.story, sentences=1),
        )
        c.line(counts.x, counts.y, counts.w)
        tally = Counter(move.grade for move in self.review.moves)
        for grade, cell in zip(MARKED, count_cells(c, counts), strict=True):
            with c.read_as(labelled(grade_name(grade), tally[grade])):
                panels.draw_mark(c, grade, cell.cx - 12, cell.y + 24)
                c.text(str(tally[grade]), cell.cx + 8, cell.y + 24, theme.BUTTON)
                name = grade_name(grade)
                c.text(name, cell.cx, cell.y + 51, theme.CAPTION, theme.MUTED, "centre", cell.w - 2)
        self.draw_steps(c, side.steps)
