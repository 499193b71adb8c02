"""How many play-outs a position gets. No clock is read, so a slow computer reaches the same opinion."""

from president_gui.bots.classic import suits_classic_network
from president_gui.bots.simulator.piles import graph_of
from president_gui.engine.view import View

QUICK = 280  # play-outs at full effort, which aim to leave a move or a hint inside half a second
_MOST = 3.0  # times as many, as the hands shrink and playing them out gets cheaper
_GENERAL = 0.6  # jokers and runs make each play-out dearer
_ASKED_AGAIN = 0.7  # and dearer still without lockout, which spares many turns
_OPENING = 0.5  # where suits matter, a deal's first pile may also have to build the tables of moves


def effort(view: View) -> float:
    """1 at the start of the standard game for four. A larger table has more passes to play out."""
    crowding = min(1.0, (4 / view.table.players) ** 0.5)
    share: float = min(_MOST, 52 / sum(view.counts)) * crowding
    if suits_classic_network(view.rules, view.table.players):
        return share
    share *= _GENERAL if view.rules.lockout else _GENERAL * _ASKED_AGAIN
    share *= min(1.0, view.table.players / 4) ** 2  # a long hand has many more runs and joker plays
    return share * _OPENING if graph_of(view.rules).suited and not view.table.last_pile else share
