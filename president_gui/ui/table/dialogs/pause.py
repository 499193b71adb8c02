"""The pause menu, and asking to see one's cards out of turn."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from president_gui.record.match import Match
from president_gui.text import Message, say
from president_gui.ui import commands, theme
from president_gui.ui.commands import Command, Offers, Run
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.captions import speed_choices
from president_gui.ui.widgets.choices import segmented, segmented_width
from president_gui.ui.widgets.page import Dialog, form_row

_WIDTH, _SPEEDS_WIDTH = 640, 400  # at least
_ROW, _FOOTNOTE = 58, 54
_OVER_THE_MENU = (commands.PLAYERS, commands.RULES, commands.SCORES)  # the others need the table in sight


class PauseDialog(Dialog):
    def __init__(
        self,
        services: Services,
        go: Navigator,
        footnote: Sequence[Message],
        tools: Offers,
        ended: Match | None,
    ) -> None:
        """`ended` is the match, if its last deal is over."""
        super().__init__(services, go)
        self._footnote, self._tools, self._ended = footnote, tools, ended

    def _use(self, command: Command, tool: Run) -> None:
        if command not in _OVER_THE_MENU:
            self.go.back()
        tool()

    def _after_a_deal(self) -> list[Button]:
        if (match := self._ended) is None:
            return []
        last = len(match.deals) - 1
        again = partial(self.go.play_again, match, last) if match.deals[last].people else None
        return [
            Button("replay", say("Replay"), partial(self.go.replay, match, last), icon="play"),
            Button("play-again", say("Play this deal again"), again, icon="undo"),
        ]

    def draw(self, c: Canvas) -> None:
        services, go = self.services, self.go
        tools = [
            Button(each.id, str(each.label), partial(self._use, each, run), icon=each.icon, command=each)
            for each, run in self._tools.items()
            if run
        ]
        buttons = [
            *(button for button in self._after_a_deal() if button.action),
            *tools,
            Button("keys", say("Keys"), go.keys, icon="log"),
            Button("settings", say("Settings"), go.settings, icon="settings"),
        ]
        lines, label, speeds = -(-len(buttons) // 2), say("Speed"), speed_choices()
        width = max(_WIDTH, 2 * max(button.width(c) for button in buttons))
        height = _ROW * (lines + 3) + _FOOTNOTE * bool(self._footnote)
        footnote, box = self.frame(c, width, height, say("Paused"), []).cut_bottom(
            height - _ROW * (lines + 3)
        )
        resume, speed, *rows, last = box.rows(lines + 3, theme.GAP)
        Button("resume", say("Resume"), go.back, "primary", "play", commands.CONFIRM).draw(c, resume)
        place = form_row(c, speed, label, "", segmented_width(c, speeds, _SPEEDS_WIDTH))
        segmented(c, "speed", label, place, speeds, services.speed, services.set_speed)
        for button, cell in zip(
            buttons, (cell for row in rows for cell in row.columns(2, theme.GAP)), strict=False
        ):
            button.draw(c, cell)
        home, quit = last.columns(2, theme.GAP)
        Button("main-menu", say("Main menu"), go.home, "quiet", "left").draw(c, home)
        Button("quit", say("Quit"), go.quit, "quiet", "close").draw(c, quit)
        if self._footnote:
            text = "\n".join(map(str, self._footnote))
            c.fitted(text, footnote._replace(y=footnote.y + 10), colour=theme.MUTED, align="centre")


_LOOK_WIDTH = 520


class LookDialog(Dialog):
    def __init__(
        self, services: Services, go: Navigator, people: Mapping[int, str], look: Callable[[int], object]
    ) -> None:
        """`people` holds the name of each person who still has cards, by seat."""
        super().__init__(services, go)
        self._people, self._look = people, look

    def _choose(self, seat: int) -> None:
        self.go.back()
        self._look(seat)

    def draw(self, c: Canvas) -> None:
        lines = -(-len(self._people) // 2)
        height = lines * (theme.FOOTER_HEIGHT + theme.GAP) - theme.GAP
        cancel = Button("cancel", say("Cancel"), self.go.back, "quiet")
        box = self.frame(c, _LOOK_WIDTH, height, say("Who wants to see their cards?"), [cancel])
        cells = [cell for row in box.rows(lines, theme.GAP) for cell in row.columns(2, theme.GAP)]
        for (seat, name), cell in zip(self._people.items(), cells, strict=False):
            Button(f"look:{seat}", name, partial(self._choose, seat)).draw(c, cell)
