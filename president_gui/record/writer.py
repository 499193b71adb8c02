"""Turns a match into the bytes of its file."""

import json
from typing import Any, NamedTuple

from president_gui.engine.cards import cards_text
from president_gui.engine.rules import house_values
from president_gui.record.fields import (
    daily_value,
    goal_value,
    pending_value,
    seats_value,
    takeover_value,
    titles_value,
)
from president_gui.record.match import DealRecord, Match
from president_gui.record.migration import FORMAT

SUFFIX = ".president"


class _Line(NamedTuple):
    deal: DealRecord
    before: DealRecord | None
    text: bytes


class Encoder:
    """Encodes successive states of one match. A deal that has not changed is not serialised again."""

    def __init__(self) -> None:
        self._lines: list[_Line] = []

    def encode(self, match: Match) -> bytes:
        known, self._lines = self._lines, []
        for at, (deal, before) in enumerate(zip(match.deals, (None, *match.deals), strict=False)):
            same = at < len(known) and known[at].deal is deal and known[at].before is before
            self._lines.append(known[at] if same else _deal_line(deal, before))
        first = match.deals[0] if match.deals else None
        seats, rules = (first.seats, first.state.rules) if first else (match.seats, match.rules)
        pending = pending_value(match)
        heading = {
            "format": FORMAT,
            "rules": house_values(rules),
            "seats": seats_value(seats),
            "goal": goal_value(match.goal),
            "seed": match.seed,
            "hints": match.hints,
            "quick_passes": match.quick_passes or None,
            "daily": match.daily and daily_value(match.daily),
            "phones": match.phones or None,
            "campaign": match.campaign,
            "open_hands": match.open_hands or None,
            "titles": titles_value(match.titles) or None,
            "won_after": match.won_after,
            "first_goal": match.first_goal and goal_value(match.first_goal),
            "earlier_seeds": [each._asdict() for each in match.earlier_seeds] or None,
            "started": match.started,
            "updated": match.updated,
        }
        # The deals come after all that is needed to read them, so that a file cut short keeps its beginning.
        keys = [b' "%s": %s,\n' % (k.encode(), to_json(v)) for k, v in heading.items() if v is not None]
        deals = b",".join([line.text for line in self._lines])
        end = b',\n "pending": ' + to_json(pending) if pending else b""
        return b"".join([b"{\n", *keys, b' "deals": [', deals, b"\n ]", end, b"\n}\n"])


def encode_match(match: Match) -> bytes:
    return Encoder().encode(match)


def to_json(value: Any, indent: int | None = None) -> bytes:
    # A lone surrogate has no UTF-8 form, and its backslash form is also its JSON escape.
    return json.dumps(value, ensure_ascii=False, indent=indent).encode("utf-8", "backslashreplace")


def _deal_line(deal: DealRecord, before: DealRecord | None) -> _Line:
    table = deal.state.table
    values: dict[str, Any] = {}
    if before and deal.seats != before.last_seats:
        values["seats"] = seats_value(deal.seats)
    if before and table.rules != before.state.rules:
        values["rules"] = house_values(table.rules)
    if deal.takeovers:
        values["takeovers"] = [takeover_value(each) for each in deal.takeovers]
    if deal.substitutes:
        values["substitutes"] = [each._asdict() for each in deal.substitutes]
    values["dealer"] = table.dealer
    if not before and table.previous:
        values["previous"] = table.previous
    if deal.assisted:
        values["assisted"] = sorted(deal.assisted)
    if deal.imported:
        values["imported"] = True
    if deal.played is not None:
        values["played"] = deal.played
    values["hands"] = [cards_text(hand) for hand in deal.state.dealt]
    values["actions"] = [str(action) for action in deal.actions]
    return _Line(deal, before, b"\n  " + to_json(values))
