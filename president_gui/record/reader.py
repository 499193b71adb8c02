"""Reads a match file by replaying it through the engine."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from president_gui.engine import scoring
from president_gui.engine.actions import Action
from president_gui.engine.deal import Deal
from president_gui.engine.legality import named
from president_gui.engine.notation import parse_action
from president_gui.engine.rules import Rules
from president_gui.engine.scoring import Order
from president_gui.record import fields, migration
from president_gui.record.campaign import VENUES
from president_gui.record.document import MAX_BYTES, BrokenJson, parse_document
from president_gui.record.errors import RecordError, UnavailableError, cause, message_of, perhaps_newer
from president_gui.record.match import (
    MAX_SEED,
    DealRecord,
    Match,
    Seat,
    carried_order,
    everybody,
    identities,
    lone_human,
)
from president_gui.text import Message, later, together
from president_gui.text.places import USUAL_TITLES

MAX_CARDS_TEXT = 1000

T = TypeVar("T")
Report = Callable[[int, int], None]  # told how many deals have been read, and of how many


class _Enough(Exception):
    """Ends a reading that has shown what was wanted."""


def load_match(path: str | os.PathLike[str]) -> Match:
    """Read a match file. Raises RecordError with the reason."""
    return parse_match(read_file(Path(path)))


def read_file(path: Path) -> bytes:
    """No more is read than it takes to tell that a file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (FileNotFoundError, ValueError):
        raise UnavailableError(later("There is no such file.")) from None
    except OSError as error:
        if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir can itself raise
            raise UnavailableError(later("This is a folder, not a match file.")) from None
        raise UnavailableError(later("The file could not be read ({cause}).", cause=cause(error))) from None


def parse_match(data: bytes, report: Report = lambda done, total: None) -> Match:
    """`report` may raise, to stop the reading."""
    try:
        return _read_match(parse_document(data), report)
    except BrokenJson as error:
        raise RecordError(message_of(error), _salvage(error.beginning(), report)) from None


def check_beginning(path: Path) -> None:
    """Raises RecordError if nothing in the file can be opened. At most one deal is replayed."""

    def stop(done: int, total: int) -> None:
        raise _Enough

    try:
        with suppress(_Enough):
            parse_match(read_file(path), stop)
    except RecordError as error:
        if error.salvage is None:
            raise


def _salvage(beginning: Any, report: Report) -> Match | None:
    # Rules that were lost with the end of the file would make the moves mean something else.
    if not isinstance(beginning, dict) or "rules" not in fields.read_object(beginning, "match"):
        return None
    try:
        match = _read_match(beginning, report)
    except RecordError as error:
        return error.salvage
    return match if match.deals else None


def _read_match(document: Any, report: Report) -> Match:
    ignored: list[Message] = []
    values = fields.read_object(document, "match")
    version = _read_version(values)
    values = migration.upgraded(values, version)
    heading = _read_heading(values, ignored)
    entries = fields.read_list(values.get("deals", []), "deals")
    deals: list[DealRecord] = []
    fault = None
    try:
        for deal in _read_deals(heading, entries, ignored):
            deals.append(migration.upgraded_deal(deal, version))
            report(len(deals), len(entries))
    except UnavailableError as error:
        raise UnavailableError(error.message, _after_deals(heading, deals) if deals else None) from None
    except ValueError as error:
        fault = message_of(error)
    match = _after_deals(heading, deals)
    if (length := _deals_until_won(match)) < len(deals):
        if "goal" in values:
            fault = later("Deal {deal} comes after the match was won.", deal=length + 1)
            match = _after_deals(heading, deals[:length])
        else:
            match = replace(match, goal=scoring.CASUAL)
    if not fault:
        match = _optional(values, "pending", lambda v, _: fields.with_pending(match, v), match, ignored)
    match = replace(match, ignored=tuple(dict.fromkeys(ignored)))
    if fault:
        raise RecordError(fault, match if deals else None)
    return match


def _after_deals(heading: Match, deals: list[DealRecord]) -> Match:
    """The heading holds the table as the match began."""
    match = replace(heading, deals=tuple(deals))
    if (match.won_after or 0) > len(match.results):  # that deal was lost with the end of the file
        match = replace(match, won_after=None, goal=match.first_goal or match.goal, first_goal=None)
    if lost := [each for each in match.earlier_seeds if each.deals > len(deals)]:
        match = replace(match, seed=lost[0].seed, earlier_seeds=match.earlier_seeds[: -len(lost)])
    if deals and len(deals[0].people) != 1:
        match = replace(match, daily=None)
    return replace(match, seats=deals[-1].last_seats, rules=deals[-1].state.rules) if deals else match


def _optional(
    values: dict[str, Any], key: str, read: Callable[[Any, str], T], absent: T, ignored: list[Message]
) -> T:
    """A value that the moves do not depend on. A bad one costs only itself."""
    try:
        return read(values[key], key) if key in values else absent
    except ValueError as error:
        ignored.append(Message(together, message_of(error), later("It has been ignored.")))
        return absent


def _read_seed(value: Any, name: str) -> int | None:
    return fields.read_integer(value, name, 0, MAX_SEED)


def _read_count(value: Any, name: str) -> int | None:
    return fields.read_integer(value, name, 1, fields.MAX_COUNT)


def _read_venue(value: Any, name: str) -> str | None:
    return fields.read_word(value, name, tuple(VENUES))


def _read_version(values: dict[str, Any]) -> int:
    if "format" not in values:
        raise RecordError(later("This is not a President match file: it has no 'format' key."))
    version = fields.read_format(values["format"])
    if version > migration.FORMAT:
        raise UnavailableError(
            later(
                "The file is in format {version}, from a newer version of President. This version reads up "
                "to format {known}.",
                version=version,
                known=migration.FORMAT,
            )
        )
    return version


