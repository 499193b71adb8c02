"""Ready-made matches, analyses and mistakes, for the tour, the monkey, benchmarks and tests."""

import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from datetime import date, timedelta
from functools import lru_cache
from itertools import count, pairwise
from pathlib import Path
from unittest.mock import patch

from president_gui.bots import make_bot
from president_gui.coach import review
from president_gui.coach.advice import Analysis, Assessment, Candidate, Luck, decisions
from president_gui.engine.actions import Action
from president_gui.engine.cards import cards_text
from president_gui.engine.events import Event
from president_gui.engine.rules import Rules
from president_gui.engine.scoring import Goal
from president_gui.record.campaign import PLAYER, Venue
from president_gui.record.match import Daily, DealRecord, Match, Seat
from president_gui.record.names import UNNAMED_ALONE
from president_gui.session import coaching, lineup
from president_gui.session.daily import daily_match
from president_gui.storage import analyses
from president_gui.storage.practice import Mistake
from president_gui.storage.summary import deal_key
from president_gui.ui.core.services import Services

LONG_NAMES = ("Wolfgang Amadeus Mozart", "Αλεξάνδρα Παπαδοπούλου", "Владислава Ярославовна", "W" * 24)
_NOON = 1_780_000_000.0


def seats_of(players: int, humans: int = 1, long_names: bool = False) -> tuple[Seat, ...]:
    seats = lineup.named_seats([None] * humans + ["medium"] * (players - humans))
    if long_names:
        return tuple(
            Seat(f"{index}{LONG_NAMES[index % 4]}"[:24], seat.bot) for index, seat in enumerate(seats)
        )
    return seats


def played(
    seats: Sequence[Seat], deals: int, seed: int = 1, rules: Rules | None = None, goal: Goal | None = None
) -> Match:
    """A match after this many whole deals, in which the humans play like beginners."""
    return _played(tuple(seats), deals, seed, rules or Rules(), goal or Goal())


@lru_cache(maxsize=64)
def _played(seats: tuple[Seat, ...], deals: int, seed: int, rules: Rules, goal: Goal) -> Match:
    match = Match(seats, rules, goal, seed, started=_NOON + seed * 86_400)
    for _ in range(deals):
        match = match.with_next_deal()
        while (turn := match.deals[-1].state.turn) is not None:
            match = match.after(
                make_bot(seats[turn].bot or "easy", seed).choose(match.deals[-1].state.view(turn))
            )
    return replace(match, updated=match.started)


def campaign_match(venue: Venue, seed: int, deals: int | None = None) -> Match:
    """Played to its end, or for so many deals, by easy bots and in the player's seat a medium one."""
    players = (Seat("", "medium"), *(Seat(name, "easy") for name in venue.rivals))
    match = played(players, venue.deals if deals is None else deals, seed, venue.rules, venue.goal)
    return replace(played_by(match, (Seat(UNNAMED_ALONE), *venue.bots)), campaign=venue.id)


def campaign_win(venue: Venue) -> Match:
    return next(match for seed in count() if (match := campaign_match(venue, seed)).winner == PLAYER)


def before_event(match: Match, wanted: Callable[[Event], bool]) -> tuple[Match, Action] | None:
    """The match just before the first action of its last deal that brings such an event, and that action."""
    deal = match.deals[-1]
    for done, (before, after) in enumerate(pairwise(deal.positions())):
        if any(map(wanted, after.events[len(before.events) :])):
            return match.with_last_deal(deal.rewound(done)), deal.actions[done]
    return None


def as_president(match: Match) -> Match:
    """The same match with seat 0's player moved to where the last deal was won."""
    seats, winner = list(match.seats), match.results[-1][0]
    seats[0], seats[winner] = seats[winner], seats[0]
    return played_by(match, tuple(seats))


def played_by(match: Match, seats: tuple[Seat, ...]) -> Match:
    return replace(match, seats=seats, deals=tuple(replace(deal, seats=seats) for deal in match.deals))


def made_up_analysis(record: DealRecord, seat: int, moves: int | None = None) -> Analysis:
    """Stands in for the coach, whose real ones take seconds each."""
    luck, found = random.Random(str(record.actions)), []
    for _, view, action in decisions(record, seat):
        other = next(each for each in view.legal_actions() if each != action)
        value, loss = (
            luck.uniform(0.4, 0.7),
            luck.choice((-0.1, -0.1, -0.1, -0.1, -0.03, -0.03, 0.01, 0.02, 0.15)),
        )
        mine, rival = Candidate(action, value), Candidate(other, value + loss)
        found.append(Assessment.of(view.table, (rival, mine) if loss > 0 else (mine, rival), mine, False))
    return Analysis(Luck(0.5, luck.uniform(0.2, 0.8)), tuple(found[:moves]))


@contextmanager
def made_up_coach() -> Iterator[None]:
    with ExitStack() as patches:
        for module in (review, analyses, coaching):
            patches.enter_context(patch.object(module, "analyse", made_up_analysis))
        yield


def analysed(data_dir: Path, match: Match) -> Match:
    """Stores a made-up analysis of each person's deals."""
    with made_up_coach():
        for number, record in enumerate(match.deals[: len(match.results)]):
            for seat in record.people:
                analyses.review_of(data_dir, match, number, seat)
    return match


def earlier_try(ago: int) -> Match:
    """The daily deal of some days ago, played on its day."""
    day = date.today() - timedelta(ago)
    match = daily_match(day)
    deals = played(match.seats, 1, match.seed or 0).deals
    return replace(match, deals=deals, daily=Daily(day, on_time=ago != 5, par=0))


def note_mistakes(services: Services, match: Match, last: int) -> None:
    """Saves a match, and calls the player's last few choices in it mistakes."""
    (file := services.library.new_file()).save(match)
    for number, view, _ in decisions(match.deals[0], 0)[-last:]:
        services.practice.note(Mistake(deal_key(match, 0), number, file.path.name, 0, cards_text(view.hand)))
