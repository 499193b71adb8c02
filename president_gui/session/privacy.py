"""What friends who share one computer may see of each other's cards."""

import math
from functools import lru_cache

from president_gui.engine import legality
from president_gui.engine.actions import PASS
from president_gui.engine.cards import Cards
from president_gui.engine.table import Table
from president_gui.record.match import Match


def is_hot_seat(match: Match) -> bool:
    """Whether more than one person has had a seat in this deal, and so may be watching."""
    return len({*match.humans, *match.deals[-1].people}) > 1


class Privacy:
    """Whose hand is uncovered. Only `Session.reveal` uncovers one; everything here covers it again."""

    def __init__(self) -> None:
        self.uncovered: int | None = None
        self.visitor: int | None = None  # who has asked to see their cards out of turn; play waits for them

    def cover(self) -> None:
        self.uncovered = self.visitor = None

    def follow(self, match: Match) -> None:
        """After any change to the match, covers the hand unless its player keeps the computer."""
        table, humans = match.deals[-1].state.table, match.humans
        # The player may be about to lead, so they wait with their cards while the bots give theirs back.
        only_bots_owe = bool(table.debts) and not any(debt.seat in humans for debt in table.debts)
        goes_on = self.uncovered in (table.turn, self.visitor) or only_bots_owe
        if not (goes_on or match.open_hands or len(humans) == 1):
            self.uncovered = None


def pass_is_openly_forced(match: Match) -> bool:
    """Whether the player on turn can only pass, and passing for them would give away no secret."""
    deal = match.deals[-1].state
    if deal.turn is None or not deal.table.pile:
        return False
    if not is_hot_seat(match) or match.quick_passes or match.open_hands:
        return deal.legal_actions() == (PASS,)
    # Others are watching, so use only what they know too: the unseen cards and the hand's size.
    unseen = tuple(sorted(sum(deal.hands, deal.hidden)))
    return _fewest_to_answer(deal.table, unseen) > deal.table.counts[deal.turn]


@lru_cache(maxsize=1)  # it is asked many times in each frame, about most of the deck
def _fewest_to_answer(table: Table, cards: Cards) -> float:
    sizes = (len(action.cards) for action in legality.legal_actions(table, cards) if action.cards)
    return min(sizes, default=math.inf)
