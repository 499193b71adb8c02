"""A match, saved as it is played, and the daily deal, which is a match of one deal."""

from dataclasses import replace
from functools import partial

from president_gui.engine.rules import STANDARD
from president_gui.engine.scoring import Goal
from president_gui.engine.view import View
from president_gui.record import changes
from president_gui.record.match import Daily, Match, human_seats, seat_names
from president_gui.session.daily import Par
from president_gui.session.live import Session
from president_gui.session.practice import keep_mistakes
from president_gui.storage.library import MatchFile
from president_gui.text import Message, later, say, together
from president_gui.text.daily import against_par
from president_gui.text.formats import day_text
from president_gui.text.goals import deal_text, goal_text
from president_gui.text.places import ordinal
from president_gui.ui import cast, commands
from president_gui.ui.commands import Offers, Run
from president_gui.ui.core.navigator import Navigator, Question
from president_gui.ui.core.services import Services
from president_gui.ui.table.control.hints import coach_hints
from president_gui.ui.table.control.mode import Mode
from president_gui.ui.table.control.prompt import Answer, Ended
from president_gui.ui.widgets.captions import details, preset_name


def _secret_from_friends(match: Match) -> Match:
    """For a match whose number has been shown: among friends, the deals to come need another."""
    return changes.without_its_number(match) if len(human_seats(match.next_seats)) > 1 else match


class MatchMode(Mode):
    deals_in_view = has_undo = table_can_change = True

    def __init__(self, services: Services, go: Navigator, match: Match, file: MatchFile) -> None:
        session = Session(match, file, services.workers.foreground)
        super().__init__(services, go, session, coach_hints(session, services.workers.foreground))
        self._file = file
        self._seed = session.match.seed
        self._seen = (
            None
            if self._seed is None
            else services.workers.threads.submit(services.library.deals_seen, self._seed, match.started)
        )
        # A result that was reached earlier stands, whatever has been played with this number since.
        self._first_unchecked = len(session.match.results) + session.humans_are_out
        self._problem: Message | None = None
        self._deals_ended = len(match.results)
        self._won_before = self._opened_finished = match.winner is not None

    def opened(self) -> None:
        services, match = self.services, self.session.match
        wanted, services.phones_wanted = services.phones_wanted, False
        if services.phones and match.phones:
            services.phones.serve(self.session)
            return
        services.stop_phones()
        if not (self.table_can_change and match.humans and match.winner is None):
            return
        if wanted:
            self._join_phones()
        elif match.phones:
            text = later("This match was played with phones. One scan puts each phone back in its seat.")
            self.session.use_phones(frozenset())  # which covers the hand of someone playing alone
            question = Question(later("Use phones again?"), text, later("Use phones"), self._join_phones)
            self.go.ask(question._replace(decline=later("Pass the computer"), otherwise=self._without_phones))

    def _join_phones(self) -> None:
        self.go.join_phones(self.session)

    def _without_phones(self) -> None:
        self.session.use_phones(None)
        self.session.note_phones()

    def _deal_next(self) -> None:
        newcomers = human_seats(self.session.match.upcoming.joining)
        self.session.deal_next()
        if newcomers and self.services.phones:
            self._join_phones()

    def _change_goal(self) -> None:
        def change(goal: Goal) -> None:
            self.session.change(changes.with_goal(self.session.match, goal))

        def end() -> None:
            self.session.change(changes.ended_now(self.session.match))
            self.go.play(self.session.match, self._file)

        self.go.change_goal(self.session.match, change, end)

    def _scored(self, shown: View) -> Match:
        """Leaves out this deal until the table has shown how it ended."""
        match = self.session.match
        return match.before_last_result() if self.session.finished and not shown.table.over else match

    def points(self, shown: View) -> tuple[int, ...] | None:
        match = self._scored(shown)
        return match.points if match.goal.scored else None

    def heading(self) -> tuple[str, str]:
        match = self.session.match
        goal = "" if match.goal.kind == "deals" else goal_text(match.goal)
        rules = "" if match.rules == STANDARD else preset_name(match.rules, self.services.settings)
        return deal_text(match.goal, len(match.deals)), details(goal, rules)

    def tools(self, shown: View) -> Offers:
        return self.undo_offer() | {
            commands.TRACKER: self.toggle_tracker,
            commands.MENU: lambda: self.menu(shown),
        }

    def more(self, shown: View) -> Offers:
        offers = super().more(shown)
        if self.session.hot_seat:
            offers[commands.LOOK] = self._ask_who_looks if self.session.may_look else None
        if not self.session.match.daily:
            offers[commands.SCORES] = lambda: self.go.scores(self._scored(shown))
        under_way = self.table_can_change and self.session.match.winner is None
        return offers | {
            commands.PLAYERS: self._players,
            commands.GOAL: self._change_goal if under_way else None,
        }

    @property
    def _players(self) -> Run | None:
        return self._edit_players if self.table_can_change else None

    def seat_action(self, seat: int) -> Run | None:
        return partial(self._edit_players, seat) if self.table_can_change else None

    def _edit_players(self, seat: int | None = None) -> None:
        self.session.hide_hand()
        self.go.players(self.session.match, self._change_table, seat, self._join_phones)

    def _change_table(self, match: Match) -> None:
        if match.next_seats != match.seats:
            # Portraits that nobody chose go by seat, and would change faces as the seats close up.
            names = seat_names((*match.seats, *match.upcoming.joining))
            self.services.store.update(portraits=cast.kept(names, self.services.settings.portraits))
        if match.winner is None and self.session.match.shown_seed is not None:
            match = _secret_from_friends(match)
        self.session.change(match)

    def _ask_who_looks(self) -> None:
        session = self.session
        session.hide_hand()
        self.go.look({seat: session.names[seat] for seat in session.may_look}, session.ask_to_look)

    def leave(self, shown: View) -> None:
        self.menu(shown)

    def footnote(self) -> list[Message]:
        lines = [self._problem or later("Your match is saved as you play.")]
        if (number := self.session.match.shown_seed) is not None:
            lines.append(later("Its match number is {number}.", number=number))
        return lines

    def ended_match(self, shown: View) -> Match | None:
        return self.session.match if shown.table.over else None

    def _mark_deals_seen_before(self) -> None:
        """A deal is assisted if this match number has dealt it here already."""
        if self._seen is None or not self._seen.done():
            return
        match, seen = self.session.match, self._seen.result()
        for number, deal in enumerate(match.deals[self._first_unchecked :], self._first_unchecked):
            if match.seed_of(number) == self._seed and (number, len(deal.seats)) in seen:
                self.session.mark_assisted(deal.people, number)
        self._first_unchecked = max(self._first_unchecked, len(match.results))

    def update(self, caught_up: bool) -> bool:
        self._mark_deals_seen_before()
        services, match = self.services, self.session.match
        services.grader.follow(match)
        if self.session.finished and len(match.deals) > self._deals_ended:
            self._deals_ended = len(match.deals)
            keep_mistakes(services.workers.background, services.data_dir, match, self._file.path)
        problem = self._file.problem
        if changed := problem != self._problem:
            self._problem, self.not_saving = problem, bool(problem)
            self.services.toast.show(str(problem) if problem else say("Your match is being saved again."))
        return changed

    def on_ended(self) -> None:
        if self._won_before:
            self._go_on()
        else:
            menu = partial(self.menu, self.session.view)
            self.go.deal_result(self.session.match, self._go_on, self._players, menu)

    def _go_on(self) -> None:
        if self.session.match.winner is None:
            self._deal_next()
        else:
            self._won_before = True
            self.services.play_sound("win")
            # Whoever opened a finished match came for its result, so Esc closes the table as well.
            close_table = self.go.back if self._opened_finished else None
            self.go.match_result(self.session.match, self._offer_to_play_on, close_table)

    def _offer_to_play_on(self) -> None:
        self.go.play_on(self.session.match, self._play_on, self._edit_players)

    def _play_on(self, goal: Goal) -> None:
        self._won_before = self._opened_finished = False
        self.session.change(_secret_from_friends(changes.played_on(self.session.match, goal)))
        self._deal_next()

    def ending(self) -> Ended:
        show = Answer("show-result", say("Show the result"), self.on_ended, commands.CONFIRM, usual=True)
        return Ended(say("The deal is over."), (show,))


