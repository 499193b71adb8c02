"""What the trained bots play for."""

import numpy as np

from president_gui.bots.simulator.packed import Floats
from president_gui.engine.rules import Rules
from president_gui.engine.scoring import points_for

_NEXT_DEAL_BONUS = 0.5  # the President's card and lead are worth points in the deals that follow
_PLACE_WEIGHT = 0.4


def rewards(players: int, rules: Rules) -> Floats:
    """By place: match points, scaled to 2 for the President, and a little for every player beaten."""
    points = np.array([points_for(place, players, rules) for place in range(players)], dtype=np.float32)
    points *= 2 / points[0]
    # Where every place scores, the exchange favours the places in much the same steps as the points do.
    points[0] += _NEXT_DEAL_BONUS * (rules.points == "top_two")
    return np.asarray(points + _PLACE_WEIGHT * np.linspace(1, 0, players), dtype=np.float32)
