"""Changing the table during a match: names, who plays each seat, who comes and goes, and the rules."""

from collections.abc import Callable
from functools import partial

from president_gui.engine.rules import MAX_PLAYERS, Rules
from president_gui.record.match import TYPED_NAME_LENGTH, Match
from president_gui.record.names import shown_name, typed_name
from president_gui.session.table_draft import Entry, TableDraft
from president_gui.text import say, say_as
from president_gui.text.rules import titles_for
from president_gui.ui import commands, theme
from president_gui.ui.commands import Run
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.widgets.badges import Tag
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.captions import preset_name, quick_passes_cost, seat_choices
from president_gui.ui.widgets.choices import SWITCH_WIDTH, segmented, segmented_width, switch
from president_gui.ui.widgets.page import Dialog, form_row
from president_gui.ui.widgets.portraits import avatar
from president_gui.ui.widgets.scroll import Scroll
from president_gui.ui.widgets.text_field import TextField

_WIDTH, _ROW, _HEADINGS, _OPTIONS, _ADVICE = 1140, 50, 22, 74, 26
_QUESTION_WIDTH = 680
_RULES_SHARE, _OPTIONS_GAP = 0.4, 40
_KINDS_WIDTH, _STATUS_WIDTH, _LEAVE_WIDTH = 420, 190, 104


