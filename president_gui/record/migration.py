"""Brings a match file of an older format up to the newest, so that the reader need know only that one."""

from collections.abc import Collection
from typing import Any

from president_gui.record.fields import read_object
from president_gui.record.match import DealRecord

FORMAT = 3

# A format ignores the keys that it does not know, so in an older file these must not take on a meaning.
_MATCH_KEYS_OF_2 = ("open_hands", "titles", "won_after", "first_goal", "earlier_seeds", "pending")
_SEAT_KEYS_OF_2 = ("hints", "player")
_DEAL_KEYS_OF_2 = ("seats", "rules", "takeovers")
_MATCH_KEYS_OF_3 = ("campaign", "phones")
_DEAL_KEYS_OF_3 = ("substitutes",)
_TAKEOVER_KEYS_OF_3 = ("name",)


def upgraded(values: dict[str, Any], version: int) -> dict[str, Any]:
    """The file's values as the newest format has them. What is wrong with them is left for the reader."""
    if version < 2:
        values = _without(values, _MATCH_KEYS_OF_2)
        values = _without_in_each(values, "seats", _SEAT_KEYS_OF_2)
        values = _without_in_each(values, "deals", _DEAL_KEYS_OF_2)
    if version < 3:
        values = _without_in_each(_without(values, _MATCH_KEYS_OF_3), "deals", _DEAL_KEYS_OF_3)
        if "pending" in values:
            values["pending"] = _without(values["pending"], ("after",))
        if isinstance(deals := values.get("deals"), list):
            values["deals"] = [_without_in_each(deal, "takeovers", _TAKEOVER_KEYS_OF_3) for deal in deals]
    return values


def upgraded_deal(deal: DealRecord, version: int) -> DealRecord:
    """Format 2 counted a seat shared with a bot as assisted without writing so. Only the replay tells."""
    return deal.with_assisted(deal.shared_seats) if version < 3 and deal.takeovers else deal


def _without(value: Any, keys: Collection[str]) -> Any:
    if not isinstance(value, dict):
        return value
    return {key: item for key, item in read_object(value, "").items() if key not in keys}


def _without_in_each(value: Any, list_key: str, keys: Collection[str]) -> Any:
    if not isinstance(value, dict) or not isinstance(value.get(list_key), list):
        return value
    return value | {list_key: [_without(item, keys) for item in value[list_key]]}