def _read_heading(values: dict[str, Any], ignored: list[Message]) -> Match:
    with perhaps_newer():
        seats = fields.read_seats(values.get("seats"))
        rules = fields.read_rules(values.get("rules", {}))
        goal = fields.read_goal(values["goal"]) if "goal" in values else scoring.Goal()
    alone_for_a_deal = goal == scoring.Goal("deals", 1) and lone_human(seats) is not None
    return Match(
        seats,
        rules,
        goal,
        seed=_optional(values, "seed", _read_seed, None, ignored),
        hints=_optional(values, "hints", fields.read_flag, True, ignored),
        started=_optional(values, "started", fields.read_time, None, ignored),
        updated=_optional(values, "updated", fields.read_time, None, ignored),
        quick_passes=_optional(values, "quick_passes", fields.read_flag, False, ignored),
        open_hands=_optional(values, "open_hands", fields.read_flag, False, ignored),
        titles=_optional(values, "titles", fields.read_titles, USUAL_TITLES, ignored),
        won_after=_optional(values, "won_after", _read_count, None, ignored),
        first_goal=_optional(values, "first_goal", lambda value, _: fields.read_goal(value), None, ignored),
        earlier_seeds=_optional(values, "earlier_seeds", fields.read_earlier_seeds, (), ignored),
        daily=_optional(values if alone_for_a_deal else {}, "daily", fields.read_daily, None, ignored),
        phones=_optional(values, "phones", fields.read_flag, False, ignored),
        campaign=_optional(values, "campaign", _read_venue, None, ignored),
    )


def _read_deals(heading: Match, entries: list[Any], ignored: list[Message]) -> Iterator[DealRecord]:
    """A deal with a bad move is yielded as far as it is valid, and then the error is raised."""
    deal: DealRecord | None = None
    for number, entry in enumerate(entries, 1):
        if deal and deal.state.turn is not None:
            raise RecordError(
                later("Deal {deal} is unfinished, but another deal follows it.", deal=number - 1)
            )
        try:
            if not isinstance(entry, dict):
                raise RecordError(later("A deal must be an object, in braces."))
            values = fields.read_object(entry, "deals")
            deal = _read_unplayed(values, heading, deal, ignored)
            moves = fields.read_list(values.get("actions", []), "actions")
        except UnavailableError:
            raise
        except ValueError as error:
            where = later("Deal {deal} is not valid.", deal=number)
            raise RecordError(Message(together, where, message_of(error))) from None
        state, actions = deal.state, list[Action]()
        for move in moves:
            try:
                action = named(state.table, parse_action(_cards_text(move)))
                state = state.apply(action)
            except ValueError as error:
                yield deal.played_to(state, tuple(actions), deal.imported)
                where = later(
                    "There is an illegal move at deal {deal}, move {move} ({text}).",
                    deal=number,
                    move=len(actions) + 1,
                    text=repr(str(move)[:40]),
                )
                fault = Message(together, where, message_of(error))
                raise RecordError(fault) from None
            actions.append(action)
        yield (deal := deal.played_to(state, tuple(actions), deal.imported))


def _read_unplayed(
    values: dict[str, Any], heading: Match, before: DealRecord | None, ignored: list[Message]
) -> DealRecord:
    seats, rules = (before.last_seats, before.state.rules) if before else (heading.seats, heading.rules)
    with perhaps_newer():
        seats = fields.read_seats(values["seats"]) if "seats" in values else seats
        rules = fields.read_rules(values["rules"]) if "rules" in values else rules

    def read_assisted(value: Any, name: str) -> frozenset[int]:
        if isinstance(value, list):
            return fields.read_seat_numbers(value, name, len(seats))
        return everybody(seats) if fields.read_flag(value, name) else frozenset()

    return DealRecord(
        _read_opening(values, seats, rules, before),
        assisted=_optional(values, "assisted", read_assisted, frozenset(), ignored),
        imported=_optional(values, "imported", fields.read_flag, False, ignored),
        played=_optional(values, "played", fields.read_time, None, ignored),
        seats=seats,
        takeovers=fields.read_takeovers(values.get("takeovers", []), len(seats)),
        substitutes=_optional(values, "substitutes", fields.read_substitutes, (), ignored),
    )


def _read_opening(
    values: dict[str, Any], seats: tuple[Seat, ...], rules: Rules, before: DealRecord | None
) -> Deal:
    last_seat = len(seats) - 1
    hands = fields.read_list(values.get("hands"), "hands")
    if len(hands) != len(seats):
        raise RecordError(
            later(
                "It needs one hand for each of the {seats} seats, but has {hands}.",
                seats=len(seats),
                hands=len(hands),
            )
        )
    previous: Order | None = None
    if before:
        previous = carried_order(before.finishers, identities(seats), rules)
    elif "previous" in values:
        order = fields.read_list(values["previous"], "previous")
        previous = tuple(fields.read_integer(seat, "previous", 0, last_seat) for seat in order)
    dealer = fields.read_integer(values.get("dealer"), "dealer", 0, last_seat)
    return Deal.from_hands([_cards_text(hand) for hand in hands], dealer, rules, previous)


def _cards_text(value: Any) -> str:
    if not isinstance(value, str):
        raise RecordError(later('Hands and moves are text in quotes, such as "JC JD".'))
    if len(value) > MAX_CARDS_TEXT:
        raise RecordError(
            later("A hand or move is longer than the limit of {limit} characters.", limit=MAX_CARDS_TEXT)
        )
    return value


def _deals_until_won(match: Match) -> int:
    """How many of the match's deals its goal allows."""
    for count, points in enumerate(match.running_points(), 1):
        if scoring.is_reached(match.goal, count, points.values()):
            return count
    return len(match.deals)
