"""Practice: the player's own mistakes while any are due, and then fresh puzzles."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from president_gui.coach.learn.progress import LEVELS
from president_gui.engine.notation import parse_cards
from president_gui.record.match import Match
from president_gui.session.practice import PuzzleSupply, first_position, gather
from president_gui.storage.practice import Entry, Mistake, Retry, Solve, Standing
from president_gui.text import Message, later_count, say
from president_gui.text.formats import out_of
from president_gui.text.spoken import labelled
from president_gui.ui import commands, theme
from president_gui.ui.commands import Run
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Drill, Navigator
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.decorations import draw_fan
from president_gui.ui.widgets.page import empty_state, page

_Next = tuple[Standing, tuple[Mistake, Match] | None]


class PracticeScreen(Screen):
    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        self._standing: Standing | None = None
        self._reading: Future[Standing] | None = None
        self._puzzles = PuzzleSupply(services.workers.foreground)
        self._wants_puzzle = False
        self._gathering: Future[None] | None = services.workers.background.submit(gather, services.data_dir)
        self.resumed()

    def resumed(self) -> None:
        self._reading = self.services.workers.threads.submit(self.services.practice_standing)

    def closed(self) -> None:
        self._puzzles.close()
        if self._gathering:
            self._gathering.cancel()

    def update(self, dt: float) -> bool:
        if self._gathering and self._gathering.done():
            self._gathering = None
            self.resumed()
        if changed := self._reading is not None and self._reading.done():
            self._standing, self._reading = self._reading.result(), None
        return self._open_puzzle() or changed

    def _find_next(self, mistakes: bool) -> _Next:
        services = self.services
        standing, unsaved = services.practice_standing(), dict(services.library.unsaved_matches())
        due = standing.due if mistakes else ()
        return standing, first_position(services.practice, services.data_dir, due, unsaved)

    def _start(self, mistakes: bool, at_table: bool = False) -> None:
        begin = partial(self._begin, mistakes, at_table)
        self.go.wait_for(say("Finding a position…"), lambda _: self._find_next(mistakes), begin, True)

    def _begin(self, mistakes: bool, at_table: bool, finding: Future[_Next]) -> None:
        standing, found = finding.result()
        if at_table:
            self.go.back()
        self._standing, self._wants_puzzle = standing, found is None
        if found:
            mistake, start = found
            detail = later_count("{count} mistake to retry", "{count} mistakes to retry", len(standing.due))
            self.go.mistake(start, self._drill(detail, partial(Retry, mistake.key, mistake.move), True))
            return
        if mistakes:
            self.services.toast.show(say("No more mistakes are waiting, so here is a fresh puzzle."))
        self._open_puzzle()

    def _open_puzzle(self) -> bool:
        standing = self._standing
        if not (self._wants_puzzle and standing and (puzzle := self._puzzles.next_for(standing))):
            return False
        self._wants_puzzle, level = False, standing.level
        self.go.fresh_puzzle(puzzle, self._drill(Message(_level_text, level), partial(Solve, level), False))
        return True

    def _drill(self, detail: Message, entry: Callable[[float, bool], Entry], mistakes: bool) -> Drill:
        marked = False

        def mark(right: bool) -> None:
            nonlocal marked
            if not marked:
                marked = True
                self.services.practice.note(entry(round(time.time(), 3), right))

        return Drill(detail, mark, partial(self._start, mistakes, at_table=True))

    def draw(self, c: Canvas) -> None:
        c.felt()
        subtitle = say("Your own mistakes first, and then fresh puzzles")
        body = page(c, say("Practice"), self.back, subtitle, widest=theme.PAGE_WIDTH)
        left, right = body.cut_top(min(body.h, 820))[0].columns(2, theme.GUTTER)
        mistakes, puzzles = _panel(c, left, say("Your mistakes")), _panel(c, right, say("Fresh puzzles"))
        if standing := self._standing:
            self._draw_mistakes(c, mistakes, standing)
            self._draw_puzzles(c, puzzles, standing)

    def _draw_mistakes(self, c: Canvas, box: Box, standing: Standing) -> None:
        due, resting, learnt, _ = standing
        if not (due or resting or learnt):
            text = say(
                "When the coach finds a clear mistake in a deal that you played against bots, the position "
                "comes back here for you to solve."
            )
            empty_state(c, box.cut_bottom(80)[1], "hint", say("No mistakes to retry yet"), text)
            return
        label = say("Retry your mistakes")
        picture = _draw_lower_part(
            c,
            box,
            {
                say("To retry now"): str(len(due)),
                say("Coming back"): str(resting),
                say("Learnt"): str(learnt),
            },
            say(
                "Any move that the coach calls good is right. Get a position right twice running, and it is "
                "learnt."
            ),
            _button("retry-mistakes", label, partial(self._start, True) if due else None, bool(due)),
        )
        if due:
            draw_fan(c, parse_cards(due[0].hand), picture.inset(20, 10))
        else:
            text = say("The others come back within three days.") if resting else ""
            empty_state(c, picture, "check", say("You are up to date"), text)

    def _draw_puzzles(self, c: Canvas, box: Box, standing: Standing) -> None:
        solved = sum(each.right for each in standing.solves)
        label = say("Finding a position…") if self._wants_puzzle else say("Solve a puzzle")
        picture = _draw_lower_part(
            c,
            box,
            {
                say("Level"): out_of(standing.level, LEVELS[-1]),
                say("Tried"): str(len(standing.solves)),
                say("Solved at once"): str(solved),
            },
            say(
                "Each has one sure way to go out first. Two solved in a row take you up a level, and a miss "
                "takes you down."
            ),
            _button("solve-puzzle", label, partial(self._start, False), not standing.due),
        )
        with c.read_as(""):
            _draw_steps(c, picture.at_most(440, 270).inset(0, 8), standing.level)


def _level_text(level: int) -> str:
    return say("Level {number} of {total}", number=level, total=LEVELS[-1])


def _button(id: str, label: str, run: Run | None, first: bool) -> Button:
    return Button(
        id, label, run, "primary" if first else "normal", "play", commands.CONFIRM if first else None
    )


def _panel(c: Canvas, box: Box, heading: str) -> Box:
    c.panel(box, radius=theme.PANEL_RADIUS)
    top, rest = box.inset(theme.PADDING, 20).cut_top(44, 6)
    c.text(heading, top.x, top.cy, theme.TITLE, width=top.w)
    return rest


def _draw_lower_part(c: Canvas, box: Box, figures: dict[str, str], text: str, button: Button) -> Box:
    """Returns the room above it."""
    footer, box = box.cut_bottom(theme.FOOTER_HEIGHT, 14)
    note, box = box.cut_bottom(84, 12)
    row, box = box.cut_bottom(100, 12)
    for (label, figure), cell in zip(figures.items(), row.columns(len(figures), theme.GAP), strict=True):
        c.panel(cell, theme.RAISED, None, theme.NOTE_RADIUS)
        with c.read_as(labelled(label, figure)):
            c.text(figure, cell.cx, cell.y + 36, theme.COUNT, align="centre", width=cell.w - 16)
            c.text(label, cell.cx, cell.y + 76, theme.DETAIL, theme.MUTED, "centre", cell.w - 12)
    c.fitted(text, note.at_most(560, note.h), theme.PROSE, theme.MUTED, "centre")
    button.draw(c, footer)
    return box


def _draw_steps(c: Canvas, box: Box, level: int) -> None:
    """A stair of levels, with the crown on the player's."""
    for step, column in zip(LEVELS, box.columns(len(LEVELS), 8), strict=True):
        bar = column.cut_bottom(48 + (box.h - 104) * (step - 1) / (len(LEVELS) - 1))[0]
        fill = theme.GOLD_WASH if step <= level else theme.RAISED
        c.panel(bar, fill, theme.GOLD if step == level else None, theme.CONTROL_RADIUS, 2)
        c.text(
            str(step),
            bar.cx,
            bar.y + 24,
            theme.FIGURE,
            theme.GOLD if step <= level else theme.MUTED,
            "centre",
        )
        if step == level:
            c.art("crown", bar.cx, bar.y - 30, 54)
