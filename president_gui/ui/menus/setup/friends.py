"""With friends: names are all that it takes to start. The rest is as it was last time."""

from dataclasses import replace
from functools import partial

from president_gui.engine.rules import MAX_PLAYERS
from president_gui.record.match import TYPED_NAME_LENGTH, Seat
from president_gui.record.names import is_unnamed
from president_gui.session import lineup
from president_gui.storage.settings import Setup
from president_gui.text import say, say_as, say_count
from president_gui.text.goals import goal_text
from president_gui.ui import commands, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.captions import details, preset_name
from president_gui.ui.widgets.choices import stepper
from president_gui.ui.widgets.page import Dialog
from president_gui.ui.widgets.text_field import TextField

_WIDTH, _ROW, _NOTE = 900, 56, 48
_FEWEST_PEOPLE = 2


class FriendsDialog(Dialog):
    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        self._last = services.settings.friends or replace(lineup.DEFAULT_SETUP, seats=())
        people = [seat.name for seat in self._last.seats if seat.bot is None and not is_unnamed(seat.name)]
        self._names = [
            TextField(f"name:{at}", name, TYPED_NAME_LENGTH, services.toast)
            for at, name in enumerate([*people, *[""] * MAX_PLAYERS][:MAX_PLAYERS])
        ]
        self._bots = sum(seat.bot is not None for seat in self._last.seats)
        self._problem = ""
        self.focus = None if people else self._names[0].id

    @property
    def _people(self) -> list[TextField]:
        """Those with a name, and enough of the others to make two."""
        named = [field for field in self._names if field.text.strip()]
        blank = [field for field in self._names if field not in named][: max(0, _FEWEST_PEOPLE - len(named))]
        return [field for field in self._names if field in named + blank]

    @property
    def _setup(self) -> Setup:
        last, names = self._last.seats, [field.text.strip() for field in self._people]
        people = [next((s for s in last if s.name == name and not s.bot), Seat(name)) for name in names]
        levels = [seat.bot for seat in last if seat.bot] + ["medium"] * MAX_PLAYERS
        bots = [Seat("", level) for level in levels[: min(self._bots, MAX_PLAYERS - len(people))]]
        seats = lineup.with_names([*people, *bots])
        if sorted(map(repr, seats)) == sorted(map(repr, last)):
            return self._last  # with any bots between the people, as they sat
        return lineup.reseated(self._last, seats)

    def _next_name(self, at: int) -> None:
        """Enter goes on to the next name, and from an empty one it starts."""
        if self._names[at].text.strip() and at + 1 < MAX_PLAYERS:
            self.focus = self._names[at + 1].id
        else:
            self._start()

    def _start(self, phones: bool = False) -> None:
        setup = self._setup
        if problem := lineup.name_problem(setup.seats, reversed(range(len(setup.seats)))):
            self._problem = str(problem[0])
            return
        self.services.store.update(friends=setup)
        self.services.phones_wanted = phones
        self.go.play(lineup.new_match(setup, phones=phones))

    def _more(self) -> None:
        self.go.back()
        self.go.setup(self._setup)

    def draw(self, c: Canvas) -> None:
        setup, people = self._setup, len(self._people)
        buttons = [
            Button("cancel", say("Cancel"), self.back, "quiet"),
            Button("more-options", say("More options"), self._more, "quiet"),
            Button("phones", say("Use phones"), partial(self._start, phones=True)),
            Button("start", say("Pass the computer"), self._start, "primary", command=commands.CONFIRM),
        ]
        box = self.frame(c, _WIDTH, 5 * _ROW + _NOTE, say("Who is playing?"), buttons)
        note, box = box.cut_bottom(_NOTE)
        *rows, last = box.rows(5, theme.GAP)
        cells = (cell for row in rows for cell in row.columns(2, theme.GUTTER))
        for at, (field, cell) in enumerate(zip(self._names, cells, strict=True)):
            label = say("Name of player {number}", number=at + 1)
            field.draw(c, label, cell, say("Name") if at <= people else "", partial(self._next_name, at))
        count, game = last.columns(2, theme.GUTTER)
        bots = len(setup.seats) - people
        text = say_count("{count} bot", "{count} bots", bots) if bots else say("No bots")
        stepper(
            c,
            "bots",
            say("Bots"),
            count,
            text,
            bots,
            (0, MAX_PLAYERS - people),
            partial(setattr, self, "_bots"),
        )
        open_hands = say_as("setting", "Open hands") * setup.open_hands
        c.fitted(
            details(preset_name(setup.rules, c.settings), goal_text(setup.goal), open_hands),
            game,
            colour=theme.MUTED,
        )
        advice = say(
            "With phones, everyone scans one code and holds their own cards. They need no app or internet."
        )
        with c.read_as(self._problem or advice, news=bool(self._problem)):
            c.fitted(
                self._problem or advice,
                note._replace(y=note.y + 8),
                colour=theme.WARNING if self._problem else theme.MUTED,
            )
