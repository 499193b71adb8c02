"""Where a screen can send the player. `ui.routes` alone knows which screen each of these is."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from president_gui.text import Message, Wording
from president_gui.text.places import USUAL_TITLES, Titles

if TYPE_CHECKING:  # most of these are not needed for the first frame
    from datetime import date

    from president_gui.coach.advice import GradedMove
    from president_gui.coach.learn.exercise import Exercise
    from president_gui.engine.events import Played
    from president_gui.engine.rules import Rules
    from president_gui.engine.scoring import Goal
    from president_gui.engine.view import View
    from president_gui.record.match import Match
    from president_gui.session.errand import Errand
    from president_gui.storage.library.match_file import MatchFile
    from president_gui.storage.library.summary import Summary
    from president_gui.storage.settings import Setup
    from president_gui.storage.statistics.form import Form
    from president_gui.ui.commands import Run
    from president_gui.ui.core.drill import Drill

T = TypeVar("T")


class Question(NamedTuple):
    heading: Wording
    text: Wording
    accept: Wording  # the label of the button that says yes
    then: Callable[[], object]
    danger: bool = False  # Enter does not accept it
    decline: Wording = ""  # Cancel, if empty


class Navigator(Protocol):
    def back(self) -> None:
        """Close the top screen."""

    def home(self) -> None: ...

    def quit(self) -> None:
        """Asks first if a match would be lost."""

    def tell(self, heading: Wording, text: Wording) -> None: ...

    def ask(self, question: Question) -> None: ...

    def wait_for(
        self,
        heading: Wording,
        work: Callable[[Errand[Any]], T],
        then: Callable[[Errand[T]], object],
        can_cancel: bool = False,
        note: Wording = "",
    ) -> None:
        """`then` is called in the frame loop once the work is done, unless the player cancels it."""

    def keys(self) -> None: ...

    def settings(self) -> None: ...

    def about(self) -> None: ...

    def rules(self, rules: Rules, in_revolution: bool = False, titles: Titles = USUAL_TITLES) -> None: ...

    def setup(self) -> None: ...

    def groups(self, setup: Setup, problem: str, load: Callable[[Setup], object]) -> None: ...

    def house_rules(self, rules: Rules, choose: Callable[[Rules], object]) -> None: ...

    def titles(self, titles: Titles, choose: Callable[[Titles], object]) -> None: ...

    def save_preset(self, rules: Rules) -> None: ...

    def choose_portrait(self, name: str, current: str) -> None: ...

    def learn(self, start: bool = False) -> None:
        """With `start`, go straight on to the next lesson."""

    def unfinished(self, matches: Sequence[Summary]) -> None: ...

    def daily(self, day: date | None = None) -> None:
        """Today's, unless another day is given."""

    def practice(self) -> None: ...

    def history(self) -> None: ...

    def statistics(self) -> None: ...

    def ladder(self, name: str, form: Form | None = None) -> None:
        """For the person with this stable name, whose rating may be known already."""

    def open_file(self, path: Path) -> None: ...

    def play(self, match: Match, file: MatchFile | None = None) -> None:
        """Without a file, the match gets a new one, so no other match is ever overwritten."""

    def play_again(self, match: Match, deal: int) -> None: ...

    def practise(self, match: Match, original: GradedMove | None) -> None: ...

    def exercise(self, exercise: Exercise) -> None: ...

    def mistake(self, start: Match, drill: Drill) -> None: ...

    def fresh_puzzle(self, puzzle: Exercise, drill: Drill) -> None: ...

    def replay(self, match: Match, deal: int, playing: bool = False) -> None: ...

    def review(self, match: Match, deal: int, seat: int | None = None, action: int | None = None) -> None:
        """By default it opens for the first person at the table, at the move with most to teach."""

    def review_file(self, path: Path, deal: int) -> None: ...

    def pause(self, footnote: Sequence[Message], rules: Run, players: Run | None) -> None: ...

    def log(self, shown: View, names: Sequence[str], titles: Titles) -> None: ...

    def last_pile(self, pile: tuple[Played, ...], names: Sequence[str]) -> None: ...

    def scores(self, match: Match) -> None: ...

    def deal_result(self, match: Match, go_on: Run, players: Run) -> None: ...

    def match_result(self, match: Match, play_on: Run) -> None: ...

    def play_on(self, match: Match, play_on: Callable[[Goal], object], players: Run) -> None: ...

    def players(self, match: Match, apply: Callable[[Match], object], seat: int | None) -> None: ...

    def look(self, people: Mapping[int, str], look: Callable[[int], object]) -> None: ...
