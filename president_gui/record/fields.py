"""The values in match files and settings, to and from JSON. A bad one raises RecordError."""

import sys
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

from president_gui.engine.refusals import WrongPlayerCount
from president_gui.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules, house_values, rules_from
from president_gui.engine.scoring import CASUAL, MAX_GOAL, Goal
from president_gui.record import changes
from president_gui.record.errors import RecordError, perhaps_newer
from president_gui.record.match import (
    BOT_LEVELS,
    MAX_NAME_LENGTH,
    MAX_SEED,
    Daily,
    EarlierSeed,
    Match,
    Seat,
    Substitute,
    Takeover,
    Upcoming,
    identities,
)
from president_gui.text import later
from president_gui.text.places import Titles
from president_gui.text.refusals import explain

MAX_COUNT = 1_000_000  # of deals, actions or players; more than a file has room for
_LAST_TIME = 32_000_000_000  # Windows cannot show dates after the year 3000
_DAILY_YEARS = range(1970, 3000)


def read_object(value: Any, name: str) -> dict[str, Any]:
    """Keys are read in any case, and a null is the same as no key."""
    if not isinstance(value, dict):
        raise RecordError(later("The value of '{key}' must be an object, in braces.", key=name))
    folded = {key.strip().lower(): item for key, item in value.items() if item is not None}
    return folded | {key: value[key] for key in folded if value.get(key) is not None}


def read_list(value: Any, name: str) -> list[Any]:
    if value is None:
        raise RecordError(later("The key '{key}' is missing.", key=name))
    if not isinstance(value, list):
        raise RecordError(later("The value of '{key}' must be a list, in square brackets.", key=name))
    return value


def read_integer(value: Any, name: str, low: int, high: int) -> int:
    if value is None:
        raise RecordError(later("The key '{key}' is missing.", key=name))
    # Other programs write 3 as 3.0 or "3". A larger float has already lost digits.
    exact = isinstance(value, float) and value.is_integer() and abs(value) < 2**53
    if exact or (isinstance(value, str) and value.strip().removeprefix("-").isdecimal() and len(value) < 30):
        value = int(value)
    if type(value) is not int or not low <= value <= high:
        raise RecordError(
            later(
                "The value of '{key}' must be a whole number from {low} to {high}.",
                key=name,
                low=low,
                high=high,
            )
        )
    return value


def read_format(value: Any) -> int:
    try:
        return read_integer(value, "format", 1, sys.maxsize)
    except ValueError:
        raise RecordError(later("The value of 'format' must be a whole number, such as 1.")) from None


def read_flag(value: Any, name: str) -> bool:
    if isinstance(value, bool):
        return value
    return read_word(value, name, ("true", "false")) == "true"


def read_word(value: Any, name: str, valid: tuple[str, ...]) -> str:
    word = value.strip().lower() if isinstance(value, str) else None
    if word is None or word not in valid:
        raise RecordError(
            later(
                "The value of '{key}' cannot be {value}. Its values are: {valid}.",
                key=name,
                value=repr(str(value)[:40]),
                valid=", ".join(valid),
            )
        )
    return word


def read_time(value: Any, name: str) -> float | None:
    if value is None:
        return None
    if isinstance(value, str):
        with suppress(ValueError):
            value = float(value)
    if type(value) not in (int, float) or not 0 <= value <= _LAST_TIME:
        raise RecordError(later("The value of '{key}' must be a time in seconds since 1970.", key=name))
    return float(value)


def read_rules(value: Any) -> Rules:
    return rules_from(read_object(value, "rules"))


def read_seats(value: Any) -> tuple[Seat, ...]:
    seats = read_list(value, "seats")
    if not MIN_PLAYERS <= len(seats) <= MAX_PLAYERS:
        raise RecordError(explain(WrongPlayerCount(len(seats), MIN_PLAYERS, MAX_PLAYERS)))
    seated = tuple(map(read_seat, seats))
    if len(set(identities(seated))) < len(seated):
        raise RecordError(later("Two seats have the same 'player' number."))
    return seated


def read_name(value: Any) -> str:
    if not isinstance(value, str):
        raise RecordError(later("Every seat needs a 'name', in quotes."))
    if len(value) > MAX_NAME_LENGTH:
        raise RecordError(
            later("A player's name is longer than the limit of {limit} characters.", limit=MAX_NAME_LENGTH)
        )
    return value


def read_seat(value: Any) -> Seat:
    seat = read_object(value, "seats") if isinstance(value, dict) else {}
    name = read_name(seat.get("name"))
    level = read_word(seat["bot"], "bot", BOT_LEVELS) if "bot" in seat else None
    player = read_integer(seat["player"], "player", 0, MAX_COUNT) if "player" in seat else None
    return Seat(name, level, read_flag(seat.get("hints", True), "hints"), player)


def seats_value(seats: tuple[Seat, ...]) -> list[dict[str, Any]]:
    return [
        {"name": seat.name, "bot": seat.bot}
        | ({} if seat.hints else {"hints": False})
        | ({} if seat.player is None else {"player": seat.player})
        for seat in seats
    ]


