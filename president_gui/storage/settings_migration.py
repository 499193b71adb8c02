"""Converts a settings.json of format 1, which both of the first two releases wrote.

The second release put its new rules and its master level under keys of their own, `newer_presets`,
`newer_rules` and `newer_bot`. Format 2 has them with the others. Nothing is checked here.
"""

from typing import Any


def from_format_1(values: dict[str, Any]) -> dict[str, Any]:
    values = _join(values, "presets", "newer_presets")
    if "setup" in values:
        values["setup"] = _setup(values["setup"])
    if isinstance(groups := values.get("groups"), dict):
        values["groups"] = {name: _setup(group) for name, group in groups.items()}
    return values


def _setup(setup: Any) -> Any:
    if not isinstance(setup, dict):
        return setup
    setup = _join(setup, "rules", "newer_rules")
    if isinstance(seats := setup.get("seats"), list):
        setup["seats"] = [_seat(seat) for seat in seats]
    return setup


def _seat(seat: Any) -> Any:
    is_master = isinstance(seat, dict) and seat.get("newer_bot") == "master"
    return seat | {"bot": "master"} if is_master else seat


def _join(values: dict[str, Any], key: str, newer_key: str) -> dict[str, Any]:
    """A copy of `values`, with what was under `newer_key` added to what is under `key`."""
    joined = dict(values)
    older, newer = joined.get(key), joined.pop(newer_key, None)
    if isinstance(newer, dict) and newer:
        joined[key] = older | newer if isinstance(older, dict) else newer
    return joined
