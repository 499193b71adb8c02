"""New matches, and the names of those who play them."""

import random
import time
import zlib
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import chain, count

from president_gui.engine.rules import Rules
from president_gui.engine.scoring import Goal, suggested_target
from president_gui.record.match import MAX_SEED, DealRecord, Match, Seat, everybody, human_seats, lone_human
from president_gui.record.names import (
    UNNAMED_ALONE,
    is_unnamed,
    name_key,
    seats_called_you,
    shown_name,
    unnamed_among_friends,
)
from president_gui.storage.settings import Setup
from president_gui.text import Message, later
from president_gui.text.rules import titles_for

BOT_NAMES = ("Maple", "Flint", "Juniper", "Otto", "Ines", "Basil", "Clover", "Reed", "Wren")
ONE_DEAL = Goal("deals", 1)
_SHORT = 10**9
_QUICK_FROM = 3  # people


def free_name(bot: bool, seat: int, taken: Collection[str]) -> str:
    names = chain(BOT_NAMES if bot else (), map(unnamed_among_friends, count(seat + 1)))
    return next(name for name in names if name not in taken)


def is_stock_name(name: str) -> bool:
    """Whether the game made this name up, so that it may replace it."""
    return name in BOT_NAMES or is_unnamed(name)


def with_names(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """The seats as files hold them: each blank name is filled in, the same way in every language."""
    names, alone = [seat.name.strip() for seat in seats], lone_human(seats)
    for index, seat in enumerate(seats):
        if not names[index]:
            names[index] = UNNAMED_ALONE if index == alone else free_name(seat.bot is not None, index, names)
    return tuple(replace(seat, name=name) for seat, name in zip(seats, names, strict=True))


def name_problem(seats: Sequence[Seat], checked: Iterable[int]) -> tuple[Message, int] | None:
    """The first bad name among the `checked` seats: why it cannot be used, and its seat."""
    keys = [name_key(shown_name(seat.name)) for seat in seats]
    called_you = seats_called_you([seat.name for seat in seats])
    for at in checked:
        if not keys[at]:
            return later("Give this player a name."), at
        if keys.count(keys[at]) > 1:
            name = shown_name(seats[at].name)
            return later("Two players are called {name}. Give each a different name.", name=name), at
        if at in called_you and at != lone_human(seats):
            return later("The game calls a lone player “You”. Give this player another name."), at
    return None


def named_seats(levels: Sequence[str | None]) -> tuple[Seat, ...]:
    """Seats for these bot levels, None being a human."""
    return with_names([Seat("", level) for level in levels])


DEFAULT_SETUP = Setup(named_seats([None, "medium", "medium", "medium"]), Goal(), Rules(), hints=True)


def quick_setup(last: Setup | None) -> Setup:
    """What Quick play starts: the last setup if that was one player against bots."""
    return last if last and sum(seat.bot is None for seat in last.seats) == 1 else DEFAULT_SETUP


def reseated(setup: Setup, seats: tuple[Seat, ...]) -> Setup:
    """A target that was the usual one for the old table becomes the usual one for the new."""
    usual = setup.goal == Goal("target", suggested_target(len(setup.seats), setup.rules))
    return replace(
        setup,
        seats=seats,
        goal=Goal("target", suggested_target(len(seats), setup.rules)) if usual else setup.goal,
    )


def fresh_number(phones: bool = False) -> int:
    """Nine digits, which are easy to read out to a friend. With phones, too many to search through."""
    return random.SystemRandom().randrange(*((_SHORT, MAX_SEED + 1) if phones else (_SHORT // 10, _SHORT)))


def is_short(number: int | None) -> bool:
    return number is not None and number < _SHORT


def bot_seed(match: Match, seat: int | None) -> int:
    """Repeatable from the match number, without handing a bot the number itself."""
    return zlib.crc32(f"{match.seed} {seat}".encode()) & 0xFFFF


def has_quick_passes(setup: Setup) -> bool:
    people = len(human_seats(setup.seats))
    return people >= _QUICK_FROM if setup.quick_passes is None else setup.quick_passes


def new_match(setup: Setup, number: int | None = None, phones: bool = False) -> Match:
    return Match(
        setup.seats,
        setup.rules,
        setup.goal,
        fresh_number(phones) if number is None else number,
        hints=setup.hints,
        started=time.time(),
        quick_passes=has_quick_passes(setup),
        open_hands=setup.open_hands and len(human_seats(setup.seats)) > 1 and not phones,
        titles=titles_for(setup.rules, setup.titles),
        phones=phones,
    )


def rematch(match: Match) -> Match:
    """For whoever would have played the next deal."""
    seats = tuple(replace(seat, player=None) for seat in match.next_seats)
    rules = match.upcoming.rules or match.rules
    return new_match(
        Setup(
            seats,
            match.first_goal or match.goal,
            rules,
            match.hints,
            match.quick_passes,
            match.open_hands,
            match.titles,
        ),
        phones=match.phones,
    )


def deal_again(match: Match, number: int) -> Match:
    """One deal of a match as a match of its own. The cards have been seen, so it counts as assisted."""
    record = match.deals[number]
    seats = tuple(
        replace(seat, bot=None if index in record.people else seat.bot, player=None)
        for index, seat in enumerate(record.seats)
    )
    deal = DealRecord(record.state.restarted(), assisted=everybody(seats))
    return replace(
        match.as_of(number),
        seats=seats,
        goal=ONE_DEAL,
        seed=None,
        earlier_seeds=(),
        deals=(deal,),
        started=time.time(),
        ignored=(),
        won_after=None,
        first_goal=None,
        daily=None,
        campaign=None,
    )


def rewound(match: Match, number: int, action: int, seat: int) -> Match:
    """A deal from just before one action, for one seat to play on. Experts stand in for other humans."""
    record = match.deals[number]
    seats = tuple(
        Seat(other.name, None if index == seat else other.bot or "expert")
        for index, other in enumerate(record.credited)
    )
    deal = replace(record.rewound(action), seats=seats, takeovers=())
    return Match(seats, record.state.rules, ONE_DEAL, deals=(deal,), titles=match.titles)