class PlayersDialog(Dialog):
    def __init__(
        self,
        services: Services,
        go: Navigator,
        match: Match,
        apply: Callable[[Match], object],
        seat: int | None,
        phones: Run,
    ) -> None:
        """The keyboard starts at `seat`, if one was clicked."""
        super().__init__(services, go)
        self._match, self._apply = match, apply
        self._phones, self._then_phones = phones, False
        self._draft = TableDraft(match)
        self._fields: dict[Entry, TextField] = {}
        self._scroll = Scroll("players")
        self._problem, self._refused_names = "", list[str]()
        self._last_removed: Entry | None = None
        self._show_names()
        self.focus = None if seat is None else f"name:{seat}"

    @property
    def _typed(self) -> list[str]:
        return [field.text for field in self._fields.values()]

    def _take_names(self) -> None:
        for entry, field in self._fields.items():
            if field.text != shown_name(entry.name):
                entry.name = typed_name(field.text.strip(), entry.name)

    def _show_names(self) -> None:
        self._fields = {
            entry: TextField(f"name:{at}", shown_name(entry.name), TYPED_NAME_LENGTH, self.services.toast)
            for at, entry in enumerate(self._draft.entries)
        }

    def _edit(self, change: Callable[..., object], *args: object) -> None:
        self._take_names()
        change(*args)
        self._show_names()
        self._problem = ""

    def _add(self) -> None:
        self._edit(self._draft.add)
        field = self._fields[self._draft.entries[-1]]
        field.select_all()
        self.focus, self._scroll.offset = field.id, float("inf")

    def _set_rules(self, rules: Rules) -> None:
        draft, match = self._draft, self._match
        style = match.titles.style if rules == match.rules else titles_for(rules).style
        draft.rules, draft.titles = rules, draft.titles._replace(style=style)

    def _done(self) -> None:
        self._take_names()
        if problem := self._draft.problem():
            reason, entry = problem
            self._problem, self.focus = str(reason), self._fields[entry].id if entry else self.focus
            self._refused_names = self._typed
        elif entry := self._draft.unexplained():
            assert entry.seat is not None
            old, new = self._match.shown_names[entry.seat], shown_name(entry.name)
            self.go.new_name(old, new, partial(self._explain_name, entry))
        else:
            self.go.back()
            for entry in self._draft.entries:
                if entry.takes_over and entry.seat is not None and self.services.phones:
                    self.services.phones.remove(entry.seat)
            self._apply(self._draft.applied())
            if self._then_phones:
                self._phones()

    def _finish(self, then_phones: bool) -> None:
        self._then_phones = then_phones
        self._done()

    def _explain_name(self, entry: Entry, takes_over: bool) -> None:
        entry.takes_over = takes_over
        self._done()

    def _toggle_leaving(self, entry: Entry) -> None:
        self._edit(self._draft.toggle_leaving, entry)
        self._last_removed = entry
        if notice := self._draft.leaving_notice(entry):
            self.services.speech.announce(str(notice), public=True)

    @property
    def _offers_hints(self) -> bool:
        return self._match.hints and (self._draft.people > 1 or not all(e.hints for e in self._draft.entries))

    def draw(self, c: Canvas) -> None:
        draft = self._draft
        add = self._add if draft.next_players < MAX_PLAYERS else None
        buttons = [
            Button("add-player", say("Add a player"), add, "quiet", "plus"),
            Button(
                "titles",
                say("Titles"),
                partial(self.go.titles, draft.titles, partial(setattr, draft, "titles")),
                "quiet",
            ),
            Button("phones", say("Phones"), partial(self._finish, True) if draft.people else None, "quiet"),
            Button("cancel", say("Cancel"), self.go.back, "quiet"),
            Button("done", say("Done"), partial(self._finish, False), "primary", command=commands.CONFIRM),
        ]
        rows, headings = len(draft.entries) * _ROW, _HEADINGS * self._offers_hints
        cost_width = _WIDTH * (1 - _RULES_SHARE) - _OPTIONS_GAP - SWITCH_WIDTH - theme.GUTTER
        tall = max(_OPTIONS, 35 + c.paragraph_height(quick_passes_cost(), cost_width, theme.CAPTION))
        box = self.frame(c, _WIDTH, headings + rows + tall + _ADVICE + 16, say("Players"), buttons)
        advice, box = box.cut_bottom(_ADVICE, 6)
        options, box = box.cut_bottom(tall, 6)
        top, box = box.cut_top(headings)
        with self._scroll.area(c, say("Players"), box._replace(w=box.w + 18), rows) as content:
            for at, row in enumerate(content.rows(len(draft.entries))):
                hints = self._draw_entry(c, row.inset(0, 3), at)
        if headings:
            c.text(say("Hints"), hints.right, top.cy, theme.LABEL, theme.MUTED, "right")
        self._draw_options(c, options)
        problem = self._problem if self._typed == self._refused_names else ""
        warning = problem or self._leaving_notice()
        colour = theme.WARNING if warning else theme.MUTED
        c.text(warning or self._advice(), advice.x, advice.cy, colour=colour, width=advice.w)

    def _leaving_notice(self) -> str:
        return str((self._last_removed and self._draft.leaving_notice(self._last_removed)) or "")

    def _advice(self) -> str:
        if self._draft.next_players >= MAX_PLAYERS:
            return say("Eight is the most: with more players, one deck would leave each too few cards.")
        return say("Names and seats change at once. Joining, leaving and new rules wait for the next deal.")

    def _draw_entry(self, c: Canvas, row: Box, at: int) -> Box:
        """Returns the place of its switch for hints."""
        draft, number = self._draft, at + 1
        entry = draft.entries[at]
        kinds = seat_choices()
        face, rest = row.cut_left(row.h, 12)
        leaves = Tag(say("Leaves next deal"), theme.WARNING)
        leave, rest = rest.cut_right(_LEAVE_WIDTH, theme.GAP)
        status, rest = rest.cut_right(max(_STATUS_WIDTH, leaves.width(c)), 12)
        hints, rest = rest.cut_right(SWITCH_WIDTH * self._offers_hints, 10 * self._offers_hints)
        kind, name = rest.cut_right(segmented_width(c, kinds, _KINDS_WIDTH), 12)
        avatar(c, self._typed, at, face.cx, face.cy, row.h - 4)
        self._fields[entry].draw(c, say("Name of player {number}", number=number), name, say("Name"))
        label = say("Who plays seat {number}", number=number)
        segmented(c, f"seat:{at}", label, kind, kinds, entry.bot, partial(self._edit, draft.set_bot, entry))
        if self._offers_hints and entry.bot is None:
            label = say("Hints for player {number}", number=number)
            switch(c, f"hints:{at}", label, hints, entry.hints, partial(setattr, entry, "hints"))
        if entry.leaving:
            leaves.draw(c, status.x, status.cy, most=status.w)
        elif entry.seat is None:
            place = say("After {name}", name=shown_name(draft.neighbour(entry).name))
            move = partial(self._edit, draft.move_along, entry)
            note = say("Joins next deal. Press to choose another seat.")
            Button(f"after:{at}", place, move, "quiet", "swap", note=note).draw(c, status)
        label = say_as("player", "Stay") if entry.leaving else say_as("player", "Remove")
        Button(f"remove:{at}", label, partial(self._toggle_leaving, entry), "quiet").draw(c, leave)
        return hints

    def _draw_options(self, c: Canvas, box: Box) -> None:
        draft = self._draft
        c.line(box.x, box.y, box.w)
        rules, passes = box.cut_top(4)[1].cut_left(box.w * _RULES_SHARE, _OPTIONS_GAP)
        edit = Button(
            "games",
            say("Change game"),
            partial(self.go.games, draft.rules, draft.titles, draft.next_players, self._set_rules),
            "quiet",
        )
        when = "" if draft.rules == self._match.rules else say("These rules start with the next deal.")
        edit.draw(
            c, form_row(c, rules, preset_name(draft.rules, self.services.settings), when, edit.width(c))
        )
        if draft.people > 1:
            label = say("Quick passes")
            place = form_row(c, passes, label, quick_passes_cost(), SWITCH_WIDTH)
            switch(
                c, "quick-passes", label, place, draft.quick_passes, partial(setattr, draft, "quick_passes")
            )


class NewNameDialog(Dialog):
    """Asks whether a new name on a person's seat is a correction, or someone else."""

    closes_on_click = False

    def __init__(
        self, services: Services, go: Navigator, old: str, new: str, answer: Callable[[bool], object]
    ) -> None:
        """`answer` is told whether someone else takes over."""
        super().__init__(services, go)
        self._old, self._new, self._answer = old, new, answer

    def _choose(self, takes_over: bool) -> None:
        self.go.back()
        self._answer(takes_over)

    def draw(self, c: Canvas) -> None:
        text = say(
            "If {new} takes over from {old}, the cards and the points stay with the seat, "
            "and each deal counts for whoever made most of its moves.",
            old=self._old,
            new=self._new,
        )
        buttons = [
            Button("cancel", say("Cancel"), self.go.back, "quiet", command=commands.BACK),
            Button("correct-name", say("Correct the name"), partial(self._choose, False)),
            Button("take-over", say("Hand over the seat"), partial(self._choose, True)),
        ]
        heading = say("Is {name} someone new?", name=self._new)
        room = self.frame(c, _QUESTION_WIDTH, c.paragraph_height(text, _QUESTION_WIDTH) + 1, heading, buttons)
        c.fitted(text, room, colour=theme.MUTED)
