"""A finishing order, and who pays whom because of it."""

from president_gui.engine.rules import Rules

Order = tuple[int, ...]


def second_last_pays(rules: Rules, players: int) -> bool:
    return rules.exchange == "double" and players >= 4


def tributes(rules: Rules, previous: Order | None) -> list[tuple[int, int, int]]:
    """Who hands their highest cards to whom, and how many."""
    if not previous or rules.exchange == "none":
        return []
    if rules.exchange == "single":
        return [(previous[-1], previous[0], 1)]
    lesser = [(previous[-2], previous[1], 1)] if second_last_pays(rules, len(previous)) else []
    return [(previous[-1], previous[0], 2), *lesser]
