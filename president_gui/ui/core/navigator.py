"""Opens and closes screens. Every screen is given the `Navigator` as `go`, so that none imports another.

Each screen is imported when it first opens, which keeps the launch short.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, wait
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from president_gui.session import lineup
from president_gui.session.worker import Progress
from president_gui.text import Message, Wording, say
from president_gui.text.places import USUAL_TITLES, Titles

if TYPE_CHECKING:
    from datetime import date

    from president_gui.coach.advice import GradedMove
    from president_gui.coach.learn.exercise import Exercise
    from president_gui.engine.events import Played
    from president_gui.engine.rules import Rules, Value
    from president_gui.engine.scoring import Goal
    from president_gui.engine.view import View
    from president_gui.record.campaign import Venue
    from president_gui.record.match import Match
    from president_gui.session.live import Session
    from president_gui.storage.library import MatchFile
    from president_gui.storage.settings import Setup
    from president_gui.storage.summary import Summary
    from president_gui.ui.commands import Offers, Run
    from president_gui.ui.core.screen import Screen, ScreenStack
    from president_gui.ui.core.services import Services
    from president_gui.ui.table.control.mode import Mode

T = TypeVar("T")
_INSTANT = 0.004  # seconds; most work ends within this, and needs no dialog in between


class Question(NamedTuple):
    heading: Wording
    text: Wording
    accept: Wording  # the label of the button that says yes
    then: Callable[[], object]
    danger: bool = False  # Enter does not accept it
    decline: Wording = ""  # Cancel, if empty
    otherwise: Run | None = None


class Drill(NamedTuple):
    """What ties a position on the table to the practice that it is part of."""

    detail: Message  # for the table's heading
    mark: Callable[[bool], None]  # right or wrong; only the first call counts
    go_on: Run  # to the next position, which takes this table's place


class Navigator:
    def __init__(self, services: Services, stack: ScreenStack, stop: Callable[[], None]) -> None:
        self._services = services
        self._stack = stack
        self._stop = stop
        self._quit_question: Screen | None = None
        self._context: tuple[Services, Navigator] = services, self  # what every screen is given
        self._open = stack.push

    @property
    def showing_notice(self) -> bool:
        from president_gui.ui.menus.notice import Notice

        return isinstance(self._stack.top, Notice)

    def title(self, prepared: Match | None) -> None:
        from president_gui.ui.menus.title import TitleScreen

        self._open(TitleScreen(*self._context, prepared))

    def back(self) -> None:
        """Close the top screen."""
        self._stack.pop()

    def home(self) -> None:
        self._services.toast.clear()
        self._stack.pop_to(self._stack.screens[0])

    def quit(self) -> None:
        """Asks first if a match would be lost. Quitting again while that question is open means yes."""
        if self._stack.top is self._quit_question:
            self._stop()
            return
        library = self._services.library
        self.wait_for(say("Saving your match…"), lambda _: library.flush(), self._quit_if_saved, True)

    def _quit_if_saved(self, saving: Future[bool]) -> None:
        if saving.result():
            self._stop()
            return
        heading = say("Your match is not saved")
        text = say("Your latest moves could not be written to the disk. If you quit now, they will be lost.")
        self.ask(Question(heading, text, say("Quit anyway"), self._stop, True, say("Keep playing")))
        self._quit_question = self._stack.top

    def tell(self, heading: Wording, text: Wording) -> None:
        from president_gui.ui.menus.notice import Notice

        self._open(Notice(*self._context, heading, text))

    def ask(self, question: Question) -> None:
        from president_gui.ui.menus.notice import Notice

        self._open(Notice(*self._context, question.heading, question.text, question))

    def wait_for(
        self,
        heading: Wording,
        work: Callable[[Progress], T],
        then: Callable[[Future[T]], object],
        can_cancel: bool = False,
        note: Wording = "",
    ) -> None:
        """`then` is called in the frame loop once the work is done, unless the player cancels it."""
        future = self._services.workers.threads.submit(work, progress := Progress())
        if wait([future], _INSTANT).done:
            then(future)
        else:
            from president_gui.ui.menus.notice import Waiting

            self._open(Waiting(*self._context, heading, future, progress, then, can_cancel, note))

    def keys(self) -> None:
        """Opens the list of keys, or closes it if it is open."""
        from president_gui.ui.menus.keys import KeysDialog

        if isinstance(self._stack.top, KeysDialog):
            self.back()
        else:
            self._open(KeysDialog(*self._context, self._stack.visible()[0].key_lists))

    def settings(self) -> None:
        from president_gui.ui.menus.settings import SettingsScreen

        self._open(SettingsScreen(*self._context))

    def about(self) -> None:
        from president_gui.ui.menus.about import AboutScreen

        self._open(AboutScreen(*self._context))

    def rules(
        self, rules: Rules, reversed: bool = False, titles: Titles = USUAL_TITLES, players: int | None = None
    ) -> None:
        from president_gui.ui.menus.rules import RulesScreen

        self._open(RulesScreen(*self._context, rules, reversed, titles, players))

    def friends(self) -> None:
        from president_gui.ui.menus.setup.friends import FriendsDialog

        self._open(FriendsDialog(*self._context))

    def setup(self, setup: Setup | None = None) -> None:
        from president_gui.ui.menus.setup.screen import SetupScreen

        self._open(SetupScreen(*self._context, setup))

    def groups(self, setup: Setup, problem: str, load: Callable[[Setup], object]) -> None:
        from president_gui.ui.menus.setup.groups import GroupsDialog

        self._open(GroupsDialog(*self._context, setup, problem, load))

    def games(self, rules: Rules, titles: Titles, players: int, choose: Callable[[Rules], object]) -> None:
        from president_gui.ui.menus.games import GamesScreen

        self._open(GamesScreen(*self._context, rules, titles, players, choose))

    def house_rules(self, rules: Rules, titles: Titles, choose: Callable[[Rules], object], done: Run) -> None:
        from president_gui.ui.menus.house_rules import HouseRulesScreen

        self._open(HouseRulesScreen(*self._context, rules, titles, choose, done))

    def pick_card(self, option: str, rules: Rules, choose: Callable[[Value], object]) -> None:
        from president_gui.ui.menus.house_rules import CardDialog

        self._open(CardDialog(*self._context, option, rules, choose))

    def titles(self, titles: Titles, choose: Callable[[Titles], object]) -> None:
        from president_gui.ui.menus.games import TitlesDialog

        self._open(TitlesDialog(*self._context, titles, choose))

    def save_preset(self, rules: Rules) -> None:
        from president_gui.ui.menus.house_rules import SavePresetDialog

        self._open(SavePresetDialog(*self._context, rules))

    def choose_portrait(self, name: str, current: str) -> None:
        from president_gui.ui.menus.portrait import PortraitDialog

        self._open(PortraitDialog(*self._context, name, current))

    def learn(self, start: bool = False) -> None:
        """With `start`, go straight on to the next lesson."""
        from president_gui.ui.menus.learn import LearnScreen

        self._open(screen := LearnScreen(*self._context))
        if start:
            screen.start_next()

    def unfinished(self, matches: Sequence[Summary]) -> None:
        from president_gui.ui.library.history import UnfinishedDialog

        self._open(UnfinishedDialog(*self._context, matches))

    def daily(self, day: date | None = None) -> None:
        """Today's, unless another day is given."""
        from president_gui.ui.menus.daily import DailyScreen

        self._open(DailyScreen(*self._context, day))

    def practice(self) -> None:
        from president_gui.ui.menus.practice import PracticeScreen

        self._open(PracticeScreen(*self._context))

    def history(self) -> None:
        from president_gui.ui.library.history import HistoryScreen

        self._open(HistoryScreen(*self._context))

    def statistics(self) -> None:
        from president_gui.ui.library.statistics import StatisticsScreen

        self._open(StatisticsScreen(*self._context))

    def merge_record(self, name: str, others: Sequence[str], changed: Callable[[str], object]) -> None:
        from president_gui.ui.library.merging import MergeDialog

        self._open(MergeDialog(*self._context, name, others, changed))

    def separate_record(self, name: str, merged: Sequence[str], changed: Callable[[str], object]) -> None:
        from president_gui.ui.library.merging import SeparateDialog

        self._open(SeparateDialog(*self._context, name, merged, changed))

    def road(self, chosen: Venue | None = None) -> None:
        """Over the title, whatever was open."""
        from president_gui.ui.campaign.screen import RoadScreen

        self.home()
        self._open(RoadScreen(*self._context, chosen))

    def ending(self, match: Match) -> None:
        from president_gui.ui.campaign.ending import EndingScreen

        self._open(EndingScreen(*self._context, match))

    def open_file(self, path: Path) -> None:
        from president_gui.ui.library import files

        files.resume(*self._context, path)

    def play(self, match: Match, file: MatchFile | None = None) -> None:
        """Without a file, the match gets a new one, so no other match is ever overwritten.

        A finished match opens over the screen that it was chosen on, so that Esc can go back there.
        """
        from president_gui.record.campaign import venue_of
        from president_gui.ui.table.control.campaign_mode import CampaignMode
        from president_gui.ui.table.control.match_mode import DailyMode, MatchMode
        from president_gui.ui.table.screen import TableScreen

        if file is None:
            file = self._services.library.new_file()
            if match.deals:
                file.save(match)
        if match.winner is None or any(isinstance(screen, TableScreen) for screen in self._stack.screens):
            self.home()
        if match.daily:
            self._table(DailyMode(*self._context, match, file, match.daily))
        elif venue := venue_of(match):
            self._table(CampaignMode(*self._context, match, file, venue))
        else:
            self._table(MatchMode(*self._context, match, file))

    def play_again(self, match: Match, deal: int) -> None:
        """It is saved only once it is played, so that a look at it does not take over Continue."""
        self.play(lineup.deal_again(match, deal), self._services.library.new_file())

    def try_again(self, match: Match, original: GradedMove | None) -> None:
        from president_gui.ui.table.control.try_again_mode import TryAgainMode

        self._table(TryAgainMode(*self._context, match, original))

    def exercise(self, exercise: Exercise) -> None:
        from president_gui.ui.table.control.exercise_mode import ExerciseMode

        self._table(ExerciseMode(*self._context, exercise))

    def mistake(self, start: Match, drill: Drill) -> None:
        from president_gui.ui.table.control.try_again_mode import MistakeMode

        self._table(MistakeMode(*self._context, start, drill))

    def fresh_puzzle(self, puzzle: Exercise, drill: Drill) -> None:
        from president_gui.ui.table.control.exercise_mode import FreshPuzzleMode

        self._table(FreshPuzzleMode(*self._context, puzzle, drill))

    def _table(self, mode: Mode) -> None:
        from president_gui.ui.table.screen import TableScreen

        self._open(TableScreen(*self._context, mode))
        mode.opened()

    def replay(self, match: Match, deal: int, playing: bool = False) -> None:
        from president_gui.ui.review.replay import ReplayScreen

        screen = ReplayScreen(*self._context, match, deal)
        if playing:
            screen.play_or_pause()
        self._open(screen)

    def review(self, match: Match, deal: int, seat: int | None = None, action: int | None = None) -> None:
        """By default it opens for the first person at the table, at the move with most to teach."""
        from president_gui.ui.review.review import ReviewScreen

        self._open(ReviewScreen(*self._context, match, deal, seat, action))

    def review_file(self, path: Path, deal: int) -> None:
        from president_gui.ui.library import files

        files.read(*self._context, path, lambda match, _: self.review(match, deal))

    def pause(self, footnote: Sequence[Message], tools: Offers, ended: Match | None = None) -> None:
        from president_gui.ui.table.dialogs.pause import PauseDialog

        self._open(PauseDialog(*self._context, footnote, tools, ended))

    def log(self, shown: View, names: Sequence[str], titles: Titles) -> None:
        from president_gui.ui.table.dialogs.log import LogDialog

        self._open(LogDialog(*self._context, shown, names, titles))

    def last_pile(self, pile: tuple[Played, ...], names: Sequence[str]) -> None:
        from president_gui.ui.table.dialogs.log import LastPileDialog

        self._open(LastPileDialog(*self._context, pile, names))

    def scores(self, match: Match) -> None:
        from president_gui.ui.table.dialogs.results import ScoresDialog

        self._open(ScoresDialog(*self._context, match))

    def deal_result(self, match: Match, go_on: Run, players: Run | None, menu: Run) -> None:
        from president_gui.ui.table.dialogs.results import DealResult

        self._open(DealResult(*self._context, match, go_on, players, menu))

    def match_result(self, match: Match, play_on: Run, after_back: Run | None = None) -> None:
        from president_gui.ui.report.screen import ReportScreen

        self._open(ReportScreen(*self._context, match, play_on, after_back))

    def play_on(self, match: Match, play_on: Callable[[Goal], object], players: Run) -> None:
        from president_gui.ui.table.dialogs.results import PlayOnDialog

        self._open(PlayOnDialog(*self._context, match, play_on, players))

    def change_goal(self, match: Match, change: Callable[[Goal], object], end: Run) -> None:
        from president_gui.ui.table.dialogs.results import ChangeGoalDialog

        self._open(ChangeGoalDialog(*self._context, match, change, end))

    def players(self, match: Match, apply: Callable[[Match], object], seat: int | None, phones: Run) -> None:
        from president_gui.ui.table.dialogs.players import PlayersDialog

        self._open(PlayersDialog(*self._context, match, apply, seat, phones))

    def join_phones(self, session: Session) -> None:
        from president_gui.ui.phones.join import JoinDialog

        self._open(JoinDialog(*self._context, session))

    def new_name(self, old: str, new: str, answer: Callable[[bool], object]) -> None:
        from president_gui.ui.table.dialogs.players import NewNameDialog

        self._open(NewNameDialog(*self._context, old, new, answer))

    def look(self, people: Mapping[int, str], look: Callable[[int], object]) -> None:
        from president_gui.ui.table.dialogs.pause import LookDialog

        self._open(LookDialog(*self._context, people, look))