class DailyMode(MatchMode):
    has_undo = table_can_change = False

    def __init__(
        self, services: Services, go: Navigator, match: Match, file: MatchFile, daily: Daily
    ) -> None:
        super().__init__(services, go, match, file)
        self.hints = None
        self._daily = daily
        self._par = Par(services.workers.foreground, daily.day) if daily.par is None else None

    def points(self, shown: View) -> None:
        return None

    def heading(self) -> tuple[str, str]:
        day, _, par = self._daily
        return say("Daily deal"), details(
            day_text(day), "" if par is None else say("Par {par}", par=ordinal(par))
        )

    def footnote(self) -> list[Message]:
        return [self._problem or later("Your try is saved as you play, so you can come back to it.")]

    def ended_match(self, shown: View) -> None:
        return None

    def update(self, caught_up: bool) -> bool:
        if news := self._par is not None and self._par.update():
            self._daily = self._daily._replace(par=self._par.place)
            self.session.change(replace(self.session.match, daily=self._daily))
        return super().update(caught_up) or news

    @property
    def _place(self) -> int:
        deal = self.session.match.deals[0]
        return deal.state.finish_order.index(deal.people[0])

    def on_ended(self) -> None:
        if self._won_before:
            self._show_result()
        elif self._place <= (self._daily.par or 0):
            self.services.play_sound("win")

    def _show_result(self) -> None:
        self.go.back()
        self.go.daily(self._daily.day)

    def ending(self) -> Ended:
        result = say("You finished {place}.", place=ordinal(self._place))
        show = Answer("show-result", say("Show the result"), self._show_result, commands.CONFIRM, usual=True)
        return Ended(together(result, against_par(self._place, self._daily.par)), (show,))
