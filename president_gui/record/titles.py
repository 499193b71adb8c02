"""What a finishing order means for the next deal, when people have come or gone since."""

from collections.abc import Sequence

from president_gui.engine.order import Order, second_last_pays
from president_gui.engine.rules import Rules


def carried_order(finished: Sequence[int], seated: Sequence[int], rules: Rules) -> Order | None:
    """The order that opens a deal, by seat. Both sequences hold identities, `finished` the President first.

    Those who stay close ranks, and newcomers go between the titles. If there is no room there, nobody
    holds a title, and the deal opens like a first one.
    """
    stayed = [seated.index(player) for player in finished if player in seated]
    newcomers = [seat for seat, player in enumerate(seated) if player not in finished]
    if newcomers and len(stayed) < 3 + second_last_pays(rules, len(seated)):
        return None
    return (*stayed[:2], *newcomers, *stayed[2:])