def read_titles(value: Any, name: str) -> Titles:
    given = read_object(value, name)
    titles = [given.get(place, "") for place in Titles._fields]
    if not all(isinstance(title, str) and len(title) <= MAX_NAME_LENGTH for title in titles):
        raise RecordError(
            later("A title must be text in quotes, of at most {limit} characters.", limit=MAX_NAME_LENGTH)
        )
    return Titles(*titles)


def titles_value(titles: Titles) -> dict[str, str]:
    return {place: title for place, title in titles._asdict().items() if title}


def read_goal(value: Any) -> Goal:
    goal = read_object(value, "goal")
    kind = read_word(goal.get("kind"), "kind", ("target", "deals", "casual"))
    if kind == "casual":
        return CASUAL
    number = read_integer(goal.get("number"), "number", 1, MAX_GOAL)
    return Goal("deals" if kind == "deals" else "target", number)


def goal_value(goal: Goal) -> dict[str, Any]:
    return goal._asdict() if goal.scored else {"kind": goal.kind}


def read_daily(value: Any, name: str) -> Daily:
    daily = read_object(value, name)
    try:
        day = date.fromisoformat(str(daily.get("date")))
    except ValueError:
        day = date.min
    if day.year not in _DAILY_YEARS:
        raise RecordError(later("The value of '{name}' must be a date, such as 2026-12-25.", name="date"))
    par = read_integer(daily["par"], "par", 1, MAX_PLAYERS) - 1 if "par" in daily else None
    return Daily(day, read_flag(daily.get("on_time", False), "on_time"), par)


def daily_value(daily: Daily) -> dict[str, Any]:
    par = {} if daily.par is None else {"par": daily.par + 1}
    return {"date": daily.day.isoformat(), "on_time": daily.on_time} | par


def read_seat_numbers(value: Any, name: str, players: int) -> frozenset[int]:
    return frozenset(read_integer(seat, name, 0, players - 1) for seat in read_list(value, name))


def read_takeovers(value: Any, players: int) -> tuple[Takeover, ...]:
    takeovers: list[Takeover] = []
    for item in read_list(value, "takeovers"):
        entry = read_object(item, "takeovers")
        earliest = takeovers[-1].action if takeovers else 0
        with perhaps_newer():
            level = read_word(entry["bot"], "bot", BOT_LEVELS) if "bot" in entry else None
        takeovers.append(
            Takeover(
                read_integer(entry.get("action"), "action", earliest, MAX_COUNT),
                read_integer(entry.get("seat"), "seat", 0, players - 1),
                level,
                read_name(entry["name"]) if "name" in entry else None,
            )
        )
    return tuple(takeovers)


def takeover_value(takeover: Takeover) -> dict[str, Any]:
    action, seat, bot, name = takeover
    return {"action": action, "seat": seat, "bot": bot} | ({} if name is None else {"name": name})


def read_substitutes(value: Any, name: str) -> tuple[Substitute, ...]:
    entries = [read_object(item, name) for item in read_list(value, name)]
    return tuple(
        Substitute(
            read_integer(entry.get("action"), "action", 0, MAX_COUNT),
            read_word(entry.get("bot"), "bot", BOT_LEVELS),
        )
        for entry in entries
    )


def read_earlier_seeds(value: Any, name: str) -> tuple[EarlierSeed, ...]:
    seeds: list[EarlierSeed] = []
    for item in read_list(value, name):
        entry, fewest = read_object(item, name), seeds[-1].deals if seeds else 0
        deals = read_integer(entry.get("deals"), "deals", fewest, MAX_COUNT)
        seeds.append(EarlierSeed(deals, read_integer(entry.get("seed"), "seed", 0, MAX_SEED)))
    return tuple(seeds)


def pending_value(match: Match) -> dict[str, Any]:
    """What has changed that no deal shows yet."""
    joining, leaving, rules, after = match.upcoming
    altered = bool(match.deals) and match.seats != match.deals[-1].last_seats
    values = {
        "seats": seats_value(match.seats) if altered else None,
        "joining": seats_value(joining) or None,
        "after": after or None,
        "leaving": sorted(leaving) or None,
        "rules": rules and house_values(rules),
    }
    return {key: value for key, value in values.items() if value is not None}


def with_pending(match: Match, value: Any) -> Match:
    values = read_object(value, "pending")
    seats = read_seats(values["seats"]) if "seats" in values else match.seats
    if identities(seats) != identities(match.seats):
        raise RecordError(later("The seats in 'pending' must hold the players of the last deal."))
    upcoming = Upcoming(
        tuple(map(read_seat, read_list(values.get("joining", []), "joining"))),
        read_seat_numbers(values.get("leaving", []), "leaving", match.players),
        read_rules(values["rules"]) if "rules" in values else None,
    )
    places = [
        read_integer(seat, "after", 0, match.players - 1)
        for seat in read_list(values.get("after", []), "after")
    ]
    if places:  # one for each who joins
        upcoming = upcoming._replace(
            after=(*places, *[match.players - 1] * MAX_PLAYERS)[: len(upcoming.joining)]
        )
    return changes.with_upcoming(replace(match, seats=seats), upcoming)
