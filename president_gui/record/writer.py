"""Turns a match into the bytes of its file."""

import json
from typing import Any

from president_gui.engine.cards import cards_text
from president_gui.engine.rules import house_values, is_classic
from president_gui.record.fields import goal_value, seats_value
from president_gui.record.match import DealRecord, Match

NEWEST_FORMAT = 2
SUFFIX = ".president"


def format_for(match: Match) -> int:
    """The oldest format that holds the match, so that as many versions as possible can open it."""
    return 1 if is_classic(match.rules) else 2


class Encoder:
    """Encodes successive states of one match. A deal that has not changed is not serialised again."""

    def __init__(self) -> None:
        self._lines: list[tuple[DealRecord, bytes]] = []

    def encode(self, match: Match) -> bytes:
        known = self._lines
        self._lines = [
            known[at] if at < len(known) and known[at][0] is deal else (deal, _deal_line(deal, first=at == 0))
            for at, deal in enumerate(match.deals)
        ]
        heading = {
            "format": format_for(match),
            "rules": house_values(match.rules),
            "seats": seats_value(match.seats),
            "goal": goal_value(match.goal),
            "seed": match.seed,
            "hints": match.hints,
            "started": match.started,
            "updated": match.updated,
        }
        # The deals come last, so that a file cut short keeps all that is needed to read the rest.
        keys = [b' "%s": %s,\n' % (k.encode(), to_json(v)) for k, v in heading.items() if v is not None]
        deals = b",".join([line for _, line in self._lines])
        return b"".join([b"{\n", *keys, b' "deals": [', deals, b"\n ]\n}\n"])


def encode_match(match: Match) -> bytes:
    return Encoder().encode(match)


def to_json(value: Any, indent: int | None = None) -> bytes:
    # A lone surrogate has no UTF-8 form, and its backslash form is also its JSON escape.
    return json.dumps(value, ensure_ascii=False, indent=indent).encode("utf-8", "backslashreplace")


def _deal_line(deal: DealRecord, first: bool) -> bytes:
    table = deal.state.table
    values: dict[str, Any] = {"dealer": table.dealer}
    if first and table.previous:
        values["previous"] = table.previous
    if deal.assisted:
        values["assisted"] = True
    if deal.imported:
        values["imported"] = True
    if deal.played is not None:
        values["played"] = deal.played
    values["hands"] = [cards_text(hand) for hand in deal.state.dealt]
    values["actions"] = [str(action) for action in deal.actions]
    return b"\n  " + to_json(values)
