"""The values that tell how the table changed, to and from JSON. A bad one is a ValueError."""

from dataclasses import replace
from typing import Any

from president_gui.engine.rules import house_values
from president_gui.record import changes, fields
from president_gui.record.errors import RecordError, perhaps_newer
from president_gui.record.match import (
    BOT_LEVELS,
    MAX_SEED,
    EarlierSeed,
    Match,
    StandIn,
    Takeover,
    Upcoming,
    identities,
)
from president_gui.text import later


def read_seat_numbers(value: Any, name: str, players: int) -> frozenset[int]:
    return frozenset(
        fields.read_integer(seat, name, 0, players - 1) for seat in fields.read_list(value, name)
    )


def read_takeovers(value: Any, players: int) -> tuple[Takeover, ...]:
    takeovers: list[Takeover] = []
    for item in fields.read_list(value, "takeovers"):
        entry = fields.read_object(item, "takeovers")
        earliest = takeovers[-1].action if takeovers else 0
        with perhaps_newer():
            level = fields.read_word(entry["bot"], "bot", BOT_LEVELS) if "bot" in entry else None
        takeovers.append(
            Takeover(
                fields.read_integer(entry.get("action"), "action", earliest, fields.MAX_COUNT),
                fields.read_integer(entry.get("seat"), "seat", 0, players - 1),
                level,
                fields.read_name(entry["name"]) if "name" in entry else None,
            )
        )
    return tuple(takeovers)


def takeover_value(takeover: Takeover) -> dict[str, Any]:
    action, seat, bot, name = takeover
    return {"action": action, "seat": seat, "bot": bot} | ({} if name is None else {"name": name})


def read_stand_ins(value: Any, name: str) -> tuple[StandIn, ...]:
    entries = [fields.read_object(item, name) for item in fields.read_list(value, name)]
    return tuple(
        StandIn(
            fields.read_integer(entry.get("action"), "action", 0, fields.MAX_COUNT),
            fields.read_word(entry.get("bot"), "bot", BOT_LEVELS),
        )
        for entry in entries
    )


def read_earlier_seeds(value: Any, name: str) -> tuple[EarlierSeed, ...]:
    seeds: list[EarlierSeed] = []
    for item in fields.read_list(value, name):
        entry, fewest = fields.read_object(item, name), seeds[-1].deals if seeds else 0
        deals = fields.read_integer(entry.get("deals"), "deals", fewest, fields.MAX_COUNT)
        seeds.append(EarlierSeed(deals, fields.read_integer(entry.get("seed"), "seed", 0, MAX_SEED)))
    return tuple(seeds)


def pending_value(match: Match) -> dict[str, Any]:
    """What has changed that no deal shows yet."""
    joining, leaving, rules = match.upcoming
    altered = bool(match.deals) and match.seats != match.deals[-1].last_seats
    values = {
        "seats": fields.seats_value(match.seats) if altered else None,
        "joining": fields.seats_value(joining) or None,
        "leaving": sorted(leaving) or None,
        "rules": rules and house_values(rules),
    }
    return {key: value for key, value in values.items() if value is not None}


def with_pending(match: Match, value: Any) -> Match:
    values = fields.read_object(value, "pending")
    seats = fields.read_seats(values["seats"]) if "seats" in values else match.seats
    if identities(seats) != identities(match.seats):
        raise RecordError(later("The seats in 'pending' must hold the players of the last deal."))
    upcoming = Upcoming(
        tuple(map(fields.read_seat, fields.read_list(values.get("joining", []), "joining"))),
        read_seat_numbers(values.get("leaving", []), "leaving", match.players),
        fields.read_rules(values["rules"]) if "rules" in values else None,
    )
    return changes.with_upcoming(replace(match, seats=seats), upcoming)
