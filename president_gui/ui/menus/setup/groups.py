"""Saving the players, rules and goal under a name, and bringing them back."""

from collections.abc import Callable
from functools import partial

from president_gui.record.match import shown_names
from president_gui.storage.settings import Setup
from president_gui.text import later, say
from president_gui.text.goals import goal_text
from president_gui.ui import commands, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator, Question
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.menus.setup.form import NAME_LIMIT
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.captions import details, preset_name, series
from president_gui.ui.widgets.lists import list_row
from president_gui.ui.widgets.page import Dialog
from president_gui.ui.widgets.scroll import BAR_ROOM, Scroll
from president_gui.ui.widgets.text_field import TextField

_WIDTH, _ROW, _ROWS_SHOWN = 720, 68, 5
_FIELD, _NOTE = 48, 52


class GroupsDialog(Dialog):
    def __init__(
        self, services: Services, go: Navigator, setup: Setup, problem: str, load: Callable[[Setup], object]
    ) -> None:
        """`problem` is why `setup` cannot be saved as it is, if anything."""
        super().__init__(services, go)
        self._setup, self._problem, self._load = setup, problem, load
        self._name = TextField("group-name", "", NAME_LIMIT, services.toast)
        self._list = Scroll("groups")
        self.focus = None if services.settings.groups else self._name.id

    def _others(self, name: str) -> tuple[tuple[str, Setup], ...]:
        return tuple(
            group for group in self.services.settings.groups if group[0].casefold() != name.casefold()
        )

    def _use(self, setup: Setup) -> None:
        self.go.back()
        self._load(setup)

    def _save(self, name: str) -> None:
        self.services.store.update(groups=(*self._others(name), (name, self._setup)))
        self.go.back()
        self.services.toast.show(later("The group “{name}” is saved.", name=name))

    def _delete(self, name: str) -> None:
        text = say("The group “{name}” will be removed. Its matches and statistics are kept.", name=name)
        delete = partial(self.services.store.update, groups=self._others(name))
        self.go.ask(Question(say("Delete this group?"), text, say("Delete"), delete, danger=True))

    def draw(self, c: Canvas) -> None:
        groups, name, heading = self.services.settings.groups, self._name.text.strip(), say("Saved groups")
        taken = len(self._others(name)) < len(groups)
        save = partial(self._save, name) if name and not self._problem else None
        buttons = [
            Button("close", say("Close"), self.back),
            Button(
                "save", say("Replace") if taken else say("Save"), save, "primary", command=commands.CONFIRM
            ),
        ]
        listed = _ROW * min(len(groups), _ROWS_SHOWN)
        room = self.frame(c, _WIDTH, listed + _NOTE + _FIELD, heading, buttons)
        field, room = room.cut_bottom(_FIELD)
        note, room = room.cut_bottom(_NOTE)
        if groups:
            with self._list.area(
                c, heading, room._replace(w=room.w + BAR_ROOM), _ROW * len(groups)
            ) as content:
                for index, row in enumerate(content.rows(len(groups))):
                    self._draw_group(c, row, index, *groups[index])
        if taken:
            advice = say("A group already has that name. Saving will replace it.")
        else:
            advice = say("Give today's players, rules and goal a name, to bring them back another day.")
        c.fitted(
            self._problem or advice, note, colour=theme.WARNING if self._problem or taken else theme.MUTED
        )
        self._name.draw(c, say("Group name"), field, say("Group name"))

    def _draw_group(self, c: Canvas, row: Box, index: int, name: str, setup: Setup) -> None:
        remove, row = row.cut_right(44, 8)
        list_row(c, f"group:{index}", name, row, setup == self._setup, partial(self._use, setup), True)
        words = row.inset(14, 0)
        game = details(preset_name(setup.rules, self.services.settings), goal_text(setup.goal))
        left = c.text(game, words.right, words.cy - 12, theme.DETAIL, theme.MUTED, "right", words.w * 0.6).x
        c.text(name, words.x, words.cy - 12, theme.BUTTON, width=left - words.x - theme.GAP)
        c.text(
            series(shown_names(setup.seats)), words.x, words.cy + 15, theme.DETAIL, theme.MUTED, width=words.w
        )
        label, delete = say("Delete the group “{name}”", name=name), partial(self._delete, name)
        Button(f"delete:{index}", label, delete, "quiet", "close", icon_only=True).draw(
            c, remove.at_most(44, 44)
        )
