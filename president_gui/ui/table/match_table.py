"""The table for a match, and for practice from a reviewed position."""

import pygame
from pygame import Event

from president_gui.engine import scoring
from president_gui.engine.opening import Order
from president_gui.engine.rules import Rules
from president_gui.session.live import Session
from president_gui.text.narration import deal_text, goal_text
from president_gui.text.places import ordinal
from president_gui.ui import theme
from president_gui.ui.app import App
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box
from president_gui.ui.menus.house_rules import preset_name
from president_gui.ui.table.dialogs.log import LogDialog
from president_gui.ui.table.dialogs.pause import PauseDialog
from president_gui.ui.table.dialogs.results import DealResult, MatchResult, ScoresDialog
from president_gui.ui.table.screen import TableScreen
from president_gui.ui.table.shortcuts import show_rules
from president_gui.ui.widgets.badges import Tag
from president_gui.ui.widgets.buttons import Button, tool


class _AssistedTable(TableScreen):
    """A table with hints, undo and the log."""

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self._offers_hints = session.match.hints and bool(session.match.humans)
        if self._offers_hints:
            self.hints.warm_up()

    def _undo(self) -> None:
        if self.session.can_undo:
            if self.session.file and not self.session.match.deals[-1].assisted:
                self.app.toast.show("After an undo, this deal counts as assisted in your statistics.")
            self.session.undo()
            self.show_jump()

    def _redo(self) -> None:
        if self.session.can_redo:
            self.session.redo()
            self.show_jump()

    def key(self, event: Event) -> bool:
        if event.key == pygame.K_z and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            self._redo() if event.mod & pygame.KMOD_SHIFT else self._undo()
            return True
        return super().key(event)

    def tools(self) -> list[Button]:
        app, session = self.app, self.session
        tools = [self.hint_button()] if self._offers_hints else []
        if session.match.humans:
            redo = self._redo if session.can_redo else None
            tools.append(tool("Undo", self._undo if session.can_undo else None, "undo", pygame.K_u))
            tools.append(Button("", redo, "quiet", "redo", pygame.K_y, id="Redo"))
        log = tool(
            "Log", lambda: app.push(LogDialog(app, self.stage.shown, session.match.names)), "log", pygame.K_l
        )
        return [*tools, log]


class MatchTable(_AssistedTable):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self._problem: str | None = None
        self._won_before = session.match.winner is not None
        if session.untouched:
            self.show_dealing()

    def _shown_results(self) -> tuple[Order, ...]:
        """Leaves out this deal until the table has shown how it ended."""
        match = self.session.match
        return match.results if self.stage.shown.table.over else match.results[: len(match.deals) - 1]

    def points(self) -> tuple[int, ...] | None:
        match = self.session.match
        return (
            scoring.totals(match.players, self._shown_results(), match.rules) if match.goal.scored else None
        )

    def heading(self) -> tuple[str, str]:
        match = self.session.match
        goal = [] if match.goal.kind == "deals" else [goal_text(match.goal)]
        rules = [] if match.rules == Rules() else [preset_name(match.rules, self.app.settings)]
        return deal_text(match.goal, len(match.deals)), " · ".join(goal + rules)

    def tools(self) -> list[Button]:
        app, match = self.app, self.session.match
        scores = tool(
            "Scores", lambda: app.push(ScoresDialog(app, match, self._shown_results())), "chart", pygame.K_s
        )
        rules = tool("Rules", lambda: show_rules(app, self.stage.shown), "rules")
        return [
            *super().tools(),
            scores,
            *[rules] * (match.rules != Rules()),
            tool("Menu", self.back, "menu"),
        ]

    def back(self) -> None:
        match = self.session.match
        lines = [self._problem or "Your match is saved as you play."]
        if match.seed is not None:
            lines.append(f"Its number is {match.seed}.")
        if self.session.hot_seat:
            self.session.conceal()  # whoever comes back to the computer may be someone else
            self.show_jump()
        self.app.push(PauseDialog(self.app, self.stage.shown, "\n".join(lines)))

    def update(self, dt: float) -> bool:
        problem = str(file.problem) if (file := self.session.file) and file.problem else None
        if changed := problem != self._problem:
            self._problem = problem
            self.app.toast.show(problem or "Your match is being saved again.")
        return super().update(dt) or changed

    def draw_header(self, c: Canvas, box: Box) -> None:
        super().draw_header(c, box)
        if self._problem:
            Tag("Not saving", theme.ON_GOLD, theme.WARNING, None, "icons/warning").draw(
                c, box.x, box.bottom + 22
            )

    def on_ended(self) -> None:
        if self._won_before:
            self._go_on()
        else:
            self.app.push(DealResult(self.app, self.session.match, self._go_on))

    def _go_on(self) -> None:
        if self.session.match.winner is None:
            self.session.deal_next()
            self.show_dealing()
        else:
            self._won_before = True
            self.app.sounds.play("win")
            self.app.push(MatchResult(self.app, self.session.match))

    def ending(self) -> list[Button]:
        return [Button("Show the result", self.on_ended, "primary", key=pygame.K_RETURN)]


class PracticeTable(_AssistedTable):
    """Nothing played here is saved."""

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self._start = session.match

    def heading(self) -> tuple[str, str]:
        return "Practice", "Your match is not affected"

    def tools(self) -> list[Button]:
        return [*super().tools(), tool("Back to the review", self.back, "left")]

    def _again(self) -> None:
        self.app.pop()
        self.app.push(PracticeTable(self.app, Session(self._start, None, self.app.worker)))

    def ending_text(self) -> str:
        match = self.session.match
        return f"This time you finished {ordinal(match.results[-1].index(match.humans[0]))}"

    def ending(self) -> list[Button]:
        return [
            Button("Back to the review", self.back, "primary", key=pygame.K_RETURN, id="Done"),
            Button("Try again", self._again),
        ]
