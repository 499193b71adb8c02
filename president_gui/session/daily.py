"""The deal of each date, and its par. Players compare results, so the choice of a deal must never change."""

import time
from concurrent.futures import Executor, Future
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cache
from itertools import count

from president_gui.bots import make_bot
from president_gui.bots.bot import WeightsError
from president_gui.engine.cards import RANKS, TWO, Cards
from president_gui.engine.rules import Rules
from president_gui.engine.shuffle import seeded_deal
from president_gui.record.match import Daily, Match, Seat
from president_gui.record.names import UNNAMED_ALONE
from president_gui.session.lineup import ONE_DEAL, bot_seed
from president_gui.session.worker import WorkerTimeout
from president_gui.storage.daily import is_on_time

PLAYER, PLAYERS = 0, 4
LEVEL = "medium"  # it needs no weights, so it plays alike on every machine
_CAST = ("Maple", "Flint", "Juniper", "Otto", "Ines", "Basil", "Clover", "Reed", "Wren")
_TEN, _ACE = RANKS.index("T"), RANKS.index("A")
_LEAST_CONTROL, _LEAST_LOW_RANKS = 4, 5


def play_matters(hand: Cards) -> bool:
    """Many low ranks to shed, and enough high cards to do it if they are spent well."""
    control = sum(2 * (card.rank == TWO) + (card.rank == _ACE) for card in hand)
    low_ranks = {card.rank for card in hand if card.rank < _TEN}
    return control >= _LEAST_CONTROL and len(low_ranks) >= _LEAST_LOW_RANKS


@cache
def number_of(day: date) -> int:
    """The first match number from YYYYMMDD000 on that deals the player such a hand."""
    numbers = count(1000 * (10_000 * day.year + 100 * day.month + day.day))
    return next(n for n in numbers if play_matters(seeded_deal(n, 0, PLAYERS, Rules()).hands[PLAYER]))


def opponents_of(day: date) -> tuple[str, ...]:
    first = 4 * day.toordinal()
    return tuple(_CAST[(first + seat) % len(_CAST)] for seat in range(PLAYERS - 1))


def daily_match(day: date, name: str = UNNAMED_ALONE, par: int | None = None) -> Match:
    """A try that begins now, with nothing dealt yet."""
    opponents, now = opponents_of(day), time.time()
    seats = Seat(UNNAMED_ALONE if name in opponents else name), *(Seat(each, LEVEL) for each in opponents)
    daily = Daily(day, is_on_time(day, now), par)
    return Match(seats, Rules(), ONE_DEAL, number_of(day), hints=False, started=now, daily=daily)


def for_a_bot(day: date, name: str, level: str) -> Match:
    """The same deal, with a bot in the player's seat."""
    match = daily_match(day)
    return replace(match, seats=(Seat(name, level), *match.seats[1:]), daily=None)


def play_out(match: Match) -> Match:
    """Bots play its next deal, each just as it would at the table."""
    bots = [make_bot(str(seat.bot), bot_seed(match, at)) for at, seat in enumerate(match.seats)]
    match = match.with_next_deal()
    while (turn := (deal := match.deals[-1].state).turn) is not None:
        match = match.after(bots[turn].choose(deal.view(turn)))
    return match


class Par:
    def __init__(self, worker: Executor, day: date, name: str = "") -> None:
        """`name` is the expert's, for a replay."""
        self.game: Match | None = None  # once it has been played
        self._playing: Future[Match] | None = worker.submit(play_out, for_a_bot(day, name, "expert"))

    @property
    def place(self) -> int | None:
        return self.game.results[0].index(PLAYER) if self.game else None

    @property
    def failed(self) -> bool:
        return self._playing is None and self.game is None

    def update(self) -> bool:
        """True if there is news."""
        if not (self._playing and self._playing.done()):
            return False
        playing, self._playing = self._playing, None
        with suppress(WeightsError, WorkerTimeout):
            self.game = playing.result()
        return True

    def cancel(self) -> None:
        if self._playing:
            self._playing.cancel()
            self._playing = None
