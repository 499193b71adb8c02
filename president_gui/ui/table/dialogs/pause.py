"""The pause menu, and asking to see one's cards out of turn."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from president_gui.record.match import Match
from president_gui.text import Message, say
from president_gui.ui import commands, theme
from president_gui.ui.commands import Run
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.captions import speed_choices
from president_gui.ui.widgets.choices import segmented, segmented_width
from president_gui.ui.widgets.page import Dialog, form_row

_WIDTH, _SPEEDS_WIDTH = 400, 324  # at least
_ROW = 58


class PauseDialog(Dialog):
    def __init__(
        self,
        services: Services,
        go: Navigator,
        footnote: Sequence[Message],
        rules: Run,
        players: Run | None,
        ended: Match | None,
    ) -> None:
        """`ended` is the match, if its last deal is over."""
        super().__init__(services, go)
        self._footnote, self._rules = footnote, rules
        self._players, self._ended = players, ended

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
        buttons = [
            *self._after_a_deal(),
            Button(
                "players",
                say("Players"),
                self._players,
                icon="people",
                command=commands.PLAYERS,
                show_key=False,
            ),
            Button("rules", say("Rules"), self._rules, icon="rules"),
            Button("keys", say("Keys"), go.keys, icon="log"),
            Button("settings", say("Settings"), go.settings, icon="settings"),
            Button("main-menu", say("Main menu"), go.home, icon="left"),
            Button("quit", say("Quit"), go.quit, icon="close"),
        ]
        buttons = [button for button in buttons if button.action]
        label, speeds = say("Speed"), speed_choices()
        speeds_width = segmented_width(c, speeds, _SPEEDS_WIDTH)
        width = max(_WIDTH, c.measure(label, theme.STRONG) + theme.GUTTER + speeds_width)
        footnote, box = self.frame(c, width, 180 + _ROW * len(buttons), say("Paused"), []).cut_bottom(54, 12)
        resume, speed, *rows = box.rows(len(buttons) + 2, theme.GAP)
        Button("resume", say("Resume"), go.back, "primary", "play", commands.CONFIRM).draw(c, resume)
        place = form_row(c, speed, label, "", speeds_width)
        segmented(c, "speed", label, place, speeds, services.speed, services.set_speed)
        for button, row in zip(buttons, rows, strict=True):
            button.draw(c, row)
        c.fitted("\n".join(map(str, self._footnote)), footnote, colour=theme.MUTED, align="centre")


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
