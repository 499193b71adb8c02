"""The coach's review of one seat's deal, shown as it is worked out."""

from collections import Counter
from functools import partial

import pygame
from pygame import Event

from president_gui.bots.errors import WeightsError
from president_gui.coach.advice import Grade, GradedMove, Review
from president_gui.engine.cards import Cards
from president_gui.record.match import Match
from president_gui.session import lineup, tasks
from president_gui.session.live import Session
from president_gui.session.worker import Job, Worker
from president_gui.storage.library.summary import deal_key
from president_gui.text.coach.review import grade_name
from president_gui.text.places import ordinal
from president_gui.ui import theme
from president_gui.ui.animation import timing
from president_gui.ui.app import App
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box, clamp
from president_gui.ui.review import panels
from president_gui.ui.review.diagram import Position
from president_gui.ui.review.finished_deal import LookBack
from president_gui.ui.review.move_list import step_buttons, step_for
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.choices import meter, segmented
from president_gui.ui.widgets.page import page

_ERRORS: tuple[Grade, ...] = ("inaccuracy", "mistake", "blunder")
_METHOD = "Finish score runs from 0 (last) to 100 (President). Estimates assume expert-like opponents."


class ReviewScreen(LookBack):
    def __init__(self, app: App, match: Match, deal: int) -> None:
        self._worker: Worker | None = None
        self._job: Job[Review] | None = None
        self._usual_job: Job[float | None] | None = None
        self._all_moves = False
        self._by_place: bool | None = None
        super().__init__(app, match, deal)

    def open_deal(self, deal: int) -> None:
        super().open_deal(deal)
        self._stop()
        self.review = Review((), 0)
        self._usual: float | None = None
        choices = [n for n in self._numbers if len(self.positions[n].legal_actions()) > 1]
        self.chosen = next(iter(choices or self._numbers), None)
        self._follows_worst = True
        self._worker = self.app.new_worker()
        self._job = self._worker.submit(tasks.review_deal, self.record, self.seat, self.match.rival_names)

    def _stop(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = self._job = self._usual_job = None

    def closed(self) -> None:
        self._stop()

    @property
    def _numbers(self) -> list[int]:
        return [n for n, deal in enumerate(self.positions[:-1]) if self._all_moves or deal.turn == self.seat]

    def update(self, dt: float) -> bool:
        changed = self.diagram.update(dt * timing.RATES[self.app.speed])
        try:
            results = self._job.take() if self._job else []
        except WeightsError as error:
            self._stop()
            self.app.tell("The coach can't review this deal", str(error))
            return True
        if results:
            self.review = results[-1]
        if results and self.review.done:
            self._ask_usual()
            if self.review.accuracy is not None:
                self.app.accuracy.record(self.match, self.deal, self.seat, self.review.accuracy)
            errors = [move for move in self.review.moves if move.grade in _ERRORS]
            if errors and self._follows_worst:
                self.chosen = max(errors, key=lambda move: move.loss).number
        return self._take_usual() or changed or bool(results)

    def _ask_usual(self) -> None:
        """It comes from the whole library, so it waits until the review has no more use for the worker."""
        self._job = None
        if self._worker:
            name, key = self.match.names[self.seat], deal_key(self.match, self.deal)
            self._usual_job = self._worker.submit(tasks.usual_accuracy, self.app.data_dir, name, key)

    def _take_usual(self) -> bool:
        before = self._usual
        if job := self._usual_job:
            self._usual = [before, *job.take()][-1]
            if job.done:
                self._stop()
        return self._usual != before

    def _choose(self, number: int) -> None:
        self.chosen, self._follows_worst = number, False

    def _go(self, row: int) -> None:
        if numbers := self._numbers:
            self._choose(numbers[int(clamp(row, 0, len(numbers) - 1))])

    @property
    def _row(self) -> int:
        return self._numbers.index(self.chosen) if self.chosen is not None else 0

    def _show_all(self, everyone: bool) -> None:
        self._all_moves = everyone
        self.chosen = min(self._numbers, key=lambda number: abs(number - (self.chosen or 0)), default=None)

    def _graph_places(self, by_place: bool) -> None:
        self._by_place = by_place

    def _next_player(self) -> None:
        self.next_seat(self.match.humans)
        self.open_deal(self.deal)

    def _try_again(self, number: int) -> None:
        from president_gui.ui.table.match_table import PracticeTable  # which opens reviews in its turn

        match = lineup.practice(self.match, self.deal, number, self.seat)
        self.app.push(PracticeTable(self.app, Session(match, None, self.app.worker)))

    def key(self, event: Event) -> bool:
        if (step := step_for(event)) and self.app.controls.focused is None:
            self._go(self._row + step)
            return True
        return False

    def draw(self, c: Canvas) -> None:
        name, place = (
            self.match.names[self.seat],
            ordinal(self.record.state.finish_order.index(self.seat)),
        )
        actions = self.common_actions()
        if len(self.match.humans) > 1:
            actions.insert(0, Button("Next player", self._next_player, "quiet", key=pygame.K_s))
        result = f"{name} finished {place}" if self.you is None else f"You finished {place}"
        body = page(c, f"Review of deal {self.deal + 1}", self.back, result, actions)
        side, body = body.cut_right(clamp(body.w * 0.21, 268, 312), theme.GUTTER)
        lower, upper = body.cut_bottom(clamp(body.h * 0.345, 250, 280), theme.GUTTER)
        width = clamp(body.w * 0.34, 380, 420)
        (verdict, table), (luck, graph) = (row.cut_right(width, theme.GUTTER) for row in (upper, lower))
        move = next((move for move in self.review.moves if move.number == self.chosen), None)
        self._draw_table(c, table, move)
        self._draw_move(c, verdict, move)
        self._draw_graph(c, graph)
        panels.draw_luck(c, luck, self.review, self._usual)
        self._draw_list(c, side)

    def _draw_table(self, c: Canvas, box: Box, move: GradedMove | None) -> None:
        number = self.chosen or 0
        deal, action = self.positions[number], self.record.actions[number]
        mine = deal.turn == self.seat
        colour = panels.MARKS[move.grade].colour if move else theme.GOLD
        outlines = dict.fromkeys(move.best.cards if move and move.grade in _ERRORS else (), theme.GOOD)
        outlines |= dict.fromkeys(action.cards if mine else (), colour)
        position = Position(deal, self.seat, self.open_hands, action.cards if mine else ())
        self.diagram.draw(c, box, position, self.match.names, self.story(number + 1, 1), outlines)
        if move and move.grade in _ERRORS:
            self._mark_cards(c, move.best.cards, "best", 14)
            self._mark_cards(c, move.played.cards, move.grade, 36)

    def _mark_cards(self, c: Canvas, cards: Cards, grade: Grade, height: float) -> None:
        if cards:
            x, y = self.diagram.corner(cards)
            panels.draw_mark(c, grade, x + 8, y - height, 28)

    def _draw_move(self, c: Canvas, panel: Box, move: GradedMove | None) -> None:
        c.panel(panel, radius=16)
        button, box = panel.inset(22, 18).cut_bottom(48, 8)
        deal = self.positions[self.chosen or 0]
        mine = self.chosen is not None and deal.turn == self.seat
        if move:
            panels.draw_verdict(c, box, move, f"Move {self._row + 1}")
        else:
            if not mine:
                heading, text = "Another player's move", "Only your own decisions are graded."
            elif len(deal.legal_actions()) == 1:
                heading, text = "Forced move", "There was no other choice here, so it is not graded."
            elif self._job:
                heading, text = "Thinking…", "The coach is working through the deal."
            else:
                heading, text = "Not graded", "The review stopped before this move."
            c.text(heading, box.x, box.y + 19, theme.HEADING, theme.MUTED, width=box.w)
            c.paragraph(text, box.cut_top(54)[1])
        again = partial(self._try_again, self.chosen or 0) if mine and len(deal.legal_actions()) > 1 else None
        Button("Try again", again, "primary", "undo", pygame.K_t).draw(c, button)

    def _draw_graph(self, c: Canvas, panel: Box) -> None:
        c.panel(panel, radius=16)
        top, box = panel.inset(22, 14).cut_top(38, 18)
        note, box = box.cut_bottom(min(42, c.paragraph_height(_METHOD, box.w, theme.CAPTION) + 1), 4)
        choice, status = top.cut_left(min(top.w - 200, 340), 16)
        # From a hand with little hope of first place, that chance is a flat line.
        hopeless = self.review.luck is not None and self.review.luck.first < 0.1
        by_place = hopeless if self._by_place is None else self._by_place
        kinds = [(False, "Chance to win"), (True, "Finish score")]
        segmented(c, "Graph", choice, kinds, by_place, self._graph_places)
        rows = {number: row + 1 for row, number in enumerate(self._numbers)}
        panels.draw_graph(c, box, self.review, rows, self.chosen, self._choose, by_place)
        c.fitted(_METHOD, note, theme.CAPTION, theme.MUTED)
        if self._job:
            button, bar = status.cut_right(90, 12)
            meter(c, bar.at_most(999, 8), len(self.review.moves) / max(1, self.review.decisions), theme.GOLD)
            Button("Cancel", self._stop, "quiet").draw(c, button)
        elif not self.review.done:
            Button("Start again", lambda: self.open_deal(self.deal), "quiet").draw(
                c, status.cut_right(130)[0]
            )

    def _draw_list(self, c: Canvas, panel: Box) -> None:
        c.panel(panel, radius=16)
        tabs, box = panel.inset(14).cut_top(40, 6)
        buttons, box = box.cut_bottom(44, 10)
        counts, box = box.cut_bottom(62, 8)
        heading, box = box.cut_top(26, 2)
        segmented(
            c, "Moves", tabs, [(False, "Your moves"), (True, "All moves")], self._all_moves, self._show_all
        )
        box = Box(box.x - 6, box.y, box.w + 14, box.h)
        c.text("Player" if self._all_moves else "To beat", box.x + 40, heading.cy, theme.LABEL, theme.MUTED)
        c.text("Played", box.x + (box.w - 12) * 0.47, heading.cy, theme.LABEL, theme.MUTED)
        marks = {move.number: partial(panels.mark_row, move) for move in self.review.moves}
        names, numbers = self.match.names if self._all_moves else None, self._numbers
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
        )
        c.line(counts.x, counts.y, counts.w)
        tally = Counter(move.grade for move in self.review.moves)
        for grade, cell in zip(_ERRORS, counts.columns(len(_ERRORS)), strict=True):
            panels.draw_mark(c, grade, cell.cx - 12, cell.y + 24)
            c.text(str(tally[grade]), cell.cx + 8, cell.y + 24, theme.BUTTON)
            c.text(
                str(grade_name(grade)),
                cell.cx,
                cell.y + 51,
                theme.CAPTION,
                theme.MUTED,
                "centre",
                cell.w - 2,
            )
        step_buttons(c, buttons, self._row, max(0, len(numbers) - 1), self._go)
